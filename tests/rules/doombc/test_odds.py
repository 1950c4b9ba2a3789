from collections import Counter
from fractions import Fraction
from math import sqrt

import pytest
from msgspec.structs import replace

from rules.dice import Dice
from rules.doombc.character.sheet import Ablative
from rules.doombc.odds.attack import odds
from rules.effects import EFFECT_WORDS, Effect
from rules.errors import Refusal
from rules.odds.question import Question
from rules.orders import RowRuling, Situation
from rules.registry import RULE_SETS
from rules.work import Scene
from tests.support.brute_force import receive, send
from tests.support.dice import seeded
from tests.support.doombc_odds import assert_exact, events, odds_but_hits_to_fell

RULES = RULE_SETS["doombc"]
PLAIN = {"extreme_damage": "off"}
# Immunity keeps the dice of conditions out of the brute force.
STOIC = (*(kind for kind in EFFECT_WORDS.keys if kind not in ("lost_helmet", "corroded", "poisoned")), "knockback")


def sheet(stats, **changes):
    return replace(RULES.new_sheet(stats, Scene(Dice(seeded(1)))).sheet, **changes)


def hit(line, stats, house=PLAIN, rulings=(), changes=None, **situation):
    target = sheet(stats, **changes or {})
    return Question(target=target, blow=line, situation=Situation(**situation), house=house, rulings=rulings)


def attack(weapon, stats, by="WS 30 BS 30 S 30 T 30 Wounds 9", house=PLAIN, reacts=False, changes=None, **situation):
    gear = (
        RULES.catalogue.gear("weapon", weapon)
        if weapon in RULES.catalogue.weapon
        else RULES.read_gear("weapon", weapon)
    )
    return replace(hit("", stats, house, (), changes, **situation), blow=gear, attacker=sheet(by), reacts=reacts)


STOICAL = {"immune": STOIC}
TOUGH = "T 30 A 40 Wounds 60 AP 1/3/2/0"
SMALL_CASES = {
    "tearing and proven": hit("2d4+3 R Tearing, Proven(2)", TOUGH),
    "kept lowest, product and quotient": hit("3d3kl2*3-1d4/2", TOUGH, cover=2),
    "random location": hit("1d3+4", TOUGH, location="random"),
    "pen first": hit("1d10 Pen 2", TOUGH, PLAIN | {"breach": "pen_first"}),
    "extreme scratch": hit("2d3 E Extreme(3)", TOUGH, {}, changes={"immune": (*STOIC, "characteristic_damage")}),
    "true grit and ablative": hit(
        "1d4*5 I", "T 30 Wounds 3 True Grit", changes={"pools": (Ablative("", 2, 2),), **STOICAL}, location="head"
    ),
    "a row's test against death": hit("1d3+9 R", "T 35 Wounds 0/9", changes=STOICAL, location="left_leg"),
    "death by lost toughness": hit("1d4+4 I", "T 9 Wounds 0/9"),
    "a table's rulings": hit(
        "1d3+10 I",
        "T 30 Wounds 0/9",
        rulings=(RowRuling("I", "head", 8, use_level=4), RowRuling("I", "head", 9, without=("death",))),
        changes={"rulings": (RowRuling("I", "head", 10, use_level=2),), **STOICAL},
        location="head",
    ),
    "toxic": hit("5 R Toxic(1)", "T 30 Wounds 4", changes={"immune": (*STOIC, "characteristic_damage")}),
    "rad and corrosion": hit("1d2+4 Rad(1d5), Corrosive(1d4)", "T 4 Wounds 30 AP 2"),
    "not living": hit("1d10 C(Tx)", "T 30 Wounds 9 not living"),
    "a daemon": hit("1d4+12 I", "T 5 Wounds 1 Daemonic(5), Stuff of Nightmares"),
    "burst over locations": attack("50m S/3/4 1d2+4 I", TOUGH, mode="full", modifier=25),
    "storm at a joint": attack("50m S/2/- 1d2+4 Storm(2)", TOUGH, mode="semi", weak_spot="joint", modifier=40),
    "dodged burst": attack("50m S/3/- 1d2+5", TOUGH, reacts=True, mode="semi", called="torso", modifier=5),
    "parried": attack("melee 1d2 R", "WS 55 " + TOUGH, reacts=True, called="head", modifier=-10),
    "spray": attack("20m S/-/- 1d3+5 E Spray", TOUGH),
    "field that overloads": attack(
        "melee 9", TOUGH + " Field 40/10", mode="lightning", called="torso", modifier=-10, by="WS 21 T 30 Wounds 9"
    ),
    "accurate and razor sharp": attack(
        "90m S/-/- 1d2 Pen 1 Accurate, Razor Sharp", TOUGH, aim="half", called="torso", modifier=-5
    ),
    "swapped die": attack(
        "50m S/3/- 1d3+4 Tearing", TOUGH, house=PLAIN | {"swap_die": "on"}, mode="semi", called="torso", modifier=15
    ),
    "helpless": attack("melee 1d3 R", TOUGH, changes={"effects": (Effect(kind="helpless"),)}),
    "toughness lost in mid-burst": attack(
        "50m S/2/- 6 E", "T 31 Wounds 0/9", mode="semi", called="torso", modifier=5, changes=STOICAL
    ),
}


@pytest.mark.parametrize("question", SMALL_CASES.values(), ids=SMALL_CASES)
def test_odds_equal_brute_force_through_the_rules(question):
    assert_exact(question)


def test_a_burst_too_large_for_brute_force_agrees_with_play():
    question = attack("needler_rifle", "T 33 A 32 Wounds 6 AP 2", house={}, reacts=True, mode="full", modifier=20)
    expected = odds_but_hits_to_fell(question).chances
    played = Counter()
    source = seeded(5)
    rounds = 1000
    for _ in range(rounds):
        strikes = send(RULES, question, dice := Dice(source))
        played.update(events(question, strikes, receive(RULES, question, strikes, dice)))
    for event, chance in expected.items():
        assert abs(played[event] / rounds - chance) < 4 * sqrt(chance * (1 - chance) / rounds), event


def test_a_bolt_worked_by_hand():
    """Soak is 6 - 4 + 4 and breach needs more than 12 - 4. The higher of 2d10 averages 7.15, and is 10 in 19 of 100."""
    answer = odds(hit("1d10+5 X Pen 4 Tearing", "T 42 Wounds 12 AP 6", {}))
    chances = {"wound": Fraction(99, 100), "breach": Fraction(91, 100), "critical": Fraction(19, 100), "kill": 0}
    assert answer.chances == chances
    assert answer.mean_damage == Fraction(615, 100)


def test_an_attack_worked_by_hand():
    """BS 30 + 10 hits in 40 of 100. The target dodges on 40, but on 10 if the roll was 1 to 5."""
    answer = odds(attack("lasgun", TOUGH, reacts=True))
    assert answer.chances["hit"] == Fraction(40, 100)
    assert answer.chances["land"] == Fraction(35 * 60 + 5 * 90, 100 * 100)
    assert "dodge" in answer.notes


@pytest.mark.parametrize(
    ("line", "stats", "changes", "hits"),
    [
        ("8 X", "T 30 Wounds 12", {}, 4),  # 7, 2, -3, then row 8
        ("8 X", "T 30 Wounds 12", {"pools": (Ablative("", 5, 5),)}, 5),
        ("1d4/4*100", "T 30 Wounds 12", {}, 4),  # one hit in four kills, and the others do nothing
        ("11 R", "T 35 Wounds 0/12", {}, 1 + Fraction(35, 100)),  # row 8 tests Toughness, and a second hit kills
        ("1d3", "T 30 Wounds 12", {}, None),
        ("50", "T 30 Wounds 12", {"immune": ("death",)}, None),
    ],
)
def test_hits_to_fell(line, stats, changes, hits):
    answer = odds(hit(line, stats, changes=changes))
    assert answer.hits_to_fell == hits
    assert ("never_falls" in answer.notes) == (hits is None)


def test_a_huge_target_has_odds_without_hits_to_fell():
    answer = odds(hit("10d10", "T 30 Wounds 9999"))
    assert (answer.mean_damage, answer.hits_to_fell) == (55 - 3, None)
    assert "fell_too_large" in answer.notes


@pytest.mark.parametrize("line", ["100d1000", "50d100kh20", "1d1000*1d1000", "1d100+1d100+1d100+1d100"])
def test_too_large_a_question_is_refused(line):
    with pytest.raises(Refusal, match="odds-too-large"):
        odds(hit(line, TOUGH))


def test_every_catalogue_weapon_is_answered_in_full():
    for weapon in RULES.catalogue.weapon:
        answer = odds(attack(weapon, "T 30 Wounds -9/2", by="Wounds 9 PR 3", house={}))
        assert sum(share.chance for share in answer.spread.values()) == 1
        assert answer.hits_to_fell >= 1
