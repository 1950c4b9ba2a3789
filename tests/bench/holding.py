"""The real bot, noting how much CPU time at a stretch holds its writer, a reader or its event loop."""

import asyncio
import sys
import time
from pathlib import Path

COMMAND = [sys.executable, __file__]
NOTES = "held.txt"
WORTH_NOTING = 0.01
SHARED = ("writer", "reader", "loop")


def timed(name, function):
    def run(*arguments):
        started = time.thread_time()
        try:
            return function(*arguments)
        finally:
            if (spent := time.thread_time() - started) > WORTH_NOTING:
                with Path(NOTES).open("a") as notes:
                    print(name, spent, file=notes)

    return run


def take(folder):
    """Describe the longest stretches since the last call."""
    notes = folder / NOTES
    noted = [line.split() for line in notes.read_text().splitlines()] if notes.exists() else []
    notes.unlink(missing_ok=True)
    longest = {name: max((float(spent) for who, spent in noted if who == name), default=0) for name in SHARED}
    return "  CPU at a stretch: " + ", ".join(f"{name} {spent:.2f} s" for name, spent in longest.items())


def main():
    import uvloop

    from bot import cli
    from db import store

    store._commit_batch = timed("writer", store._commit_batch)
    store._read = timed("reader", store._read)
    uvloop.run = asyncio.run  # its callbacks cannot be timed
    asyncio.Handle._run = timed("loop", asyncio.Handle._run)
    cli.main()


if __name__ == "__main__":
    main()
