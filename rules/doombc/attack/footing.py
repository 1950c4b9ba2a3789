"""A charge over difficult ground, or on a poor bionic leg, may end in a fall before any blow is struck."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from rules.doombc.attack.plan import AttackPlan
from rules.doombc.attack.steps import FellInCharge
from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import d100
from rules.doombc.contexts import Test
from rules.doombc.effects.engine import EFFECTS
from rules.effects import Effect
from rules.figures import Figure
from rules.work import Work

_BY_GROUND = {"difficult_ground": 0, "very_difficult_ground": -20}
_PURPOSE = "footing"


class _Risk(NamedTuple):
    """This is one Agility test that a charger must pass."""

    draw: str
    figures: tuple[Figure, ...] = ()
    about: tuple[str, ...] = ()


def _ground(attack: AttackPlan) -> Figure | None:
    """The GM's own `footing` takes the place of the ground's usual modifier."""
    if "footing" in attack.words:
        return Figure("footing", attack.words["footing"])
    return next((Figure(word, value) for word, value in _BY_GROUND.items() if word in attack.words), None)


def _risks(attack: AttackPlan) -> Iterator[_Risk]:
    """A free attack repeats the blow of a charge, but not its run."""
    sheet = attack.attacker
    if attack.mode != "charge" or attack.situation.follow_up or sheet.horde:
        return
    if "flying" in attack.words and sheet.flag("flying_charges"):
        return
    if ground := _ground(attack):
        yield _Risk("footing", (ground,))
    if any(leg.grade == "poor_quality" for leg in sheet.pieces("bionic_leg")):
        yield _Risk("bionic leg", about=("with_legs",))


def falls(work: Work[Sheet], attack: AttackPlan) -> bool:
    """Roll the tests of a charge, and knock a charger who fails one Prone."""
    for risk in _risks(attack):
        if not d100.roll_test(work, "A", risk.figures, draw=risk.draw, purpose=_PURPOSE, about=risk.about).passed:
            work.note(FellInCharge())
            EFFECTS.afflict(work, Effect(kind="prone"))
            return True
    return False


def chance_to_arrive(attack: AttackPlan) -> Fraction:
    chance = Fraction(1)
    for risk in _risks(attack):
        test = Test(attack.attacker, "A", _PURPOSE, risk.about)
        if not d100.passes_unrolled(test):
            judged = d100.judge(attack.attacker, "A", risk.figures, d100.ANY_ROLL, _PURPOSE, about=risk.about)
            chance *= d100.chance(test, judged.target)
    return chance
