"""These steps tell who attacks whom, and what becomes of a hit before it lands."""

from rules.sheet import Gear
from rules.steps import OpenStep, Outcome, Step


class Harmless(Step, frozen=True, tag="harmless"):
    """The strike could do nothing to its target, who was therefore not asked to react."""


class Attacks(OpenStep, frozen=True, tag="attacks"):
    weapon: Gear
    names: tuple[str, ...]
    off_hand: Gear | None = None
    manoeuvre: str = ""


class Incoming(OpenStep, frozen=True, tag="incoming"):
    """Opens a strike's section."""

    weapon: Gear | None = None
    attacker: str = ""


class HitsSummed(Outcome, frozen=True, tag="hits-summed"):
    """Heads what several hits did to a hidden character, so that players cannot tell which of them did it."""


class Awaits(OpenStep, frozen=True, tag="awaits"):
    hits: int


class AwaitsAlly(Awaits, frozen=True, tag="awaits-ally"):
    """The target has had its reaction, and an ally may step in before the damage is rolled."""


class SkippedDead(OpenStep, frozen=True, tag="skipped-dead"):
    pass


class SkippedOutOfReach(OpenStep, frozen=True, tag="skipped-out-of-reach"):
    obstacle: str


class CountedOnce(OpenStep, frozen=True, tag="counted-once"):
    """The option `target` gave this name more than once. `hits` is whether the command has that option."""

    hits: bool


class NotAttacked(OpenStep, frozen=True, tag="not-attacked"):
    pass


class NoTargetLeft(OpenStep, frozen=True, tag="no-target-left"):
    pass
