"""The requests that correct an entry, or that settle one which awaits approval."""

from bot.service.model import Request
from rules.orders import Adjustment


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


class KeepTheRest(Request, frozen=True, tag="keep the rest"):
    common = ()
    question: int
    """The interaction in answer to which it was asked."""


class AdjustAttack(Request, frozen=True, tag="adjust attack"):
    """A ruling on the roll, which may turn a miss into a hit or the other way round."""

    common = ("attacker", "dice", "modifier")
    entry: int
    attacker: int | None = None
    dice: str | None = None
    modifier: int | None = None
