"""These steps tell of Fear, Shock and pinning."""

from rules.figures import Figure
from rules.steps import OpenStep, Step


class FearFaced(OpenStep, frozen=True, tag="fear-faced"):
    """The character has faced this rating in this fight, and so ignores it and any lower one."""

    rating: int


class Unaware(OpenStep, frozen=True, tag="unaware"):
    obstacle: str


class FearOutmatched(Step, frozen=True, tag="fear-outmatched"):
    """An important character passes unrolled, by Infamy or by a Fear of its own."""

    by_infamy: bool
    value: int


class ShockRolled(Step, frozen=True, tag="shock-rolled"):
    roll: int
    modifiers: tuple[Figure, ...]
    typed: bool = False

    @property
    def total(self) -> int:
        return self.roll + sum(modifier.value for modifier in self.modifiers)


class FireHarmless(Step, frozen=True, tag="fire-harmless"):
    """The character passes against Pinning unrolled, since the fire can do it little harm."""

    def veiled(self) -> Step:
        return NotPinned()


class KeepsDown(OpenStep, frozen=True, tag="keeps-down"):
    """A Pinned character's turn starts."""

    in_cover: bool


class FireNear(OpenStep, frozen=True, tag="fire-near"):
    pass


class StillPinned(OpenStep, frozen=True, tag="still-pinned"):
    """One who is Pinned already makes no further test."""


class NotPinned(OpenStep, frozen=True, tag="not-pinned"):
    """Of a hidden character players see only this, whether it passed its test or needed none."""
