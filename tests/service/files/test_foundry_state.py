"""What a Foundry actor holds only for a while, and what an earlier release could not read of its weapons."""

import pytest
from msgspec.structs import replace

from rules.doombc.damage import soak
from rules.doombc.feature import Example
from rules.doombc.notation import read_weapon
from rules.files.importing import FileNote, sound_effect
from rules.registry import RULE_SETS
from tests.support.doombc_odds import assert_exact
from tests.support.feature_examples import question_of
from tests.support.files import read
from tests.support.library import actor, item


def psyker(sustained):
    gives = {"apBody": 4, "armourAll": 2, "sizeMod": 1, "fearRating": 2}
    power = item("Iron Skin", "psychicPower", sustainable=True, isSustained=sustained, effects=gives)
    return read(actor("X", power, psyker={"rating": 3}))["X"].sheet


def test_the_armour_size_and_fear_of_a_sustained_power_end_with_it():
    sheet = psyker(True)
    assert (soak.armour_points(sheet, "torso"), soak.armour_points(sheet, "head")) == (4 + 2, 2)
    assert (sheet.trait("size"), sheet.trait("fear")) == (1, 2)
    assert replace(sheet, effects=()) == psyker(False)
    assert [sound_effect(RULE_SETS["doombc"], sheet, each) for each in sheet.effects] == list(sheet.effects)
    assert_exact(replace(question_of(Example("1d4+8")), target=sheet))


@pytest.mark.parametrize("conditions", [{}, {"grappling": True}])
def test_a_grapple_is_listed_as_unread(conditions):
    held = actor("X", conditions=conditions) | {"flags": {"warhammer-dbc": {"grappleRole": "attacker"}}}
    assert FileNote("state-unread", ("grappling",)) in read(held)["X"].steps


@pytest.mark.parametrize(
    ("stored", "meant"),
    [
        ('Accurate, "Eldar Accurate"', "Accurate, Eldar Accurate"),
        ('Toxic(4), "Toxic 4/3d10"', "Toxic(4, 3d10)"),
        ('Toxic, "Toxic(4/3d10)"', "Toxic(4, 3d10)"),
        ('Haywire(4), "Haywire 4/3d5", "Toxic fumes"', 'Haywire(4, 3d5), "Toxic fumes"'),
    ],
)
def test_qualities_that_an_earlier_import_quoted_now_act(stored, meant):
    assert read_weapon(f"90m S/-/- 1d10 R Pen 0 {stored}") == read_weapon(f"90m S/-/- 1d10 R Pen 0 {meant}")
