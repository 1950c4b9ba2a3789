from fractions import Fraction

import pytest
from msgspec.structs import replace

from rules.doombc.checks import d100
from rules.doombc.checks import steps as check_steps
from rules.doombc.damage import criticals
from rules.doombc.damage.hit import outlive_poison
from rules.doombc.infamy import rescues
from rules.doombc.orders.characteristics import DamageCharacteristic
from rules.doombc.orders.checks import RollTest
from rules.effects import Effect, deadlines
from rules.time import DAY, HOUR, clock
from rules.treatments import Method
from rules.work import Work
from tests.support.fighter import DOOMBC, FAIL, PASS, Fighter
from tests.support.refusals import refused

ARM = "right_arm"
MEDIC = Fighter("I 40").sheet


def treat(patient, treatment, *dice, **method):
    """Return the target number of the medic's test, if there is one."""

    def action(work):
        medic = Work(MEDIC, work.scene)
        DOOMBC.care.treat(medic, work, treatment, Method(**method))
        return next((step.target for step in medic.steps if isinstance(step, check_steps.Tested)), None)

    return patient.do(action, dice=dice).result


def broken(stats="T 35"):
    return Fighter(stats).gain("useless_arm", part=ARM)


def severed(kind="lost_arm", part=ARM):
    return Fighter("T 35").gain(kind, part=part).lose("bleeding")


def due(fighter):
    return [(each.effect.kind, each.seconds) for each in deadlines.pending(fighter.sheet)]


def end_turn(fighter, *dice):
    def action(work):
        DOOMBC.end_turn(work)
        clock.own_turn_ends(DOOMBC.effects, work)

    return fighter.do(action, dice=dice)


class TestUselessLimbs:
    def test_the_third_try_sets_it_and_it_mends_in_six_days(self):
        fighter = broken()
        assert [treat(fighter, "limb", *dice) for dice in ([55], [61], [30, 4, 5])] == [40, 40, 40]
        assert fighter.rest(6 * 24 - 1).kinds == {"useless_arm"}
        assert not fighter.rest(1).kinds

    @pytest.mark.parametrize(("die", "festers"), [(6, True), (7, False)])
    def test_three_failures_ruin_it_and_it_may_fester_three_days_on(self, die, festers):
        fighter = broken()
        for roll in (55, 61, 70):
            treat(fighter, "limb", roll=roll)
        assert fighter.effect("useless_arm").until == "permanent"
        with refused("nothing-to-treat"):
            treat(fighter, "limb")
        assert fighter.rest(71).rest(1, die).kinds == {"useless_arm", *["gangrene"] * festers}

    @pytest.mark.parametrize(("die", "festers"), [(7, True), (8, False)])
    def test_six_hours_ruin_it_although_a_try_has_failed(self, die, festers):
        fighter = broken().rest(5)
        treat(fighter, "limb", FAIL)
        assert due(fighter.rest(1)) == [("festering", 3 * DAY)]
        assert fighter.rest(72, die).sheet.has("gangrene") == festers

    def test_the_deadline_keeps_the_bonus_that_it_began_with_and_runs_in_a_fight(self):
        assert due(end_turn(broken().edit("T 60"))) == [("useless_arm", 6 * HOUR - 5)]

    def test_a_limb_that_is_useless_for_a_time_has_no_deadline(self):
        assert not due(Fighter().gain("useless_arm", part=ARM, minutes=600))

    def test_each_limb_has_its_own_test(self):
        fighter = broken().gain("useless_leg", part="left_leg")
        with refused("treatment-needs-location"):
            treat(fighter, "limb", roll=5)
        treat(fighter, "limb", FAIL, PASS, 4, 5)
        assert due(fighter) == [("useless_arm", 6 * HOUR)]

    def test_losing_the_limb_ends_its_deadline_and_it_cannot_break_again(self):
        assert broken().gain("lost_arm", "useless_arm", part=ARM).kinds == {"lost_arm", "stump", "bleeding"}


class TestStumps:
    @pytest.mark.parametrize(("die", "festers"), [(8, True), (9, False)])
    def test_an_undressed_stump_has_one_roll(self, die, festers):
        assert severed().rest(71).rest(1, die).kinds == {"lost_arm", *["gangrene"] * festers}

    def test_dressing_is_at_minus_ten_and_ends_the_danger(self):
        fighter = severed()
        assert treat(fighter, "stump", 31) == 30
        treat(fighter, "stump", 30)
        assert DOOMBC.upgraded(fighter.rest(999).sheet).effects == (fighter.effect("lost_arm"),)
        with refused("treatment-needless"):
            treat(fighter, "stump")

    @pytest.mark.parametrize(
        ("dice", "situation", "left"),
        [
            ([30], None, set()),
            ([31], None, {"bleeding", "stump"}),
            ([], "plain blade", {"bleeding", "stump"}),
            ([], "E blade", {"stump"}),
        ],
    )
    def test_amputation_takes_the_limb_either_way(self, dice, situation, left):
        fighter = broken().rest(6)
        treat(fighter, "amputate", *dice, situation=situation)
        assert fighter.kinds == {"lost_arm", "dead_limb", *left}

    def test_a_limb_that_is_not_ruined_must_be_named_and_be_there(self):
        with refused("treatment-needs-location"):
            treat(broken(), "amputate")
        with refused("treatment-not-there"):
            treat(severed(), "amputate", location=ARM)

    def test_a_ruined_foot_costs_only_the_foot(self):
        fighter = Fighter().gain("useless_foot", part="left_leg").rest(6)
        treat(fighter, "amputate", PASS)
        assert fighter.kinds == {"lost_foot", "dead_limb"}

    def test_a_held_patient_is_cauterised(self):
        fighter = Fighter("T 42").gain("lost_arm", part=ARM)
        treat(fighter, "cauterise", situation="held", rolled="2 7")
        assert (fighter.sheet.under.level("fatigue"), fighter.sheet.value("T"), fighter.kinds) == (
            2,
            35,
            {"lost_arm", "fatigue"},
        )

    def test_one_who_is_not_held_tests_willpower(self):
        fighter = Fighter("W 50").gain("bleeding")
        treat(fighter, "cauterise", 31)
        assert fighter.kinds == {"bleeding"}
        treat(fighter, "cauterise", 30, 1, 1)
        assert fighter.kinds == {"fatigue"}

    @pytest.mark.parametrize(("kind", "level"), [("I", 9), ("E", 9), ("X", 7)])
    def test_one_brought_back_stays_without_the_limb_and_its_stump_is_dressed(self, kind, level):
        fighter = Fighter()
        fighter.do(lambda work: criticals.apply(work, kind, ARM, level), dice=lambda sides: sides)
        assert fighter.sheet.dead
        assert [each.kind for each in DOOMBC.upgraded(fighter.do(rescues.revive).sheet).effects] == ["lost_arm"]

    def test_one_who_outlives_a_fatal_poison_has_the_stump_to_dress(self):
        fighter = Fighter()
        fighter.do(lambda work: criticals.apply(work, "I", ARM, 9), dice=lambda sides: sides)
        assert fighter.do(outlive_poison).kinds == {"lost_arm", "stump", "unconscious"}


class TestGangrene:
    def test_mental_tests_are_at_minus_twenty_on_top_of_fatigue(self):
        sheet = Fighter().gain("gangrene").sheet
        assert [d100.judge(sheet, name, (), 50).target for name in ("I", "S", "T")] == [0, 20, 30]

    def test_a_marine_tests_before_each_roll_and_a_pass_cures_him(self):
        marine = Fighter("T 39 Astartes").gain("gangrene")
        period = 2 * marine.sheet.bonus("T")
        assert marine.rest(period, FAIL, 4).sheet.value("T") == 35
        assert not marine.rest(period, PASS).kinds

    def test_the_cure_needs_an_operating_room_and_costs_the_whole_limb(self):
        fighter = severed("lost_hand").gain("gangrene", part=ARM)
        with refused("treatment-needs-apothecarion"):
            treat(fighter, "gangrene")
        before = fighter.sheet
        treat(fighter, "gangrene", FAIL, situation="apothecarion 1")
        assert fighter.sheet == before
        treat(fighter, "gangrene", PASS, situation="apothecarion 1")
        assert fighter.kinds == {"lost_arm", "dead_limb"}


def test_a_coma_lasts_until_a_medic_ends_it_with_one_try_in_seven_days():
    fighter = Fighter().carry_out_order(DamageCharacteristic("I", "30"))
    with refused("coma-without-intelligence"):
        treat(fighter, "coma")
    assert treat(fighter.rest(1), "coma", 6) == 0
    with refused("coma-tried"):
        treat(fighter.rest(7 * 24 - 1), "coma")
    treat(fighter.rest(1), "coma", 5)
    assert not fighter.kinds


class TestBleeding:
    def test_a_tourniquet_adds_forty(self):
        sheet = Fighter().gain("bleeding").sheet
        prospect = DOOMBC.care.prospect(MEDIC, sheet, "bleeding", Method(situation="жгут"))
        assert (prospect.target, prospect.chance) == (70, Fraction(7, 10))

    def test_blood_loss_is_tested_as_it_passes_five_and_then_every_twelve_rounds(self):
        fighter = end_turn(Fighter().gain("blood_loss", level=5).gain("bleeding"), 6, PASS)
        end_turn(fighter, 10).lose("bleeding")
        for _ in range(10):
            end_turn(fighter)
        assert end_turn(fighter, FAIL).sheet.has("unconscious")
        assert fighter.rest(2).kinds == {"blood_loss"}


class TestLostParts:
    @pytest.mark.parametrize(
        ("kinds", "limb", "situation"),
        [(["lost_hand", "lost_arm"], "arm", "two hands"), (["lost_foot", "lost_leg"], "leg", "movement")],
    )
    def test_the_penalty_is_twenty_for_one_or_both(self, kinds, limb, situation):
        fighter = Fighter()
        for kind, side in zip(kinds, ("left", "right"), strict=True):
            fighter.gain(kind, part=f"{side}_{limb}").carry_out_order(RollTest("S", roll=50, situation=situation))
            assert fighter.step(check_steps.Tested).target == 10

    def test_a_blow_with_two_hands_has_the_penalty(self):
        fighter = severed("lost_hand")
        fighter.attack("melee 1d10 R", FAIL, situation="two hands")
        assert [each.value for each in fighter.step(check_steps.Tested).modifiers if each.reason == "lost_hand"] == [
            -20
        ]

    def test_walking_follows_what_is_left_of_the_legs(self):
        fighter = severed("lost_leg", "left_leg").gain("lost_foot", part="right_leg")
        assert fighter.sheet.has("unsteady")
        assert fighter.gain("lost_leg", part="right_leg").sheet.under.bar("charge").kind == "cannot_walk"
        assert not fighter.lose("lost_leg").sheet.under.has("gait")


def test_injuries_stored_without_clocks_start_them_once():
    fighter = Fighter("T 45")
    stored = (Effect(kind="useless_arm", part=ARM, until="treated"), Effect(kind="lost_leg", part="left_leg"))
    fighter.sheet = DOOMBC.upgraded(replace(fighter.sheet, effects=stored))
    assert due(fighter) == [("useless_arm", 8 * HOUR), ("stump", 4 * DAY)]
    assert DOOMBC.upgraded(fighter.rest(1).sheet) == fighter.sheet
