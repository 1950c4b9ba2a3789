import pytest

from rules.dice import Dice, Draw, TypedDice, parse, roll
from rules.errors import Term
from rules.parsing.text import fold, label
from tests.support.dice import Script
from tests.support.fighter import DOOMBC, KLO, Fighter
from tests.support.notation import assert_refused_at
from tests.support.refusals import refused


@pytest.mark.parametrize(
    ("notation", "dice", "total"),
    [
        ("1d10 + -2", [7], 5),
        ("0d10+3", [], 3),
        ("2+1d10x3", [4], 14),
        ("(k6+1)×2", [4], 10),
        ("1d10/2", [7], 3),
        ("10−d6–1", [4], 5),
        ("3d6kh2", [2, 6, 3], 9),
        ("2d10kl", [8, 3], 3),
        ("d%", [100], 100),
    ],
)
def test_rolling(notation, dice, total):
    assert roll(parse(notation), Dice(Script(*dice)), "roll").total == total


@pytest.mark.parametrize("typed", ["2D10", "2K10", "2к10", "2Д10", "2 d10", "2 d 10", "\u00a02d\u200b10 ", "２d１０"])
def test_dice_as_people_type_them(typed):
    assert str(parse(typed)) == "2d10"


@pytest.mark.parametrize(
    ("pointed", "code"),
    [
        *[(text, "dice-unreadable") for text in ("1d10 ▸5", "1▸,5", "1▸.5", "12 ▸d", "1d10▸²", "1d10+▸", "▸", "▸٣d6")],
        ("1d10+5 ▸d10", "dice-count-apart"),
        ("1d0", "die-without-sides"),
        ("1d10/0", "divisor"),
        ("10/1d2", "divisor"),
    ],
)
def test_dice_that_are_refused(pointed, code):
    assert_refused_at(parse, pointed, code)


def sum_of(length):
    return "1" * (2 - length % 2) + "+1" * ((length - 1) // 2)


@pytest.mark.parametrize(
    "read", [parse, DOOMBC.read_damage, lambda points: KLO.read_damage(f"L+{points}")], ids=["dice", "doombc", "klo"]
)
@pytest.mark.parametrize(
    ("what", "most", "over"),
    [
        ("number", "9999", ["10000", "9" * 400]),
        ("dice", "50d6+50d6", ["101d6", "50d6+51d6", "9999999d10"]),
        ("sides", "100d1000", ["1d1001", "1d" + "9" * 400]),
        ("nesting", "(" * 20 + "1" + ")" * 20, ["(" * 21 + "1" + ")" * 21]),
        ("result", "1000*1000", ["1000*1000+1"]),
        ("line", sum_of(498), [sum_of(501), "9" * 6000]),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isalpha() else "",
)
def test_limits(read, what, most, over):
    assert str(read(most)).replace("k", "d").replace("x", "*").strip("L+ I") == most
    for text in over:
        with refused("limit", what=Term("limit", what)):
            read(text)


def test_a_damage_line_at_the_limit_is_rolled_though_its_standard_spelling_is_longer():
    line = "d%+" * 100 + sum_of(200)
    assert len(line) == 500
    assert Fighter("Wounds 999").hit(line, *[1] * 100).lost == 100 + 110 - 3


def test_a_replay_gives_the_same_dice_by_purpose():
    dice = Dice(Script(2), replay=[Draw("damage", 10, 7), Draw("test", 100, 55)])
    assert [dice.roll(100, "test"), dice.roll(10, "damage"), dice.roll(10, "damage")] == [55, 7, 2]


def test_real_dice():
    assert [draw.value for draw in TypedDice("[7, 3]").deal([10, 10, 10])] == [7, 3]
    for text in ("7x", "-3", "1.5"):
        with refused("rolled-unreadable"):
            TypedDice(text)


@pytest.mark.parametrize(
    ("one", "other"), [("Kha’ra", "kha'ra"), ("Łuk długi", "luk dlugi"), ("Пётр", "петр"), ("Kаеl", " KAEL ")]
)
def test_names_match_without_case_accents_or_alphabet(one, other):
    assert fold(one) == fold(other)


def test_names():
    assert label("a" * 60) == "a" * 60
    for name, code in (("a" * 61, "limit"), ("\u200b", "name-empty"), ("a，b", "name-comma")):
        with refused(code):
            label(name)
