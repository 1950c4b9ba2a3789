"""Askers take turns at something shared, however much one of them asks."""

import asyncio
from collections.abc import Hashable
from weakref import WeakValueDictionary


class OneEach:
    """Each asker has a lock. Taken before a shared queue, it leaves each of them one place there."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, asker: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(asker, asyncio.Lock())
