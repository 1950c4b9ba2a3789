import asyncio
import signal

import pytest

from bot.cli import signals


async def test_signals_are_heard_by_a_loop_without_signal_handlers(monkeypatch):
    """As on Windows."""

    def missing(*_):
        raise NotImplementedError

    handlers = {}
    monkeypatch.setattr(asyncio.get_running_loop(), "add_signal_handler", missing)
    monkeypatch.setattr(signal, "signal", handlers.__setitem__)
    asked = signals.stop_request()
    assert {signal.SIGINT, signal.SIGTERM} <= set(handlers)
    handlers[signal.SIGINT](signal.SIGINT, None)
    assert await asyncio.wait_for(asked.wait(), 10)


async def test_the_first_failure_ends_the_rest():
    ended = []

    async def endless():
        try:
            await asyncio.Event().wait()
        finally:
            ended.append(True)

    async def failing():
        raise KeyError

    with pytest.raises(KeyError):
        await signals.first_of(endless(), failing())
    assert ended
