"""These steps tell of hordes."""

from rules.figures import Figure
from rules.sheet import Look
from rules.steps import OpenStep, Outcome, Remark, Step, Struck


class HordeHit(Outcome, frozen=True, tag="horde-hit"):
    """This is the outcome of one rolled hit, with all that it brings."""

    lost: int

    def veiled(self) -> Step:
        return Struck()


class HitsAdded(Step, frozen=True, tag="horde-hits-added"):
    """This step tells what costs Magnitude beside the hit itself."""

    sources: tuple[Figure, ...]


class MagnitudeChanged(Step, frozen=True, tag="magnitude"):
    before: int
    after: int
    maximum: int
    psychological: bool = False


class HordeStanding(Step, frozen=True, tag="horde-standing"):
    magnitude: int
    maximum: int
    look: Look


class Broke(OpenStep, frozen=True, tag="horde-broke"):
    pass


class Weakened(OpenStep, frozen=True, tag="horde-weakened"):
    pass


class MindContact(OpenStep, frozen=True, tag="horde-contact"):
    pass


class RangeUnknown(OpenStep, frozen=True, tag="horde-range-unknown"):
    pass


class FieldIdle(Remark, frozen=True, tag="horde-field-idle"):
    pass
