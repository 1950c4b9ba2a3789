"""These steps tell of hazards."""

from rules.figures import Figure
from rules.steps import OpenStep, Step


class Exposed(OpenStep, frozen=True, tag="exposed"):
    """A character meets a hazard that is over at once. The level of a fall is its height."""

    hazard: str
    level: int = 0


class FallShortened(Step, frozen=True, tag="fall-shortened"):
    reason: str
    metres: int


class LandedUnhurt(Step, frozen=True, tag="landed-unhurt"):
    pass


class KeptOff(Step, frozen=True, tag="kept-off"):
    """The armour or the circumstance that is named keeps a hazard off."""

    reason: str


class Shielded(Step, frozen=True, tag="shielded"):
    intensity: int
    figures: tuple[Figure, ...]
    left: int


class HazardPace(Step, frozen=True, tag="hazard-pace"):
    """A hazard acts every so many seconds. `amount` is the modifier of its test, or the T damage of radiation."""

    kind: str
    seconds: int
    amount: int


class FatigueHeld(Step, frozen=True, tag="fatigue-held"):
    """A hazard has added a level of Fatigue that stays for as long as it does."""

    level: int


class RadTaken(Step, frozen=True, tag="rad-taken"):
    """So much T damage from radiation calls for a test against the sickness."""

    amount: int
