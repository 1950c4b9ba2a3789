"""These requests correct an entry, or settle one that awaits approval."""

from bot.service.model import Request
from rules.orders import Adjustment


class Adjust(Request, frozen=True, tag="adjust"):
    common = ("target", "damage", "type")
    entry: int
    index: int | None
    """The ruling is for this one of the entry's strikes, or for all if it is None."""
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
    """The question was asked in answer to this interaction."""


class AdjustAttack(Request, frozen=True, tag="adjust attack"):
    """A ruling on the attack roll may turn a miss into a hit, or the other way round."""

    common = ("attacker", "dice", "modifier")
    entry: int
    attacker: int | None = None
    dice: str | None = None
    modifier: int | None = None
