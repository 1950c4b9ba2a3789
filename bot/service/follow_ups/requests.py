"""A tap on a follow-up comes to an ordinary request, which is what the journal keeps."""

from bot.service.model import Request
from rules.steps import OpenStep, Step


class TakeFollowUp(Request, frozen=True, tag="follow up"):
    common = ("target",)
    entry: int
    character: int
    number: int
    target: int | None = None


class FollowedUp(Step, frozen=True, tag="followed-up"):
    family: str
    key: str


class SteppedIn(OpenStep, frozen=True, tag="stepped-in"):
    """The character meets a strike that was meant for an ally."""
