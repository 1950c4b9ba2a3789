"""An index looks an entry up by name, in the database or among some that are held in memory."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from bot.service.library.entries import KINDS, decode_label
from db.library import LibraryRecords
from rules.parsing.text import spelling


class Held(NamedTuple):
    name: str
    is_first_name: bool
    stored: str


class LibraryIndex(Protocol):
    """An index is asked for names as `spelling` makes them."""

    def called(self, kind: str, spelt: str) -> list[Held]: ...

    def starting(self, kind: str, spelt: str, limit: int) -> list[str]: ...

    def names(self, kind: str) -> dict[str, str]:
        """Return the names of this kind by their spellings."""


class MemoryIndex:
    """This index serves the worker process, which has no database, and an entry of the journal that is played again."""

    def __init__(self, stored: Iterable[str] = ()) -> None:
        self._held: dict[str, dict[str, list[Held]]] = {kind: {} for kind in KINDS}
        for each in stored:
            self.put(each)

    def put(self, stored: str) -> None:
        label = decode_label(stored)
        for name in label.names:
            self._held[label.kind][spelling(name)] = [Held(name, name == label.name, stored)]

    @classmethod
    def copy_of(cls, records: LibraryRecords, kinds: Iterable[str]) -> "MemoryIndex":
        """Copy these kinds from the database. Of NPCs the copy has the names alone."""
        library_index = cls()
        for kind in kinds:
            for spelt, *held in records.index(kind, with_data=kind != "npc"):
                library_index._held[kind].setdefault(spelt, []).append(Held._make(held))
        return library_index

    def called(self, kind: str, spelt: str) -> list[Held]:
        return self._held[kind].get(spelt, [])

    def starting(self, kind: str, spelt: str, limit: int) -> list[str]:
        return [held[0].name for key, held in self._held[kind].items() if key.startswith(spelt)][:limit]

    def names(self, kind: str) -> dict[str, str]:
        return {spelt: held[0].name for spelt, held in self._held[kind].items()}


NO_LIBRARY = MemoryIndex()


class StoredIndex:
    """This index reads the database, and notes in `used` the entries that it gives out."""

    def __init__(self, records: LibraryRecords, used: list[str]) -> None:
        self._records = records
        self._used = used

    def called(self, kind: str, spelt: str) -> list[Held]:
        found = list(map(Held._make, self._records.called(kind, spelt)))
        self._used += [held.stored for held in sorted(found, key=lambda held: held.is_first_name)]
        return found

    def starting(self, kind: str, spelt: str, limit: int) -> list[str]:
        return self._records.starting(kind, spelt, False, limit)

    def names(self, kind: str) -> dict[str, str]:
        return self._records.names(kind)
