"""What the worker process runs. It imports only what its jobs need, which keeps it small."""

import gc
import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress
from importlib import import_module


def load(*modules: str) -> None:
    for module in modules:
        import_module(module)


def _answer(job: bytes) -> bytes:
    try:
        function, arguments = pickle.loads(job)
        return pickle.dumps((function(*arguments), None))
    except Exception as error:
        error.add_note(f"In the worker process:\n{traceback.format_exc()}")
        try:
            return pickle.dumps((None, error))
        except Exception:
            return pickle.dumps((None, RuntimeError(error.__notes__[-1])))


def serve() -> None:
    """Answer jobs until the bot's end of the pipe closes, which it does however the bot ends."""
    for stop in (signal.SIGINT, signal.SIGTERM):  # the bot decides when work under way is finished
        signal.signal(stop, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    with suppress(EOFError, OSError, pickle.UnpicklingError), os.fdopen(os.dup(1), "wb") as answers:
        os.dup2(2, 1)  # a library that prints must not write into an answer
        while True:
            pickle.dump(_answer(pickle.load(sys.stdin.buffer)), answers)
            answers.flush()
            gc.collect()  # now, or the next job would find its memory on top of this one's


if __name__ == "__main__":
    serve()
