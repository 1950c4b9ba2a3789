"""What `/help` sets up by a click."""

from bot.service.model import Request


class Practise(Request, frozen=True, tag="practice"):
    """For a GM, whichever side is missing and a fight. For anyone else, a ready-made character."""

    common = ()
