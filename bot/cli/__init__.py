"""This is the entry point. It imports the rest only once a signal or an error during that would be handled."""

_INTERRUPTED = 130
"""A shell reports this exit code for a program that Ctrl-C has stopped."""


def main() -> None:
    import io
    import logging
    import signal
    import sys

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A traceback goes through the log, which hides tokens.
    sys.excepthook = lambda kind, error, trace: logging.critical("Unexpected error", exc_info=(kind, error, trace))
    if isinstance(sys.stdout, io.TextIOWrapper):  # a Windows pipe may have no Polish or Russian letters
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        from bot.cli.commands import woundkeeper
        from bot.cli.usage import carry_out
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED if sys.argv[1:] else 0)  # a bot that is told to stop has not failed
    sys.exit(carry_out(woundkeeper))
