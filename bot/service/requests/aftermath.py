"""The buttons under a fight's report or a rest, and the menu of who fights. `entry` is the one that has the buttons."""

from bot.service.requests import Request
from rules.orders import Treatment


class SettleHits(Request, frozen=True, tag="settle hits"):
    common = ()
    entry: int


class DropHits(Request, frozen=True, tag="drop hits"):
    common = ()
    entry: int


class EndDanger(Request, frozen=True, tag="end danger"):
    common = ()
    entry: int
    kind: str


class GiveAid(Request, frozen=True, tag="give aid"):
    common = ()
    medic: int
    patient: int
    treat: Treatment
    seen: int
    """The newest entry when the menu was drawn."""


class PickFighters(Request, frozen=True, tag="fight pick"):
    common = ()
    page: int
    seen: int
    """A checksum of what the menu showed."""
    picked: tuple[int, ...] | None
    """The first member of each party that is ticked. None accepts the menu as it was shown."""
