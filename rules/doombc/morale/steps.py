"""These steps tell of Fear and Shock."""

from rules.figures import Figure
from rules.steps import OpenStep, Step


class FearFaced(OpenStep, frozen=True, tag="fear-faced"):
    """The character has faced this rating in this fight, and so ignores it and any lower one."""

    rating: int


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
