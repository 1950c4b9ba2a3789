"""Shared and wide bursts, shots in melee, and the talents and qualities that bear on them."""

import pytest

from rules.doombc.attack import reactions
from rules.doombc.character.gun_classes import gun_class
from rules.doombc.checks import steps as check_steps
from rules.doombc.damage.steps import Hurt
from rules.doombc.notation import read_weapon
from rules.odds.question import Question, Sharing
from rules.orders import Situation
from rules.sheet import Gear
from tests.support.doombc_odds import assert_exact
from tests.support.fighter import DOOMBC, Fighter
from tests.support.files import sheets
from tests.support.library import actor, item, weapon
from tests.support.refusals import refused

GUN = "100m S/3/6 5 I"


def crowd(count):
    return [Fighter() for _ in range(count)]


def offers(line, stats=""):
    return DOOMBC.tactics.offers(Fighter(stats).sheet, DOOMBC.read_gear("weapon", line))


def target_number(line, stats="", foe="", **situation):
    attacker = Fighter(f"WS 50 BS 50 {stats}")
    attacker.attack(line, 90, targets=[Fighter(foe)], **situation)
    return attacker.step(check_steps.Tested).target


def dodge_number(strike):
    return reactions.judge(Fighter("A 40").sheet, strike, "dodge", 50).target


@pytest.mark.parametrize(("targets", "roll", "shares"), [(2, 20, [3, 2]), (3, 20, [2, 2, 1]), (3, 60, [1, 0, 0])])
def test_a_burst_shares_its_hits_in_rotation(targets, roll, shares):
    strikes = Fighter("BS 70").attack(GUN, roll, targets=crowd(targets), mode="full")
    assert [len(each.locations) for each in strikes] == shares


def test_the_others_are_hit_on_the_torso_whatever_is_called():
    first, second = Fighter("BS 90").attack(GUN, 20, targets=crowd(2), mode="full", called="head")
    assert (first.locations, second.locations) == (("head", "head", "torso"), ("torso", "torso"))


def test_a_perfect_roll_is_hard_for_all_to_dodge():
    assert list(map(dodge_number, Fighter("BS 70").attack(GUN, 3, targets=crowd(2), mode="full"))) == [10, 10]


@pytest.mark.parametrize(
    ("line", "targets", "situation", "code"),
    [
        (GUN, 4, {"mode": "semi"}, "burst-targets"),
        (GUN, 2, {"mode": "semi", "manoeuvre": "wide_burst"}, "burst-targets"),
        ("melee 5", 2, {"mode": "swift"}, "one-target-only"),
        ("100m S/2/- 5", 1, {"manoeuvre": "wide_burst"}, "wide-burst-rate"),
        ("100m S/2/4 5", 1, {"mode": "semi", "manoeuvre": "wide_burst"}, "mode-unavailable"),
        (GUN, 1, {"mode": "standard", "manoeuvre": "wide_burst"}, "manoeuvre-mode"),
        (GUN, 1, {"situation": "double tap"}, "double-tap-needs"),
        (GUN, 2, {"mode": "full", "situation": "double tap"}, "double-tap-needs"),
        (GUN, 1, {"mode": "full", "called": "head", "situation": "double tap"}, "double-tap-needs"),
        (f"{GUN} Heavy", 1, {"situation": "in melee"}, "not-fired-in-melee"),
        (GUN, 1, {"range": "long", "situation": "in melee"}, "words-clash"),
        (GUN, 1, {"situation": "in melee, into melee"}, "words-clash"),
    ],
)
def test_what_is_refused(line, targets, situation, code):
    with refused(code):
        Fighter("Double Tap").attack(line, targets=crowd(targets), **situation)


def test_a_wide_burst_loses_two_hits_and_is_dodged_at_minus_twenty():
    (strike,) = Fighter("BS 90").attack(GUN, 10, mode="full", manoeuvre="wide_burst")
    assert (len(strike.locations), dodge_number(strike)) == (4, 20)
    assert offers("100m S/2/4 5").manoeuvres["wide_burst"] == ("full",)
    assert "wide_burst" not in offers("100m S/2/- 5").manoeuvres


@pytest.mark.parametrize(("kind", "bonus"), [("Pistol", 0), ("Carbine", 10), ("", 30), ("Pistol, Carbine", 0)])
def test_a_shot_in_melee_has_no_range_bonus_and_is_evaded_by_the_guns_length(kind, bonus):
    (strike,) = Fighter("BS 50").attack(f"{GUN} {kind}", 50, situation="в рукопашной")
    assert dodge_number(strike) == 40 + bonus
    assert target_number(f"{GUN} {kind}", situation="in melee", range="point_blank") == 60


def test_scatter_in_melee_keeps_its_die_but_is_no_harder_to_evade():
    (strike,) = Fighter("BS 50").attack(f"{GUN} Scatter", 50, situation="in melee")
    assert (strike.extra_dice, dodge_number(strike)) == (1, 70)


@pytest.mark.parametrize(
    ("line", "stats", "foe", "situation", "number"),
    [
        (GUN, "Target Selection", "", {"situation": "into melee"}, 60),
        (f"{GUN} Gyro-Stabilized", "", "", {"range": "extreme"}, 50),
        (f"{GUN} Gyro-Stabilized", "", "", {"range": "long"}, 50),
        (f"{GUN} Gyro-Stabilized", "", "", {"range": "short"}, 70),
        (f"{GUN} Gyro-Stabilized", "", "", {"situation": "unbraced"}, 50),
        (f"{GUN} Gyro-Stabilized", "Marksman, Bulging Biceps", "", {"range": "extreme", "situation": "unbraced"}, 60),
        (GUN, "", "Nimble(10), Hard Target", {"situation": "running"}, 20),
        (f"{GUN} Anti-Air", "", "Nimble(10), Hard Target", {"situation": "running"}, 60),
        ("melee 5", "Double Team", "", {"situation": "outnumber 3"}, 90),
        ("melee 5", "Double Team", "Combat Master", {"situation": "outnumber 3"}, 60),
    ],
)
def test_target_numbers(line, stats, foe, situation, number):
    assert target_number(line, stats, foe, **situation) == number


@pytest.mark.parametrize(("dodge", "places"), [(90, ["torso", "head"]), (20, ["torso", "head"]), (10, ["torso"])])
def test_double_tap_places_what_is_left_after_evasion(dodge, places):
    (strike,) = Fighter("BS 70 Double Tap").attack(GUN, 20, mode="full", situation="double tap")
    target = Fighter("A 40").take(strike, dodge, reaction="dodge")
    assert [step.location for step in target.all(Hurt)] == places


def test_words_that_need_a_talent_are_offered_only_with_it():
    assert "double_tap" in offers(GUN, "Double Tap").words
    assert "flying" in offers("melee 5", "Raptor").words
    assert not {"double_tap", "flying"} & {*offers(GUN).words, *offers("melee 5").words}


@pytest.mark.parametrize(
    ("roll", "mode", "dice"),
    [
        (70, "charge", 0),
        (60, "charge", 1),
        (50, "charge", 1),
        (40, "charge", 2),
        (10, "charge", 2),
        (10, "standard", 0),
    ],
)
def test_raptor(roll, mode, dice):
    (strike,) = Fighter("WS 50 Raptor").attack("melee 5", roll, mode=mode, situation="flying")
    assert strike.extra_dice == dice


@pytest.mark.parametrize(("roll", "lost"), [(70, [6]), (60, [6, 3]), (40, [6, 3, 0]), (10, [6, 3, 0])])
def test_multi_strike_hits_for_each_odd_degree_and_weakens(roll, lost):
    (strike,) = Fighter("WS 70").attack("melee 6 Multi-strike(3)", roll)
    target = Fighter().take(strike)
    assert (len(target.all(Hurt)), target.lost) == (len(lost), sum(lost))


def test_multi_strike_weakens_only_the_hits_that_land_and_only_in_a_single_attack():
    (strike,) = Fighter("WS 70").attack("melee 6 Multi-strike(3)", 40)
    assert Fighter("A 40").take(strike, 40, reaction="dodge").lost == 6 + 3
    (swift,) = Fighter("WS 70").attack("melee 6 Multi-strike(3)", 50, mode="swift")
    assert Fighter().take(swift).lost == 6 + 6


@pytest.mark.parametrize("place", range(3))
def test_the_odds_of_each_share_equal_play(place):
    gear = DOOMBC.read_gear("weapon", "100m S/3/6 5 I")
    sharing = Sharing(Fighter("Size 1").sheet, place, 3)
    target = Fighter("T 20").sheet if place else sharing.main
    attacker = Fighter("BS 50").sheet
    assert_exact(
        Question(target=target, blow=gear, attacker=attacker, situation=Situation(mode="full"), sharing=sharing)
    )


@pytest.mark.parametrize(
    ("line", "foe", "situation"),
    [
        (GUN, "", Situation(mode="full", manoeuvre="wide_burst")),
        (GUN, "", Situation(mode="full", situation="double tap")),
        ("melee 4 Multi-strike(3)", "", Situation()),
        ("melee 4 Multi-strike(3)", "Magnitude 30 T 30", Situation()),
    ],
)
def test_odds_equal_play(line, foe, situation):
    attacker = Fighter("WS 50 BS 50 Double Tap").sheet
    gear = DOOMBC.read_gear("weapon", line)
    assert_exact(Question(target=Fighter(foe).sheet, blow=gear, attacker=attacker, situation=situation))


def test_foundry_brings_them_all():
    keys = ("antiAir", "carbine", "gyroStabilized", "recharge")
    qualities = [*({"key": key} for key in keys), {"key": "multiStrike", "rating": 3}]
    talents = [item(name, "talent") for name in ("Double Tap", "Выбор Целей", "Combat Master", "Raptor / Раптор")]
    sheet = sheets(actor("X", weapon("Gun", weaponProps=qualities, jammed=True), *talents))["X"]
    (gun,) = sheet.weapons
    assert gun.jammed
    known = {"anti_air": "", "carbine": "", "gyro_stabilized": "", "multi_strike": "3", "recharge": ""}
    assert read_weapon(gun.line)[1].damage.qualities == known
    assert all(map(sheet.trait, ("double_tap", "target_selection", "combat_master", "raptor")))


@pytest.mark.parametrize("kept", ["Multi Strike", "Anti Air(1)", "Gyro Stabilized(1)", "Carbine(1)", "Recharge(2)"])
def test_a_line_that_kept_a_quality_as_text_still_attacks(kept):
    (strike,) = Fighter("BS 70").attack(f"{GUN} {kept}", 10)
    assert len(strike.locations) == 1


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


def test_scatter_cannot_aim_at_a_weak_spot():
    with refused("option-not-for-weapon"):
        Fighter().attack("30m S/-/- 5 Scatter", weak_spot="joint")
