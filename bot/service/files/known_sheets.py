"""These are the sheets that a file may update. The worker process reads the file beside them."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from msgspec import json

from bot.locales import LANGUAGES
from bot.service.library.entries import LibraryEntry
from bot.service.library.index import Held, LibraryIndex
from bot.service.names import LISTED, gear_name
from rules.changes import GEAR_KINDS
from rules.errors import Refusal
from rules.parsing.scanner import nearest
from rules.parsing.text import fold, halves, spelling
from rules.sheet import BaseSheet, Gear, GearKind


def _folded_halves(name: str) -> set[str]:
    return {fold(half) for half in halves(name) if half}


def _numbers(name: str) -> list[str]:
    return re.findall("[0-9]+", name)


class NameIndex:
    """Finds the character that a file's name means: the one with that name, or with a half of `Vera / Вера`."""

    def __init__(self, names: Iterable[str]) -> None:
        self._whole = {fold(name): name for name in names}
        self._by_half: dict[str, list[str]] = {}
        for name in self._whole.values():
            for half in _folded_halves(name):
                self._by_half.setdefault(half, []).append(name)

    def meant(self, name: str) -> str | None:
        if fold(name) in self._whole:
            return self._whole[fold(name)]
        own = _folded_halves(name)
        sharing = {each for half in own for each in self._by_half.get(half, ())}
        # Two names that each have both halves must agree in both: `Guard / Страж` is not `Guard / Гвардеец`.
        found = sorted(each for each in sharing if own <= _folded_halves(each) or _folded_halves(each) <= own)
        if len(found) > 1:
            raise Refusal("name-ambiguous", name=name, names=found[:LISTED])
        return found[0] if found else None

    def absent(self, filed: Iterable[str]) -> list[str]:
        """Returns the characters whom none of a file's names means."""
        meant = set()
        for name in filed:
            with suppress(Refusal):
                meant.add(self.meant(name))
        return [name for name in self._whole.values() if name not in meant]

    def refuse_if_mistyped(self, name: str, absent: Iterable[str]) -> None:
        """Refuses a new name that is a slip away from one that the file lacks. `Guard 3` is no slip for `Guard 2`."""
        if self.meant(name):
            return
        numbers = _numbers(name)
        spellings = {half: each for each in absent if _numbers(each) == numbers for half in _folded_halves(each)}
        for half in sorted(_folded_halves(name)):
            # `Guard / Страж` and `Guard / Гвардеец` agree in a half, and are two characters.
            if half not in spellings and (near := nearest(half, spellings)):
                raise Refusal("file-name-near", name=name, suggestion=near)


class KnownSheets:
    def __init__(self, by_name: Mapping[str, BaseSheet]) -> None:
        self._by_name = by_name
        self.index = NameIndex(by_name)

    def updated_by(self, name: str) -> Any:
        """Returns the sheet that a file's character of this name updates, or None."""
        meant = self.index.meant(name)
        return self._by_name[meant] if meant else None


NO_SHEETS = KnownSheets({})


def _by_name(kind: GearKind, carried: Iterable[Gear]) -> dict[tuple[str, str], dict[str, Held]]:
    """Return the gear under each spelling of its name, and then by its line."""
    found: dict[tuple[str, str], dict[str, Held]] = {}
    for gear in carried:
        titles = {gear_name(kind, gear, language) for language in LANGUAGES} if gear.name or gear.key else ()
        for title in titles:
            stored = json.encode(LibraryEntry(kind=kind, name=title, line=gear.line)).decode()
            for name in filter(None, (title, *halves(title))):
                found.setdefault((kind, spelling(name)), {})[gear.line] = Held(title, True, stored)
    return found


class CarriedFirst:
    """In this library a sheet's own gear comes first, so that its name in a file means that very gear."""

    def __init__(self, sheet: BaseSheet, library_index: LibraryIndex) -> None:
        self._library_index = library_index
        self._carried = _by_name("armour", sheet.spare_armour)  # A worn piece of the same name wins.
        for kind in GEAR_KINDS:
            self._carried |= _by_name(kind, sheet.carried(kind))

    def called(self, kind: str, spelt: str) -> list[Held]:
        """A name that the sheet has with different figures could be either, and so means neither."""
        carried = list(self._carried.get((kind, spelt), {}).values())
        return carried if len(carried) == 1 else self._library_index.called(kind, spelt)

    def starting(self, kind: str, spelt: str, limit: int) -> list[str]:
        return self._library_index.starting(kind, spelt, limit)

    def names(self, kind: str) -> dict[str, str]:
        return self._library_index.names(kind)
