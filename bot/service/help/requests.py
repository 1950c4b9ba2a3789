"""`/help` makes this request at a click."""

from bot.service.model import Request


class Practise(Request, frozen=True, tag="practice"):
    """A GM gets whichever side is missing and a fight. Anyone else gets a ready-made character."""

    common = ()
