import pytest

from rules.doombc import foundry
from rules.doombc.attack import reactions
from rules.doombc.attack.steps import Jammed
from rules.doombc.character.sheet import ForceField
from rules.doombc.checks.steps import Tested as Rolled
from rules.doombc.damage.steps import Soaked
from rules.doombc.files import gear_columns
from rules.doombc.orders.checks import RollTest
from rules.figures import total
from rules.gear import exact
from rules.gear.item import ItemReader
from rules.gear.lists import read_list
from rules.sheet import Gear, GearFinder
from tests.support.fighter import DOOMBC, FAIL, Fighter
from tests.support.refusals import refused

LASGUN = "100m S/3/- 1d10+3 E(Ls) Reliable"


class ByKey(GearFinder):
    def whole(self, kind, name):
        key = name.lower().replace(" ", "_")
        return DOOMBC.catalogue.gear(kind, key) if key in getattr(DOOMBC.catalogue, kind) else None


def reader(kind="weapon"):
    return ItemReader(kind, gear_columns.notation, ByKey())


@pytest.mark.parametrize(("grade", "jams_from"), [("Poor.Q", 91), ("Good.Q", 100), ("Best.Q", 101)])
def test_a_guns_grade_is_reliability(grade, jams_from):
    shooter = Fighter()
    for roll in (90, 91, 99, 100):
        shooter.attack(f"30m S/-/- 5 {grade}", roll)
        assert bool(shooter.all(Jammed)) == (roll >= jams_from)
        assert shooter.step(Rolled).target == 40


@pytest.mark.parametrize(("grade", "bonus", "damage"), [("Poor.Q", -10, 8), ("Good.Q", 5, 8), ("Best.Q", 10, 9)])
def test_a_melee_weapons_grade_is_on_all_its_tests(grade, bonus, damage):
    fighter = Fighter().arm(f"melee 5 {grade}")
    (strike,) = fighter.attack(f"melee 5 {grade}", 14)
    assert fighter.step(Rolled).target == 40 + bonus
    assert total(reactions.figures(fighter.sheet, "parry")) == bonus
    assert Fighter().take(strike).lost == damage - 3


def test_a_printed_line_has_its_damage_already():
    (strike,) = Fighter().attack("melee 9 printed, Best.Q", 14)
    assert Fighter().take(strike).lost == 6


@pytest.mark.parametrize(
    ("worn", "spot", "points"),
    [
        ("8 Best.Q", None, 9),
        ("8 Best.Q", "joint", 5),
        ("8 Best.Q", "eye", 2),
        ("8 Good.Q", "joint", 2),
        ("8 Soft, Best.Q", "joint", 9),
        ("0/8/8/8 Best.Q", None, 0),
        ("0/8/8/8 Best.Q", "eye", 0),
    ],
)
def test_the_best_armour_has_more_points(worn, spot, points):
    assert Fighter("", worn).hit("1 R", at="head", weak_spot=spot).step(Soaked).armour == points


@pytest.mark.parametrize("worn", [["4 Good.Q"], ["4 Best.Q"], ["4 Good.Q", "2 Best.Q"]])
def test_good_armour_guards_weak_spots_once(worn):
    attacker = Fighter()
    attacker.attack("melee 5", FAIL, targets=[Fighter("", *worn)], weak_spot="joint")
    assert attacker.step(Rolled).target == 40 - 40 - 10


@pytest.mark.parametrize(("worn", "target"), [("4 Poor.Q", 20), ("0/0/0/0 Field 35/10, Poor.Q", 30)])
def test_poor_armour_hampers_agility(worn, target):
    assert Fighter("", worn, worn).carry_out_order(RollTest("A", 0), 50).step(Rolled).target == target


@pytest.mark.parametrize(("grade", "overload"), [("Poor.Q", 20), ("(Good.Q)", 5), ("Высшее", 1)])
def test_a_fields_grade_moves_its_overload(grade, overload):
    assert Fighter(f"Field 35/10 {grade}").sheet.field == ForceField(35, overload)
    for roll in (overload, overload + 1):
        wearer = Fighter("", f"0/0/0/0 Field 35/10 {grade}").hit("9 R", roll)
        assert ("field_down" in wearer.kinds) == (roll == overload)


@pytest.mark.parametrize(
    "text",
    [
        "Lasgun (Best.Q)",
        "best.q lasgun",
        "Lasgun Best.Q",
        "Lasgun, Best.Q",
        "Lasgun [Высшее]",
        "Lasgun (best quality)",
        "Lasgun высшего качества",
        "Lasgun (najlepsza jakość)",
        "Lasgun (Best.Q) x2",
    ],
)
def test_a_grade_beside_a_name_keeps_the_entry(text):
    first, second = read_list(reader(), f"{text}, Autogun").items
    assert (first.gear, second.gear.key) == (Gear(f"{LASGUN}, Best.Q", "lasgun"), "autogun")


@pytest.mark.parametrize(
    ("kind", "text", "line"),
    [
        ("weapon", "Хорошее копье: melee 1d10 R", "melee 1d10 R"),
        ("weapon", '"Best.Q": melee 1d10 R', "melee 1d10 R"),
        ("weapon", "Club (Best.Q): melee 1d10 I Primitive", "melee 1d10 I Best.Q"),
        ("weapon", "Club (1d10 I; Poor.Q; Primitive)", "melee 1d10 I Primitive, Poor.Q"),
        ("weapon", "Lasgun (Comm.Q)", LASGUN),
        ("armour", "Heavy Leathers (Best.Q)", "0/1/1/1 Soft, Undersuit, Best.Q"),
        ("armour", "Plate 8 (Good.Q)", "8/8/8/8 Good.Q"),
    ],
)
def test_lines_with_a_grade_survive_an_export(kind, text, line):
    gear = reader(kind).read(text).gear
    assert gear.line == line
    if not gear.key:
        assert reader(kind).read(exact.write(kind, gear, gear_columns.notation, ByKey())).gear == gear


def test_two_grades_are_refused():
    with refused("words-clash"):
        reader().read("Lasgun (Best.Q), Poor.Q")
    with refused("words-clash"):
        DOOMBC.read_gear("armour", "4 Good.Q, Poor.Q")


def test_a_spreadsheet_gives_a_grade_in_a_column_or_a_name():
    assert gear_columns.gear_column("Качество") == "craftsmanship"
    club = {"name": "Club", "damage": "melee 1d10 I"}
    for cells in ({"craftsmanship": "good"}, {"name": "Club (Good.Q)"}):
        assert gear_columns.gear_line("weapon", club | cells).line == "melee 1d10 I Good.Q"
    with refused("file-choice"):
        gear_columns.gear_line("weapon", club | {"craftsmanship": "superb"})


@pytest.mark.parametrize(
    ("kind", "system", "line"),
    [
        ("armor", {"body": 8}, "0/8/0/0 Best.Q"),
        ("forcefield", {"ratingMax": 35, "overloadThreshold": 10}, "0/0/0/0 Field 35/1"),
        ("weapon", {"weaponClass": "melee", "damage": "1d10", "damageType": "rending"}, "melee 1d10 R Best.Q"),
    ],
)
def test_foundry_gives_the_grade_once_and_not_to_drukhari_gear(kind, system, line):
    item = {"name": "Relic", "type": kind, "system": system | {"quality": "best"}}
    assert foundry.from_item(item)[1] == line
    item["system"]["drukhari"] = True
    _, plain, notes = foundry.from_item(item)
    assert plain == line.replace(" Best.Q", "").replace("35/1", "35/10")
    assert "craft" in [note.why for note in notes]
