"""A Haywire field of 7 or more switches bionics off until it fades."""

import pytest

from rules.doombc.damage import soak
from rules.doombc.feature import Example
from rules.orders import Situation
from tests.support.doombc_odds import assert_exact
from tests.support.feature_examples import question_of
from tests.support.fighter import Fighter


def test_limbs_are_off_from_seven_and_work_again_as_the_field_fades():
    fighter = Fighter("Gear: Bionic left arm, Bionic right leg").gain("haywire", level=6)
    assert fighter.kinds == {"haywire"}
    fighter.gain("haywire", level=9)
    assert (fighter.effect("arm_off").part, fighter.effect("leg_off").part) == ("left_arm", "right_leg")
    assert fighter.sheet.under.bar("dodge")
    assert soak.toughness(fighter.sheet, "left_arm") == 3
    assert len(fighter.end_turn().sheet.effects) == 3
    assert fighter.end_turn().kinds == {"haywire"}
    assert soak.toughness(fighter.sheet, "left_arm") == 3 + 2


@pytest.mark.parametrize(("eyes", "blind"), [("Bionic left eye", False), ("Bionic left eye, Bionic right eye", True)])
def test_whoever_has_no_other_eye_is_blind(eyes, blind):
    fighter = Fighter(f"Gear: {eyes}").gain("haywire", level=7)
    assert fighter.sheet.under.has("blinded") == blind
    assert [figure.value for figure in fighter.sheet.given("tests", "BS") if figure.reason == "eye_off"] == [-10]
    assert not fighter.lose("haywire").kinds


def test_the_odds_count_a_limb_that_the_first_hit_switches_off():
    situation = Situation(mode="semi")
    example = Example("9m S/2/- 6 Haywire(0, 1d2*4)", target="Gear: Bionic left leg", situation=situation)
    assert_exact(question_of(example))
