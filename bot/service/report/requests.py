"""The buttons under a fight's report or a rest make these requests. `entry` is the one that has the buttons."""

from bot.service.model import Request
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
    """This was the newest entry when the menu was drawn."""
