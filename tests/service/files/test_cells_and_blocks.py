"""Cells, columns and pasted blocks as people write them."""

import pytest

from bot.render import files
from bot.render.kit.reply import Reader
from bot.service.access import About
from bot.service.care.requests import AddEffect
from bot.service.characters.requests import NewSheet
from bot.service.files import export
from bot.service.gear.requests import AddGear
from bot.service.journal.requests import Undo
from bot.service.library.requests import AddToLibrary
from rules.doombc.character import skills
from rules.doombc.notation import read_armour
from rules.errors import Refusal
from rules.files.faults import each_fault
from rules.files.importing import FileNote
from tests.service.files.test_spreadsheets import workbook
from tests.support.files import import_sheets, read, sheets
from tests.support.refusals import refused
from tests.support.table import ADA, BOR, text_of
from tests.support.table import read as shown

H = "WS BS S T Ag Int Per WP Fel"
V = "41 20 46 45 30 20 25 27 18"


def named(carried):
    return [gear.key or f"{gear.name}: {gear.line}" for gear in carried]


def cell(column, text, rules="doombc"):
    quoted = text.replace('"', '""')
    return read(f'Name,{"WYT" if rules == "klo" else "Wounds"},{column}\nK,9,"{quoted}"', rules)["K"]


@pytest.mark.parametrize(
    ("agility", "dodge", "rank"),
    [(31, "41", 10), (31, "31", 0), (31, "11", -20), (31, "10", 10), (30, "10", 10), (30, "+30", 30), (31, "x", 0)],
)
def test_a_skill_is_its_rank_or_its_total(agility, dodge, rank):
    assert skills.rank(sheets(f"Name,Dodge,Ag,Wounds\nK,{dodge},{agility},9")["K"], "dodge") == rank


@pytest.mark.parametrize("row", ["45,31", "30,30"])
def test_a_skill_that_fits_neither_or_both_is_asked_about(row):
    with refused("skill-figure", file_column="Dodge"):
        read(f"Name,Wounds,Dodge,Ag\nK,9,{row}")


@pytest.mark.parametrize(
    ("text", "weapons"),
    [
        ("Lasgun, Knife, 2 frag grenades", ["lasgun", "knife", "frag"]),
        ("Autogun (4 clips), Lasgun with 3 charge packs", ["autogun", "lasgun"]),
        ("Lasgun + Knife", ["lasgun", "knife"]),
        ("Lasgun+Knife and Krak (3)", ["lasgun", "knife", "krak"]),
        ("Bolter, Knife (1d5 R)", ["bolter", "knife"]),
        ("Frag x2 / 2 knives", ["frag", "knife"]),
        ("Chain sword; болт-пистолет\nBoltgun", ["chainsword", "bolt_pistol", "bolter"]),
        ("Axe: melee 1d10 + 2 R, Tearing, Lasgun", ["Axe: melee 1d10+2 R Tearing", "lasgun"]),
        ("Gun: 30m S/-/- 1d10 I Reliable, Revolver", ["Gun: 30m S/-/- 1d10 I Reliable, Revolver"]),
        ("Shiv (1d5 R), Hook 1d5+1 R Pen 1", ["Shiv: melee 1d5 R", "Hook: melee 1d5+1 R Pen 1"]),
        ("Lasgun (1d10+4), none", ["Lasgun: 100m S/3/- 1d10+4 E(Ls) Reliable"]),
        ("Gun (Pistol; 30m; S/-/-; 1d10 I), Knife", ["Gun: 30m S/-/- 1d10 I pistol", "knife"]),
    ],
)
def test_a_cell_of_weapons(text, weapons):
    assert named(cell("Weapons", text).sheet.weapons) == weapons


@pytest.mark.parametrize(
    ("text", "armour"),
    [
        ("Power armor", ["power_armour"]),
        ("Flak 4", ["Flak: 4/4/4/4 Flak"]),
        ("Flak vest + flak helmet", ["flak_vest", "flak_helmet"]),
        ("Coat (Body 3, Arms 1), Flak Helmet", ["Coat: 0/3/1/0", "flak_helmet"]),
        ("Shell 6, cap 4", ["Shell: 6/6/6/6", "cap: 4/0/0/0"]),
        ("Head 1, Body 4", [": 1/4/0/0"]),
        ("Coat: 3 Body, Arms, Soft", ["Coat: 0/3/3/0 Soft"]),
    ],
)
def test_a_cell_of_armour(text, armour):
    assert named(cell("Armour", text).sheet.armour) == armour


@pytest.mark.parametrize(
    ("column", "text", "found"),
    [
        ("Broń", "Miecz długi S+(?x3)", [("S+(?x3) slashing", None)]),
        (
            "Broń",
            "Miecz długi (specjalista), sztylet",
            [("S+(?x3) slashing", "specialist"), ("L+(?x2-1) piercing", None)],
        ),
        ("Broń", "długi miecz i Topór C + (?x2)", [("S+(?x3) slashing", None), ("C+(?x2)", None)]),
        ("Broń", "Miecz długi (biegły) S+(?x3)", [("S+(?x3) slashing", "proficient")]),
        ("Broń", "Sztylet, specjalista", [("L+(?x2-1) piercing", "specialist")]),
        ("Pancerz", "Kolczuga (1KLO+3)", [("1KLO+3 slashing+5 blunt-5 WYT 65", None)]),
        ("Pancerz", "zbroja skórzana ćwiekowana", [("+8 slashing+5 piercing+5 blunt+1 WYT 40", None)]),
        ("Pancerz", "1KLO + 3 | +5 | - | -5 | 65", [("1KLO+3 slashing+5 blunt-5 WYT 65", None)]),
    ],
)
def test_a_klo_cell(column, text, found):
    sheet = cell(column, text, "klo").sheet
    assert [(gear.line, gear.training) for gear in (*sheet.weapons, *sheet.armour)] == found


@pytest.mark.parametrize(
    ("kind", "row", "line"),
    [
        ("armour", "1KLO + 3 | +5 | - | -5 | 65", "1KLO+3 slashing+5 blunt-5 WYT 65"),
        ("armour", "| Kaftan | +8 | +5 | +5 | +1 | 40 |", "+8 slashing+5 piercing+5 blunt+1 WYT 40"),
        ("armour", "Kaftan\t2KLO+5\t-\t−2\t0", "2KLO+5 piercing-2"),
        ("weapon", "Sztylet | L+( x2-1) | Rana lekka + wynik kości, i tak dalej.", "L+(?x2-1) piercing"),
    ],
)
async def test_a_row_of_the_klo_page(klo, kind, row, line):
    await klo.new("K", "WYT 5")
    await klo.do(AddGear(kind, row, "K"))
    assert [gear.line for gear in (await klo.sheet("K")).carried(kind)] == [line]


async def test_a_klo_row_that_lacks_a_cell_is_refused(klo):
    await klo.new("K", "WYT 5")
    with pytest.raises(Refusal):
        await klo.do(AddGear("armour", "+3 | +5 | -5 | 65", "K"))


def test_an_unknown_item_is_skipped_with_a_suggestion():
    kael = cell("Weapons", "Lasgunn, Rope, Knife")
    assert named(kael.sheet.weapons) == ["knife"]
    assert {FileNote("perhaps-meant", ("Lasgunn → Lasgun",)), FileNote("not-in-catalogue", ("Rope",))} <= set(
        kael.steps
    )


@pytest.mark.parametrize("name", ["M36 Lasgun", "Mk 3 Lasgun", "Lasgun (with a scope)", "Lasgun (2 sights)"])
def test_a_number_in_a_name_is_no_damage(name):
    kael = cell("Weapons", f"{name}, Knife")
    assert named(kael.sheet.weapons) == ["knife"]
    assert FileNote("perhaps-meant", (f"{name} → Lasgun",)) in kael.steps


def test_every_fault_comes_in_one_reply():
    with pytest.raises(Refusal) as caught:
        read("Name,T,Wounds,Weapons\nA,4x,many,melee 1d5 Taering\nB,30,9\n" + "".join(f"C{n},?,9\n" for n in range(9)))
    faults = [(fault.facts["file_row"], fault.facts["file_column"]) for fault in each_fault(caught.value)]
    assert faults == [(2, "T"), (2, "Wounds"), (2, "Weapons"), *((row, "T") for row in range(4, 13))]
    reply = files.refused(Reader(), About(1, "doombc", "en"), caught.value, "sheet import")
    assert all(part in text_of(reply) for part in ("4x", "many", "Taering", "Further faults: 4"))
    assert "Row 12 · C8" in reply.files[0].data.decode()


def test_the_columns_that_people_add():
    header = "Name,Wounds,Max Wounds,Ablative,Talents,Melee weapon,Sidearm,Weapon 2"
    kael = sheets(f"{header}\nK,5,12,3,Step Aside,Shiv (1d5 R),Laspistol,Frag")["K"]
    assert (kael.wounds, kael.max_wounds, kael.ablative, kael.traits) == (5, 12, 3, {"step_aside": 1})
    assert named(kael.weapons) == ["Shiv: melee 1d5 R", "laspistol", "frag"]
    rows = "A;5;S1;Sztylet, Łuk długi;biegły, fechmistrz\nB;5;;Sztylet;Specjalista"
    first, second = sheets(f"Imię;WYT;Rany;Broń;Wyszkolenie\n{rows}", "klo").values()
    assert (first.box, [gear.training for gear in (*first.weapons, *second.weapons)]) == (
        4,
        ["proficient", "master", "specialist"],
    )


@pytest.mark.parametrize(
    "content",
    [
        "Name,T,Wounds,,AP\n,,Max,Current,\nKael,42,12,5,4\nOrm,46,21,21,8",
        "Our party\n,Characteristics,Wounds,,\nName,T,Current,Max,AP\nKael,42,5,12,4\nOrm,46,21,21,8",
        "Name,Kael,Orm\nT,42,46\nMax Wounds,12,21\nWounds,5,21\nAP,4,8",
        "Our party\n\n,Kael,Orm\nT,42,46\nWounds,5/12,21\nAP,4,8",
        workbook(Party=[["Stat", "Kael", "Orm"], ["T", 42, 46], ["Wounds", 12, 21], ["Current", 5], ["AP", 4, 8]]),
    ],
    ids=["merged", "merged over the names", "columns", "an empty corner", "xlsx"],
)
def test_other_layouts(content):
    assert sheets(content) == sheets("Name,T,Wounds,AP\nKael,42,5/12,4\nOrm,46,21,8")


def test_a_fault_in_a_characters_column_names_its_row():
    with refused("file-number", file_row=2, file_character="Orm"):
        read("Name,Kael,Orm\nT,42,4x\nWounds,12,21")


async def test_a_loaded_round_goes_through_a_spreadsheet(doombc):
    await import_sheets(doombc, "Name,Wounds,Weapons\nK,9,Bolter [metal storm]")
    kael = sheets((await doombc.ask(export.sheet_export, "csv")).data)["K"]
    assert [(gear.key, gear.round) for gear in kael.weapons] == [("bolter", "metal_storm")]


# Updating


async def test_an_update_keeps_what_has_happened(doombc):
    await import_sheets(doombc, "Name,WS,T,Wounds,AP,Talents,Weapons\nKael,35,30,12,0,Hardy,Knife; Lasgun", ADA)
    await doombc.damage("Kael", "10 R")
    await doombc.do(AddEffect("Kael", "Prone"))
    levelled = "Name,WS,Wounds,Talents,Weapons\nKAEL,40,14,Step Aside,Bolter\nOrm,45,20"
    with refused("name-taken"):
        await import_sheets(doombc, levelled)
    with refused("not-yours"):
        await import_sheets(doombc, levelled, BOR, update=True)
    before = await doombc.state()
    await import_sheets(doombc, levelled, update=True)
    kael = await doombc.character("Kael")
    assert (kael.owner, kael.sheet.wounds, kael.sheet.max_wounds, await doombc.kinds("Kael")) == (ADA, 7, 14, ["prone"])
    assert (kael.sheet.value("WS"), set(kael.sheet.traits)) == (40, {"hardy", "step_aside"})
    assert named(kael.sheet.weapons) == ["knife", "lasgun", "bolter"]
    await doombc.do(Undo())
    assert await doombc.state() == before


async def test_an_update_leaves_what_the_file_does_not_give(doombc, klo):
    await doombc.new("K", "T 47 Wounds 9 AP 4 Nimble Skills: Dodge+10", weapon="Knife")
    before = await doombc.sheet("K")
    said = shown(await import_sheets(doombc, "Name,Wounds,Weapons\nK,9,", update=True))
    assert not any(untrue in said for untrue in ("taken as 30", "With no"))
    assert await doombc.sheet("K") == before
    await import_sheets(klo, "Name,Atak,WYT,Life,Weapons\nK,4,5,S2,Dagger [master]")
    await import_sheets(klo, "Name,WYT,Weapons\nK,6,Longbow; Dagger", update=True)
    sheet = await klo.sheet("K")
    assert (sheet.stats["Atak"], sheet.stats["WYT"], sheet.box) == (4, 6, 5)
    assert ([gear.training for gear in sheet.weapons], sheet.last_weapon) == (["master", None], 0)


# Pasted blocks


async def pasted(table, text):
    result = await table.do(NewSheet("X", text))
    return await table.sheet("X"), shown(result)


@pytest.mark.parametrize("head", [f"{H}\n{V}\nWounds: 24", "WS 41 Wounds 24"])
async def test_a_block_names_its_gear(doombc, head):
    await doombc.do(AddToLibrary("weapon", "Крюк", "melee 1d5 R"))
    sheet, said = await pasted(doombc, f"{head}\nОружие: Лазган, 2 Нож, Крюк, Болтерр\nБроня: Флак Жилет")
    assert named((*sheet.weapons, *sheet.armour)) == ["lasgun", "knife", "Крюк: melee 1d5 R", "flak_vest"]
    assert "Did you mean **Bolter**" in said


@pytest.mark.parametrize(
    ("armour", "points"),
    [
        ("3 Body, Arms, Legs", [(0, 3, 3, 3, 3, 3)]),
        ("3 (Body, Arms and Legs)", [(0, 3, 3, 3, 3, 3)]),
        ("4 All, 6 Head", [(6, 4, 4, 4, 4, 4)]),
        ("Flak Vest (Body 3)", [(0, 3, 0, 0, 0, 0)]),
        ("Flak Vest (3)", [(0, 3, 0, 0, 0, 0)]),
        ("Robes (Arms 1, Body 2), Helmet (2 Head)", [(0, 2, 1, 1, 0, 0), (2, 0, 0, 0, 0, 0)]),
        ("Head 1, Arms 2, Body 4, Legs 3 Total TB: 4", [(1, 4, 2, 2, 3, 3)]),
        ("Flak Vest and Cap (1 Head) or Robes (1 All)", [(1, 0, 0, 0, 0, 0), (0, 4, 0, 0, 0, 0)]),
        ("None", []),
    ],
)
async def test_a_blocks_armour(doombc, armour, points):
    sheet, _ = await pasted(doombc, f"{H}\n{V}\nWounds: 24\nArmour: {armour}\nTalents: Hardy")
    assert [read_armour(gear.line).points for gear in sheet.armour] == points


@pytest.mark.parametrize("armour", ["3 Body, 2 Tail", "Body 3, Arms", "Plate (5 front)", "4 except tail", "4/3"])
async def test_armour_that_is_half_understood_is_refused(doombc, armour):
    with pytest.raises(Refusal):
        await pasted(doombc, f"{H}\n{V}\nWounds: 24\nArmour: {armour}")


@pytest.mark.parametrize(
    "lists",
    [
        "Traits: Natural Armour (3)\nArmour: Natural Armour (3)",
        "Armour: Natural Armour (All 3)\nTraits: Natural Armour (3)",
        "Armour: Natural Armour (3)",
    ],
)
async def test_a_hide_counts_once(doombc, lists):
    await pasted(doombc, f"{H}\n{V}\nWounds: 24\n{lists}")
    await doombc.damage("X", "10 R")
    assert (await doombc.sheet("X")).wounds == 24 - (10 - 3 - 4)


@pytest.mark.parametrize(
    ("rows", "toughness_bonus", "note"),
    [
        (f"{H} Inf\n8\n{V}", 4, "bonus 8"),
        (f"{H}\n(8)\n{V}\nTraits: Unnatural Toughness (4)", 8, None),
        (f"{H} (8) {V}", 4, "bonus 8"),
        (f"{H}\n{V}\n8 8", 4, "bonus 8"),
        (f"{H}\n4 2 4 8 3 2 2 2 1\n{V}", 8, "Unnatural"),
        (f"{H}\n41 20 46 (8)45 30\n20 25 27 18\nTraits: Unnatural Toughness (x2)", 8, None),
    ],
)
async def test_a_row_of_bonuses_shifts_no_value(doombc, rows, toughness_bonus, note):
    sheet, said = await pasted(doombc, f"{rows}\nWounds: 24")
    assert (sheet.value("WS"), sheet.value("T"), sheet.value("F"), sheet.bonus("T")) == (41, 45, 18, toughness_bonus)
    assert note in said if note else "bonus 8" not in said


@pytest.mark.parametrize("rows", [f"{H} Inf 8 {V}", f"{H} 8 {V}"])
async def test_on_one_line_it_is_refused_for_that(doombc, rows):
    with refused("block-bonus-row"):
        await pasted(doombc, f"{rows} Wounds: 24")


@pytest.mark.parametrize("head", [f"{H}\n{V}\n", "WS 41 "])
@pytest.mark.parametrize(
    ("line", "wounds", "listed"),
    [
        ("Wounds: 24 Total TB: 4", 24, "Total TB: 4"),
        ("Wounds: 7, Movement: 4/8/12/24", 7, "Movement: 4/8/12/24"),
        ("Move 3/6/9/18 Wounds 9", 9, "Move 3/6/9/18"),
    ],
)
async def test_wounds_share_a_line(doombc, head, line, wounds, listed):
    sheet, said = await pasted(doombc, head + line)
    assert sheet.max_wounds == wounds
    assert f"left out: {listed}" in said


async def test_wounds_among_other_words(doombc):
    sheet, said = await pasted(doombc, f"{H}\n{V}\nThreat: Minoris Wounds: 9 Ablative Wounds: 5")
    assert sheet.max_wounds == 9
    assert all(part in said for part in ("Threat: Minoris", "Ablative Wounds: 5"))


async def test_a_weapon_as_a_book_prints_it(doombc):
    row = "Scrap Bolter (Basic; 90m; S/2/–; 1d10+5 X; Pen 4; Clip 24; Reload Full; Tearing)"
    line = "Scrap Bolter: 90m S/2/- 1d10+5 X Pen 4 Tearing, Clip 24, Reload Full"
    sheet, _ = await pasted(doombc, f"{H}\n{V}\nWounds: 9\nWeapons: {row}\nClub (Melee; 1d10+4 I; Pen 0) or Knife")
    assert named(sheet.weapons) == [line, "Club: melee 1d10+4 I printed", "knife"]
    await doombc.new("K", "Wounds 9", weapon=row)
    assert named((await doombc.sheet("K")).weapons) == [line]


async def test_another_editions_scales(doombc):
    sheet, said = await pasted(doombc, f"{H}\n{V}\nWounds: 9\nTraits: Size (5), Unnatural Toughness (x2)")
    assert sheet.bonus("T") == 8
    assert (sheet.trait("size"), "is Size 1 here" in said) == (1, True)
