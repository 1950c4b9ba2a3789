"""These are the requests of the two buttons that say Rest anyway. Each comes to an ordinary rest."""

from bot.service.model import Request


class RestAnyway(Request, frozen=True, tag="rest anyway"):
    """The GM answers the question that was asked before a rest."""

    common = ()
    question: int


class ResumeRest(Request, frozen=True, tag="resume rest"):
    """The GM lets the remaining time of a rest that stopped go by."""

    common = ()
    entry: int
