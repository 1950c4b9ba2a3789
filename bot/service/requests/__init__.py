"""Everything that changes a table. Requests are journalled under their tags, so tags never change.

A feature may keep its own in a module of this package, where the journal finds them.
"""

from typing import ClassVar, Literal

from msgspec import Struct

from bot.locales import Language
from bot.service.files.content import Newcomer, TableContent
from bot.service.model import React, Visibility
from rules.changes import Change
from rules.importing import FileNote
from rules.orders import (
    Adjustment,
    AnyOrder,
    BodyPart,
    DamageType,
    Location,
    Reaction,
    RestKind,
    Situation,
    Treatment,
)
from rules.registry import RulesKey
from rules.sheet import GearKind, Status, Training


class Request(Struct, frozen=True, omit_defaults=True, tag_field="request"):
    """A field with a default is an option."""

    common: ClassVar[tuple[str, ...] | None] = None
    """The options that every rule set takes. With None, the command is only for those that list it in `uses`."""

    @property
    def command(self) -> str:
        return str(self.__struct_config__.tag)


class Setup(Request, frozen=True, tag="table setup"):
    common = ("language", "gm_role", "remove_gm_role")
    rules: RulesKey
    language: Language | None = None
    gm_role: int | None = None
    remove_gm_role: bool = False


class SetGm(Request, frozen=True, tag="table gm"):
    common = ("remove",)
    user: int
    remove: bool = False


class SetHouseRule(Request, frozen=True, tag="table rule"):
    common = ()
    name: str
    value: str


class Link(Request, frozen=True, tag="table link"):
    common = ()
    channel: int


class Unlink(Request, frozen=True, tag="table unlink"):
    common = ("deleted_channels",)
    deleted_channels: tuple[int, ...] = ()


class NewSheet(Request, frozen=True, tag="sheet new"):
    common = ("npc", "owner")
    name: str
    stats: str
    npc: bool | None = None
    owner: int | None = None


class EditSheet(Request, frozen=True, tag="sheet edit"):
    common = ("character", "stats", "name", "owner", "npc", "visibility", "status", "whole", "form_opened", "changes")
    character: str | int | None = None
    stats: str | None = None
    name: str | None = None
    owner: int | None = None
    npc: bool | None = None
    visibility: Visibility | None = None
    react: React | None = None
    status: Status | None = None
    whole: bool = False
    """The stats come from the form, which shows all of them."""
    form_opened: int | None = None
    """The journal's last entry at the time."""
    changes: tuple[Change, ...] | None = None
    """In place of `stats`. The journal keeps a form as these."""


class DeleteSheet(Request, frozen=True, tag="sheet delete"):
    common = ()
    character: str


class Verdict(Request, frozen=True, tag="verdict"):
    common = ()
    entry: int
    character: int
    status: Status


class AddGear(Request, frozen=True, tag="gear add"):
    common = ("character", "name")
    gear: GearKind
    item: str
    character: str | None = None
    name: str | None = None
    training: Training | None = None

    @property
    def command(self) -> str:
        return f"{self.gear} add"


class RemoveGear(Request, frozen=True, tag="gear remove"):
    common = ("character",)
    gear: GearKind
    item: str
    character: str | None = None

    @property
    def command(self) -> str:
        return f"{self.gear} remove"


class Spawn(Request, frozen=True, tag="spawn"):
    common = ("count", "name", "offstage")
    template: str
    count: int = 1
    name: str | None = None
    offstage: bool = False
    magnitude: int | None = None


class Damage(Request, frozen=True, tag="damage"):
    common = ("rolled", "attacker")
    target: str
    damage: str
    situation: Situation = Situation()
    rolled: str | None = None
    attacker: str | None = None
    secret: bool = False


class Attack(Request, frozen=True, tag="attack"):
    common = ("weapon", "attacker", "rolled", "override")
    target: str
    weapon: str | None = None
    attacker: str | None = None
    situation: Situation = Situation()
    rolled: str | None = None
    secret: bool = False
    override: bool = False


class Answer(Request, frozen=True, tag="reaction"):
    """A reaction to waiting hits. None stands for all that the caller may answer, or for each one's best reaction."""

    common = ("entry", "index")
    reaction: Reaction | None
    entry: int | None = None
    index: int | None = None


class Roll(Request, frozen=True, tag="roll"):
    common = ()
    dice: str
    secret: bool = False


class Heal(Request, frozen=True, tag="heal"):
    common = ("amount",)
    target: str
    amount: str | None = None
    medic: str | None = None
    treat: Treatment | None = None


class Give(Request, frozen=True, tag="order"):
    """An order that the rule set carries out on each target."""

    target: str | None
    order: AnyOrder
    secret: bool = False

    @property
    def command(self) -> str:
        return str(self.order.__struct_config__.tag)


class AddEffect(Request, frozen=True, tag="effect add"):
    common = ("rounds", "hours", "level", "turn_of", "ends", "gives")
    target: str
    effect: str
    rounds: int | None = None
    hours: float | None = None
    level: int | None = None
    turn_of: str | None = None
    ends: Literal["end", "start"] | None = None
    location: Location | None = None
    gives: str | None = None


class RemoveEffect(Request, frozen=True, tag="effect remove"):
    common = ()
    target: str
    effect: str
    location: Location | None = None


class Rest(Request, frozen=True, tag="rest"):
    common = ("target",)
    hours: float
    kind: RestKind | None = None
    target: str | None = None
    rate: float | None = None
    medic: str | None = None


class StartFight(Request, frozen=True, tag="fight start"):
    common = ("characters",)
    characters: str | None = None


class JoinFight(Request, frozen=True, tag="fight add"):
    common = ("initiative",)
    character: str
    initiative: int | None = None


class LeaveFight(Request, frozen=True, tag="fight remove"):
    common = ()
    character: str


class NextTurn(Request, frozen=True, tag="fight next"):
    common = ("expected",)
    expected: tuple[int, int, int] | None = None
    """The fight, round and slot that a button was made for."""


class EndFight(Request, frozen=True, tag="fight end"):
    common = ()


class ClearAway(Request, frozen=True, tag="clear away"):
    common = ()
    entry: int


class SetRow(Request, frozen=True, tag="crit set"):
    type: DamageType
    location: BodyPart
    level: int
    character: str | None = None
    text: str | None = None
    use_level: int | None = None
    without: str | None = None


class ResetRow(Request, frozen=True, tag="crit reset"):
    type: DamageType
    location: BodyPart
    level: int
    character: str | None = None


class Undo(Request, frozen=True, tag="undo"):
    common = ("entry", "through")
    entry: int | None = None
    through: int | None = None
    """Also undo the later entries in the way, as long as this is the newest of them."""


class Adjust(Request, frozen=True, tag="adjust"):
    common = ("target", "damage", "type")
    entry: int
    index: int | None
    """Which of the entry's strikes; None is all."""
    adjustment: Adjustment


class Apply(Request, frozen=True, tag="apply"):
    common = ()
    entry: int


class Reject(Request, frozen=True, tag="reject"):
    common = ()
    entry: int


class ImportTable(Request, frozen=True, tag="table import"):
    common = ("content",)
    content: TableContent | None = None
    """The journal keeps the request without it."""


class ImportSheets(Request, frozen=True, tag="sheet import"):
    common = ("newcomers", "notes", "npc", "owner", "update")
    newcomers: tuple[Newcomer, ...] = ()
    notes: tuple[FileNote, ...] = ()
    """The journal keeps the request without these two."""
    npc: bool | None = None
    owner: int | None = None
    update: bool = False
