"""This module checks a caller's rights at a table."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from bot.locales import Language
from bot.service.library.index import LibraryIndex, StoredIndex
from bot.service.model import Caller, Character, Identity
from bot.service.names import Names
from bot.service.own_effects.finding import OwnEffects
from bot.service.table import Table
from db.records import Records
from rules.errors import Refusal
from rules.orders import Situation
from rules.registry import RulesKey
from rules.ruleset import RuleSet
from rules.sheet import Gear


def open_table(records: Records, caller: Caller, table_id: int | None = None) -> Table:
    """Open the channel's table. A button passes the one that it was made for."""
    if caller.guild_id is None:
        raise Refusal("needs-server")
    row = records.table_in(caller.channel_id, caller.parent_id)
    if table_id is not None and (row is None or row.id != table_id):
        raise Refusal("button-other-table")
    if row is None:
        raise Refusal("no-table")
    return Table(records, row)


class Access(Names):
    """An access is a caller at a table. Every query is given one, and the draft of an entry is one."""

    @property
    def rules(self) -> RuleSet[Any]:
        return self.table.rules

    @property
    def language(self) -> Language:
        """Return the language for what only the caller reads."""
        return self.caller.language or self.table.settings.language

    @property
    def library_index(self) -> LibraryIndex:
        return StoredIndex(self.table.library, [])

    @property
    def own_effects(self) -> OwnEffects:
        return OwnEffects(self.rules.key, self.table.settings.house, self.library_index)

    def obstacle(self, actor: Character, weapon: Gear | None, situation: Situation) -> str | None:
        """Name death, or the kind of effect that forbids this attack or, with no weapon, any action."""
        return "dead" if actor.sheet.dead else self.rules.obstacle(actor.sheet, weapon, situation)

    def obstacle_to(self, actor: Character, action: str) -> str | None:
        """Name what forbids any action, or else the effect that bars this listed action or order."""
        barring = actor.sheet.under.bar(action)
        return self.obstacle(actor, None, Situation()) or (barring.reason if barring else None)

    @contextmanager
    def on_behalf_of(self, user_id: int) -> Iterator[None]:
        """Act as this user, and pass every check of rights, since the request was allowed when they made it."""
        caller = self.caller
        is_gm = self.is_gm
        self.caller = replace(caller, user_id=user_id)
        self.is_gm = True
        try:
            yield
        finally:
            self.caller = caller
            self.is_gm = is_gm

    def controls(self, character: Identity) -> bool:
        """A character who is off stage is out of even its owner's hands."""
        return self.is_gm or (character.owner == self.caller.user_id and character.visibility != "offstage")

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

    def require_known(self, character: Character) -> Character:
        """An old button can still lead to someone who has left the stage, and who may have another name by now."""
        if character.visibility == "offstage" and not self.is_gm:
            raise Refusal("character-gone")
        return character

    def require_control(self, character: Character) -> Character:
        if not self.controls(self.require_known(character)):
            raise Refusal("not-yours", name=character.name)
        return character

    def attackers(self, text: str | None) -> list[Character]:
        """Whoever has the turn is the default for a GM and for their player."""
        fight = self.table.fight
        if text is None and fight:
            acting = [each for member in fight.acting if (each := self.table.find(member)) and not each.sheet.dead]
            if acting := list(filter(self.controls, acting)):
                return acting
        return [self.require_control(character) for character in self.several(text)]


class About(Struct, frozen=True):
    """An answer comes from this table."""

    table: int
    rules: RulesKey
    language: Language


def about(access: Access) -> About:
    return About(access.table.id, access.table.settings.rules, access.table.settings.language)
