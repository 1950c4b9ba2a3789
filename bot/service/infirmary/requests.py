"""A pick from the infirmary's menu makes this request. The journal keeps the command that it comes to."""

from bot.service.model import Request
from rules.orders import Treatment
from rules.treatments import Method


class Treat(Request, frozen=True, tag="treat"):
    common = ()
    patient: int
    medic: int
    treat: Treatment
    method: Method
    seen: int
    """This was the newest entry when the menu was drawn."""


class Mend(Request, frozen=True, tag="mend"):
    """A rule set without medics heals by hand."""

    common = ()
    patient: int
    danger: str | None
    """This kind of effect is ended. Without one, health is restored."""
    amount: int | None
    """None is all that was lost."""
    seen: int
