import pytest

from tests.support.fighter import KLO, KloFighter
from tests.support.notation import assert_refused_at


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        *[(typed, "Ś+3") for typed in ("Ś+3", "ś+3", "S\u0301+3", "Sm+3", "SM + 3")],
        *[(typed, "S+?x3") for typed in ("S+?x3", "s + ? × 3", "S+?*3", "S+?X3", "S+?х3", "S+ x3")],
        *[(typed, "L+1k6x2") for typed in ("L+k6x2", "L+d6x2", "L+1D6*2", "L+к6x2")],
        *[(typed, "S+21 piercing") for typed in ("S+21 kłute", "S+21 KLUTE", "S+21 (kłute)", "kłute, S+21")],
        ("L+( x2–1)", "L+(?x2-1)"),
        ("К+5 дробящие", "K+5 blunt"),
        ("C", "C+0"),
        ("S−3", "S-3"),
    ],
)
def test_wound_lines(typed, line):
    assert KLO.read_damage(typed) == line


@pytest.mark.parametrize(
    ("pointed", "code"),
    [
        ("▸21", "klo-class-missing"),
        ("▸С+5", "klo-class-ambiguous"),
        ("▸Š+5", "klo-class-ambiguous"),
        ("S+2 ▸k6", "dice-count-apart"),
        ("S + ?x3 ▸k8", "dice-count-apart"),
        ("S▸2", "word-unknown"),
        ("k▸6", "word-unknown"),
        ("S+1,▸5", "word-unknown"),
        ("S+2 ▸1", "dice-unreadable"),
        ("S+21 sieczne ▸kłute", "klo-types-apart"),
        ("S+21 ▸siecne", "word-misspelt"),
        ("S+21 (sieczne▸", "line-incomplete"),
    ],
)
def test_wound_lines_that_are_refused(pointed, code):
    assert_refused_at(KLO.read_damage, pointed, code)


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("1KLO + 3 sieczne +5 kłute - obuchowe –5 WYT 65", "1KLO+3 slashing+5 blunt-5 WYT 65"),
        ("2klo+5, IN-2", "2KLO+5 IN-2"),
        ("1КЛО+3", "1KLO+3"),
        ("KLO", "1KLO+0"),
        *[(typed, "+8") for typed in ("+8", "8", "0KLO+8")],
    ],
)
def test_armour_lines(typed, line):
    assert KLO.read_gear("armour", typed).line == line


@pytest.mark.parametrize(
    ("pointed", "code"),
    [("▸sieczne+5", "klo-armour-missing"), ("8,▸5", "word-unknown"), ("+8 blunt+1 blunt+2▸", "said-twice")],
)
def test_armour_lines_that_are_refused(pointed, code):
    assert_refused_at(lambda text: KLO.read_gear("armour", text), pointed, code)


def test_stats_in_any_language():
    sheet = KloFighter("атака: 7, defence=2 wytrzymalosc 9 życie ś1").sheet
    assert (KLO.stat_line(sheet), sheet.box) == ("Atak 7 Obrona 2 IN 3 WYT 9", 13)


@pytest.mark.parametrize(
    ("pointed", "code"),
    [
        ("Atak 5", "stat-required"),
        ("WYT -1", "change-on-new"),
        ("WYT 6 Life ▸S4", "klo-box-unknown"),
        ("WYT 6 Life ▸16", "klo-box-unknown"),
        ("WYT 6 Life ▸С1", "klo-class-ambiguous"),
    ],
)
def test_stats_that_are_refused(pointed, code):
    assert_refused_at(lambda text: KloFighter().do(lambda work: KLO.new_sheet(text, work.scene)), pointed, code)
