"""The types, ratings and profiles that Foundry's packs leave out of an item's fields. All items are invented."""

import pytest

from bot.service.care.requests import AddEffect
from bot.service.characters.requests import Spawn
from bot.service.library.requests import AddToLibrary
from bot.service.tables.requests import SetHouseRule
from rules.doombc.foundry import from_item
from rules.doombc.notation import read_armour, read_weapon
from rules.files.importing import FileNote
from tests.support.files import import_sheets
from tests.support.library import actor, armour, import_library, item, weapon
from tests.support.refusals import refused

GUN = {"weaponClass": "basic", "range": 50, "rof_single": 1}
THROWN = {"weaponClass": "thrown", "range": 0}


def line_of(document):
    kind, line, _ = from_item(document)
    assert line == str(read_weapon(line)[1] if kind == "weapon" else read_armour(line))
    return line


def props(*keys):
    return {"weaponProps": [{"key": key, "rating": 2} if key == "rad" else {"key": key} for key in keys]}


def power(damage, **system):
    return item("Mind Lance", "psychicPower", **{"damage": damage, "damageType": "energy", "penetration": 0} | system)


@pytest.mark.parametrize(
    ("name", "stored", "fields", "right"),
    [
        ("Давилка", "impact", GUN | {"weaponType": "grav"}, "I(Cr)"),
        ("Щиток", "impact", {"weaponType": "power", "profileLabel": "Тарг"}, "E"),
        ("Резак", "impact", {"profileLabel": "Нож"}, "R"),
        ("Колотушка", "impact", {"profileLabel": "Молот"}, "I(Cr)"),
        ("Плеть", "impact", {"profileLabel": "Кнут"}, "I"),
        ("Малая Фраг Пушка", "impact", GUN, "X(Fr)"),
        ("Шарик", "impact", THROWN | {"weaponType": "grenade"} | props("tearing"), "X(Fr)"),
        ("Шарик", "impact", THROWN | {"weaponType": "rocket"} | props("rad"), "X(Fr)"),
        ("Шашка", "impact", THROWN | {"weaponType": "explosive"} | props("tearing"), "X"),
        ("Старая Автопушка", "impact", GUN, "X"),
        ("Пугач", "impact", GUN | {"weaponType": "solid"}, "I"),
        ("Луч", "energy", GUN | {"weaponType": "laser"}, "E(Ls)"),
        ("Тёмнопламенное Ружьё", "energy", GUN, "E(Ls)"),
        ("Жезл", "energy", {"weaponType": "shock"}, "E(El)"),
        ("Дуга", "energy", GUN | props("arc"), "E(El)"),
        ("Дуга", "energy", props("arc"), "E"),
        ("Гальванический Пугач", "energy", GUN, "E(El)"),
        ("Горелка", "energy", GUN | {"weaponType": "flame"}, "E(Fl)"),
        ("Горелка", "energy", GUN | props("flame"), "E(Fl)"),
        ("Горелка", "energy", GUN | props("flame", "warpWeapon"), "E"),
        ("Игла", "chemical", GUN | props("toxic"), "C(Tx)"),
        ("Игла", "chemical", GUN | props("toxic", "corrosive"), "C"),
        ("Зуболом", "chemical", GUN | props("toxic"), "C"),
        ("Bolas / Бола", "impact", THROWN, "I(Cr)"),
        ("Большая Бола", "impact", THROWN, "I"),
        ("Луч", "energy", GUN | {"weaponType": "laser", "damageSubtype": "flame"}, "E(Fl)"),
        ("Шарик", "impact", THROWN | {"damageSubtype": "fragmentation"}, "X(Fr)"),
        ("Пасть", "energy", {"special": "E(Fl); кусает."}, "E(Fl)"),
    ],
)
def test_a_weapon_gets_its_type(name, stored, fields, right):
    assert read_weapon(line_of(weapon(name, damageType=stored, **fields)))[1].damage.full_type == right


@pytest.mark.parametrize(
    ("keys", "special", "qualities"),
    [
        (["toxic"], "Toxic: 4", "Toxic(4)"),
        (["toxic"], "Хват 1р. Toxic: 4, 3d10. Жжётся.", "Toxic(4, 3d10)"),
        (["flame", "linger"], "Flame: 2d10. Linger: 1d5", "Flame(2d10), Linger(1d5)"),
        (["flame"], "Flame: жжёт и призраков", "Flame"),
        (["corrosive"], "Corrosive: 1d5. Версия Легиона: Blast (4), Corrosive (9).", "Corrosive(1d5)"),
        (["concussive"], "Версия Легиона: 2d10 X, Concussive (3).", "Concussive"),
        (["crippling"], "Crippling: бPR", "Crippling(PR)"),
        ([], "Моды: 5), Tearing. Rad (1d10", "Rad(1d10+5), Tearing"),
        ([], "Хват 1р. Моды: 6), Shocking. Arc (6/2d10", "Shocking, Arc(6/2d10+6)"),
        ([], "Моды: Scope, Reliable", "Reliable"),
        (["warp"], "", "Warp Weapon"),
    ],
)
def test_ratings_and_qualities_are_taken_from_the_text(keys, special, qualities):
    assert line_of(weapon("W", special=special, **props(*keys))) == f"melee 1d10+3 R {qualities}"


def test_strength_is_added_to_a_bow_and_not_to_a_missile():
    missile = weapon("Ракета", "3d10", damageType="impact", weaponType="rocket", **THROWN)
    bomb = weapon("Заряд", "3d10", damageType="impact", weaponType="explosive", **THROWN)
    bow = weapon("Лук", "1d10-3", special="Урон 1d10−3+S.b R (тугой).", **GUN)
    assert [line_of(each) for each in (missile, bomb, bow)] == [
        "0m S/-/- 3d10 X",
        "grenade 3d10 X",
        "50m S/-/- 1d10-3+S.b R",
    ]


def test_other_figures_in_the_text_are_mentioned():
    for document in (weapon("W", special="В упор +2 Dmg."), armour("W", special="Щит-дефлектор 1–20/–.")):
        assert FileNote("more-in-text", ("W",)) in from_item(document)[2]
    assert from_item(weapon("W", special="Меч; Хват 1р; Досягаемость 2–4"))[2] == []


def test_power_armour_without_tags_has_its_kinds():
    assert line_of(armour("Plate", 8, armorType="power")) == "8/8/8/8 Hard, Heavy, Sealed"
    assert line_of(armour("Plate", 8, armorType="power", properties=["open"])) == "8/8/8/8 Open"


@pytest.mark.parametrize(
    ("document", "line"),
    [
        (power("PRd10+2", penetration="PR*3"), "power W+0 bolt PRd10+2 E Pen PR*3"),
        (power("1d10+эPR", testChar="cor", testMod=-10), "power Cor-10 bolt 1d10+PR E"),
        (
            power("PRd10", effect="Профиль: PRd10 I(Cr), Pen 0, Snare (½PR окр.▲), Tearing."),
            "power W+0 bolt PRd10 I(Cr) Snare((PR+1)/2), Tearing",
        ),
        (power("1d10", testChar="psyniscience"), "power Psyniscience+0 bolt 1d10 E"),
        (power("1d10", testChar="per", discipline="divination"), "power Psyniscience+0 bolt 1d10 E"),
        (
            power("1d10+2×PR", effect="Психический Шторм. Профиль: 10м, 1d10+2×PR E(El), Pen PR, Shocking. Больно."),
            "power W+0 storm 1d10+2*PR E(El) Pen PR Shocking",
        ),
        (power("2d10", effect="Rng | Dmg | Pen\n– | 2d10 E | PR | Blast (3)"), "power W+0 bolt 2d10 E Pen PR Blast(3)"),
    ],
)
def test_a_power(document, line):
    assert line_of(document) == line


def test_a_formula_that_cannot_be_rolled_is_refused_by_its_field():
    with refused("file-value", field="damage"):
        from_item(power("1d10+ceil(СУ/2)"))


async def test_a_power_throws_pr_dice_and_is_tested_on_its_skill(doombc):
    lance = power("PRd10", testChar="psyniscience")
    await import_sheets(
        doombc, actor("Seer", lance, psyker={"rating": 3}, skills={"psyniscience": {"rank": "veteran"}})
    )
    await doombc.new("Dummy", "T 5 Wounds 99", npc=True)
    await doombc.do(SetHouseRule("swap_die", "off"))
    await doombc.do(AddEffect("Dummy", "Stunned"))
    await doombc.attack("Dummy", attacker="Seer", roll=35 + 20 + 15 + 1)
    assert (await doombc.sheet("Dummy")).wounds == 99
    await doombc.attack("Dummy", attacker="Seer", roll=35 + 20 + 15, rolled="2 3 4")
    assert (await doombc.sheet("Dummy")).wounds == 99 - 9


def test_a_bonus_to_hit_is_on_the_line():
    assert line_of(weapon("W", attackBonus=-5)) == "melee 1d10+3 R Attack Bonus(-5)"


async def test_a_force_field_is_worn_from_the_library(doombc):
    halo = item("Halo", "forcefield", ratingMax=50, overloadThreshold=5)
    assert line_of(halo) == "0/0/0/0 Field 50/5"
    await import_library(doombc, halo)
    await doombc.do(AddToLibrary("npc", "Saint", "T 5 Wounds 20 AP 2 Field 20", armour="Halo"))
    await doombc.do(Spawn("Saint"))
    await doombc.damage("Saint", "9 I", dice=[50], location="torso")
    assert (await doombc.sheet("Saint")).wounds == 20
    await doombc.damage("Saint", "9 I", dice=[51], location="torso")
    assert (await doombc.sheet("Saint")).wounds == 20 - 7
    with refused("file-no-figures"):
        from_item(item("Robes", "forcefield", ratingMax=0))
