"""Writes are made in such an order that a table's slow commands hold up only that table."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from db.records import Records

BATCH = 64
SLOW_SECONDS = 0.03
"""A job is slow if it takes this much CPU time. A hit takes a fiftieth of that."""
_SLOW_FOR_SECONDS = 60


class Write(NamedTuple):
    job: Callable[[Records], Any]
    done: asyncio.Future[Any] | None
    asker: Hashable = None


class WriteQueue:
    """Writes go in batches, in the order that they came.

    An asker whose job was slow gets batches of its own, in turn.
    """

    def __init__(self) -> None:
        self._writes: deque[Write] = deque()
        self._slow_until: dict[Hashable, float] = {}
        """Whoever was served longest ago comes first."""
        self._last_was_slow = False

    def __bool__(self) -> bool:
        return bool(self._writes)

    @property
    def is_awaited(self) -> bool:
        return any(write.done for write in self._writes)

    def add(self, write: Write) -> None:
        self._writes.append(write)

    def put_back(self, writes: list[Write]) -> None:
        self._writes.extendleft(reversed(writes))

    def was_slow(self, asker: Hashable) -> None:
        if asker is not None:
            self._slow_until.pop(asker, None)
            self._slow_until[asker] = time.monotonic() + _SLOW_FOR_SECONDS
            self._last_was_slow = True

    def take(self) -> list[Write]:
        now = time.monotonic()
        self._slow_until = {asker: until for asker, until in self._slow_until.items() if until > now}
        slow = self._slow_until
        quick = [write for write in self._writes if write.asker not in slow]
        waiting = {write.asker for write in self._writes if write.asker in slow}
        self._last_was_slow = bool(waiting) and not (quick and self._last_was_slow)
        if self._last_was_slow:
            asker = next(asker for asker in slow if asker in waiting)
            slow[asker] = slow.pop(asker)
            batch = [write for write in self._writes if write.asker == asker][:BATCH]
        else:
            batch = quick[:BATCH]
        for write in batch:
            self._writes.remove(write)
        return batch
