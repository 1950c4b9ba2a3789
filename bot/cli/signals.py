"""The bot ends cleanly on Ctrl-C or SIGTERM."""

import asyncio
import signal
from collections.abc import Coroutine
from typing import Any

_SIGNALS = [stop for stop in signal.Signals if stop.name in ("SIGINT", "SIGTERM", "SIGBREAK")]


def stop_request() -> asyncio.Event:
    """Return an event that the stop signals set from now on, in place of ending the process."""
    loop = asyncio.get_running_loop()
    asked = asyncio.Event()
    for stop in _SIGNALS:
        try:
            loop.add_signal_handler(stop, asked.set)
        except NotImplementedError:  # Windows
            signal.signal(stop, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(asked.set))
    return asked


async def first_of(*works: Coroutine[Any, Any, object]) -> None:
    """Run these until one ends, cancel the rest, and raise its error if it had one."""
    tasks = [asyncio.create_task(work) for work in works]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in done:
        task.result()
