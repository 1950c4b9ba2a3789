"""Gear as people write it is read rightly from every source, or is refused with the cause."""

import pytest

from bot.service import odds
from bot.service.gear.requests import AddGear, EditWeapon
from rules.doombc.notation import read_armour, read_weapon
from rules.orders import Situation
from tests.service.files.test_cells_and_blocks import cell
from tests.service.files.test_gear_reader import BLOCK, made, points
from tests.support.library import haul_of, lines_of, report_of
from tests.support.refusals import refused


async def from_every_source(table, kind, text):
    """The lines that a command, a cell and a printed block make of one item."""
    heading = "Armour" if kind == "armour" else "Weapons"
    await table.new("K", "Wounds 9")
    await table.do(AddGear(kind, text, "K"))
    block, _ = await made(table, f"{BLOCK}{heading}: {text}")
    sheets = [await table.sheet("K"), cell(heading, text).sheet, block]
    return {tuple(gear.line for gear in sheet.carried(kind)) for sheet in sheets}


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Flak Vest Max.A 40", "0/4/0/0 Flak, Hard, Max.A 40"),
        ("Flak Vest (Max Agility 40)", "0/4/0/0 Flak, Hard, Max.A 40"),
        ("Flak Vest, Max.A: 40", "0/4/0/0 Flak, Hard, Max.A 40"),
        ("Flak Vest Gorget(8)", "0/4/0/0 Flak, Hard, Gorget(8), Max.A 55"),
        ("Flak Vest Field 30/5", "0/4/0/0 Flak, Hard, Max.A 55, Field 30/5"),
        ("Панцирь 5 Макс. ловкость 40", "5/5/5/5 Max.A 40"),
        ("Plate Mk 4 (9)", "9/9/9/9"),
        ("Old Ironsides 12", "12/12/12/12"),
        ("Old Ironsides: 15", "15/15/15/15"),
        ("Relic Armour 15", "15/15/15/15"),
        ("Dreadnought 35", "35/35/35/35"),
        ("Pauldrons (3 Arms)", "0/0/3/0"),
        ("Shield (2 All)", "2/2/2/2"),
        ("Chest plate 4", "0/4/0/0"),
        ("Plate 8 (Body: 10), Max.A 40", "8/10/8/8 Max.A 40"),
        ("Plate 8 All (10 Body)", "8/10/8/8"),
        ("Plate (8, Body 10, Head 9)", "9/10/8/8"),
        ("Панцирь 8 (торс 10)", "8/10/8/8"),
        ("Flak Uniform 2 (Body 5)", "0/5/2/2 Flak, Soft, Undersuit, Max.A 65"),
    ],
)
async def test_armour(doombc, text, line):
    assert await from_every_source(doombc, "armour", text) == {(line,)}


async def test_a_general_figure_and_an_exception(doombc):
    ((line,),) = await from_every_source(doombc, "armour", "Power armour 8 (Body 10)")
    assert read_armour(line).points == (8, 10, 8, 8, 8, 8)
    assert points((await made(doombc, "Wounds 9 AP 8 (Body 10) T 30"))[0]) == (8, 10, 8, 8)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Plate Max.A 40", "number-is-no-armour"),
        ("Plate Weight 15", "number-is-no-armour"),
        ("Refractor Field 30", "number-is-no-armour"),
        ("Flak Vest Mk 2", "number-is-no-armour"),
        ("Plate p. 9", "number-is-no-armour"),
        ("Rosarius 50", "number-is-no-armour"),
        ("Plate Heft 15", "number-may-be-no-armour"),
        ("Plate 5, Heft 15", "number-may-be-no-armour"),
        ("Plate 8 (10)", "word-unknown"),
        ("Pauldrons 3", "armour-without-places"),
        ("Storm Shield (AP 4)", "armour-without-places"),
        ("Щит 2", "armour-without-places"),
        ("Naramienniki 3", "armour-without-places"),
    ],
)
async def test_armour_that_would_be_a_guess(doombc, text, code):
    await doombc.new("K", "Wounds 9")
    with refused(code):
        await doombc.do(AddGear("armour", text, "K"))
    with refused(code):
        cell("Armour", text)
    with refused(code):
        await made(doombc, f"{BLOCK}Armour: {text}")


async def test_a_shield_whose_name_is_given_apart(doombc):
    await doombc.new("K", "Wounds 9")
    with refused("armour-without-places"):
        await doombc.do(AddGear("armour", "2", "K", name="Shield"))
    assert "does not say what it covers" in report_of(await haul_of("Name,AP\nShield,2\nPlate,5"))


@pytest.mark.parametrize("weight", ["Weight 15", "вес 15"])
def test_a_weight_is_no_piece_of_armour(weight):
    read = cell("Armour", f"Plate 5, {weight}")
    assert [gear.line for gear in read.sheet.armour] == ["5/5/5/5"]
    assert [step.names for step in read.steps if "left-out" in repr(step)] == [(weight,)]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Kolczuga WYT 30", "1KLO+3 slashing+5 blunt-5 WYT 30"),
        ("Kolczuga (WYT 30)", "1KLO+3 slashing+5 blunt-5 WYT 30"),
        ("Kolczuga sieczne 2, IN-1", "1KLO+3 slashing+2 blunt-5 WYT 65 IN-1"),
    ],
)
def test_a_labelled_figure_in_klo(text, line):
    assert [gear.line for gear in cell("Armour", text, "klo").sheet.armour] == [line]


def test_klo_armour_without_its_protection():
    with refused("number-is-no-armour"):
        cell("Armour", "Kubrak WYT 30", "klo")


@pytest.mark.parametrize(
    "text",
    [
        "Hand Cannon 1d10+4 I Pen 2",
        "Old Scrapgun (1d10+3 E)",
        "Ржавый автомат (1d10+3 I)",
        "Zapper (Pistol; 10m; 1d10 I)",
        "Zapper (1d10 I; Clip 6)",
        "Zapper (1d10 E Overheats)",
        "Betsy (1d10+3 I Accurate)",
        "Star Spear (1d10 E(Ls))",
    ],
)
async def test_a_gun_without_a_range_is_no_melee_weapon(doombc, text):
    with refused("gun-without-range"):
        cell("Weapons", text)
    sheet, said = await made(doombc, f"{BLOCK}Weapons: {text}")
    assert (sheet.weapons, "lacks its range" in said) == ((), True)


@pytest.mark.parametrize(
    ("header", "text"),
    [
        ("Weapons", "Betsy (1d10+3 I)"),
        ("Weapons", "Thunderhammer (2d10 E)"),
        ("Weapons", "Crozius (1d10 E Power Field)"),
        ("Weapons", "Old Chainaxe (1d10 R Reliable)"),
        ("Melee weapon", "Zapper (1d10 E)"),
    ],
)
def test_a_melee_weapon_needs_no_range(header, text):
    assert read_weapon(cell(header, text).sheet.weapons[0].line)[1].reach == "melee"


async def test_energy_without_a_range_is_melee_only_as_a_book_prints_it(doombc):
    with refused("gun-without-range"):
        cell("Weapons", "Grasp (1d10+6 E)")
    sheet, _ = await made(doombc, f"{BLOCK}Weapons: Grasp (1d10+6 E)")
    assert sheet.weapons[0].line == "melee 1d10+6 E printed"


async def test_a_block_says_what_it_took_as_melee(doombc):
    sheet, said = await made(doombc, f"{BLOCK}Weapons: Rifle Butt (1d5+4 I)")
    assert (read_weapon(sheet.weapons[0].line)[1].reach, "taken as a melee weapon" in said) == ("melee", True)


@pytest.mark.parametrize("header", ["Name,Damage", "Name,Line"])
async def test_a_library_skips_a_gun_without_a_range(header):
    haul = await haul_of(f"{header}\nScrap Rifle,1d10+3 I\nShiv,1d5 R")
    assert (len(haul.entries), len(haul.skipped)) == (1, 1)


@pytest.mark.parametrize(
    ("figures", "line"),
    [
        ("Проб 2", "Pen 2"),
        ("Проб. 2, Tearing", "Pen 2 Tearing"),
        ("Pen 4; Clip 24; Rld Full; Tearing", "Pen 4 Tearing, Clip 24, Rld Full"),
        ("Clip 24 Rld Half Tearing", "Tearing, Clip 24, Rld Half"),
        ("Rld 2 Full Tearing", "Tearing, Rld 2 Full"),
        ("Перезарядка полное", "Перезарядка полное"),
    ],
)
async def test_pen_and_reload(doombc, figures, line):
    found = await from_every_source(doombc, "weapon", f"Zapper (90m; S/2/-; 1d10+5 X; {figures})")
    assert found == {(f"90m S/2/- 1d10+5 X {line}",)}


async def test_a_russian_column_of_pen():
    rows = "Name,Класс,Урон,Проб.\nТесак,рукопашное,1d10 R,2"
    assert await lines_of(rows) == {"Тесак": ("weapon", "melee 1d10 R Pen 2")}


@pytest.mark.parametrize(
    ("weapon", "typed", "options", "dealt"),
    [
        ("Lasgun (1d10+7 E)", "lasgun", {"attacker": "Ada"}, 5 + 7),
        ("Lasgun (1d10+7 E)", "Lasgun", {}, 5 + 3),
        ("Old Tooth: melee 1d10+2 R", "old tooth", {"attacker": "Ada"}, 5 + 2 + 4),
        ("Sword of Ages: melee 1d10+6 R", "Sword", {"attacker": "Ada"}, 5 + 4),
    ],
)
async def test_damage_takes_the_named_attackers_own_weapon(doombc, weapon, typed, options, dealt):
    await doombc.new("Ada", "S 42 Wounds 9", weapon=weapon)
    await doombc.new("K", "T 30 Wounds 20")
    await doombc.damage("K", typed, dice=[5], **options)
    assert (await doombc.sheet("K")).wounds == 20 - (dealt - 3)


async def test_odds_take_it_too_and_special_ammunition_is_not_ignored(doombc):
    await doombc.new("Ada", "Wounds 9", weapon="Betsy: 100m S/3/- 1d10+7 X")
    await doombc.new("K", "T 30 Wounds 20")
    asked = await doombc.ask(odds.ask, "K", "Betsy", None, "Ada", Situation())
    assert asked.question.blow == "100m S/3/- 1d10+7 X"
    await doombc.do(EditWeapon("Betsy", "Ada", round="kraken"))
    with refused("round-needs-attack"):
        await doombc.damage("K", "Betsy", attacker="Ada")


@pytest.mark.parametrize("text", ["Plate Bulk 15", "Plate Durability 15", "Панцирь прочность 15", "Zbroja poziom 3"])
async def test_a_label_of_another_game_is_no_armour(doombc, text):
    await doombc.new("K", "Wounds 9")
    with refused("number-is-no-armour"):
        await doombc.do(AddGear("armour", text, "K"))


@pytest.mark.parametrize(
    ("name", "text", "points"),
    [
        ("Helmet", "2", (2, 0, 0, 0, 0, 0)),
        ("Old vest", "3 Good.Q", (0, 3, 0, 0, 0, 0)),
        ("Helmet", "2 All", (2,) * 6),
        ("Plate", "5", (5,) * 6),
    ],
)
async def test_a_name_given_apart_says_what_a_lone_figure_covers(doombc, name, text, points):
    await doombc.new("K", "Wounds 9")
    await doombc.do(AddGear("armour", text, "K", name=name))
    (worn,) = (await doombc.sheet("K")).armour
    assert read_armour(worn.line).points == points
    assert ("Good.Q" in worn.line) == ("Good.Q" in text)
