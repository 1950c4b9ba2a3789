"""These steps tell of effects and their consequences."""

from typing import Literal

from rules.doombc.effects import DECLARED
from rules.effects import Consequence
from rules.steps import OpenStep, Step


class ChanceRolled(Step, frozen=True, tag="chance"):
    percent: int
    roll: int


class Spared(Step, frozen=True, tag="spared"):
    kind: str
    why: Literal["immune", "waived", "ruling", "slaanesh"]


class Reminder(OpenStep, frozen=True, tag="reminder"):
    """Something that needs a map, with its dice already rolled."""

    consequence: Consequence


class Triggered(Step, frozen=True, tag="triggered"):
    """A quality or a condition acts; the steps after it say how."""

    quality: str = ""
    effect: str = ""
    rating: str = ""

    def veiled(self) -> Step | None:
        """That a quality acts can tell that armour was breached, so players see only what comes of it."""
        return self if "seen_to_act" in DECLARED.tags(self.effect) else None


class BleedingRolled(Step, frozen=True, tag="bleeding"):
    roll: int
    blood_loss: int
    sides: int = 10
