"""This module finds whom a caller means by a name, and names gear. Only a GM knows those who are off stage."""

import re
from collections.abc import Iterable

from bot import locales
from bot.locales import Language
from bot.service.model import Caller, Character
from bot.service.table import Table
from db.records import NameRow
from rules import limits
from rules.errors import Refusal
from rules.parsing.scanner import nearest
from rules.parsing.text import clean, fold, split_list
from rules.sheet import Gear, GearKind

_RANGE = re.compile(r"(.*?) ?([0-9]{1,4}) ?- ?([0-9]{1,4})")
_NUMBERED = re.compile(r"(.*?) ?([0-9]+)")
_MOST_TYPOS = 3
_PARTY = frozenset(map(fold, ("party", "drużyna", "отряд", "партия")))
LISTED = 10
"""An error lists at most this many names."""


def _spaced(folded: str) -> str:
    return " ".join(folded.replace("-", " ").split())


def _matching_but_for_hyphens(rows: list[NameRow], typed: str) -> list[NameRow]:
    """Read a hyphen as a space. A whole name comes before the start of one, and a trailing number must be whole."""
    wanted = _spaced(typed)
    names = [(_spaced(row.folded), row) for row in rows if wanted]
    if whole := [row for name, row in names if name == wanted]:
        return whole
    if wanted[-1:].isdigit():
        wanted += " "
    return [row for name, row in names if name.startswith(wanted)]


def _matching_in_part(table: Table, typed: str) -> list[NameRow]:
    """The start of a name will do, but a trailing number must be whole: `cult 1` is never `Cultist 10`."""
    found = table.records.names_from(table.id, typed) if typed else []
    if number := _NUMBERED.fullmatch(typed):
        stem, digits = number.groups()
        found = [row for row in found if not row.folded[len(typed) : len(typed) + 1].isdigit()]
        for row in table.records.names_between(table.id, stem, digits) if stem else ():
            theirs = _NUMBERED.fullmatch(row.folded)
            if theirs and theirs[2] == digits and row not in found:
                found.append(row)
    return found


class Names:
    def __init__(self, table: Table, caller: Caller) -> None:
        self.table = table
        self.caller = caller
        settings = table.settings
        # The role whose id is the server's is @everyone, which Discord leaves out of a member's roles.
        has_role = settings.gm_role is not None and settings.gm_role in (*caller.roles, caller.guild_id)
        self.is_gm = caller.user_id in settings.gms or has_role
        self._owned: dict[int, list[NameRow]] = {}

    @property
    def owned(self) -> list[NameRow]:
        user_id = self.caller.user_id
        if user_id not in self._owned:
            self._owned[user_id] = self.table.records.owned_by(self.table.id, user_id)
        return self._owned[user_id]

    def known(self, rows: Iterable[NameRow | None]) -> list[NameRow]:
        return [row for row in rows if row and (self.is_gm or not row.offstage)]

    def named_exactly(self, text: str) -> NameRow | None:
        return next(iter(self.known([self.table.records.named(self.table.id, fold(text))])), None)

    def lookup(self, text: str, exact: bool = False) -> NameRow:
        if row := self.named_exactly(text):
            return row
        typed = fold(text)
        found = self.known(_matching_in_part(self.table, typed))
        if not found:
            found = _matching_but_for_hyphens(self.known(self.table.names()), typed)
        if len(found) > 1:
            raise Refusal("name-ambiguous", name=text, names=[row.name for row in found[:LISTED]])
        if found and not exact:
            return found[0]
        everyone = {row.folded: row.name for row in self.known(self.table.names())}
        suggestion = found[0].name if found else nearest(typed, everyone, _MOST_TYPOS)
        if not suggestion:  # a later word will not do for a name, but it tells who is meant
            suggestion = next((name for folded, name in everyone.items() if typed and f" {typed}" in folded), "")
        if suggestion:
            raise Refusal("name-near", name=text, suggestion=suggestion)
        raise Refusal("name-unknown", name=text)

    def lookup_list(self, text: str) -> list[NameRow]:
        return list(dict.fromkeys(self.lookup_each(text)))

    def _party(self, word: str) -> list[str]:
        """Return the living player characters for the word `party`, unless somebody's name starts so."""
        typed = fold(word)
        if typed not in _PARTY or self.known(_matching_in_part(self.table, typed)):
            return []
        present = (each for each in self.table.everyone() if each.visibility != "offstage")
        return [each.name for each in present if not (each.npc or each.sheet.dead)]

    def lookup_each(self, text: str) -> list[NameRow]:
        """Look up names between commas, the party, and ranges such as `Cultist 1-3`, as often as they are given."""
        parts = split_list(text) or [text]
        limits.at_most("targets", len(parts), limits.TARGETS)
        names: list[str] = []
        for part in parts:
            span = _RANGE.fullmatch(clean(part))
            previous = _NUMBERED.fullmatch(names[-1]) if names and part.isdecimal() else None
            if party := self._party(part):
                names += party
            elif span and not self.named_exactly(part):
                first, last = sorted((int(span[2]), int(span[3])))
                names += [f"{span[1]} {number}".strip() for number in range(first, last + 1)]
            elif previous and not self.named_exactly(part):
                names.append(f"{previous[1]} {part}")  # Cultist 1, 3
            else:
                names.append(part)
            limits.at_most("targets", len(names), limits.TARGETS)
        return list(map(self.lookup, names))

    def usual(self) -> NameRow | None:
        """Return the character picked with `/sheet use`, or else the caller's only one."""
        records = self.table.records
        table_id = self.table.id
        chosen = records.default_character(table_id, self.caller.user_id)
        row = records.name_of(table_id, chosen) if chosen else None
        if row and (self.is_gm or row.owner_id == self.caller.user_id) and self.known([row]):
            return row
        owned = self.known(self.owned)
        return owned[0] if len(owned) == 1 else None

    def one(self, text: str | None) -> Character:
        """Return the named character, or the caller's usual one."""
        row = self.usual() if text is None else self.lookup(text)
        if row is None and (owned := self.known(self.owned)):
            raise Refusal("character-which", names=[each.name for each in owned[:LISTED]])
        if row is None:
            raise Refusal("character-none")
        return self.table.character(row.id)

    def several(self, text: str | None) -> list[Character]:
        return [self.one(None)] if text is None else [self.table.character(row.id) for row in self.lookup_list(text)]


def gear_name(kind: GearKind, gear: Gear, language: Language) -> str:
    return gear.name or (locales.text(language, f"{kind}-{gear.key}") if gear.key else gear.line)
