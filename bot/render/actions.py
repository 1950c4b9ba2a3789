"""The actions that several renderers and cogs share. A feature may keep its own beside its renderer."""

from msgspec import UNSET, UnsetType

from bot.render.action import Action
from rules.orders import BodyPart, DamageType, Reaction
from rules.sheet import Status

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


class Verdict(Action, frozen=True, tag="verdict"):
    entry: int
    character: int
    status: Status


# Reactions


class React(Action, frozen=True, tag="react"):
    entry: int
    index: int | None
    """None is whichever of the entry's hits is the clicker's to answer."""
    reaction: Reaction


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


class NextTurn(Action, frozen=True, tag="next"):
    fight: int
    round: int
    slot: int


class Figures(Action, frozen=True, tag="figures"):
    page: int


class ClearAway(Action, frozen=True, tag="clear"):
    entry: int


# Sheets


class NewSheet(Action, frozen=True, tag="new"):
    npc: bool
    owner: int | None


class EditSheet(Action, frozen=True, tag="edit"):
    character: int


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


class EraseTable(Action, frozen=True, tag="erase"):
    pass
