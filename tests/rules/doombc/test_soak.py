import pytest

from rules.doombc.damage.steps import BreachChecked, FieldRolled, Soaked
from rules.doombc.effects.steps import Reminder, Triggered
from tests.support.fighter import PASS, Fighter


@pytest.mark.parametrize(
    ("stats", "armour", "line", "strike", "soak"),
    [
        ("T 42", [], "1", {}, 4),
        ("T 42 Unnatural T(4) Daemonic(2)", [], "1", {}, 10),
        ("", ["6"], "1 X Pen 4", {}, 2 + 3),
        ("", ["6"], "1 X Pen 4", {"pen_factor": 2}, 0 + 3),
        ("", ["1/2/3/4"], "1", {"at": "head"}, 1 + 3),
        ("", ["1/2/3/4"], "1", {"at": "left_arm"}, 3 + 3),
        ("", ["1/2/3/4"], "1", {"at": "right_leg"}, 4 + 3),
        ("", ["1/2/3/4/5/6"], "1", {"at": "left_arm"}, 4 + 3),
        # Pieces do not add; natural armour does.
        ("", ["3", "5"], "1", {}, 5 + 3),
        ("Natural Armour(2) Machine(1)", ["5"], "1", {}, 5 + 2 + 3),
        ("", ["4 E+3", "5"], "1 E(Ls)", {}, 7 + 3),
        ("", ["4 E+3", "5"], "1 R", {}, 5 + 3),
        ("", ["4 E(Ls)+2"], "1 E(Fl)", {}, 4 + 3),
        ("", ["0/4/0/0 E+3"], "1 E", {"at": "head"}, 3),
        # Subtypes.
        ("", ["4 Soft"], "1 I", {}, 4 + 3),
        ("", ["4 Soft"], "1 I(Cr)", {}, 3),
        ("", ["4 Soft", "2"], "1 I(Cr)", {}, 2 + 3),
        ("", ["6 Conductive, E+2", "3"], "1 E(El)", {}, 3 + 3),
        ("", ["6 Conductive"], "1 E", {}, 6 + 3),
        ("", ["4 Flak"], "1 X(Fr)", {}, 8 + 3),
        ("", ["4 Flak, X+1"], "1 X(Fr)", {}, 9 + 3),
        ("", ["4 Flak"], "1 X(Fr) direct", {}, 4 + 3),
        ("", ["4 Flak"], "1 X", {}, 4 + 3),
        # Weak spots.
        ("", ["8"], "1", {"weak_spot": "joint"}, 2 + 3),
        ("", ["8 Soft"], "1", {"weak_spot": "joint"}, 8 + 3),
        ("Natural Armour(2)", ["8"], "1", {"weak_spot": "eye", "at": "head"}, 2 + 3),
        # Primitive and Lance.
        ("", ["4"], "1 R Primitive", {}, 8 + 3),
        ("", ["10"], "1 R Primitive", {}, 16 + 3),
        ("", ["4 Primitive"], "1 R Primitive", {}, 4 + 3),
        ("", ["4 Primitive", "4"], "1 R Primitive", {}, 8 + 3),
        ("", ["5 Primitive", "4"], "1 R Primitive", {}, 5 + 3),
        ("", ["30"], "1 E Pen 6 Lance", {"cover": 4}, 20 - 6 + 3),
        # Cover.
        ("", ["2"], "1 Pen 3", {"cover": 6}, 5 + 3),
        ("", [], "1 E Blast(3)", {"cover": 4}, 8 + 3),
        ("", [], "1 X Blast(3)", {"cover": 4}, 12 + 3),
        ("", [], "1 X(Fr) Blast(3)", {"cover": 4}, 16 + 3),
        ("", [], "1 E Spray", {"cover": 4}, 3),
        ("", [], "1 E(Ls)", {"cover": 4, "clear_cover": True}, 3),
        ("", [], "1 E(Ls)", {"cover": 4}, 4 + 3),
        ("", [], "1 E", {"cover": 4, "clear_cover": True}, 4 + 3),
        # T.b, and the ways round soak.
        ("Unnatural T(4)", [], "1 Felling(3)", {}, 4),
        ("Unnatural T(4) Daemonic(2)", [], "1 Felling(9)", {}, 5),
        ("Daemonic(4)", ["2"], "1 Force", {}, 2 + 3),
        ("Daemonic(4)", ["2"], "1 Sanctified", {}, 2 + 3),
        ("", ["9"], "1 unsoakable", {"cover": 4}, 0),
        ("", ["9"], "1 ignores armour", {"cover": 4}, 3),
        ("W 55 Daemonic(4)", ["9"], "1 Warp Weapon", {"cover": 4}, 5),
    ],
)
def test_soak(stats, armour, line, strike, soak):
    assert Fighter(stats, *armour).hit(line, **strike).step(Soaked).total == soak


@pytest.mark.parametrize(("points", "line", "left"), [(5, "", 3), (1, "", 1), (7, "Pen 2", 2), (5, "Primitive", 6)])
def test_crushing_ignores_half_of_head_armour_rounded_down(points, line, left):
    target = Fighter("", str(points)).hit(f"20 I(Cr) {line}", PASS, at="head")
    assert target.lost == 20 - left - 3


def test_spare_pen_is_not_damage():
    assert Fighter("", "2").hit("7 Pen 12").lost == 4


def test_a_soaked_hit_neither_hurts_nor_heals():
    assert Fighter("T 40 Wounds 5/12").hit("3").sheet.wounds == 5


def test_toxic_damage_does_nothing_to_what_is_not_living():
    target = Fighter("not living")
    before = target.sheet
    assert target.hit("1d10+20 C(Tx) Toxic(2), Corrosive(3)", 10).sheet == before
    assert target.hit("10 C").lost == 7


def test_fire_reminds_of_flammables_and_sets_nobody_alight():
    target = Fighter().hit("5 E(Fl)")
    assert target.step(Reminder).consequence.do == "ignites"
    assert not target.kinds


@pytest.mark.parametrize(
    ("house", "points", "line", "cover", "threshold"),
    [
        ("page", 6, "Pen 2", 0, 10),
        ("pen_first", 6, "Pen 2", 0, 8),
        ("page", 4, "I(Cr) Pen 1", 0, 11),
        ("pen_first", 4, "I(Cr) Pen 1", 0, 9),
        ("page", 4, "Pen 5", 3, 6),
        ("pen_first", 4, "Pen 5", 3, 4),
        ("pen_first", 4, "Pen 2", 3, 9),
        ("page", 2, "Pen 9", 0, 0),
        ("page", 4, "R Primitive", 0, 16),
    ],
)
def test_armour_is_breached_by_damage_over_the_threshold(house, points, line, cover, threshold):
    for damage, breached in ((threshold, False), (threshold + 1, True)):
        target = Fighter("", str(points), breach=house).hit(f"{damage} {line}", cover=cover)
        assert target.step(BreachChecked).breached is breached


def test_a_hit_can_wound_without_breaching():
    target = Fighter("", "6").hit("11 Rad(2)")
    assert target.step(BreachChecked) == BreachChecked(breached=False, wounded=True, threshold=12)
    assert (target.lost, target.sheet.value("T")) == (2, 30)


def test_a_hit_can_breach_without_wounding():
    target = Fighter("T 55 Unnatural T(5)", "3").hit("12 Rad(2)")
    assert (target.lost, target.sheet.value("T")) == (0, 53)


def test_a_warp_weapon_never_breaches():
    assert Fighter().hit("15 Warp Weapon, Rad(2)").sheet.value("T") == 30


@pytest.mark.parametrize(("roll", "lost", "kinds"), [(36, 7, set()), (35, 0, set()), (10, 0, {"field_down"})])
def test_force_field(roll, lost, kinds):
    target = Fighter("Field 35/10").hit("10", roll)
    assert (target.lost, target.kinds) == (lost, kinds)


def test_a_force_field_rolls_only_if_the_hit_would_wound_or_trigger_a_quality():
    assert not Fighter("Field 35/10").hit("3").all(FieldRolled)
    assert not Fighter("Field 35/10").hit("3 Flame", 20).all(Triggered)


def test_a_field_that_is_down_does_not_roll():
    assert Fighter("Field 35/10").hit("10", 5).hit("10").lost == 7
