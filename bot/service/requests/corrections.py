"""Requests that answer the question about later entries."""

from bot.service.requests import Request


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
