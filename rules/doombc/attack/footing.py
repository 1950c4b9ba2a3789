"""A charge over difficult ground may end in a fall."""

from rules.doombc.attack.plan import AttackPlan
from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import d100
from rules.doombc.features.steps import FootingTested
from rules.work import Work


def test_in_a_charge(work: Work[Sheet], attack: AttackPlan) -> None:
    """Roll the test at +0 and leave the fall to the GM, since the modifier depends on the ground."""
    is_difficult = "difficult_ground" in attack.words or "very_difficult_ground" in attack.words
    if is_difficult and attack.mode == "charge" and not (attack.off_hand and attack.beside) and not work.sheet.horde:
        d100.roll_test(work, "A", draw="footing")
        work.note(FootingTested())
