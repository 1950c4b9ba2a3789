"""Hazards. Unless a test says otherwise, a character has 30 in everything and 20 Wounds."""

import pytest
from msgspec.structs import replace

from rules.doombc.hazards.steps import HazardPace, KeptOff, LandedUnhurt
from rules.doombc.orders.hazards import Expose
from rules.errors import Refusal
from rules.sheet import Gear
from rules.steps import DiceUnneeded
from rules.time import clock
from rules.time.turns import Key, Moment
from tests.support.dice import seeded
from tests.support.fighter import DOOMBC, FAIL, PASS, Fighter

NOW = Moment(1, Key(0, 0, 0))
MINUTE = 1 / 60
POWER_ARMOUR = "8/10/8/8 Hard, Heavy, Sealed, S+20"
ACROBAT = "Acrobatics+0"


def exposed(fighter, kind, *dice, **options):
    fighter = Fighter(fighter) if isinstance(fighter, str) else fighter
    return fighter.carry_out_order(Expose(kind, **options), *dice)


class TestFall:
    def test_eight_metres_with_two_degrees_cost_nine_wounds(self):
        fallen = exposed(Fighter(ACROBAT, "8"), "fall", level=8, roll=15, rolled="6")
        assert (fallen.lost, fallen.kinds) == (9, {"prone"})

    def test_at_most_25_metres_count(self):
        assert exposed("Wounds 40", "fall", FAIL, 1, level=200).lost == 1 + 25 - 3

    @pytest.mark.parametrize(("metres", "lost", "kinds"), [(2, 0, set()), (3, 7, {"prone"})])
    def test_more_degrees_than_metres_cancel_it(self, metres, lost, kinds):
        fallen = exposed(ACROBAT, "fall", level=metres, roll=10, rolled="10")
        assert (fallen.lost, fallen.kinds) == (lost, kinds)

    @pytest.mark.parametrize(("jump", "lost"), [(30, 6 + 5 - 3), (31, 6 + 8 - 3)])
    def test_a_good_jump_takes_off_the_agility_bonus(self, jump, lost):
        assert exposed(ACROBAT, "fall", jump, level=8, situation="jump", roll=FAIL, rolled="6").lost == lost

    def test_catfall_shortens_it_adds_20_and_leaves_its_bearer_standing(self):
        fallen = exposed(f"{ACROBAT} Catfall", "fall", 50, 6, level=8)
        assert (fallen.lost, fallen.kinds) == (6 + 5 - 1 - 3, set())
        assert exposed("Catfall", "fall", level=3).all(LandedUnhurt)

    def test_the_unconscious_have_no_test(self):
        assert exposed(Fighter().gain("unconscious"), "fall", 6, level=8).lost == 11


class TestVacuum:
    def test_it_tears_and_blinds_as_a_turn_starts(self):
        victim = exposed(Fighter("", "6", now=NOW), "vacuum").start_turn(55, 65)
        assert (victim.lost, victim.effect("blinded").rounds) == (3, 2)
        assert victim.do(lambda work: clock.own_turn_ends(DOOMBC.effects, work)).lost == 3

    def test_held_breath_is_at_minus_30_and_adds_a_die(self):
        assert exposed("", "vacuum", situation="held_breath", shelter="goggles", roll=25, rolled="4").lost == 3 + 4

    @pytest.mark.parametrize("armour", ["4 Void", "0 Void", POWER_ARMOUR])
    def test_a_suit_keeps_it_off_through_any_rest(self, armour):
        suited = exposed(Fighter("", armour), "vacuum")
        assert suited.all(KeptOff)
        assert exposed(suited.start_turn().rest(9999), "decompression").lost == 0

    def test_a_suit_is_no_use_without_its_helmet(self):
        assert exposed(Fighter("", "4 Void"), "vacuum").gain("lost_helmet").start_turn(35, PASS).lost == 1

    def test_a_sealed_helmet_saves_only_the_eyes(self):
        assert exposed(Fighter("", "4 Sealed"), "vacuum").start_turn(35).lost == 1

    def test_decompression_is_unsoakable(self):
        assert exposed(Fighter("", "6"), "decompression", rolled="3 4").lost == 7


class TestRadiation:
    def test_a_marine_in_power_armour_takes_intensity_8_as_4(self):
        marine = exposed(Fighter("Astartes", POWER_ARMOUR), "radiation", level=8)
        assert marine.step(HazardPace) == HazardPace("rad", 3600, 1)
        assert marine.rest(59 * MINUTE).sheet.value("T") == 30
        assert marine.rest(MINUTE).sheet.value("T") == 29

    def test_each_intensity_has_its_pace(self):
        paces = [exposed("", "radiation", level=level).step(HazardPace) for level in range(1, 11)]
        assert [pace.seconds for pace in paces] == [28800, 14400, 7200, 3600, 1800, 900, 300, 60, 5, 5]
        assert [pace.amount for pace in paces] == [1] * 9 + [5]

    def test_one_armour_the_traits_and_a_shelter_add_up(self):
        machine = Fighter("Machine(1)", "2 Sealed", "3 Void")
        assert exposed(machine, "radiation", level=10, shelter="rockcrete").step(HazardPace).seconds == 1800

    def test_enough_shielding_stops_it(self):
        terminator = Fighter()
        terminator.sheet = replace(terminator.sheet, armour=(Gear("12", name="Терминаторская броня"),))
        for safe in (
            exposed(terminator, "radiation", level=10),
            exposed("", "radiation", level=10, shelter="rad_bunker"),
            exposed("", "radiation", level=3, shelter="bunker"),
        ):
            assert safe.rest(9999).sheet.value("T") == 30

    def test_each_ten_unhealed_risk_the_sickness(self):
        victim = exposed("T 50", "radiation", level=8).rest(9 * MINUTE).rest(MINUTE, 40).rest(9 * MINUTE)
        assert "radiation_sickness" not in victim.kinds
        assert "radiation_sickness" in victim.rest(MINUTE, 31).kinds

    @pytest.mark.parametrize(("second", "dice", "sick"), [(4, (), False), (5, (20,), False), (5, (21,), True)])
    def test_ten_from_weapons_in_one_fight_risk_it_afterwards(self, second, dice, sick):
        victim = Fighter(now=NOW).hit("1 Rad(5)").hit(f"1 Rad({second})").do(DOOMBC.leave_fight, dice=dice)
        assert ("radiation_sickness" in victim.do(DOOMBC.leave_fight).kinds) == sick


class TestHeatAndCold:
    def test_each_five_degrees_have_their_test_and_pace(self):
        paces = [exposed("", "heat", level=level).step(HazardPace) for level in (30, 35, 44, 45, 50, 55, 60, 90)]
        assert [pace.amount for pace in paces] == [15, 10, 5, 0, -5, -10, -15, -20]
        assert [pace.seconds for pace in paces] == [28800, 14400, 7200, 3600, 1800, 300, 60, 5]

    @pytest.mark.parametrize(
        ("kind", "options", "modifier"),
        [
            ("heat", {"level": 45, "situation": "short_of_water"}, -10),
            ("heat", {"level": 45, "situation": "thirst", "modifier": 5}, -15),
            ("cold", {"situation": "hunger"}, -20),
        ],
    )
    def test_want_of_water_or_food_makes_it_harder(self, kind, options, modifier):
        assert exposed("", kind, **options).step(HazardPace).amount == modifier

    def test_a_typed_die_that_a_passed_test_spares_is_named(self):
        assert exposed("", "heat", level=45, roll=PASS, rolled="3").step(DiceUnneeded).count == 1

    def test_only_its_own_fatigue_is_locked_and_only_while_it_lasts(self):
        victim = exposed(Fighter().gain("fatigue", level=2), "heat", level=45, roll=FAIL)
        assert victim.sheet.under.level("fatigue") == 3
        assert victim.rest(8, *[PASS] * 8).sheet.under.level("fatigue") == 1
        assert exposed(victim, "heat", level=30).sheet.under.level("fatigue") == 1
        assert victim.lose("heat").sheet.under.level("fatigue") == 1
        assert victim.rest(1).sheet.under.level("fatigue") == 0

    def test_one_who_faints_stays_down_and_loses_toughness(self):
        victim = exposed("", "heat", level=45).rest(6, *[FAIL] * 6).rest(1, FAIL, 4)
        assert (victim.sheet.under.level("fatigue"), victim.sheet.value("T"), "unconscious" in victim.kinds) == (
            6,
            26,
            True,
        )
        assert "unconscious" not in victim.lose("heat").rest(10 * MINUTE).kinds

    def test_cold_locks_its_damage_until_it_is_removed(self):
        victim = exposed("T 39", "cold", minutes=30, modifier=-10).rest(0.5, 50).rest(2, *[PASS] * 4)
        assert (victim.sheet.under.level("fatigue"), victim.sheet.value("T")) == (1, 36)
        assert victim.lose("cold").rest(3).sheet.value("T") == 39

    def test_cold_deals_a_die_more_to_the_fainted(self):
        victim = exposed(Fighter("T 39").gain("fatigue", level=5), "cold", roll=40)
        assert exposed(victim, "cold", roll=40, rolled="5").sheet.value("T") == 39 - 1 - 6


class TestAir:
    def test_bad_air_harms_every_characteristic_until_a_rest(self):
        victim = exposed("", "bad_air", minutes=10).rest(10 * MINUTE, 45).lose("bad_air").rest(5, kind="active")
        assert {victim.sheet.value(name) for name in ("WS", "BS", "S", "T", "A", "I", "P", "W", "F")} == {28}
        assert victim.rest(2).sheet.value("F") == 30

    def test_breath_lasts_minutes_and_life_rounds(self):
        victim = exposed("", "no_air").rest(2 * MINUTE, PASS, FAIL)
        assert (victim.sheet.under.level("fatigue"), "unconscious" in victim.kinds) == (1, False)
        assert "unconscious" in victim.rest(MINUTE, PASS).kinds
        deaths = [victim.do(lambda work: clock.own_turn_ends(DOOMBC.effects, work)).sheet.dead for _ in range(3)]
        assert deaths == [False, False, True]

    def test_air_brings_the_victim_round(self):
        assert exposed("", "no_air").rest(3 * MINUTE, PASS, PASS, PASS).lose("no_air").kinds == set()

    def test_a_marine_breathes_water(self):
        assert not exposed("Astartes", "no_air", situation="underwater").rest(9999).sheet.dead


LASTING = {"vacuum": None, "no_air": None, "bad_air": None, "heat": 45, "cold": None, "radiation": 4}


@pytest.mark.parametrize(
    ("trait", "kinds"),
    [
        ("Machine(1)", {"vacuum", "no_air", "bad_air", "heat", "cold"}),
        ("Stuff of Nightmares", set(LASTING)),
        ("Daemonic(1)", {"radiation"}),
        ("Undying", {"vacuum", "no_air", "bad_air"}),
        ("immune: radiation", {"radiation"}),
    ],
)
def test_immunities(trait, kinds):
    assert {kind for kind, level in LASTING.items() if not exposed(trait, kind, level=level).kinds} == kinds


@pytest.mark.parametrize(("kind", "target"), [("vacuum", 30), ("no_air", 30), ("heat", 40), ("cold", 40)])
def test_a_marine_rerolls(kind, target):
    marine = exposed(Fighter("Astartes", "4 Sealed"), kind, target, level=LASTING[kind], roll=target + 1)
    assert (marine.lost, marine.sheet.under.level("fatigue")) == (0, 0)


@pytest.mark.parametrize(("kind", "level"), [("vacuum", None), ("no_air", None), ("heat", 65), ("radiation", 10)])
def test_the_longest_rest_ends_with_the_victim(kind, level):
    victim = exposed("", kind, level=level).do(DOOMBC.rest, 9999 * 60, "rest", 1, dice=seeded(1))
    assert victim.sheet.dead
    assert len(victim.steps) < 300


@pytest.mark.parametrize(
    ("kind", "options", "code"),
    [
        ("fall", {}, "fall-needs-metres"),
        ("heat", {"level": 29}, "heat-needs-degrees"),
        ("radiation", {"level": 11}, "radiation-needs-intensity"),
        ("radiation", {"level": 3, "roll": 5}, "hazard-takes-no-option"),
        ("cold", {"level": 20}, "hazard-takes-no-option"),
        ("cold", {"shelter": "tin"}, "hazard-takes-no-word"),
        ("fall", {"level": 3, "rolled": "11"}, "rolled-impossible"),
        ("decompression", {"rolled": "1 2 3"}, "rolled-surplus"),
    ],
)
def test_what_makes_no_sense_is_refused(kind, options, code):
    with pytest.raises(Refusal) as refused:
        exposed("", kind, **options)
    assert refused.value.code == code
