import pytest

from rules.doombc.character.sheet import CHARACTERISTICS
from rules.doombc.checks import steps as check_steps
from rules.doombc.orders.characteristics import DamageCharacteristic, RestoreCharacteristic
from rules.doombc.orders.checks import RollTest
from rules.orders import Situation
from tests.support.fighter import DOOMBC, FAIL, PASS, Fighter


def modifiers(fighter):
    targets = {
        name: fighter.carry_out_order(RollTest(name), 50).step(check_steps.Tested).target for name in CHARACTERISTICS
    }
    return {name: target - 30 for name, target in targets.items() if target != 30}


def passes(fighter, characteristic, roll):
    return fighter.carry_out_order(RollTest(characteristic), roll).step(check_steps.Tested).passed


def obstacle(fighter, weapon):
    return DOOMBC.obstacle(fighter.sheet, DOOMBC.read_gear("weapon", weapon), Situation())


TIRED = dict.fromkeys(["WS", "BS", "S", "A", "I", "P", "W", "F"], -10)
FRENZIED = {"WS": 10, "S": 10, "W": 10, "BS": -20, "I": -20, "F": -20}


@pytest.mark.parametrize(
    ("kinds", "expected"),
    [
        (["fatigue"], TIRED),
        (["fatigue", "fatigue"], TIRED),
        (["gangrene"], TIRED | dict.fromkeys("IPWF", -30)),
        (["prone"], {"WS": -20}),
        (["blinded"], {"WS": -30}),
        (["blood_loss", "blood_loss"], {"T": -10}),
        (["frenzy", "fatigue"], FRENZIED),
        (["lost_eye"], {"BS": -10}),
        (["deaf"], {}),
    ],
)
def test_modifiers(kinds, expected):
    assert modifiers(Fighter("Cor 30").gain(*kinds)) == expected


def test_the_blinded_fail_ballistic_skill_and_two_lost_eyes_blind():
    assert not passes(Fighter().gain("lost_eye", "lost_eye"), "BS", PASS)


def test_the_poisoned_fail_from_86_but_not_on_toughness():
    fighter = Fighter("A 90 T 90").gain("poisoned")
    assert [passes(fighter, *test) for test in (("A", 85), ("A", 86), ("T", 86))] == [True, False, True]


@pytest.mark.parametrize("kind", ["stunned", "helpless", "unconscious"])
def test_conditions_that_forbid_attacks(kind):
    assert obstacle(Fighter().gain(kind), "melee 1d5") == kind


def test_one_arm_is_enough_to_attack():
    fighter = Fighter().gain("useless_arm", part="left_arm")
    assert obstacle(fighter, "melee 1d5") is None
    assert obstacle(fighter.gain("lost_hand", part="right_arm"), "melee 1d5") == "lost_hand"
    assert "bleeding" in fighter.kinds


def test_fatigue_at_the_two_bonuses_knocks_out_and_one_wakes_a_level_below():
    fighter = Fighter("T 40").gain("fatigue", level=6)
    assert "unconscious" not in fighter.kinds
    assert fighter.gain("fatigue", level=3).effect("unconscious").minutes == 6
    assert (fighter.rest(0.1).kinds, fighter.sheet.under.level("fatigue")) == ({"fatigue"}, 6)


def test_collapse_lasts_at_least_a_minute():
    assert Fighter("Unnatural T(9)").gain("fatigue", level=15).effect("unconscious").minutes == 1


def test_the_fixed_fatigue_of_gangrene_or_a_lower_bonus_can_be_the_last_straw():
    assert "unconscious" in Fighter().gain("fatigue", level=5).gain("gangrene").kinds
    assert "unconscious" in Fighter().gain("fatigue", level=5).carry_out_order(DamageCharacteristic("W", "1")).kinds


@pytest.mark.parametrize(
    ("before", "roll", "after", "dead"),
    [(0, 6, 0, False), (0, 5, 1, False), (0, 1, 1, False), (2, 8, 2, False), (2, 7, 3, False), (2, 2, 2, True)],
)
def test_bleeding_rolls_at_the_end_of_the_turn(before, roll, after, dead):
    fighter = Fighter().gain("bleeding", *["blood_loss"] * before).start_turn().end_turn(roll)
    assert (fighter.sheet.level("blood_loss"), fighter.sheet.dead) == (after, dead)


def test_burning_costs_the_turn_on_a_failed_will_test():
    assert Fighter("W 45").gain("burning").start_turn(45).kinds == {"burning"}
    assert obstacle(Fighter("W 45").gain("burning").start_turn(46), "melee 1d5") == "lost_turn"


@pytest.mark.parametrize(("dice", "lost", "fatigue"), [((10,), 7, 1), ((3, PASS), 0, 0), ((3, FAIL), 0, 1)])
def test_burning_ignores_armour_and_force_fields_and_tires(dice, lost, fatigue):
    fighter = Fighter("Field 99/1", "9").gain("burning").end_turn(*dice)
    assert (fighter.lost, fighter.sheet.under.level("fatigue")) == (lost, fatigue)


def test_breath_lasts_twice_the_toughness_bonus_and_life_three_times():
    fighter = Fighter("T 20").gain("suffocating").end_turn(FAIL).end_turn(PASS).end_turn(PASS)
    assert (fighter.kinds, fighter.sheet.under.level("fatigue")) == ({"suffocating", "fatigue"}, 1)
    assert "unconscious" in fighter.end_turn(PASS).kinds
    assert not fighter.end_turn(PASS).sheet.dead
    assert fighter.end_turn().sheet.dead


def test_air_wakes_one_who_suffocated():
    fighter = Fighter("T 10").gain("suffocating").end_turn(PASS).end_turn(PASS)
    assert "unconscious" in fighter.kinds
    assert not fighter.lose("suffocating").kinds


def test_initiative_is_1d10_and_the_agility_bonus_with_ties_to_agility():
    assert Fighter("A 42 Unnatural A(2)").do(DOOMBC.initiative, None, dice=[7]).result == (13, 42)


class TestCharacteristicDamage:
    def test_it_lowers_the_value_and_the_bonus_but_not_the_maximum(self):
        sheet = Fighter("T 42", "9").carry_out_order(DamageCharacteristic("T", "1d10"), 7).sheet
        assert (sheet.value("T"), sheet.bonus("T"), sheet.maximum("T")) == (35, 3, 42)

    def test_permanent_damage_lowers_the_maximum(self):
        fighter = (
            Fighter()
            .carry_out_order(DamageCharacteristic("S", "5"))
            .carry_out_order(DamageCharacteristic("S", "4", permanent=True))
        )
        assert (fighter.sheet.value("S"), fighter.rest(99).sheet.value("S")) == (21, 26)

    @pytest.mark.parametrize(
        ("name", "kinds"),
        [
            ("WS", {"no_melee"}),
            ("BS", {"no_shooting"}),
            ("S", {"unconscious"}),
            ("A", {"paralysed", "helpless"}),
            ("P", {"no_senses"}),
            ("W", {"nightmare_sleep"}),
            ("F", {"no_speech"}),
        ],
    )
    def test_it_stops_at_zero_with_an_effect_that_lifts_with_the_first_point(self, name, kinds):
        fighter = Fighter().carry_out_order(DamageCharacteristic(name, "29"))
        assert not fighter.kinds
        assert (fighter.carry_out_order(DamageCharacteristic(name, "99")).kinds, fighter.sheet.value(name)) == (
            kinds,
            0,
        )
        assert (fighter.rest(1).kinds, fighter.sheet.value(name)) == (set(), 1)

    def test_toughness_at_zero_is_death_which_does_not_lift(self):
        assert (
            Fighter()
            .carry_out_order(DamageCharacteristic("T", "30"))
            .carry_out_order(RestoreCharacteristic("T"))
            .sheet.dead
        )

    def test_a_skill_at_zero_forbids_only_its_own_attacks(self):
        for stats, barred in (("WS 0", ["no_melee", None]), ("BS 0", [None, "no_shooting"])):
            assert [obstacle(Fighter(stats), weapon) for weapon in ("melee 1d5", "9m S/-/- 1d5")] == barred
