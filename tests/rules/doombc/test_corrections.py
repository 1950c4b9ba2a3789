"""Each test is a case in which an earlier release gave a wrong figure."""

import pytest
from msgspec.structs import replace

from rules.doombc.attack import strikes
from rules.doombc.attack.steps import WeaponClash
from rules.doombc.character.gun_classes import gun_class
from rules.doombc.checks.steps import Tested as Rolled
from rules.doombc.damage.steps import DamageRolled, Soaked
from rules.doombc.effects.steps import Reminder
from rules.doombc.feature import Example
from rules.doombc.orders.checks import RollTest
from rules.effects import Effect
from rules.orders import Situation
from rules.sheet import Gear
from tests.support.doombc_odds import assert_exact
from tests.support.feature_examples import question_of
from tests.support.fighter import DOOMBC, FAIL, Fighter
from tests.support.refusals import refused

FRAG = "grenade 2d10 X Blast(3)"
TWIN = "30m S/3/- 1d10 Twin-Linked"


def gear(text):
    return DOOMBC.catalogue.gear("weapon", text) if text in DOOMBC.catalogue.weapon else Gear(text)


def targets_of_pair(stats, main, off, **situation):
    plans = strikes.plan_pair(Fighter(stats).sheet, (gear(main), gear(off)), [Fighter().sheet], Situation(**situation))
    return [plan.judge(1).target if plan.rolls else None for plan in plans]


def test_a_blast_swaps_a_die_only_for_its_first_target():
    sent = Fighter("BS 60").attack(FRAG, 22, 1, 6, targets=[Fighter(), Fighter()])
    assert [Fighter(swap_die="on").take(strike).step(DamageRolled).total for strike in sent] == [11, 7]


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


@pytest.mark.parametrize(
    ("name", "words", "expected"),
    [
        ("Тяжёлый Болт-Пистолет", "", "pistol"),
        ("Scrap Cannon", "", "heavy"),
        ("Betsy", "", "rifle"),
        ("Betsy", "Pistol", "pistol"),
    ],
)
def test_a_guns_class_is_in_its_line_or_its_name(name, words, expected):
    assert gun_class(Gear(f"30m S/-/- 1d10 {words}", name=name)) == expected


def test_a_grenade_bursts_at_the_throwers_feet_on_96():
    thrower = Fighter()
    assert thrower.attack(FRAG, 95) == []
    (strike,) = thrower.attack(FRAG, 96, 5, 5, cover=8)
    assert (strike.backfires, strike.cover, strike.locations) == (True, 0, ("torso",))
    assert thrower.step(Reminder).consequence.do == "bursts_at_feet"


def test_scatter_cannot_aim_at_a_weak_spot():
    with refused("option-not-for-weapon"):
        Fighter().attack("30m S/-/- 5 Scatter", weak_spot="joint")


@pytest.mark.parametrize(("wielder", "grade", "armour"), [("", "", 8), ("PR 1", "", 4), ("", "Best.Q", 4)])
def test_a_force_weapon_is_primitive_without_a_psyker(wielder, grade, armour):
    (strike,) = Fighter(wielder).attack(f"melee 1 Force {grade}", 14)
    assert Fighter("AP 4").take(strike).step(Soaked).armour == armour


def test_a_psykers_force_weapon_is_reinforced():
    (powered,) = Fighter().attack("melee 5 Power Field", 34)
    assert not Fighter("PR 1").arm("melee 1 Force").take(powered, 1, reaction="parry").all(WeaponClash)
    assert Fighter().arm("melee 1 Force").take(powered, 1, 50, reaction="parry").step(WeaponClash).breaks
    (forced,) = Fighter("PR 1").attack("melee 5 Force", 34)
    assert not Fighter().arm("melee 1 Power Field").take(forced, 1, reaction="parry").all(WeaponClash)


def test_crippled_ends_at_full_health():
    victim = Fighter().hit("6 R Crippling(2)")
    assert "crippled" in victim.do(DOOMBC.heal, 2, "wounds").kinds
    assert "crippled" not in victim.do(DOOMBC.heal, 1, "wounds").kinds
    assert "crippled" not in Fighter().hit("4 R Crippling(2)").rest(48).kinds


@pytest.mark.parametrize("characteristic", ["WS", "I"])
def test_a_pierced_head_hampers_everything(characteristic):
    victim = Fighter().hit("5 R Piercing", at="head")
    assert victim.carry_out_order(RollTest(characteristic, 0), 50).step(Rolled).target == 20


def test_twin_linked_makes_two_whole_attacks_on_a_stunned_target_at_point_blank():
    stunned = [Fighter().gain("stunned", rounds=1)]
    sent = Fighter().attack(TWIN, 11, 61, targets=stunned, range="point_blank", mode="semi")
    assert [(len(each.locations), each.again_at) for each in sent] == [(3, None), (1, 0)]
    (second,) = Fighter().attack(TWIN, FAIL - 5, 61, targets=stunned, range="point_blank", mode="semi")
    assert second.again_at == 0
    assert len(Fighter().attack(TWIN, 11, 21, targets=stunned, range="short")) == 1


def test_accurate_dice_are_only_on_the_first_of_twin_linked_hits():
    (strike,) = Fighter().attack(f"{TWIN}, Accurate", 59, 14, aim="half", rolled="1 2 3 4")
    assert [step.total for step in Fighter().take(strike).all(DamageRolled)] == [6, 4]


@pytest.mark.parametrize(
    "example",
    [
        Example(
            "30m S/-/- 5 Twin-Linked",
            target_effects=("stunned",),
            situation=Situation(range="point_blank", called="torso", modifier=-60),
        ),
        Example("30m S/-/- 2 Twin-Linked, Accurate", situation=Situation(aim="half", called="torso", modifier=-25)),
    ],
)
def test_the_odds_of_twin_linked_equal_play(example):
    assert_exact(question_of(example))


RABBLE = DOOMBC.catalogue.npc["cultist_rabble"].stats


def test_the_rank_and_file_cause_no_extreme_damage():
    sheets = {key: Fighter(template.stats) for key, template in DOOMBC.catalogue.npc.items() if "cultist" in key}
    important = {key for key, each in sheets.items() if not each.attack("melee 1d10", 1)[0].minor}
    assert important == {"cultist_witch", "cultist_demagogue"}


def test_an_old_copy_of_the_rank_and_file_is_marked_until_the_gm_says_otherwise():
    rabble = Fighter(RABBLE)
    rabble.sheet = DOOMBC.upgraded(replace(rabble.sheet, traits={}, edition=0))
    assert rabble.sheet.flag("no_extreme")
    assert not DOOMBC.upgraded(rabble.edit("no minor").sheet).flag("no_extreme")
    assert not DOOMBC.upgraded(Fighter().sheet).flag("no_extreme")


def test_a_head_that_was_pierced_before_the_upgrade_hampers_too():
    victim = Fighter()
    victim.sheet = DOOMBC.upgraded(replace(victim.sheet, effects=(Effect(kind="pierced", part="head"),)))
    assert victim.carry_out_order(RollTest("I", 0), 50).step(Rolled).target == 20
