"""A memo keeps the results of pure work, so that what has not changed is not worked out again."""

from collections import OrderedDict
from collections.abc import Callable
from threading import Lock
from typing import Generic, TypeVar

from msgspec import msgpack

T = TypeVar("T")


class Memo(Generic[T]):
    """A result is found by the contents of all that it follows from, so it cannot go stale. Threads may share a memo.

    Unlike `lru_cache`, it takes values that hold lists, and keeps only a hash of them.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._results: OrderedDict[int, T] = OrderedDict()
        self._lock = Lock()

    def get(self, inputs: object, work: Callable[[], T]) -> T:
        """Return what `work` gave for the same inputs, or else do it. The caller must not change the result."""
        key = hash(msgpack.encode(inputs))
        with self._lock:
            if key in self._results:
                self._results.move_to_end(key)
                return self._results[key]
        result = work()
        with self._lock:
            self._results[key] = result
            if len(self._results) > self._size:
                self._results.popitem(last=False)
        return result
