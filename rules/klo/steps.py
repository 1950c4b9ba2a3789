"""The steps of `klo`."""

from rules.sheet import Training
from rules.steps import OpenStep, Outcome, Step, Struck


class Wounded(Outcome, frozen=True, tag="klo-wounded"):
    """The outcome of a hit. Rung 0 is no wound, and below 0 the hit was stopped."""

    rung: int
    box: int

    def veiled(self) -> Step:
        return Struck()


class StrengthRolled(OpenStep, frozen=True, tag="klo-strength"):
    line: str
    working: str
    rung: int
    points: int
    typed: bool


class WoundDie(OpenStep, frozen=True, tag="klo-wound-die"):
    training: Training
    sides: int
    assumed: bool


class ClassLowered(Step, frozen=True, tag="klo-class-lowered"):
    klo: int
    before: int
    after: int


class PointsReduced(Step, frozen=True, tag="klo-points"):
    points: int
    armour: int | None
    type_modifier: int
    toughness: int
    left: int


class ClassShifted(Step, frozen=True, tag="klo-class-shifted"):
    left: int
    class_step: int
    before: int
    after: int


class BoxMarked(Step, frozen=True, tag="klo-box"):
    before: int
    after: int
    penalty: int


class Standing(Step, frozen=True, tag="klo-standing"):
    box: int
    penalty: int


class MortallyWounded(OpenStep, frozen=True, tag="klo-mortal"):
    pass


class StatShown(Step, frozen=True, tag="klo-stat"):
    stat: str
    value: int
    penalty: int


class NothingHeals(OpenStep, frozen=True, tag="klo-nothing-heals"):
    pass
