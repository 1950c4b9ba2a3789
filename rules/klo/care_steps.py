"""These are the steps of a table's own tests and healing in `klo`."""

from rules.effects.consequence import Consequence
from rules.effects.effect import Effect
from rules.figures import Figure
from rules.steps import OpenStep, Step


class TestAwaited(OpenStep, frozen=True, tag="klo-test-awaited"):
    """A hidden character's test is left to the GM, who finds its figures under Details."""


class Tested(Step, frozen=True, tag="klo-tested"):
    """An effect has called for a test, which was rolled with the table's formula."""

    stat: str
    modifier: int
    left: str
    left_total: int
    right: str
    right_total: int
    passed: bool
    bonuses: tuple[Figure, ...] = ()


class TestLeftToGm(Step, frozen=True, tag="klo-test-left"):
    """An effect calls for a test at a table that has no roll for one."""

    effect: Effect
    test: Consequence
    figure: int
    """This is the tested figure with all that is added to it."""

    def veiled(self) -> Step:
        return TestAwaited()


class DaysHealed(Step, frozen=True, tag="klo-days-healed"):
    """Full days of rest have passed, and each has cleared so many boxes."""

    boxes: tuple[int, ...]


class HealingWaits(OpenStep, frozen=True, tag="klo-healing-waits"):
    """A mortal wound does not heal until the GM has said that the character lives."""


class BoxesMend(Step, frozen=True, tag="klo-boxes-mend"):
    """This is the rest, in minutes, that it should take to clear the Life Table."""

    whole: int
    without_penalty: int
    """This is 0 for a character who has no penalty."""
    by_luck: bool
