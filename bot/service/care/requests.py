"""These are the requests of `/heal`, `/rest` and `/effect`, and the one that carries a rule set's own order."""

from typing import Literal

from bot.service.model import Request
from rules.orders import Location, RestKind, Treatment
from rules.registry import AnyOrder
from rules.time import MINUTES_IN_AN_HOUR
from rules.treatments import Method


class Heal(Request, frozen=True, tag="heal"):
    common = ("amount",)
    telling = ("amount", "modifier", "roll", "rolled")
    target: str
    amount: str | None = None
    medic: str | None = None
    treat: Treatment | None = None
    override: bool = False
    location: Location | None = None
    situation: str | None = None
    modifier: int | None = None
    roll: int | None = None
    rolled: str | None = None

    @property
    def method(self) -> Method:
        return Method(
            location=self.location, situation=self.situation, modifier=self.modifier, roll=self.roll, rolled=self.rolled
        )

    def subject_of(self, option: str) -> str:
        return "medic" if self.medic and option in ("modifier", "roll") else "target"


class Give(Request, frozen=True, tag="order"):
    """The rule set carries out this order on each target."""

    target: str | None
    order: AnyOrder
    secret: bool = False
    other: str | None = None
    """This is the character on whom a `PairOrder` is carried out."""
    override: bool = False

    @property
    def command(self) -> str:
        return self.order.command()

    def subject_of(self, option: str) -> str:
        return "other" if option == "against" else "target"


class AddEffect(Request, frozen=True, tag="effect add"):
    common = ("rounds", "hours", "level", "turn_of", "ends", "gives")
    telling = ("level", "gives", "roll", "rolled")
    subject = "target"
    target: str
    effect: str
    rounds: int | None = None
    hours: float | None = None
    level: int | None = None
    turn_of: str | None = None
    ends: Literal["end", "start"] | None = None
    location: Location | None = None
    gives: str | None = None
    roll: int | None = None
    rolled: str | None = None
    terms: str | None = None


class RemoveEffect(Request, frozen=True, tag="effect remove"):
    common = ()
    target: str
    effect: str
    location: Location | None = None


class Rest(Request, frozen=True, tag="rest"):
    common = ("target",)
    hours: float
    kind: RestKind | None = None
    target: str | None = None
    rate: float | None = None
    medic: str | None = None
    despite: tuple[tuple[int, str], ...] = ()
    """The GM has been told of each of these characters' death by this effect, or of this deadline, and rests anyway."""

    @property
    def minutes(self) -> int:
        return max(1, round(self.hours * MINUTES_IN_AN_HOUR))
