import pytest
from msgspec.structs import replace

from rules.doombc.checks import steps as check_steps
from rules.doombc.orders.characteristics import DamageCharacteristic, RestoreCharacteristic, UnblockCharacteristics
from rules.effects import Effect
from rules.steps import RestSkipped
from rules.work import Work
from tests.support.fighter import DOOMBC, FAIL, PASS, Fighter
from tests.support.refusals import refused

LIGHT, HEAVY, CRITICAL = (f"T 50 Wounds {wounds}/20" for wounds in (10, 9, -5))


def drained(fighter, name, amount, **terms):
    return fighter.carry_out_order(DamageCharacteristic(name, str(amount), **terms))


def values(fighter, *names):
    return [fighter.sheet.value(name) for name in names]


def tend(patient, treat, *dice, medic="I 45"):
    """Returns the medic's test."""

    def action(work):
        helper = Work(Fighter(medic).sheet, work.scene) if medic else work
        DOOMBC.care.treat(helper, work, treat)
        return next(step for step in helper.steps if isinstance(step, check_steps.Tested))

    return patient.do(action, dice=dice).result


class TestCharacteristics:
    def test_each_returns_at_one_an_hour_up_to_the_maximum(self):
        assert values(drained(drained(Fighter(), "S", 10), "A", 2).rest(4, kind="active"), "S", "A") == [24, 30]

    def test_fractions_of_hours_carry_over(self):
        fighter = drained(Fighter(), "S", 10)
        assert [values(fighter.rest(0.75), "S") for _ in range(4)] == [[20], [21], [22], [23]]

    def test_a_slow_source_waits_for_the_quick_one(self):
        fighter = drained(drained(Fighter(), "S", 5, hours_per_point=4), "S", 2)
        assert [values(fighter.rest(hours), "S") for hours in (2, 3, 1)] == [[25], [25], [26]]

    @pytest.mark.parametrize(("hours", "rate", "points"), [(2, 3, 6), (4, 0.5, 2), (100, 0.29, 29), (300, 0.07, 21)])
    def test_care_multiplies_the_rate(self, hours, rate, points):
        assert values(drained(Fighter("S 50"), "S", 40).rest(hours, rate=rate), "S") == [10 + points]

    def test_a_blocked_source_waits_for_its_condition(self):
        fighter = drained(drained(Fighter(), "S", 5, blocked_until="the antidote"), "S", 2)
        assert values(fighter.rest(99), "S") == [25]
        assert values(fighter.carry_out_order(UnblockCharacteristics()).rest(2), "S") == [27]
        with refused("nothing-blocked"):
            fighter.carry_out_order(UnblockCharacteristics())

    def test_new_damage_after_unblocking_loses_none_of_the_old(self):
        fighter = drained(drained(Fighter(), "S", 5, blocked_until="the antidote"), "S", 2)
        assert values(drained(fighter.carry_out_order(UnblockCharacteristics()), "S", 1), "S") == [22]

    def test_restoring_reaches_blocked_damage_last(self):
        fighter = drained(drained(Fighter(), "S", 5, blocked_until="the antidote"), "S", 2)
        assert values(fighter.carry_out_order(RestoreCharacteristic("S", "3")).rest(99), "S") == [26]

    def test_total_shares_the_one_point_lowest_first(self):
        fighter = drained(drained(Fighter(recovery="total"), "S", 10), "A", 7)
        assert values(fighter.rest(2.5), "S", "A") == [22, 23]
        assert values(fighter.rest(4.5), "S", "A") == [25, 25]
        assert values(fighter.rest(9999), "S", "A") == [30, 30]

    def test_total_pays_a_slow_source_its_hours(self):
        fighter = drained(drained(Fighter(recovery="total"), "S", 2, hours_per_point=3), "A", 1)
        assert values(fighter.rest(3), "S", "A") == [29, 29]


class TestRest:
    @pytest.mark.parametrize(
        ("stats", "kind", "dice", "healed"),
        [
            (LIGHT, "active", [], 1),
            (LIGHT, "rest", [], 2),
            (LIGHT, "bed", [], 5),
            (HEAVY, "active", [50], 1),
            (HEAVY, "active", [51], 0),
            (HEAVY, "rest", [], 1),
            (HEAVY, "bed", [], 3),
            (CRITICAL, "active", [], 0),
            (CRITICAL, "rest", [50], 1),
            (CRITICAL, "rest", [51], 0),
            (CRITICAL, "bed", [], 1),
            (f"{LIGHT} Astartes", "active", [], 2),
            (f"{CRITICAL} Astartes", "rest", [], 1),
            (f"{HEAVY} Astartes", "bed", [], 3),
        ],
    )
    def test_a_day(self, stats, kind, dice, healed):
        fighter = Fighter(stats)
        assert fighter.lost - fighter.rest(24, *dice, kind=kind).lost == healed

    def test_each_day_heals_by_the_state_that_it_began_in_and_stops_at_the_maximum(self):
        assert Fighter(HEAVY).rest(48, kind="bed").sheet.wounds == 9 + 3 + 5
        assert Fighter(HEAVY).rest(9999, kind="bed").sheet.wounds == 20

    def test_hours_add_up_into_a_day_of_the_kind_that_took_most(self):
        fighter = Fighter(LIGHT).rest(10, kind="active").rest(13, kind="bed")
        assert (fighter.sheet.wounds, fighter.rest(1, kind="active").sheet.wounds) == (10, 15)

    @pytest.mark.parametrize(
        ("hours", "kind", "left"), [(2, "rest", 10), (7, "bed", 5), (8, "rest", 0), (9, "active", 12)]
    )
    def test_fatigue(self, hours, kind, left):
        assert (
            Fighter("T 70 W 70").gain("fatigue", level=12).rest(hours, kind=kind).sheet.under.level("fatigue") == left
        )

    def test_blood_loss_drops_one_an_hour(self):
        fighter = Fighter().gain("blood_loss", level=4).rest(1.5, kind="active").rest(0.5, kind="active")
        assert fighter.sheet.level("blood_loss") == 2

    @pytest.mark.parametrize("kind", ["bleeding", "burning", "suffocating"])
    def test_those_in_danger_are_left_out(self, kind):
        fighter = Fighter(LIGHT).gain(kind).rest(48)
        assert (fighter.step(RestSkipped).obstacle, fighter.sheet.wounds) == (kind, 10)

    def test_rounds_lapse_and_hours_count_down(self):
        fighter = Fighter().gain("stunned", rounds=9).gain("blinded", minutes=120).gain("prone")
        assert (fighter.rest(1).kinds, fighter.rest(1).kinds) == ({"blinded", "prone"}, {"prone"})

    def test_gangrene_eats_toughness_every_twice_its_bonus_in_hours_and_none_returns(self):
        fighter = Fighter("T 42").gain("gangrene").rest(7)
        assert values(fighter.rest(1, 5), "T") == [37]
        assert (values(fighter.rest(5), "T"), fighter.sheet.under.level("fatigue")) == ([37], 1)
        assert values(fighter.rest(1, 3), "T") == [34]

    def test_gangrene_kills_and_then_rolls_no_more(self):
        fighter = Fighter().gain("gangrene").rest(9999, 10, 10, 10)
        assert fighter.sheet.dead
        fighter.sheet = replace(fighter.sheet, dead=False)
        assert fighter.rest(9999, 1).sheet.dead


class TestCare:
    @pytest.mark.parametrize(("stats", "target", "healed"), [(LIGHT, 65, 4), (HEAVY, 55, 2), (CRITICAL, 45, 1)])
    def test_first_aid(self, stats, target, healed):
        patient = Fighter(stats)
        before = patient.lost
        assert tend(patient, "wounds", target, medic="I 45 Medicae+10").target == target
        assert before - patient.lost == healed

    def test_first_aid_has_one_try_a_bout_and_heals_no_more_than_the_bout_cost(self):
        patient = Fighter().hit("4 unsoakable")
        tend(patient, "wounds", FAIL)
        with refused("first-aid-tried"):
            tend(patient, "wounds")
        tend(patient.hit("1 unsoakable"), "wounds", PASS)
        assert patient.lost == 4

    @pytest.mark.parametrize(
        ("kind", "medic", "test"),
        [
            ("bleeding", "I 45", ("I", 35)),
            ("bleeding", None, ("I", 10)),
            ("burning", "A 45", ("A", 45)),
            ("burning", None, ("A", 20)),
        ],
    )
    def test_stopping_bleeding_and_burning(self, kind, medic, test):
        patient = Fighter("I 40 A 40").gain(kind)
        result = tend(patient, kind, test[1] + 1, medic=medic)
        assert ((result.characteristic, result.target), patient.kinds) == (test, {kind})
        tend(patient, kind, test[1], medic=medic)
        assert not patient.kinds
        with refused("effect-absent"):
            tend(patient, kind)

    @pytest.mark.parametrize(("dice", "days"), [((4, 5), 6), ((1, 1), 1)])
    def test_a_treated_limb_stays_useless_for_2d10_less_the_toughness_bonus_days(self, dice, days):
        patient = Fighter().gain("useless_arm", part="left_arm").rest(5)
        tend(patient, "limb", PASS, *dice)
        assert patient.rest(24 * days - 1).kinds == {"useless_arm"}
        assert not patient.rest(1).kinds

    def test_some_limbs_are_hard_to_treat(self):
        patient = Fighter("Wounds -7/9").hit("1 C unsoakable", at="left_arm")
        assert tend(patient, "limb", FAIL).target == 45 - 20

    def test_a_lost_limb_is_not_treated_away(self):
        with refused("nothing-to-treat"):
            tend(Fighter().gain("lost_leg", part="left_leg"), "limb")


def test_each_day_of_a_long_rest_heals_by_the_toughness_that_it_ends_with():
    fighter = Fighter("T 65 Wounds 1/60").carry_out_order(DamageCharacteristic("T", "40", hours_per_point=2))
    fighter.rest(72, kind="bed")
    # T is 37, 49 and 61 as the days end, and Heavy Wounds heal half of T.b in bed, rounded up.
    assert (fighter.sheet.value("T"), fighter.sheet.wounds) == (61, 1 + 2 + 2 + 3)


@pytest.mark.parametrize("kind", ["frenzy", "defensive_stance", "disarmed"])
def test_a_state_of_the_fight_does_not_outlast_a_rest(kind):
    fighter = Fighter()
    fighter.sheet = replace(fighter.sheet, effects=(Effect(kind=kind),))
    assert not fighter.rest(1).kinds


def test_a_frenzy_that_was_given_a_duration_keeps_it_in_a_rest():
    fighter = Fighter()
    fighter.sheet = replace(fighter.sheet, effects=(Effect(kind="frenzy", minutes=90),))
    assert fighter.rest(1).sheet.has("frenzy")
