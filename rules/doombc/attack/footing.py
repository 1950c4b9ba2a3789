"""A charge over difficult ground, or on a poor bionic leg, may end in a fall."""

from rules.doombc.attack.plan import AttackPlan
from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import d100
from rules.doombc.features.steps import FootingTested, LegGaveWay
from rules.work import Work


def test_in_a_charge(work: Work[Sheet], attack: AttackPlan) -> None:
    """Roll the test at +0 and leave the fall to the GM, since the modifier depends on the ground."""
    is_difficult = "difficult_ground" in attack.words or "very_difficult_ground" in attack.words
    if attack.mode != "charge" or (attack.off_hand and attack.beside) or work.sheet.horde:
        return
    if is_difficult:
        d100.roll_test(work, "A", draw="footing")
        work.note(FootingTested())
    has_poor_leg = any(leg.grade == "poor_quality" for leg in work.sheet.pieces("bionic_leg"))
    if has_poor_leg and not d100.roll_test(work, "A", draw="bionic leg", about=("with_legs",)).passed:
        work.note(LegGaveWay())
