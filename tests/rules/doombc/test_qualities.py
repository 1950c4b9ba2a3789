"""The target has 30 in everything, so 35 fails a plain test by one degree, 45 by two, and so on."""

import pytest
from msgspec.structs import replace

from rules.doombc.attack.steps import WeaponClash
from rules.doombc.attack.strike import Strike
from rules.doombc.character.steps import QualitiesKept
from rules.doombc.checks import steps as check_steps
from rules.doombc.checks.steps import Tested as Rolled
from rules.doombc.damage.steps import Critical, DamageRolled, Soaked
from rules.doombc.effects.steps import Reminder, Spared, Triggered
from rules.doombc.orders.checks import RollTest
from rules.effects import Effect
from tests.support.fighter import DOOMBC, FAIL, PASS, Fighter


@pytest.mark.parametrize(
    ("line", "dice", "strike", "total"),
    [
        ("1d10+6 Tearing", [3, 8], {}, 14),
        ("2d10 Tearing", [4, 1, 6], {}, 10),
        ("2d10 Proven(3)", [1, 7], {}, 10),
        ("1d10-5", [2], {}, 0),
        ("1d5+S.b", [2], {"figures": {"S.b": 4}}, 6),
        ("1d10+1", [2, 3], {"extra_dice": 1, "added": 4}, 10),
        ("1d10+1", [2], {"added": 4, "doubled": True}, 14),
    ],
)
def test_damage_roll(line, dice, strike, total):
    assert Fighter().hit(line, *dice, **strike).step(DamageRolled).total == total


def test_the_lowest_die_is_swapped_for_the_degrees_once_an_attack_and_only_by_house_rule():
    strike = Strike(line="2d10 I", locations=("torso", "torso"), degrees=10)
    for house, totals in (("on", [16, 2]), ("off", [8, 2])):
        target = Fighter(swap_die=house).take(strike, 6, 2, 1, 1)
        assert [rolled.total for rolled in target.all(DamageRolled)] == totals
        assert not target.all(Critical)


@pytest.mark.parametrize(
    ("line", "target", "roll", "rounds"),
    [
        ("Concussive(0)", 30, 45, {"stunned": 2}),
        ("Concussive(2)", 10, 35, {"stunned": 3, "prone": None}),
        ("Concussive(-1)", 40, 40, {}),
        ("Shocking", 30, 65, {"stunned": 4}),
        ("Flame", 30, 31, {"burning": None}),
        ("Flame", 30, 30, {}),
        ("Blinding(1)", 20, 45, {"blinded": 2}),
        ("Snare(1)", 20, 21, {"helpless": None}),
    ],
)
def test_qualities_that_call_for_a_test(line, target, roll, rounds):
    victim = Fighter().hit(f"1 {line}", roll)
    assert victim.step(check_steps.Tested).target == target
    assert {effect.kind: effect.rounds for effect in victim.sheet.effects} == rounds


@pytest.mark.parametrize(
    ("stats", "line", "characteristic"),
    [
        ("", "Concussive", "T"),
        ("", "Flame", "A"),
        ("", "Blinding", "P"),
        ("S 40", "Snare", "S"),
        ("A 40", "Snare", "A"),
    ],
)
def test_these_act_on_any_hit(stats, line, characteristic):
    assert Fighter(stats, "9").hit(f"1 {line}", PASS).step(check_steps.Tested).characteristic == characteristic


@pytest.mark.parametrize("quality", ["Shocking", "Toxic(1)", "Rad(3)"])
def test_these_need_a_breach(quality):
    assert not Fighter("", "5").hit(f"10 {quality}").all(Triggered)


@pytest.mark.parametrize(("line", "target"), [("", 40), ("Concussive(2)", 10), ("Concussive(-3)", 40)])
def test_crushing_on_the_head_gains_concussive_minus_one(line, target):
    assert Fighter().hit(f"1 I(Cr) {line}", PASS, at="head").step(check_steps.Tested).target == target


def test_toxic_deals_1d10_unsoakable_and_poisons_for_half_the_degrees():
    target = Fighter().hit("1 Toxic(1)", 45, 10)
    assert (target.lost, target.effect("poisoned").rounds) == (10, 2)


def test_toxic_below_zero_uses_the_chemical_table_of_the_torso():
    row = Fighter("Wounds 2").hit("1 R Toxic", FAIL, 3, at="head").step(Critical)
    assert (row.type, row.location, row.level) == ("C", "torso", 1)


def test_rad_damages_toughness_with_no_test():
    assert Fighter().hit("1 Rad(1d5)", 4).sheet.value("T") == 26


def test_corrosive_eats_the_armour_of_one_location_and_then_the_wearer():
    target = Fighter("", "4").hit("1 C Corrosive(3)")
    assert target.lost == 0
    assert target.hit("1", at="head").step(Soaked).armour == 4
    assert target.hit("1 C Corrosive(3)").step(Soaked).armour == 1
    assert (target.lost, target.hit("1").step(Soaked).armour) == (2, 0)


def test_corrosion_reaches_natural_armour_last():
    target = Fighter("Natural Armour(3)", "2").hit("1 C Corrosive(4)")
    assert (target.lost, target.hit("1").step(Soaked).armour) == (0, 1)


def test_crippling_needs_unsoaked_damage_and_reminds_each_turn():
    assert not Fighter().hit("3 Crippling(2)").kinds
    target = Fighter().hit("4 Crippling(2)")
    assert target.effect("crippled").until == "treated"
    assert (target.end_turn().step(Reminder).consequence.amount, target.lost) == ("2", 1)


@pytest.mark.parametrize(
    ("stats", "line"),
    [
        ("Daemonic(1)", "Toxic(1), Rad(5)"),
        ("Stuff of Nightmares", "Toxic(1), Rad(5), Shocking, Concussive(0)"),
        ("not living", "Toxic(1)"),
        ("immune: stunned, burning", "Concussive(0), Flame, Force"),
    ],
)
def test_the_immune_roll_nothing(stats, line):
    target = Fighter(stats).hit(f"1 {line}")
    assert (target.kinds, target.sheet.value("T")) == (set(), 30)
    assert target.all(Spared)


@pytest.mark.parametrize("quality", ["Force", "Sanctified"])
def test_holy_weapons_bypass_both_daemonic_traits(quality):
    target = Fighter("Daemonic(4) Stuff of Nightmares").hit(f"1 Rad(5), Shocking, {quality}", 35)
    assert (target.kinds, target.sheet.value("T")) == ({"stunned"}, 25)


def test_other_qualities_are_kept_and_marked():
    fighter = Fighter().do(DOOMBC.equip, "weapon", DOOMBC.read_gear("weapon", "30m S/-/- 1d10 E Revolver, Shiny"))
    assert (fighter.step(QualitiesKept).keys, fighter.step(QualitiesKept).others) == (
        ("revolver",),
        ("Shiny",),
    )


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


def test_a_head_that_was_pierced_before_the_upgrade_hampers_too():
    victim = Fighter()
    victim.sheet = DOOMBC.upgraded(replace(victim.sheet, effects=(Effect(kind="pierced", part="head"),)))
    assert victim.carry_out_order(RollTest("I", 0), 50).step(Rolled).target == 20
