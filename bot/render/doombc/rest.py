"""This module says how the steps of `doombc` fold in the report of a rest."""

from collections.abc import Hashable

from bot.render.rest.folding import UNTOLD, Movement, actor, movements, subject
from rules.doombc.character.steps import CharacteristicChanged
from rules.doombc.checks.steps import Rerolled, Tested, TestSeen
from rules.doombc.damage.steps import DamageRolled, Hurt, Soaked, WoundsChanged
from rules.doombc.effects.diseases import TREATED
from rules.doombc.effects.steps import ChanceRolled, Spared, Triggered
from rules.doombc.features.steps import FigureChanged, TraitActs
from rules.doombc.hazards.steps import FatigueHeld, RadTaken
from rules.doombc.healing.steps import CareGiven, DaysRested, DiseaseTested
from rules.errors import Term

UNTOLD.add(TREATED)


@actor.register
def _(step: Triggered) -> str:
    return step.effect


@movements.register
def _(step: CharacteristicChanged) -> list[Movement]:
    return [Movement(step.characteristic, step.before, step.after, step.maximum)]


@movements.register
def _(step: WoundsChanged) -> list[Movement]:
    wounds = Movement(Term("rest-figure", "wounds"), step.before, step.after, step.maximum)
    pools = [Movement(pool.source or Term("rest-figure", "ablative"), pool.before, pool.after) for pool in step.pools]
    return [wounds, *pools]


@subject.register
def _(step: CharacteristicChanged | WoundsChanged) -> Hashable:
    return None


@subject.register
def _(step: Tested | TestSeen | Rerolled | ChanceRolled | DamageRolled | Soaked | Hurt) -> Hashable:
    return None


@subject.register
def _(step: DaysRested | CareGiven | DiseaseTested) -> Hashable:
    return None


@subject.register
def _(step: FigureChanged | TraitActs | Spared | RadTaken) -> Hashable:
    """These only explain a figure, or why nothing changed."""
    return None


@subject.register
def _(step: FatigueHeld) -> Hashable:
    return FatigueHeld
