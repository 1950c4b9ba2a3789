"""Cover on a character, dives, blasts in rooms and surprise."""

import pytest
from msgspec.structs import replace

from rules.doombc.attack.plan import AttackPlan
from rules.doombc.cover import materials
from rules.doombc.damage.steps import Soaked
from rules.doombc.effects import cover
from rules.doombc.orders.cover import TakeCover
from rules.effects import Effect
from rules.errors import Refusal
from rules.odds.question import Question
from rules.orders import Adjustment, Situation
from tests.support.doombc_odds import assert_exact
from tests.support.fighter import DOOMBC, FAIL, Fighter

GUN = "50m S/3/- "
HITS = 10
"""This roll hits, and is too high to make evading harder."""


def behind(amount="sandbags", exposed=None, stats="AP 4"):
    return Fighter(stats).carry_out_order(TakeCover(amount, exposed))


def aimed(line, target, called="torso", **situation):
    (strike,) = Fighter("BS 90 WS 90").attack(line, HITS, targets=[target], called=called, **situation)
    return strike


def met(target, line="0", called="torso", **situation):
    return target.take(aimed(GUN + line, target, called, **situation)).step(Soaked).cover


def left(fighter):
    held = cover.held(fighter.sheet)
    return held and held.level


def test_the_worked_case_of_sandbags():
    target = behind()
    assert met(target, "14 Pen 2") == 8
    assert (target.lost, left(target)) == (1, 7)


@pytest.mark.parametrize(("line", "after"), [("6 Pen 2", 8), ("7 Pen 2", 7), ("9 Flush", 8), ("9 Warp Weapon", 8)])
def test_only_a_hit_that_pierces_wears_it(line, after):
    target = behind()
    met(target, line)
    assert left(target) == after


def test_each_hit_of_a_burst_meets_what_the_last_has_left():
    target = behind("2", stats="")
    target.take(replace(aimed(GUN + "6", target), locations=("torso",) * 4))
    assert (target.lost, left(target)) == (1 + 2 + 3 + 3, None)


def test_a_blast_must_pierce_its_multiplied_points():
    for damage, after in ((24, 8), (25, 7)):
        target = behind()
        assert met(target, f"{damage} X Blast(2)", called=None) == 24
        assert left(target) == after


def test_a_blow_a_given_cover_and_a_ruling_leave_it_alone():
    target = behind()
    assert target.take(aimed("melee 9", target)).step(Soaked).cover == 0
    assert (met(target, "9", cover=2), met(target, "9", cover=0)) == (2, 0)
    assert target.take(DOOMBC.adjust(aimed(GUN + "9", target), Adjustment(cover=3))).step(Soaked).cover == 3
    assert target.hit("9").step(Soaked).cover == 0
    assert left(target) == 8


def test_a_shot_bares_head_and_arms_until_the_next_turn_and_a_blow_ends_it():
    fighter = behind()
    assert met(fighter, called="head") == 8
    fighter.attack(GUN + "1", 90)
    assert [met(fighter, called=place) for place in ("head", "left_arm", "torso", "left_leg")] == [0, 0, 8, 8]
    assert met(fighter.start_turn(), called="head") == 8
    fighter.attack("melee 1", 90)
    assert left(fighter) is None


@pytest.mark.parametrize(("exposed", "points"), [("ноги", [8, 0]), ("none", [8, 8]), ("Głowa, lewa noga", [0, 0])])
def test_stated_places_do_not_change(exposed, points):
    fighter = behind(exposed=exposed)
    fighter.attack(GUN + "1", 90)
    assert [met(fighter, called=place) for place in ("head", "left_leg")] == points


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        ("Стол", 4),
        ("meble", 5),
        ("armorglass", 6),
        ("МЕШКИ С ПЕСКОМ", 8),
        ("броне-дверь", 12),
        ("kamien", 16),
        ("trench", 32),
        ("AP 9", 9),
        ("Sandbags, AP 6", 6),
        ("0", 0),
    ],
)
def test_amounts_as_people_type_them(typed, points):
    assert materials.read_amount(typed)[0] == points


@pytest.mark.parametrize("typed", ["sand", "-3", "1d10", "2.5", "4 8", "door stone", "AP"])
def test_other_amounts_are_refused(typed):
    with pytest.raises(Refusal, match="cover-unknown"):
        materials.read_amount(typed)


def test_new_cover_replaces_the_old_and_a_rest_ends_it():
    fighter = behind().carry_out_order(TakeCover("door"))
    assert fighter.effect("cover").level == 4
    assert left(fighter.rest(1)) is None
    assert left(behind().carry_out_order(TakeCover("0"))) is None


def test_hunker_down_doubles_it_and_covers_bare_places_for_a_round():
    fighter = behind(exposed="head", stats="Hunker Down").gain("hunkered")
    assert (met(fighter), met(fighter, called="head")) == (16, 8)
    assert (met(fighter.start_turn()), met(fighter, called="head")) == (8, 0)


@pytest.mark.parametrize(
    ("material", "line", "points"),
    [
        ("stone", "0 Wrecker(2)", 8),
        ("thick steel", "0 Wrecker(2)", 16),
        ("stone", "0 Change(3)", 13),
        ("door", "0 Change(9)", 0),
        ("armourglass", "0 E(Ls)", 0),
        ("thin metal", "0 E(Ls)", 6),
    ],
)
def test_what_lessens_cover(material, line, points):
    assert met(behind(material), line) == points


def test_change_has_more_pen_against_the_soulless():
    assert Fighter("AP 6 Soulless").hit("9 Pen 1 Change(2)").lost == 9 - (6 - 3) - 3
    assert Fighter("AP 6").hit("9 Pen 1 Change(2)").lost == 9 - (6 - 1) - 3


@pytest.mark.parametrize(
    ("line", "enclosed"),
    [
        ("2d10 X Blast(3)", "3d10 X Blast(5)"),
        ("1d10 E Blast(3)", "1d10 E Blast(3), Tearing"),
        ("1d10 I Blast(2), Concussive(1)", "1d10 I Blast(2), Concussive(2)"),
        ("1d5+2 X Blast(1d5)", "1d5+2+1d10 X Blast(1d5)"),
    ],
)
def test_a_blast_in_a_room(line, enclosed):
    gear = DOOMBC.read_gear("weapon", f"grenade {line}")
    plan = AttackPlan(Fighter().sheet, gear, Fighter().sheet, Situation(situation="enclosed"))
    assert DOOMBC.read_damage(str(plan.line)) == DOOMBC.read_damage(enclosed)


@pytest.mark.parametrize(
    ("way", "roll", "lost", "after"), [("crates", 30, 1 + 2, 6), ("away", 30, 0, None), ("crates", 31, 18, None)]
)
def test_a_dive(way, roll, lost, after):
    target = Fighter()
    strike = replace(aimed(GUN + "12", target), locations=("torso",) * 2)
    target.take(DOOMBC.reactions.diving(strike, way), roll, reaction="dodge")
    assert (target.lost, left(target)) == (lost, after)


def test_a_ruling_on_cover_holds_against_a_dive():
    target = Fighter()
    strike = DOOMBC.adjust(DOOMBC.reactions.diving(aimed(GUN + "12", target), "crates"), Adjustment(cover=2))
    assert target.take(strike, 30, reaction="dodge").step(Soaked).cover == 2


def test_nobody_dives_from_a_blow():
    assert not DOOMBC.reactions.dives(Fighter().sheet, aimed("melee 1", Fighter()))


@pytest.mark.parametrize("words", [None, "surprise"])
def test_the_surprised_are_hit_at_30_more_once_and_cannot_evade(words):
    target = Fighter().gain("surprised")
    gear = DOOMBC.read_gear("weapon", GUN + "1")
    parts = DOOMBC.tactics.target_number(Fighter("BS 40").sheet, gear, target.sheet, Situation(situation=words))
    assert sum(part.value for part in parts) == 80
    assert DOOMBC.reactions.available(target.sheet, aimed(GUN + "1", target)) == []


@pytest.mark.parametrize(("roll", "kinds"), [(30, set()), (FAIL, {"surprised"})])
def test_rapid_reaction(roll, kinds):
    assert Fighter("Rapid Reaction").do(DOOMBC.add_effect, Effect(kind="surprised"), dice=[roll]).kinds == kinds


@pytest.mark.parametrize("stats", ["AP 0", "AP 0 Field 50/10", "Magnitude 20"])
def test_odds_follow_the_wear_through_a_burst(stats):
    target = behind("2", stats=stats).arm(DOOMBC.catalogue.weapon["targe"])
    situation = Situation(mode="semi", modifier=-15)
    gear = DOOMBC.read_gear("weapon", "50m S/2/- 3*1d2 Storm(2)" if "Field" not in stats else "50m S/2/- 5 Storm(2)")
    question = Question(
        target=target.sheet, attacker=Fighter().sheet, blow=gear, situation=situation, house={"extreme_damage": "off"}
    )
    assert_exact(question)
