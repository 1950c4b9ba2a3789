"""Hordes. Unless a test says otherwise: Magnitude 40 of 40, soak 5, and 30 in everything."""

import pytest

from rules.dice import TypedDice
from rules.doombc.attack.steps import Jammed
from rules.doombc.checks import steps as check_steps
from rules.doombc.hordes.steps import RangeUnknown
from rules.doombc.odds.attack import odds
from rules.doombc.orders.ablative import AddPool
from rules.doombc.orders.checks import RollTest
from rules.odds.question import Question
from rules.orders import Situation
from rules.time.turns import Key, Moment
from tests.support.doombc_odds import assert_exact
from tests.support.fighter import DOOMBC, FAIL, Fighter
from tests.support.refusals import refused

LASGUN = "100m S/3/- 1d10+3 E"


def crowd(magnitude="40", stats="", **more):
    return Fighter(f"Magnitude {magnitude} AP 2 {stats}", **more)


def in_round(number):
    return Moment(number, Key(0, 0, 0))


def struck(target, attacker, weapon, *dice, **situation):
    (strike,) = attacker.attack(weapon, *([] if "Spray" in weapon else [40]), targets=[target], **situation)
    return target.take(strike, *dice)


def volley(horde, weapon, targets, *dice, **situation):
    gear = DOOMBC.read_gear("weapon", weapon)
    sheets = [each.sheet for each in targets]
    return horde.do(DOOMBC.hordes.attack, gear, sheets, Situation(**situation), TypedDice(None), dice=dice).result


@pytest.mark.parametrize(
    ("magnitude", "modifier", "dice"),
    [
        (9, 10, 0),
        (10, 20, 1),
        (19, 20, 1),
        (20, 20, 2),
        (29, 20, 2),
        (30, 30, 2),
        (60, 40, 2),
        (90, 50, 2),
        (120, 60, 2),
    ],
)
def test_magnitude_gives_the_modifier_in_place_of_size_and_the_extra_dice(magnitude, modifier, dice):
    horde = crowd(magnitude, "Size 1")
    shooter = Fighter()
    shooter.attack(LASGUN, 95, targets=[horde])
    assert shooter.step(check_steps.Tested).target == 30 + 10 + modifier
    ((_, strike),) = volley(horde, "melee 1d10", [shooter], 10)
    assert strike.extra_dice == dice


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("12", 39),
        ("200", 39),
        ("5", 40),
        ("12 Blast(3)", 36),
        ("4 Blast(3)", 40),
        ("5 Pen 1", 39),
        ("5 Devastating(3)", 37),
    ],
)
def test_a_hit_that_beats_soak_costs_one(line, left):
    assert crowd().hit(line).sheet.wounds == left


def test_no_hit_leaves_a_row_or_a_condition():
    horde = crowd().hit("1d10+30 X Concussive(3), Toxic(3)", 10, at="head")
    assert (horde.sheet.wounds, horde.sheet.effects) == (39, ())


def test_a_spray_adds_a_hit_for_each_five_metres():
    assert struck(crowd(), Fighter(), "20m S/-/- 12 E Spray").sheet.wounds == 35


def test_flame_panics_it_and_the_losses_then_call_for_a_test():
    horde = struck(crowd(), Fighter(), "20m S/-/- 12 E Spray, Flame", FAIL, 58)
    assert [test.target for test in horde.all(check_steps.Tested)] == [30, 58]
    assert (horde.sheet.wounds, horde.sheet.horde.psychological) == (28, 6)


@pytest.mark.parametrize(("damage", "left"), [(12, 32), (4, 34)])
def test_devastating_counts_for_each_rolled_hit(damage, left):
    assert struck(crowd(), Fighter("BS 40"), f"50m S/2/- {damage} Devastating(3)", mode="semi").sheet.wounds == left


@pytest.mark.parametrize(("talent", "lost"), [("", 3), ("Whirlwind of Death", 6)])
def test_a_marines_power_sword(talent, lost):
    assert struck(crowd(), Fighter(f"WS 50 Size 1 {talent}"), "melee 12 E Power Field").lost == lost


@pytest.mark.parametrize(("mode", "lost"), [("standard", 1), ("semi", 2 + 2)])
def test_storm_of_lead_needs_a_burst(mode, lost):
    assert struck(crowd(), Fighter("BS 40 Storm of Lead"), "50m S/2/- 12", mode=mode).lost == lost


def test_heavy_losses_are_a_quarter_of_the_start_in_one_round_and_tested_once():
    horde = crowd(60, now=in_round(1)).hit("12 Blast(13)")
    assert horde.sheet.wounds == 46
    assert horde.hit("12", 97).step(check_steps.Tested).target == 75
    assert horde.sheet.wounds == 36
    assert horde.hit("12").sheet.wounds == 35
    horde.now = in_round(2)
    assert horde.hit("12 Blast(3)").sheet.wounds == 31


@pytest.mark.parametrize(("magnitude", "look", "will"), [(30, "thinned", 30), (29, "weakened", 20), (15, "broken", 20)])
def test_steady_weakened_and_broken(magnitude, look, will):
    horde = crowd(f"{magnitude}/60").carry_out_order(RollTest("W"), 50)
    assert (DOOMBC.look(horde.sheet), horde.step(check_steps.Tested).target) == (look, will)
    assert (DOOMBC.obstacle(horde.sheet, None, Situation()) == "broken") == (look == "broken")


@pytest.mark.parametrize("horde", [lambda: crowd(stats="Fearless"), lambda: crowd().gain("frenzy")])
def test_the_fearless_never_break_and_are_destroyed_at_zero(horde):
    horde = horde().hit("12 Blast(35), Flame")
    assert (horde.sheet.wounds, DOOMBC.hordes.has_fled(horde.sheet)) == (3, False)
    assert (horde.hit("12 Blast(9)").sheet.wounds, horde.sheet.dead) == (0, True)


def test_healing_restores_magnitude_and_rest_does_not():
    horde = crowd("10/40").rest(240)
    assert horde.sheet.wounds == 10
    assert not DOOMBC.hordes.has_fled(horde.do(DOOMBC.heal, 5, "wounds").sheet)
    assert horde.do(DOOMBC.heal, None, "wounds").sheet.wounds == 40


def test_its_shots_go_round_the_targets_and_a_failure_still_hits_once():
    marine = Fighter()
    elf = Fighter("The Quick and the Dead")
    giant = Fighter("Druchiiten Size 2")
    strikes = volley(crowd(), LASGUN, [marine, elf, giant], 20, 20, 20, 100, mode="semi")
    assert [(place, len(each.locations), each.extra_dice, each.evadable) for place, each in strikes] == [
        (0, 1, 2, False),
        (1, 1, 0, True),
        (2, 2, 2, False),
        (0, 1, 0, True),
    ]
    assert all(strike.minor for _, strike in strikes)


def test_in_melee_it_attacks_each_target_once_up_to_a_fifth_of_its_magnitude():
    assert [place for place, _ in volley(crowd(14), "melee 1d10", [Fighter(), Fighter()], 10, 10)] == [0, 1]
    with refused("horde-targets", most=2):
        volley(crowd(14), "melee 1d10", [Fighter()] * 3)


@pytest.mark.parametrize(
    ("situation", "name"),
    [
        ({"aim": "half"}, "aim"),
        ({"called": "head"}, "called"),
        ({"situation": "outnumber"}, "outnumber"),
        ({"mode": "swift"}, "swift"),
    ],
)
def test_what_its_attack_cannot_have_is_refused_by_name(situation, name):
    with refused("not-for-horde", name=name):
        volley(crowd(), "melee 1d10", [Fighter()], **situation)


def test_what_cannot_be_done_to_it_is_refused_by_name():
    with refused("not-for-horde", name="called"):
        Fighter().attack(LASGUN, targets=[crowd()], called="head")
    with refused("not-for-horde", name="/ablative add"):
        crowd().carry_out_order(AddPool("3"))
    with refused("horde-has-no-conditions"):
        crowd().gain("stunned")
    with refused("horde-has-no-wounds"):
        crowd().edit("Wounds 9")
    with refused("not-a-horde"):
        Fighter().edit("Magnitude 9")


def test_a_typed_spray_without_a_range_says_so():
    assert crowd().hit("12 Spray").all(RangeUnknown)


def test_its_stat_line_reads_back_and_a_new_start_keeps_the_losses():
    horde = crowd("30/40").edit("магнитуда +10")
    assert (horde.sheet.wounds, horde.sheet.max_wounds) == (40, 50)
    assert Fighter(DOOMBC.stat_line(horde.sheet)).sheet == crowd(50).sheet


@pytest.mark.parametrize("blow", ["6 Blast(1), Flame", "1d2+4 Blast(1d3), Devastating(1d2)"])
def test_odds_against_it_equal_brute_force(blow):
    assert_exact(Question(target=crowd("17/30").sheet, blow=blow))


def test_odds_with_heavy_losses_and_a_swapped_die_equal_brute_force():
    gun = DOOMBC.read_gear("weapon", "50m S/2/- 1d2+3 Devastating(1)")
    house = {"swap_die": "on"}
    assert_exact(
        Question(
            target=crowd(17).sheet, attacker=Fighter().sheet, blow=gun, situation=Situation(mode="semi"), house=house
        )
    )


def test_odds_of_its_own_attack():
    """A pass, 40 in 100, is 2d10 + 3 against soak 3. A failure is 3, which is soaked."""
    gun = DOOMBC.read_gear("weapon", "50m S/-/- 3")
    answer = odds(Question(target=Fighter("Wounds 30").sheet, attacker=crowd().sheet, blow=gun))
    assert (answer.chances["hit"], answer.mean_damage * 100) == (1, 40 * 11)
    assert "one_of_a_horde" in answer.notes


@pytest.mark.parametrize(
    ("quality", "die", "jams"), [("", 9, True), ("", 8, False), (", Unreliable", 8, True), (", Reliable", 9, False)]
)
def test_a_spray_jams_at_a_horde_as_at_anyone(quality, die, jams):
    target = struck(crowd(), Fighter(), f"10m S/-/- 1d10 E Spray{quality}", die)
    assert bool(target.all(Jammed)) == jams
