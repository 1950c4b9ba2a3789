"""What an injury, a drug or a bionic does to a test, with the core book's figures."""

import pytest

from bot.service.care.requests import AddEffect, Give
from rules.doombc.checks import steps
from rules.doombc.orders.checks import RollTest
from rules.doombc.orders.hazards import Expose
from rules.doombc.orders.morale import FaceFear
from rules.effects import Effect
from tests.support.fighter import PASS, Fighter
from tests.support.table import read

HEART = "Gear: Bionic heart (Good.Q)"


def targets(fighter):
    return [step.target for step in fighter.all(steps.Tested)]


@pytest.mark.parametrize(
    ("kind", "part", "order", "target"),
    [
        ("lost_foot", "left_leg", RollTest(skill="Dodge"), 10),
        ("lost_foot", "left_leg", RollTest("A", situation="jump"), 10),
        ("lost_foot", "left_leg", RollTest("A", situation="jump, movement"), 10),
        ("lost_foot", "left_leg", RollTest("A"), 30),
        ("lost_leg", "left_leg", RollTest("A", situation="jump"), 10),
        ("blinded", "", RollTest("P", situation="sight"), 0),
        ("blinded", "", RollTest("P", situation="hearing"), 30),
        ("prone", "", RollTest(skill="Stealth"), 50),
    ],
)
def test_a_condition_changes_the_tests_that_the_book_names(kind, part, order, target):
    fighter = Fighter("Dodge+0 Stealth+0").gain(kind, part=part)
    assert targets(fighter.carry_out_order(order, PASS)) == [target]


@pytest.mark.parametrize(("sense", "passed"), [("hearing", False), ("sight", True)])
def test_the_deaf_fail_tests_of_hearing(sense, passed):
    fighter = Fighter().gain("deaf").carry_out_order(RollTest("P", situation=sense), 20)
    assert fighter.step(steps.Tested).passed is passed


@pytest.mark.parametrize(
    ("order", "target"),
    [
        (Expose("heat", level=45, roll=PASS), 40),
        (Expose("cold", roll=PASS), 40),
        (Expose("no_air", roll=PASS), 40),
        (Expose("bad_air", roll=PASS), 30),
    ],
)
def test_a_good_heart_helps_against_the_hazards_that_tire(order, target):
    assert targets(Fighter(HEART).carry_out_order(order)) == [target]


@pytest.mark.parametrize(("poison", "target"), [("midnighter", 50), ("deadlock", 20)])
def test_a_good_heart_helps_against_the_poison_that_tires(poison, target):
    fighter = Fighter(HEART)
    assert targets(fighter.do(fighter.rules.add_effect, Effect(kind=poison), dice=[PASS])) == [target]


@pytest.mark.parametrize(("danger", "dice"), [("burning", [1, PASS]), ("suffocating", [PASS])])
def test_a_good_heart_helps_against_the_dangers_that_tire(danger, dice):
    assert targets(Fighter(HEART).gain(danger).end_turn(*dice)) == [40]


@pytest.mark.parametrize("hazard", ["bad_air", "no_air"])
def test_a_typed_roll_is_not_made_for_one_who_needs_no_air(hazard):
    assert targets(Fighter().gain("gasp").carry_out_order(Expose(hazard, roll=90))) == []


async def test_greyve_keeps_fear_off(doombc):
    await doombc.new("Ada", "W 30 Wounds 12")
    await doombc.do(AddEffect("Ada", "Greyve"))
    await doombc.do(Give("Ada", FaceFear(4)), dice=[])
    assert await doombc.kinds("Ada") == ["greyve"]


@pytest.mark.parametrize(("location", "told"), [("left_arm", False), ("right_arm", True)])
async def test_no_line_breaks_an_arm_that_is_gone(doombc, location, told):
    await doombc.new("Ada", "Wounds 0/12")
    await doombc.do(AddEffect("Ada", "Lost arm", location="left_arm"))
    result = await doombc.damage("Ada", "7 I unsoakable", location=location)
    assert ("The forearm breaks." in read(result)) is told
