"""`/fight` and the menu of who fights make these requests."""

from bot.service.model import Request


class StartFight(Request, frozen=True, tag="fight start"):
    common = ("characters",)
    characters: str | None = None
    surprised: str | None = None


class JoinFight(Request, frozen=True, tag="fight add"):
    common = ("initiative",)
    telling = ("initiative",)
    subject = "joining"
    character: str
    initiative: int | None = None


class LeaveFight(Request, frozen=True, tag="fight remove"):
    common = ()
    character: str


class NextTurn(Request, frozen=True, tag="fight next"):
    common = ("expected",)
    expected: tuple[int, int, int] | None = None
    """A button was made for this fight, round and slot."""


class EndFight(Request, frozen=True, tag="fight end"):
    common = ()


class PickFighters(Request, frozen=True, tag="fight pick"):
    common = ("caught",)
    page: int
    seen: int
    """This is a checksum of what the menu showed."""
    picked: tuple[int, ...] | None
    """These are the first members of the parties that are ticked. None accepts the menu as it was shown."""
    caught: int = 0
    """The fight starts with these parties surprised. Each has the bit of its place in the menu."""


class PickSurprised(Request, frozen=True, tag="fight surprise"):
    """These parties of a fight that has just begun are surprised."""

    common = ()
    page: int
    seen: int
    caught: int
