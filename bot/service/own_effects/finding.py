"""An own effect is found in the library by its whole name, and read from its stored line."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from bot.service.library.entries import LibraryEntry, decode_entry
from bot.service.library.index import LibraryIndex
from rules import own_names
from rules.effects import Declaration, Effect, inflicting, own
from rules.effects.notation import read_effect
from rules.errors import Refusal
from rules.parsing.scanner import nearest
from rules.parsing.text import spelling
from rules.registry import RULE_SETS


@lru_cache(maxsize=1024)
def _stored(rules: str, house: tuple[tuple[str, str], ...], line: str) -> Declaration:
    with own_names.under(dict(house)):
        return read_effect(RULE_SETS[rules].effect_notation(dict(house)), line, own=None)


class OwnEffects(NamedTuple):
    """These are the own effects of one table, whose house rules say what a line may name."""

    rules: str
    house: Mapping[str, str]
    library_index: LibraryIndex

    def entry(self, name: str) -> LibraryEntry | None:
        held = self.library_index.called("effect", spelling(name))
        first = max(held, key=lambda each: each.is_first_name, default=None)
        return decode_entry(first.stored) if first else None

    def entries(self) -> list[LibraryEntry]:
        """Return them all. An entry of the journal that is played again does not ask this."""
        found = filter(None, map(self.entry, self.library_index.names("effect").values()))
        return sorted(dict.fromkeys(found), key=lambda entry: spelling(entry.name))

    def declaration(self, entry: LibraryEntry) -> Declaration:
        try:
            return _stored(self.rules, tuple(self.house.items()), entry.line)
        except Refusal:
            raise Refusal("effect-unreadable", name=entry.name) from None

    def declarations(self, entries: Iterable[LibraryEntry] | None = None) -> dict[str, Declaration]:
        """Return what each does, by its name. Those that a changed house rule has made unreadable are left out."""
        found = {}
        for entry in self.entries() if entries is None else entries:
            with suppress(Refusal):
                found[entry.name] = self.declaration(entry)
        return found

    def find(self, name: str) -> Effect | None:
        """Return a sheet's copy of the effect that has this name."""
        first = self.entry(name)
        if first is None:
            return None

        def declaration_of(following: str) -> Declaration:
            entry = first if following == first.name else self.entry(following)
            if entry is None:
                raise Refusal("effect-leads-nowhere", name=first.name, other=following)
            return self.declaration(entry)

        return own.copy_of(first.name, declaration_of)

    def nearest(self, name: str) -> str | None:
        return nearest(spelling(name), self.library_index.names("effect"))

    def required(self, name: str) -> Effect:
        if effect := self.find(name):
            return effect
        if near := self.nearest(name):
            raise Refusal("name-near", name=name, suggestion=near)
        raise Refusal("effect-not-in-library", name=name)

    def usable(self, name: str) -> Effect | None:
        """Find an effect for a hit, which must land even if the library cannot give the effect."""
        with suppress(Refusal):
            return self.find(name)
        return None

    def inflicted_by(self, *lines: str) -> tuple[tuple[str, Effect], ...]:
        names = (name for line in lines for name in inflicting.names_in(line))
        return tuple((spelling(name), effect) for name in names if (effect := self.usable(name)))
