"""Sharing something among askers, however much one of them asks."""

import asyncio
from collections.abc import Hashable
from weakref import WeakValueDictionary


class OneEach:
    """A lock for each asker. Taken before a shared queue, it leaves each of them one place there."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, asker: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(asker, asyncio.Lock())
