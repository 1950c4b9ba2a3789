"""Repeated events, and users who send too much, are turned away before any work is done."""

import math
import time
from collections import deque
from collections.abc import Callable

from cachetools import TTLCache

from rules.errors import Refusal

_REMEMBERED = 4_000
"""At least so many of the latest events are remembered, and at most twice as many."""
_MINUTE = 60


class Throttle:
    def __init__(self, per_minute: int, now: Callable[[], float] = time.monotonic) -> None:
        self._per_minute = per_minute
        self._now = now
        self._events: set[int] = set()
        self._earlier_events: set[int] = set()
        self._recent: TTLCache[int, deque[float]] = TTLCache(math.inf, _MINUTE, now)

    def is_repeat(self, interaction_id: int) -> bool:
        """The journal catches a repeated change even after a restart; this spares everything else a second answer."""
        if interaction_id in self._events or interaction_id in self._earlier_events:
            return True
        if len(self._events) == _REMEMBERED:
            self._earlier_events = self._events
            self._events = set()
        self._events.add(interaction_id)
        return False

    def admit(self, user_id: int) -> None:
        if not self._per_minute:
            return
        now = self._now()
        times = self._recent.get(user_id) or deque(maxlen=self._per_minute)
        if len(times) == self._per_minute and times[0] > now - _MINUTE:
            raise Refusal("too-fast", limit=self._per_minute, seconds=math.ceil(times[0] + _MINUTE - now))
        times.append(now)
        self._recent[user_id] = times
