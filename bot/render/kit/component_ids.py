"""What a button, a menu or a form does is a typed value, which its id spells out.

The actions here are those that several features share. A feature keeps its own beside its renderer.
"""

from collections.abc import Sequence
from functools import cache
from typing import Self

import msgspec
from msgspec import UNSET, Struct, UnsetType, structs

from rules.orders import BodyPart, DamageType, Reaction
from rules.sheet import Status

PREFIX = "wk"
_LONGEST_ID = 100
_PLAIN_TYPES = frozenset({int, str})
"""Values of these types are spelt as they print."""


class Action(Struct, frozen=True, tag_field="action"):
    """An action holds all that a click needs to know, so that it works after a restart.

    A subclass has a tag, and fields that are whole numbers, truth values, None or words without a colon. A released id
    never changes its meaning, so a new field comes last and has a default.
    """

    table: int

    @classmethod
    def tag(cls) -> str:
        return str(cls.__struct_config__.tag)

    @property
    def id(self) -> str:
        """`wk:tag:table:…`, without the last fields while they are at their defaults."""
        start, defaults = _layout(type(self))
        values = structs.astuple(self)
        while values[-1] == defaults[len(values) - 1]:
            values = values[:-1]
        spell = str if _PLAIN_TYPES.issuperset(map(type, values)) else _spelt
        spelt = start + ":".join(map(spell, values))
        if len(spelt) > _LONGEST_ID or spelt.count(":") != len(values) + 1:
            raise ValueError(f"{self!r} does not fit an id")
        return spelt

    @classmethod
    def from_id(cls, spelt: str) -> Self:
        """Read a value of a menu whose values are ids of this kind."""
        return cls.read(spelt.split(":")[2:])

    @classmethod
    def read(cls, parts: Sequence[str]) -> Self:
        """Read the parts of an id after its tag. Raises ValueError if they do not fit."""
        if len(parts) > len(cls.__struct_fields__):
            raise ValueError(f"Too many parts for {cls.__name__}")
        given = {name: part or None for name, part in zip(cls.__struct_fields__, parts, strict=False)}
        try:
            return msgspec.convert(given, cls, strict=False)
        except msgspec.ValidationError as error:
            raise ValueError(str(error)) from error


@cache
def _layout(kind: type[Action]) -> tuple[str, tuple[object, ...]]:
    """Return how the ids of this kind start, and the defaults of its fields."""
    return f"{PREFIX}:{kind.tag()}:", tuple(field.default for field in structs.fields(kind))


def _spelt(value: object) -> str:
    if value is None:
        return ""
    return str(int(value) if isinstance(value, bool) else value)


# Results


class Undo(Action, frozen=True, tag="undo"):
    entry: int
    through: int | None = None


class Apply(Action, frozen=True, tag="apply"):
    entry: int


class Reject(Action, frozen=True, tag="reject"):
    entry: int


class Details(Action, frozen=True, tag="details"):
    entry: int


class DetailsPage(Action, frozen=True, tag="page"):
    entry: int
    page: int


class ResultPage(Action, frozen=True, tag="more"):
    """Of the short form, whose pages are not those of Details."""

    entry: int
    page: int


class Verdict(Action, frozen=True, tag="verdict"):
    entry: int
    character: int
    status: Status


# Reactions


class React(Action, frozen=True, tag="react"):
    entry: int | None
    index: int | None
    """None is whichever hits are the clicker's to answer: of the entry or, without one, of the table."""
    reaction: Reaction


class ReactToOne(Action, frozen=True, tag="one"):
    """The values of this menu are the ids of `React`."""

    entry: int


class ReactToAll(Action, frozen=True, tag="all"):
    entry: int | None
    reaction: Reaction | None


class ShowWaiting(Action, frozen=True, tag="waiting"):
    entry: int | None


# Adjust


class Adjust(Action, frozen=True, tag="adjust"):
    entry: int
    index: int | UnsetType | None = UNSET
    """Unset opens the panel. Anything else turns it to that strike, or with None to all."""


class OpenHitForm(Action, frozen=True, tag="hit"):
    entry: int
    index: int | None


class OpenCriticalForm(Action, frozen=True, tag="critical"):
    entry: int
    index: int | None


class Ruling(Action, frozen=True, tag="ruling"):
    entry: int
    index: int | None


# Fights


class OnTurn(Action, frozen=True):
    fight: int
    round: int
    slot: int

    @property
    def turn(self) -> tuple[int, int, int]:
        return self.fight, self.round, self.slot


class NextTurn(OnTurn, frozen=True, tag="next"):
    pass


class Act(OnTurn, frozen=True, tag="act"):
    pass


class Again(OnTurn, frozen=True, tag="again"):
    pass


class Figures(Action, frozen=True, tag="figures"):
    page: int


class TrackerPage(Action, frozen=True, tag="order"):
    page: int


class ClearAway(Action, frozen=True, tag="clear"):
    entry: int


# Sheets


class NewSheet(Action, frozen=True, tag="new"):
    npc: bool
    owner: int | None


class EditSheet(Action, frozen=True, tag="edit"):
    character: int
    last_entry: int | None = None


class SheetPage(Action, frozen=True, tag="sheet"):
    character: int
    page: int


class RosterPage(Action, frozen=True, tag="roster"):
    page: int


# The table


class LogPage(Action, frozen=True, tag="log"):
    character: int | None
    page: int


class RowPage(Action, frozen=True, tag="row"):
    type: DamageType
    location: BodyPart
    level: int
    page: int


class HelpChapter(Action, frozen=True, tag="help"):
    chapter: str
