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
    """A menu whose values are the ids of `React`."""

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
