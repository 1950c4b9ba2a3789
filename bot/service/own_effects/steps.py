"""These steps tell how an own effect was understood, and why a hit could not leave one."""

from rules.effects import Declaration
from rules.steps import OpenStep, Remark, Remarked, Step


class EffectUnderstood(Step, frozen=True, tag="effect-understood"):
    name: str
    declaration: Declaration


class NothingToInflict(Remark, frozen=True, tag="nothing-to-inflict"):
    """A line names an effect that the library cannot give."""

    name: str

    def without_foreign(self) -> Step:
        return Remarked()


class HordeUnaffected(OpenStep, frozen=True, tag="horde-unaffected"):
    """A hit on one of a crowd leaves no effect on the crowd."""


class WeaponsAffected(Step, frozen=True, tag="weapons-affected"):
    """These weapons inflict an effect that has just left the library."""

    names: tuple[str, ...]
