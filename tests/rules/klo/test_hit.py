import pytest

from rules.klo import steps
from rules.klo.sheet import box_name
from rules.orders import Situation
from tests.support.fighter import KLO, KloFighter
from tests.support.refusals import refused

LEATHER, MAIL = (KLO.catalogue.armour[key] for key in ("studded_leather", "mail"))


@pytest.mark.parametrize(
    ("line", "armour", "left", "box"),
    [
        ("S+21 slashing", [], 25, 10),
        ("S+21 slashing", [LEATHER], 2, 4),
        ("S+21 piercing", [LEATHER], 2, 4),
        ("S+21 blunt", [LEATHER], 6, 4),
        ("S+21", [LEATHER], 7, 4),
        ("S+21 slashing", [MAIL], 7, 1),
        ("S+3 slashing", [LEATHER], -16, 4),
        ("C+29 blunt", [MAIL], 25, 10),
        ("L+15 piercing", [MAIL], 6, 0),
        ("L+19 piercing", [MAIL], 10, 1),
        ("L+200", [], 204, 13),
    ],
)
def test_a_hit_on_an_unhurt_target(line, armour, left, box):
    target = KloFighter("", *armour).hit(line)
    assert (target.step(steps.PointsReduced).left, target.sheet.box) == (left, box)


def test_spare_klo_stops_a_hit_whatever_its_points_and_says_so():
    target = KloFighter("", "2KLO+5").hit("L+200")
    assert (target.step(steps.Wounded), target.step(steps.ClassLowered).klo) == (steps.Wounded(-1, 0), 2)


@pytest.mark.parametrize(("kind", "box"), [("slashing", "L1"), ("blunt", "S1")])
def test_the_type_modifier_counts(kind, box):
    assert box_name(KloFighter("WYT 4", MAIL).hit(f"S+14 {kind}").sheet.box) == box


@pytest.mark.parametrize(
    ("before", "rung", "after"),
    [
        *[(0, "L", 1), (0, "S", 4), (0, "C", 7), (0, "K", 10), (0, "Ś", 13)],
        *[(4, "L", 5), (4, "S", 7), (4, "C", 10), (4, "K", 13), (2, "Ś", 14), (4, "Ś", 15)],
    ],
)
def test_the_first_wound_marks_its_class_and_later_ones_add_up(before, rung, after):
    assert KloFighter(f"Life {before}").hit(rung).sheet.box == after


@pytest.mark.parametrize(("box", "penalty"), [("L3", 0), ("S1", 1), ("S3", 1), ("C3", 2), ("K1", 3), ("Ś2", 3)])
def test_the_class_of_the_box_sets_the_penalty(box, penalty):
    sheet = KloFighter(f"Life {box}").sheet
    assert box_name(sheet.box) == box
    assert [sheet.value(stat) + penalty for stat in ("Atak", "Obrona", "IN", "WYT")] == [5, 4, 3, 6]


@pytest.mark.parametrize(("stats", "toughness"), [("Life C1", 4), ("WYT 1 Life K1", 0)])
def test_wyt_is_lowered_by_the_penalty_before_the_hit_never_below_zero(stats, toughness):
    assert KloFighter(stats).hit("C+0").step(steps.PointsReduced).toughness == toughness


@pytest.mark.parametrize(
    ("house", "line", "box"),
    [
        ({"negative_points": "lower"}, "S+3 slashing", 1),
        ({"negative_points": "lower"}, "S+10 slashing", 4),
        ({"negative_points": "lower"}, "S-40 slashing", 0),
        ({"class_step": "5"}, "S+29 slashing", 10),
        ({"class_step": "100"}, "S+99 slashing", 4),
    ],
)
def test_house_rules(house, line, box):
    assert KloFighter("", LEATHER, **house).hit(line).sheet.box == box


@pytest.mark.parametrize(
    ("training", "sides"),
    [("untrained", 4), ("proficient", 6), ("specialist", 8), ("master", 10), ("grandmaster", 12), (None, 6)],
)
def test_the_wound_die_comes_from_training(training, sides):
    die = KloFighter().hit("S+?", sides, training=training).step(steps.WoundDie)
    assert (die.sides, die.assumed) == (sides, training is None)


@pytest.mark.parametrize(
    ("line", "die", "rung", "points"),
    [
        *[("S+?x3", 7, 2, 21), ("S+(? x3)", 7, 2, 21), ("S+( x3)", 7, 2, 21), ("S+( x3-1)", 7, 2, 20)],
        *[("L+( x2-1)", 4, 1, 7), ("C+(?x4+1)", 3, 3, 13), ("L+k6x2", 5, 1, 10)],
    ],
)
def test_strength(line, die, rung, points):
    rolled = KloFighter().hit(line, die, training="specialist").step(steps.StrengthRolled)
    assert (rolled.rung, rolled.points) == (rung, points)


def test_an_attack_shows_both_figures_after_penalties_and_takes_a_real_die():
    attacker = KloFighter("Life C1")
    target = KloFighter("Life S1")
    (strike,) = attacker.attack("S+?x3", rolled="7", training="specialist")
    assert (attacker.step(steps.StatShown).value, target.take(strike).step(steps.StatShown).value) == (3, 3)
    assert target.step(steps.StrengthRolled).points == 21
    with refused("rolled-impossible", value=7, sides=6):
        attacker.attack("S+?x3", rolled="7")


def test_a_mortal_wound_awaits_the_gm_and_healing_wakes():
    target = KloFighter().hit("Ś")
    assert (target.sheet.dead, KLO.verdicts.awaited(target.sheet)) == (False, True)
    assert KLO.obstacle(target.sheet, None, Situation()) == "mortal"
    assert not KLO.verdicts.awaited(target.gain("unconscious").sheet)
    assert (target.do(KLO.heal, 1, "wounds").sheet.box, target.kinds) == (12, set())
    assert target.do(KLO.heal, 99, "wounds").sheet.box == 0


def test_time_heals_nothing():
    assert KloFighter("Life S1").rest(9999).sheet.box == 4


def test_one_armour_is_worn_at_a_time():
    assert [gear.line for gear in KloFighter("", MAIL, "+2").sheet.armour] == ["+2"]


def test_turn_order_is_by_in_after_wounds_and_armour():
    assert KloFighter("IN 9 Life S1", "1KLO+3 IN-2").do(KLO.initiative, None).result == (6, 0)
