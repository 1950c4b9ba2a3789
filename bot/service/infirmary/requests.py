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

    common = ("place",)
    patient: int
    danger: str | None
    """This kind of effect is ended. Without it or `place`, health is restored."""
    amount: int | None
    """None is all that was lost."""
    seen: int
    place: int | None = None
    """The effect at this place on the sheet is ended, since an own effect's name may not fit a menu's value."""
