"""Fear, Shock, pinning and the talents that bear on them."""

import pytest

from rules.doombc.checks import steps as checks
from rules.doombc.morale.steps import FearFaced, FearOutmatched, FireHarmless, KeepsDown, ShockRolled
from rules.doombc.orders.checks import RollTest
from rules.doombc.orders.morale import FaceFear, ReportFire, ReportFlight, WarCry
from rules.errors import Refusal
from rules.nearby import Confronts
from rules.orders import Situation
from rules.time.turns import Key, Moment
from tests.support.fighter import DOOMBC, FAIL, PASS, Fighter

NOW = Moment(1, Key(0, 0, 0))
GUN = "100m S/3/10 1d10+3 I"


def frightened(stats, rating, *dice, **options):
    return Fighter(stats, now=NOW).carry_out_order(FaceFear(rating, **options), *dice)


def shocked(result, *dice):
    """A character whose Shock roll came to this. W 30 fails Fear 2 by one degree on 31, and by eight on 100."""
    if result <= 100:
        return frightened("", 2, 31, result, *dice)
    return frightened("W 10", 2, 100, result - 90, *dice)


def states(fighter):
    return [effect.scope[0].removeprefix("shock_") for effect in fighter.sheet.of_kind("shock")]


def target_of(fighter):
    return fighter.all(checks.Tested)[0].target


def under_fire(target, *dice, gun=GUN, attacker=None, **situation):
    sheet = (attacker or Fighter()).sheet
    gear = DOOMBC.read_gear("weapon", gun)
    return target.do(DOOMBC.tactics.be_attacked, sheet, gear, Situation(**situation), dice=dice)


@pytest.mark.parametrize(("stats", "degrees", "shock"), [("", 3, 45), ("minor", 4, 80)])
def test_the_worked_case_of_fear(stats, degrees, shock):
    fighter = frightened(f"W 40 Inf 25 {stats}", 3, roll=57, rolled="50")
    assert (fighter.step(checks.Tested).degrees, fighter.step(ShockRolled).total) == (degrees, shock)


@pytest.mark.parametrize(("rating", "ordinary", "important"), [(1, 40, 50), (2, 30, 40), (3, 20, 30), (4, 10, 20)])
def test_the_target_number_of_each_rating(rating, ordinary, important):
    assert target_of(frightened("W 40 minor", rating, PASS)) == ordinary
    assert target_of(frightened("W 40", rating, PASS)) == important


@pytest.mark.parametrize(("stats", "passes"), [("Inf 40", 1), ("Inf 39", 0), ("Fear(2)", 1), ("Fear(2) minor", 0)])
def test_only_the_important_pass_by_infamy_or_their_own_fear(stats, passes):
    assert len(frightened(stats, 2, *[] if passes else [PASS]).all(FearOutmatched)) == passes


def test_a_rating_is_faced_once_in_a_fight():
    fighter = frightened("", 2, PASS)
    assert fighter.carry_out_order(FaceFear(2)).steps == [FearFaced(2)]
    assert fighter.carry_out_order(FaceFear(3), PASS).step(checks.Tested).passed
    assert fighter.do(DOOMBC.leave_fight).carry_out_order(FaceFear(1), PASS).step(checks.Tested).passed


def test_one_who_is_unconscious_sees_no_horror():
    assert Fighter().gain("unconscious").carry_out_order(FaceFear(4)).kinds == {"unconscious"}


def test_a_horde_adds_its_magnitude_and_loses_twice_its_degrees():
    horde = frightened("W 30 Magnitude 30", 2, 75)
    assert (target_of(horde), horde.sheet.wounds, horde.kinds) == (50, 24, set())


def test_infamy_can_leave_no_shock():
    assert frightened("Inf 30", 2, 31, 30).kinds == set()


@pytest.mark.parametrize(
    ("lowest", "highest", "dice", "left"),
    [
        (1, 20, (), ["startled"]),
        (21, 40, (), ["trembling"]),
        (41, 60, (), ["recoiling"]),
        (61, 80, (), ["frozen", "shaken"]),
        (81, 100, (), ["fleeing"]),
        (101, 120, (3,), ["shaken"]),
        (121, 140, (), ["raving"]),
        (141, 160, (3,), ["whimpering", "shattered"]),
        (161, 170, (3,), ["catatonic"]),
        (171, 190, (PASS, 3), ["catatonic"]),
    ],
)
def test_each_row_of_shock(lowest, highest, dice, left):
    assert [states(shocked(result, *dice)) for result in (lowest, highest)] == [left, left]


def test_the_durations_of_shock_and_its_death():
    assert shocked(101, 3).effect("unconscious").rounds == 3
    assert shocked(141, 3).sheet.of_kind("shock")[0].rounds == 4
    assert shocked(161, 3).effect("shock").minutes == 180
    assert shocked(171, FAIL).sheet.dead


@pytest.mark.parametrize(
    ("result", "dice", "penalties"), [(21, (), (-10, 0)), (61, (), (-10, 0)), (81, (), (0, 0)), (141, (1,), (-20, -20))]
)
def test_only_one_row_lowers_toughness_too(result, dice, penalties):
    sheet = shocked(result, *dice).sheet
    assert tuple(sum(each.value for each in sheet.given("tests", name)) for name in "AT") == penalties


def test_recovery_is_rolled_as_the_turn_starts():
    fighter = shocked(21).start_turn(21)
    assert (target_of(fighter), states(fighter)) == (20, ["trembling"])
    assert fighter.end_turn().start_turn(20).kinds == set()


def test_the_frozen_make_no_try_in_their_first_turn_and_stay_shaken():
    fighter = shocked(61).start_turn()
    assert DOOMBC.obstacle(fighter.sheet, None, Situation()) == "shock"
    assert states(fighter.end_turn().start_turn(PASS)) == ["shaken"]
    assert fighter.do(DOOMBC.leave_fight).kinds == set()


def test_one_who_flees_recovers_only_once_away():
    fighter = shocked(81).start_turn().end_turn().start_turn().carry_out_order(ReportFlight("shock_cornered"))
    assert [figure.value for figure in fighter.sheet.given("tests", "WS")] == [-20]
    assert fighter.carry_out_order(ReportFlight("shock_fled")).start_turn(PASS).kinds == set()


def test_raving_ends_with_consciousness():
    assert shocked(121).gain("unconscious").kinds == {"unconscious"}


def test_a_rest_ends_shock_but_catatonia_takes_its_hours():
    assert shocked(21).rest(1).kinds == set()
    assert shocked(161, 3).rest(2).kinds == {"shock"}
    assert shocked(161, 3).rest(3).kinds == set()


@pytest.mark.parametrize(
    ("stats", "effects", "options"),
    [
        ("Fearless", (), {}),
        ("From Beyond", (), {}),
        ("Mind-Lock", (), {}),
        ("Jaded", (), {"mundane": True}),
        ("Idolater", ("idol_present",), {}),
        ("", ("frenzy",), {}),
        ("", ("led_into_hell",), {}),
    ],
)
def test_who_passes_fear_unrolled(stats, effects, options):
    assert Fighter(stats).gain(*effects).carry_out_order(FaceFear(4, **options)).all(checks.PassedUnrolled)


@pytest.mark.parametrize("stats", ["Jaded", "Idolater", "Hatred", "Nerves of Steel"])
def test_who_fails_fear_like_anyone(stats):
    assert states(frightened(stats, 2, 31, 21)) == ["trembling"]


@pytest.mark.parametrize(("stats", "hated"), [("Unshakeable Will", False), ("Hatred (Orks)", True)])
def test_who_rerolls_fear(stats, hated):
    assert frightened(stats, 2, FAIL, PASS, hated=hated).kinds == set()


def test_the_talents_that_change_the_figures_of_fear():
    assert target_of(frightened("Resistance (Fear)", 2, PASS)) == 40
    assert target_of(frightened("I 55 Programmed", 2, PASS)) == 55
    assert frightened("I 45 Mind Killer", 2, 31, 50).step(ShockRolled).total == 28


def test_a_war_cry_adds_one_to_fear_for_a_round():
    fighter = Fighter("Fear(1) War Cry", now=NOW).carry_out_order(WarCry())
    (test,) = fighter.step(Confronts).then
    assert (test.amount, test.about) == ("2", ("mundane",))
    assert (fighter.effect("fearsome").rounds, fighter.sheet.under.level("fatigue")) == (1, 1)


def test_stupor_counts_as_stunned():
    sheet = Fighter().gain("stupor").sheet
    assert DOOMBC.obstacle(sheet, None, Situation()) == "stupor"
    assert [figure.value for figure in sheet.given("to_be_hit")] == [20]


def test_the_worked_case_of_suppressing_fire():
    gunner = Fighter("BS 45")
    targets = [Fighter("Size(2)"), Fighter(), Fighter()]
    strikes = gunner.attack(GUN, 3, 2, targets=targets, rolled="7 4", manoeuvre="suppress", mode="full", roll=3)
    assert target_of(gunner) == 25
    assert [strike.locations for strike in strikes] == [(), ("torso",), ("torso",)]
    assert [[draw.value for draw in strike.dice] for strike in strikes] == [[], [7], [4]]

    target = under_fire(Fighter("W 35"), 16, manoeuvre="suppress", mode="full")
    assert (target_of(target), target.kinds) == (15, {"pinned"})
    assert target_of(target.end_turn(36)) == 35
    assert (target_of(target.end_turn(65)), target.kinds) == (65, set())


def test_the_hits_of_suppressing_fire_stop_at_the_rate_of_fire():
    (strike,) = Fighter("BS 99").attack(GUN, manoeuvre="suppress", mode="semi", roll=6)
    assert strike.locations == ("torso",) * 3


@pytest.mark.parametrize(
    ("gun", "situation", "code"),
    [
        ("30m S/-/- 1d10 I", {}, "suppress-needs-burst"),
        (GUN, {"mode": "standard"}, "manoeuvre-mode"),
        (GUN, {"range": "long"}, "suppress-too-far"),
        (GUN, {"called": "head"}, "options-clash"),
    ],
)
def test_what_does_not_go_with_suppressing_fire(gun, situation, code):
    with pytest.raises(Refusal) as refusal:
        Fighter().attack(gun, manoeuvre="suppress", **situation)
    assert refusal.value.code == code


def test_the_modifiers_of_pinning():
    assert target_of(under_fire(Fighter(), PASS, manoeuvre="suppress", mode="semi")) == 20
    assert target_of(under_fire(Fighter("Magnitude 25"), PASS, manoeuvre="suppress", mode="semi")) == 45
    assert target_of(under_fire(Fighter(), PASS, attacker=Fighter().gain("overwatch"))) == 50
    assert under_fire(Fighter("Nerves of Steel"), FAIL, PASS, manoeuvre="suppress").kinds == set()


def test_fire_that_cannot_do_over_three_pins_nobody():
    assert under_fire(Fighter("", "7"), manoeuvre="suppress").steps == [FireHarmless()]
    assert under_fire(Fighter("", "6"), FAIL, manoeuvre="suppress").kinds == {"pinned"}


def test_a_shot_or_nearby_fire_ends_the_lull():
    assert target_of(under_fire(Fighter().gain("pinned").end_turn(FAIL)).end_turn(FAIL)) == 30
    assert target_of(Fighter().gain("pinned").end_turn(FAIL).carry_out_order(ReportFire()).end_turn(FAIL)) == 30


def test_melee_ends_pinning_on_either_side():
    assert under_fire(Fighter().gain("pinned"), gun="melee 1d10 R").kinds == set()
    fighter = Fighter().gain("pinned")
    fighter.attack("melee 1d10 R", 90)
    assert fighter.kinds == set()


def test_the_pinned_shoot_at_a_penalty_unless_mind_killer_passes():
    def penalty(fighter):
        return sum(figure.value for figure in fighter.sheet.given("tests", "BS"))

    assert penalty(Fighter().gain("pinned", "pinned")) == -20
    assert Fighter("Mind Killer").gain("pinned").start_turn(21).all(KeepsDown)
    assert penalty(Fighter("Mind Killer").gain("pinned").start_turn(20)) == 0


@pytest.mark.parametrize(
    ("stats", "gun", "mode", "shots"),
    [("BS 65", GUN, "standard", 3), ("BS 65", GUN, "semi", 1), ("BS 65", "30m S/2/- 1d10 I", "standard", 2)],
)
def test_overwatch_ends_with_a_burst_or_its_last_single_shot(stats, gun, mode, shots):
    fighter = Fighter(stats, now=NOW).gain("overwatch")
    for _ in range(shots):
        assert fighter.kinds == {"overwatch"}
        fighter.attack(gun, 90, mode=mode)
    assert fighter.kinds == set()


def test_overwatch_ends_as_the_next_turn_starts():
    assert Fighter().gain("overwatch").end_turn().start_turn().kinds == set()


@pytest.mark.parametrize(
    ("rolled", "dead", "minutes"),
    [("90 31", True, []), ("90 30 2", False, [120]), ("90 4 5", False, [300]), ("75 3", False, [180])],
)
def test_real_dice_of_shock_are_taken_in_their_order(rolled, dead, minutes):
    sheet = frightened("W 10", 2, roll=100, rolled=rolled).sheet  # ten degrees add 90
    assert (sheet.dead, [effect.minutes for effect in sheet.of_kind("shock")]) == (dead, minutes)


def test_a_duration_that_a_d5_cannot_show_is_refused():
    with pytest.raises(Refusal, match="rolled-impossible"):
        frightened("W 10", 2, roll=100, rolled="75 9")


@pytest.mark.parametrize("situation", ["in melee", "into melee"])
def test_overwatch_does_not_pin_one_who_is_in_melee(situation):
    watcher = Fighter().gain("overwatch")
    assert under_fire(Fighter(), 51, attacker=watcher).kinds == {"pinned"}
    assert under_fire(Fighter(), attacker=watcher, situation=situation).kinds == set()


def test_a_test_of_morale_counts_the_talents_that_bear_on_it():
    order = RollTest("W", situation="Мораль")
    assert Fighter("Fearless").carry_out_order(order).all(checks.PassedUnrolled)
    assert len(Fighter("Unshakeable Will").carry_out_order(order, 90, 20).all(checks.Tested)) == 2
