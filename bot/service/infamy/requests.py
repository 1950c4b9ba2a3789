"""These requests spend Infamy points and cheat death."""

from bot.service.model import Request
from rules.infamy import Benefit, Use, Way
from rules.steps import OpenStep


class SpendInfamy(Request, frozen=True, tag="infamy spend"):
    use: Use
    character: str | None = None


class SetInfamy(Request, frozen=True, tag="infamy set"):
    telling = ("points",)
    subject = "target"
    character: str
    points: int


class RefreshInfamy(Request, frozen=True, tag="infamy refresh"):
    pass


class Buy(Request, frozen=True, tag="reroll", rename={"benefit": "boon"}):
    """This buys a reroll, or another change to a result that has been seen."""

    common = ()
    entry: int
    benefit: Benefit
    index: int
    """Among all that the entry offers."""


class CheatDeath(Request, frozen=True, tag="cheat death"):
    common = ()
    entry: int
    character: int
    way: Way


class PurchaseAsked(OpenStep, frozen=True, tag="purchase-asked"):
    use: str
    entry: int
