"""A queue sets the order and the pace in which one channel's outdated messages are edited."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.service.messages.places import Posted

TRACKER_PAUSE = 1.0
"""A tracker rests for so many seconds after a redraw. The hits in between share one edit."""
FIRST_RETRY = 0.5
LONGEST_RETRY = 60.0
"""A failed edit waits so many seconds for its next try. The wait doubles from the first to the longest."""
_TIMER_SLACK = 0.01
"""A timer may fire a little early, and the failed edit would then lose its place."""

Edit = Callable[[Posted], Awaitable[bool]]
"""An edit brings a message up to date, and returns False if it should be tried again later."""


def urgency(message: Posted) -> tuple[bool, int]:
    """The tracker comes first, and then the newest message."""
    return message.has_tracker, message.place.message_id


@dataclass(slots=True)
class _Waiting:
    message: Posted
    tried: asyncio.Future[None] = field(default_factory=asyncio.Future)
    retry_delay: float = 0
    not_before: float = 0


class EditQueue:
    """One edit is under way at a time, so a delayed one never overwrites a later one."""

    def __init__(self, edit: Edit) -> None:
        self._edit = edit
        self._waiting: dict[int, _Waiting] = {}
        self._changed = asyncio.Event()
        self._tracker_rests_until = 0.0
        self._closing = False

    def add(self, message: Posted) -> asyncio.Future[None]:
        """Returns a future that is done once the edit has been tried. A message that already waits keeps one place."""
        waiting = self._waiting.get(message.place.message_id)
        if waiting is None:
            waiting = _Waiting(message)
            self._waiting[message.place.message_id] = waiting
            self._changed.set()
        elif waiting.message != message:
            waiting.message = message
            self._changed.set()
        return waiting.tried

    def close(self) -> None:
        """Send what can be sent at once, and wait for nothing."""
        self._closing = True
        self._changed.set()

    async def run(self) -> None:
        """Make the edits as they fall due, and return when none is left."""
        while True:
            now = time.monotonic()
            due = [each for each in self._waiting.values() if each.not_before <= now]
            resting = now < self._tracker_rests_until and not self._closing
            # The tracker's pause never holds up another message, and yet the tracker goes before it.
            if due and not (resting and all(each.message.has_tracker for each in due)):
                await self._try(max(due, key=lambda each: urgency(each.message)))
                continue
            moments = [self._tracker_rests_until, *(each.not_before for each in self._waiting.values())]
            coming = [moment for moment in moments if moment > now]
            if self._closing or not coming:
                return
            await self._wait_for_a_change(min(coming) - now)

    async def _wait_for_a_change(self, seconds: float) -> None:
        self._changed.clear()
        timer = asyncio.get_running_loop().call_later(seconds, self._changed.set)
        try:
            await self._changed.wait()
        finally:
            timer.cancel()

    async def _try(self, waiting: _Waiting) -> None:
        message = waiting.message
        del self._waiting[message.place.message_id]
        settled = await self._edit(message)
        if not waiting.tried.done():
            waiting.tried.set_result(None)
        if settled:
            if message.has_tracker:
                self._tracker_rests_until = time.monotonic() + TRACKER_PAUSE
            return
        again = self._waiting.setdefault(message.place.message_id, waiting)
        again.retry_delay = min(2 * waiting.retry_delay or FIRST_RETRY, LONGEST_RETRY)
        again.not_before = time.monotonic() + again.retry_delay
        await asyncio.sleep(FIRST_RETRY + _TIMER_SLACK)  # the other edits would most likely fail too
