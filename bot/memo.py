"""A memo keeps the results of pure work, so that what has not changed is not worked out again."""

from collections.abc import Callable, Hashable, Mapping
from threading import Lock
from typing import Generic, TypeVar

from cachetools import LRUCache

T = TypeVar("T")


class Memo(Generic[T]):
    """It holds the latest results for the parts of each subject, such as a table's fighters. Threads may share it.

    A result is used again only while all that it follows from is the same, so it cannot go stale. Of inputs only
    hashes are kept.
    """

    def __init__(self, parts: int) -> None:
        self._latest: LRUCache[Hashable, dict[int, tuple[int, T]]] = LRUCache(parts, getsizeof=len)
        self._lock = Lock()

    def get(self, subject: Hashable, inputs: Mapping[int, str | bytes], work: Callable[[int], T]) -> dict[int, T]:
        """Return each part's result, and do `work` for those whose inputs have changed. Results must not be changed."""
        with self._lock:
            earlier = self._latest.get(subject, {})
        latest = {}
        results = {}
        for part, given in inputs.items():
            kept = earlier.get(part)
            if kept is None or kept[0] != hash(given):
                kept = (hash(given), work(part))
            latest[part] = kept
            results[part] = kept[1]
        if latest and latest != earlier:
            with self._lock:
                self._latest[subject] = latest
        return results
