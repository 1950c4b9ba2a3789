"""A memo keeps the results of pure work, so that what has not changed is not worked out again."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Generic, TypeVar

from cachetools import LRUCache
from msgspec import msgpack

T = TypeVar("T")


class Memo(Generic[T]):
    """It holds the latest result for each subject, such as a fighter, and threads may share it.

    A result is used again only while all that it follows from is the same, so it cannot go stale. Of subjects and
    inputs only hashes are kept.
    """

    def __init__(self, subjects: int) -> None:
        self._latest: LRUCache[int, tuple[int, T]] = LRUCache(subjects)
        self._lock = Lock()

    def get(self, subject: Hashable, inputs: object, work: Callable[[], T]) -> T:
        """Return what `work` last gave if the inputs are the same, or else do it. The result must not be changed."""
        key = hash(subject)
        checksum = hash(msgpack.encode(inputs))
        with self._lock:
            kept = self._latest.get(key)
        if kept is None or kept[0] != checksum:
            kept = (checksum, work())
            with self._lock:
                self._latest[key] = kept
        return kept[1]
