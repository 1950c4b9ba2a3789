"""Two weapons share an aim, a mode and their talents."""

import pytest

from rules.doombc.attack import strikes
from rules.orders import Situation
from rules.sheet import Gear
from tests.support.fighter import DOOMBC, Fighter


def gear(text):
    return DOOMBC.catalogue.gear("weapon", text) if text in DOOMBC.catalogue.weapon else Gear(text)


def targets_of_pair(stats, main, off, **situation):
    plans = strikes.plan_pair(Fighter(stats).sheet, (gear(main), gear(off)), [Fighter().sheet], Situation(**situation))
    return [plan.judge(1).target if plan.rolls else None for plan in plans]


def test_an_aim_is_for_the_first_weapon_that_can_use_it():
    assert targets_of_pair("", "lasgun", "lasgun", aim="full") == [40, 0]
    assert targets_of_pair("", "flamer", "lasgun", aim="full") == [None, 20]


def test_only_one_of_two_weapons_strikes_several_blows():
    assert targets_of_pair("", "sword", "sword", mode="lightning") == [0, 0]
    assert targets_of_pair("", "chainaxe", "sword", mode="lightning") == [20, -20]


@pytest.mark.parametrize(
    ("talent", "main", "off", "eased"),
    [
        ("Gunslinger", "bolt_pistol", "stub_revolver", 10),
        ("Gunslinger", "bolt_pistol", "bolter", 0),
        ("Blade Dancer", "chainsword", "power_sword", 10),
        ("Blade Dancer", "chainsword", "chainaxe", 0),
        ("Sideblade", "laspistol", "mono_knife", 10),
        ("Sideblade", "laspistol", "chainsword", 0),
    ],
)
def test_a_pairing_talent_needs_its_weapons(talent, main, off, eased):
    assert targets_of_pair(talent, main, off) == [20 + eased, eased]
