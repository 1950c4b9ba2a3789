"""A caller at a table: their rights, and whom they mean by a name."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from msgspec import Struct

from bot.service.model import Caller, Character, Identity
from bot.service.table import Table
from db.records import NameRow, Records
from rules import limits
from rules.errors import Refusal
from rules.orders import Situation
from rules.ruleset import RuleSet
from rules.scanner import nearest
from rules.sheet import Gear
from rules.text import clean, fold, split_list

_RANGE = re.compile(r"(.*?) ?([0-9]{1,4}) ?- ?([0-9]{1,4})")
_NUMBERED = re.compile(r"(.*?) ?([0-9]+)")
LISTED = 10
"""How many names an error lists."""


def open_table(records: Records, caller: Caller, table_id: int | None = None) -> Table:
    """The channel's table. A button passes the one that it was made for."""
    if caller.guild_id is None:
        raise Refusal("needs-server")
    row = records.table_in(caller.channel_id, caller.parent_id)
    if table_id is not None and (row is None or row.id != table_id):
        raise Refusal("button-other-table")
    if row is None:
        raise Refusal("no-table")
    return Table(records, row)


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


class Seat:
    def __init__(self, table: Table, caller: Caller) -> None:
        self.table = table
        self.caller = caller
        settings = table.settings
        # The role whose id is the server's is @everyone, which Discord leaves out of a member's roles.
        has_role = settings.gm_role is not None and settings.gm_role in (*caller.roles, caller.guild_id)
        self.is_gm = caller.user_id in settings.gms or has_role

    @property
    def rules(self) -> RuleSet[Any]:
        return self.table.rules

    def obstacle(self, actor: Character, weapon: Gear | None, situation: Situation) -> str | None:
        """Death, or the kind of effect that forbids this attack or, with no weapon, any action."""
        return "dead" if actor.sheet.dead else self.rules.obstacle(actor.sheet, weapon, situation)

    # Rights

    @cached_property
    def owned(self) -> list[NameRow]:
        return self.table.records.owned_by(self.table.id, self.caller.user_id)

    def controls(self, character: Identity) -> bool:
        return self.is_gm or character.owner == self.caller.user_id

    def sees_figures(self, character: Identity) -> bool:
        return character.visibility == "open" or self.controls(character)

    def require_gm(self) -> None:
        if not self.is_gm:
            raise Refusal("gm-only")

    def require_gm_for(self, **options: object) -> None:
        for name, value in options.items():
            if value is not None and not self.is_gm:
                raise Refusal("option-gm-only", name=name)

    def require_player(self) -> None:
        if not (self.is_gm or self.owned):
            raise Refusal("players-only")

    def require_control(self, character: Character) -> Character:
        if not self.controls(character):
            raise Refusal("not-yours", name=character.name)
        return character

    def require_use(self, command: str, *options: Struct) -> None:
        """A command or an option that the rule set has no use for is refused by name."""
        unused = self.rules.unused
        given = [
            name
            for each in options
            for name in each.__struct_fields__
            if name in unused and getattr(each, name) is not None
        ]
        for name in (f"/{command.split()[0]}", *given):
            if name in unused:
                raise Refusal("unused", name=name, rules=self.rules.key)

    # Names

    def _known(self, rows: Iterable[NameRow | None]) -> list[NameRow]:
        return [row for row in rows if row and (self.is_gm or not row.offstage)]

    def named_exactly(self, text: str) -> NameRow | None:
        return next(iter(self._known([self.table.records.named(self.table.id, fold(text))])), None)

    def lookup(self, text: str, exact: bool = False) -> NameRow:
        if row := self.named_exactly(text):
            return row
        typed = fold(text)
        found = self._known(_matching_in_part(self.table, typed))
        if len(found) > 1:
            raise Refusal("name-ambiguous", name=text, names=[row.name for row in found[:LISTED]])
        if found and not exact:
            return found[0]
        everyone = {row.folded: row.name for row in self._known(self.table.names())}
        if suggestion := found[0].name if found else nearest(typed, everyone, 3):
            raise Refusal("name-near", name=text, suggestion=suggestion)
        raise Refusal("name-unknown", name=text)

    def lookup_list(self, text: str) -> list[NameRow]:
        """Names between commas, and ranges such as `Cultist 1-3`."""
        parts = split_list(text) or [text]
        limits.at_most("targets", len(parts), limits.TARGETS)
        names: list[str] = []
        for part in parts:
            span = _RANGE.fullmatch(clean(part))
            if span and not self.named_exactly(part):
                first, last = sorted((int(span[2]), int(span[3])))
                names += [f"{span[1]} {number}".strip() for number in range(first, last + 1)]
            elif (
                part.isdecimal()
                and names
                and (previous := _NUMBERED.fullmatch(names[-1]))
                and not self.named_exactly(part)
            ):
                names.append(f"{previous[1]} {part}")  # Cultist 1, 3
            else:
                names.append(part)
            limits.at_most("targets", len(names), limits.TARGETS)
        return list(dict.fromkeys(map(self.lookup, names)))

    def usual(self) -> NameRow | None:
        """The character picked with `/sheet use`, or else the caller's only one."""
        records, table_id = self.table.records, self.table.id
        chosen = records.default_character(table_id, self.caller.user_id)
        row = records.name_of(table_id, chosen) if chosen else None
        if row and (self.is_gm or row.owner_id == self.caller.user_id) and self._known([row]):
            return row
        owned = self._known(self.owned)
        return owned[0] if len(owned) == 1 else None

    def one(self, text: str | None) -> Character:
        """The named character, or the caller's usual one."""
        row = self.usual() if text is None else self.lookup(text)
        if row is None and (owned := self._known(self.owned)):
            raise Refusal("character-which", names=[each.name for each in owned[:LISTED]])
        if row is None:
            raise Refusal("character-none")
        return self.table.character(row.id)

    def several(self, text: str | None) -> list[Character]:
        return [self.one(None)] if text is None else [self.table.character(row.id) for row in self.lookup_list(text)]

    def attackers(self, text: str | None) -> list[Character]:
        """Whoever has the turn is the default for a GM, and for their player if no other is."""
        fight = self.table.fight
        if text is None and fight and (self.is_gm or not self.usual()):
            acting = [each for member in fight.acting if (each := self.table.find(member)) and not each.sheet.dead]
            if acting := list(filter(self.controls, acting)):
                return acting
        return [self.require_control(character) for character in self.several(text)]
