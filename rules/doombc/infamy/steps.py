"""These steps tell of Infamy points and of cheating death."""

from rules.infamy import Way
from rules.steps import OpenStep, Step


class InfamyUsed(OpenStep, frozen=True, tag="infamy-used"):
    use: str


class InfamySpent(Step, frozen=True, tag="infamy-spent"):
    use: str
    left: int
    maximum: int

    def veiled(self) -> Step:
        return InfamyUsed(self.use)

    def empties_pool(self) -> bool:
        return self.left == 0


class InfamySet(Step, frozen=True, tag="infamy-set"):
    points: int
    maximum: int


class DegreesBought(Step, frozen=True, tag="degrees-bought"):
    before: int
    after: int

    def without_foreign(self) -> None:
        """With the roll, the degrees would show what the other side adds to the test."""


class RescueTried(OpenStep, frozen=True, tag="rescue-tried"):
    way: Way
    worked: bool


class FateBurned(Step, frozen=True, tag="fate-burned"):
    left: int


class CorruptionGained(Step, frozen=True, tag="corruption-gained"):
    before: int
    after: int


class WhollyCorrupt(Step, frozen=True, tag="wholly-corrupt"):
    pass


class Protected(OpenStep, frozen=True, tag="protected"):
    pass


class PoisonOutlived(OpenStep, frozen=True, tag="poison-outlived"):
    pass
