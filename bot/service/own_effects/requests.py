"""This request comes from a page of the form that writes an own effect."""

from bot.service.model import Request
from rules.effects.notation.fields import Page


class WriteEffect(Request, frozen=True, tag="library write"):
    """The line takes the place of that page's clauses. Those of the other page stay."""

    common = ()
    name: str
    page: Page
    line: str
