"""The entry point. The worker process imports this module too, so everything else is imported inside `main`."""


def main() -> None:
    import logging
    import signal
    import sys

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A traceback goes through the log, which hides tokens.
    sys.excepthook = lambda kind, error, trace: logging.critical("Unexpected error", exc_info=(kind, error, trace))

    from bot.command_line import woundkeeper

    woundkeeper()
