"""Rolling under, pieces that stack, wear, and a table's own types and attributes."""

from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from rules import own_names
from rules.dice import TypedDice
from rules.errors import Refusal
from rules.klo import checks, steps
from rules.klo.notation import stored_armour, stored_wound
from rules.klo.odds import odds
from rules.odds.question import Question
from rules.orders import Situation
from rules.registry import RULE_SETS
from rules.sheet import Gear
from tests.support.brute_force import tally
from tests.support.fighter import KloFighter

KLO = RULE_SETS["klo"]
NAMES = {"types": "ogień, lód, czarna magia, яд", "attributes": "Siła, Siła Woli, Obrona magiczna, Ловкость"}
MAIL = "1KLO+3 sieczne+5 obuchowe-5 WYT 65"


@pytest.fixture(autouse=True)
def own():
    with own_names.under(NAMES):
        yield


def fighter(stats="", *armour, **house):
    return KloFighter(stats, *armour, **NAMES, **house)


def step(someone, kind):
    return next(each for each in someone.steps if isinstance(each, kind))


@pytest.mark.parametrize(
    ("rule", "typed", "kept"),
    [
        ("to_hit", "k20≤atak", "1k20 <= Atak"),
        ("to_hit", "k100 < sila woli x 5", "1k100 < Siła Woli*5"),
        ("to_hit", "к20 =< атака + ловкость", "1k20 <= Atak+Ловкость"),
        ("wear", "d4", "1k4"),
        ("wear", "0", "off"),
        ("types", "ogień; Lód i lod", "ogień, Lód"),
        ("types", "Brak", "off"),
        ("attributes", "S, ZR", "S, ZR"),
    ],
)
def test_values_are_read(rule, typed, kept):
    assert KLO.house_rules[rule].read(rule, typed) == kept


@pytest.mark.parametrize(
    ("rule", "typed", "code"),
    [
        ("to_hit", "1 < k20 < Atak", "klo-to-hit-formula"),
        ("wear", "WYT", "name-in-dice"),
        ("wear", "-1", "amount-negative"),
        ("types", "ogień, kłute", "klo-name-taken"),
        ("types", "stacks", "klo-name-taken"),
        ("types", "**ogień**", "klo-name-letters"),
        ("attributes", "Inicjatywa", "klo-name-taken"),
        ("attributes", "k", "klo-name-taken"),
        ("attributes", "Siła 3", "klo-name-letters"),
        ("attributes", ",", "klo-names-count"),
    ],
)
def test_values_that_are_refused(rule, typed, code):
    with pytest.raises(Refusal) as caught:
        KLO.house_rules[rule].read(rule, typed)
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("kind", "typed", "kept"),
    [
        ("weapon", "S+21 (ogien, ignoruje zbroję)", "S+21 ogień ignores armour"),
        ("weapon", "S+21 omija pancerz Czarna Magia", "S+21 czarna magia ignores armour"),
        ("weapon", "S+?x3 sieczne lub kłute", "S+?x3 slashing/piercing"),
        ("weapon", "L+к6 рубящие / яд игнорирует броню", "L+1k6 slashing/яд ignores armour"),
        ("armour", "+3 lod-2 czarna magia+1 sumuje sie WYT 9", "+3 czarna magia+1 lód-2 WYT 9 stacks"),
        ("armour", "+1KLO (складывается)", "1KLO+0 stacks"),
    ],
)
def test_lines_are_read_and_still_open_without_the_rule(kind, typed, kept):
    assert KLO.read_gear(kind, typed).line == kept
    with own_names.under({}):
        assert str((stored_wound if kind == "weapon" else stored_armour)(kept)) == kept


@pytest.mark.parametrize(
    ("armour", "line", "left", "box"),
    [
        ([MAIL, "+3 stacks", "+1 sieczne+1 stacks"], "S+29 sieczne", 29 - 8 - 3 - 2 - 6, 4),
        (["+3 stacks"], "S+9", 9 + 10 - 3 - 6, 7),
        (["+3 stacks", "+20", "+8"], "S+9", 9 - 8 - 3 - 6, 4),
        ([MAIL, "1KLO stacks"], "S+19", 19 - 3 - 6, 1),
        ([MAIL, "+3 stacks"], "S+16 ignores armour", 16 - 6, 7),
        ([], "S+15 ignores armour", 15 - 6, 4),
        ([MAIL], "S+21 sieczne/kłute", 21 - 3 - 6, 4),
        ([MAIL, "+0 kłute+9 stacks"], "S+21 sieczne/kłute", 21 - 8 - 6, 1),
        (["+8 ogień-6"], "S+18 ogień", 18 - 2 - 6, 7),
        (["+8 ogień-6"], "S+18 lód", 18 - 8 - 6, 4),
        (["+8 WYT 0"], "S+18", 18 - 8 - 6, 4),
    ],
)
def test_what_a_hit_meets(armour, line, left, box):
    target = fighter("", *armour).hit(line)
    assert (step(target, steps.PointsReduced).left, target.sheet.box) == (left, box)


def test_armour_wears_out_and_then_counts_as_none():
    target = fighter("", "2KLO+5 WYT 5 IN-2", "+1 WYT 9 stacks", "+1 stacks", wear="1k4")
    target.hit("L+200", 3).hit("L+0 ignores armour").hit("L+200", 4)
    assert [gear.line for gear in target.sheet.armour] == ["2KLO+5 WYT 0 IN-2", "+1 WYT 2 stacks", "+1 stacks"]
    assert step(target.hit("L+0", 1), steps.PointsReduced).left == 0 + 10 - 2 - 6
    assert target.do(KLO.initiative, None).result == (3, 0)


@pytest.mark.parametrize(
    ("formula", "modifier", "highest"),
    [("1k20 <= Atak", None, 5), ("1k20 < Atak", 3, 7), ("1k20 <= Atak+Siła-Obrona", -2, 5 - 2 + 8 - 4)],
)
def test_rolling_under(formula, modifier, highest):
    attacker = fighter("Siła 7 Krzepki [sila+1]", to_hit=formula)
    hits = [face for face in range(1, 21) if attacker.attack("S+1", face, modifier=modifier)[0].locations]
    assert hits == list(range(1, highest + 1))


def test_a_modifier_needs_atak_in_the_formula():
    with pytest.raises(Refusal, match="klo-modifier-unused"):
        fighter(to_hit="1k20 <= Siła").attack("S+1", modifier=2)


def test_attributes_are_edited_like_the_figures_and_wounds_leave_them():
    sheet = fighter("siła woli 7 sila 3 Obrona magiczna 2 Life C1").edit("Siła +2 obrona magiczna 0").sheet
    assert sheet.attributes == {"Siła Woli": 7, "Siła": 5}
    assert KLO.figures(sheet) | {"Obrona": 2, "Siła": 5, "Ловкость": 0} == KLO.figures(sheet)


def test_bonuses_follow_an_attribute_that_the_table_has_respelt():
    sheet = fighter("Siła 4 Krzepki [Siła+1, testy Siła+2]").sheet
    with own_names.under({"attributes": "SILA"}):
        assert checks.figure(sheet, "SILA", 0) == 4 + 1 + 2


@pytest.mark.parametrize("formula", ["1k6 <= Atak", "1k4+Obrona < 1k4+Atak+Siła"])
@pytest.mark.parametrize("line", ["S+?x4 ogień/slashing", "L+1k4x5 lód ignores armour"])
def test_odds_equal_brute_force(formula, line):
    def events(strikes, work):
        return {"hit": bool(strikes[0].locations), "mean": work.sheet.box}

    question = Question(
        target=fighter("", MAIL, "+2 ogień+3 stacks").sheet,
        attacker=fighter("Siła 1").sheet,
        blow=Gear(line),
        situation=Situation(modifier=-2),
        house=NAMES | {"to_hit": formula, "wear": "1k2"},
    )
    answer = odds(question)
    assert {"hit": answer.chances["hit"], "mean": answer.mean_damage} == tally(KLO, question, events)


def test_hits_to_fell_count_the_wear():
    target = fighter("", "2KLO+5 WYT 4", "+6 WYT 6 stacks", wear="1k2")
    start = target.sheet
    sheets = {}

    def after(key, dice):
        target.sheet = sheets[key]
        left = list(dice)
        strike = KLO.aim_damage("L+1k3x7", 1, None, Situation(), TypedDice(None), None)[0]
        return target.do(KLO.land, strike, "take", False, dice=lambda sides: left.pop(0)).sheet

    def hits_left(sheet):
        sheets[repr(sheet)] = sheet
        return Fraction(0) if sheet.box >= 13 else mean(repr(sheet))

    @cache
    def mean(key):
        return 1 + sum(hits_left(after(key, dice)) for dice in product((1, 2, 3), (1, 2))) / 6

    assert odds(Question(target=start, blow="L+1k3x7", house=target.house)).hits_to_fell == hits_left(start)
