"""A command, a cell, a stat line and a printed block read the same gear and the same skills."""

import pytest

from bot.service.characters.requests import EditSheet, NewSheet
from bot.service.files.columns import write_rows
from bot.service.gear.requests import AddGear
from bot.service.model import Character
from rules.doombc.character import skills
from rules.doombc.notation import read_armour
from rules.errors import Refusal
from rules.parsing.splitting import split
from rules.registry import RULE_SETS
from tests.service.files.test_cells_and_blocks import cell, named
from tests.support.files import sheets
from tests.support.library import lines_of
from tests.support.refusals import refused
from tests.support.table import ADA
from tests.support.table import read as shown

BLOCK = "WS BS S T Ag Int Per WP Fel\n41 20 46 45 40 20 25 27 18\nWounds: 24\n"


async def made(table, text):
    name = f"N{len((await table.state())[2])}"
    result = await table.do(NewSheet(name, text))
    return await table.sheet(name), shown(result)


def points(sheet):
    """The best AP on the head, the torso, an arm and a leg."""
    pieces = [read_armour(gear.line).points for gear in sheet.armour]
    return tuple(max((piece[place] for piece in pieces), default=0) for place in (0, 1, 2, 4))


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("a (b, c [d; e]), f", ["a (b, c [d; e])", "f"]),
        ('"a, ""b"" (", c; «d, e»', ['"a, ""b"" ("', "c", "«d, e»"]),
        ('12" knife, 6" blade', ['12" knife', '6" blade']),
        ("a (b, c,\n, d)) e", ["a (b, c,\n, d)) e"]),
        ("a (b, c", ["a (b", "c"]),
    ],
)
def test_nothing_enclosed_parts_a_list(text, items):
    assert split(text) == items


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Head: 2, Body: 6, Arms: 3, Legs: 3", (2, 6, 3, 3)),
        ("Head 2; Body 6; Arms 3; Legs 1", (2, 6, 3, 1)),
        ("Head (2), Body (6)", (2, 6, 0, 0)),
        ("Голова: 2, Торс: 6, Руки: 3, Ноги: 3", (2, 6, 3, 3)),
        ("Body, Arms 3", (0, 3, 3, 0)),
        ("Head: 2", (2, 0, 0, 0)),
        ("Head - 2, Body - 6", (2, 6, 0, 0)),
        ("Flak Vest (AP 3)", (0, 3, 0, 0)),
        ("Helmet 2 AP", (2, 0, 0, 0)),
        ("Helmet (2)", (2, 0, 0, 0)),
        ("Стальной шлем 3", (3, 0, 0, 0)),
        ("Flak Vest (4)", (0, 4, 0, 0)),
        ("Flak Vest: 3 Hard", (0, 3, 0, 0)),
        ("Mk 4 (9)", (9, 9, 9, 9)),
        ("Carapace (5 All except Head)", (0, 5, 5, 5)),
        ("Carapace (All 5, except the head and legs)", (0, 5, 5, 0)),
        ("Панцирь 5 кроме головы", (0, 5, 5, 5)),
        ("Carapace (5 All except Head; -5 Agility)", (0, 5, 5, 5)),
    ],
)
async def test_a_piece_of_armour_is_the_same_from_every_source(doombc, text, expected):
    await doombc.new("K", "Wounds 9")
    await doombc.do(AddGear("armour", text, "K"))
    sources = [
        await doombc.sheet("K"),
        cell("Armour", text).sheet,
        cell("AP", text).sheet,
        (await made(doombc, f"{BLOCK}Armour: {text}"))[0],
    ]
    assert [points(sheet) for sheet in sources] == [expected] * len(sources)
    assert len({tuple(gear.line for gear in sheet.armour) for sheet in sources}) == 1


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Flak Vest (4), Helmet (2)", ["0/4/0/0 Flak, Hard, Max.A 55", "2/0/0/0"]),
        ("Head: 2\nBody: 6", ["2/6/0/0"]),
        ("Plate (5 All); -5 Agility", ["5/5/5/5 A-5"]),
        ("Flak Helmet; -5 Agility", ["4/0/0/0 Flak, Hard, Open, A-5"]),
        ("Plate (5 All), Hard, Cap 1", ["5/5/5/5 Hard", "1/0/0/0"]),
        ("Flak Vest: 0/3/0/0 Flak, Hard, Max.A 55; 1/1/1/1", ["0/3/0/0 Flak, Hard, Max.A 55", "1/1/1/1"]),
        ("Void Suit 2, Soft Cap 1", ["2/2/2/2", "1/0/0/0"]),
        ("Flak Helmet or Plate (5)", ["4/0/0/0 Flak, Hard, Open"]),
        ("brak", []),
        ("Нет", []),
    ],
)
async def test_a_list_of_armour_is_the_same_in_a_cell_and_a_block(doombc, text, lines):
    block, _ = await made(doombc, f"{BLOCK}Armour: {text}")
    for sheet in (block, cell("Armour", text).sheet, cell("AP", text).sheet):
        assert sorted(gear.line for gear in sheet.armour) == sorted(lines)


@pytest.mark.parametrize("text", ["Plate (5 All; -10 to Stealth)", "Plate (5 All); -10 to Stealth"])
async def test_a_remark_on_armour_is_listed(doombc, text):
    sheet, said = await made(doombc, f"{BLOCK}Armour: {text}")
    assert (points(sheet), "left out: -10 to Stealth" in said.replace("\\", "")) == ((5, 5, 5, 5), True)
    assert [step.names for step in cell("Armour", text).steps if "left-out" in repr(step)] == [("-10 to Stealth",)]
    with refused("word-unknown"):
        await doombc.do(AddGear("armour", text, "N0"))


@pytest.mark.parametrize("tag", ["Sealde", "Protectiv(2)"])
def test_a_mistyped_tag_is_neither_a_remark_nor_a_piece(tag):
    with refused("word-misspelt"):
        cell("Armour", f"Plate: 5, {tag}")


@pytest.mark.parametrize(
    ("traits", "armour", "worn"),
    [
        ("Machine (4)", "None (Head 4, Body 4, Arms 4, Legs 4)", (0, 0, 0, 0)),
        ("Machine (4)", "Machine Trait (4 All)", (0, 0, 0, 0)),
        ("Sturdy", "Machine Trait (4 All)", (0, 0, 0, 0)),
        ("Natural Armour (4)", "Thick Hide (4 All)", (0, 0, 0, 0)),
        ("Machine (4)", "None (Head 4, Body 6, Arms 4, Legs 4)", (0, 2, 0, 0)),
        ("Machine (4)", "Plate (4 All)", (4, 4, 4, 4)),
    ],
)
async def test_the_armour_of_a_body_counts_once(doombc, traits, armour, worn):
    lists = f"Traits: {traits}\nArmour: {armour}"
    sources = [(await made(doombc, head + lists))[0] for head in (BLOCK, "Wounds 9\n")]
    sources.append(sheets(f'Name,Wounds,Traits,Armour\nK,9,{traits},"{armour}"')["K"])
    found = [(sheet.trait("machine") + sheet.trait("natural_armour"), points(sheet)) for sheet in sources]
    assert found == [(4, worn)] * len(sources)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Autogun (1d10+3 I, S/3/10)", "100m S/3/10 1d10+3 I"),
        ("Autogun (1d10+4 I, S/2/-)", "100m S/2/- 1d10+4 I"),
        ("Lasgun (60m; 1d10+3 E)", "60m S/3/- 1d10+3 E(Ls) Reliable"),
        ("Zapper (1d10 E; Pen 1; RoF S/2/-; Range 20m)", "20m S/2/- 1d10 E Pen 1"),
        ("Lasgun (Accurate)", "100m S/3/- 1d10+3 E(Ls) Reliable, Accurate"),
        ("Claws (Melee; 1d10+SB R)", "melee 1d10+S.b R"),
        ("Javelin (Thrown (SBx3m); 1d10+SB R)", "thrown 1d10+S.b R"),
        ("Javelin (Thrown; SBx3m; 1d10+SB R)", "thrown 1d10+S.b R"),
        ("Pike (Melee; 3m; 1d10+SB R)", "melee 1d10+S.b R"),
    ],
)
async def test_a_weapon_is_the_same_from_every_source(doombc, text, line):
    await doombc.new("K", "Wounds 9", weapon=text)
    sources = [await doombc.sheet("K"), cell("Weapons", text).sheet]
    sources += [(await made(doombc, f"{head}Weapons: {text}"))[0] for head in (BLOCK, "Wounds 9 ")]
    assert [[gear.line for gear in sheet.weapons] for sheet in sources] == [[line]] * len(sources)


@pytest.mark.parametrize(
    ("text", "weapons"),
    [
        ("2 фраг-гранаты, 5 крак-гранат, 2 ножа", ["frag", "krak", "knife"]),
        ("3 осколочные гранаты; 2 noże", ["frag", "knife"]),
        ("Lasgun / Knife", ["lasgun", "knife"]),
        ("Lasgun / Нож", ["lasgun", "knife"]),
        ("1. Lasgun\n2. Knife", ["lasgun", "knife"]),
        ("Knife / Нож", ["knife"]),
        ("Lasgun, and Knife", ["lasgun", "knife"]),
        ("brak", []),
    ],
)
async def test_a_list_of_weapons_is_the_same_in_a_cell_and_a_block(doombc, text, weapons):
    block, _ = await made(doombc, f"{BLOCK}Weapons: {text}")
    assert named(block.weapons) == named(cell("Weapons", text).sheet.weapons) == weapons


async def test_a_short_range_without_a_rate_is_a_melee_weapons(doombc):
    sheet, _ = await made(doombc, f"{BLOCK}Weapons: Knife (3m; 1d5+4 R; Primitive), 2 Hooks (2m; 1d5+4 R)")
    assert named(sheet.weapons) == ["Knife: melee 1d5+4 R Primitive, printed", "Hooks: melee 1d5+4 R printed"]


async def test_rows_of_a_library():
    weapons = "Name,Class,Range,Damage\nJavelin,Thrown (SBx3m),,1d10 R\nTalon,Melee,,1d10+SB R"
    assert await lines_of(weapons) == {"Javelin": ("weapon", "thrown 1d10 R"), "Talon": ("weapon", "melee 1d10+S.b R")}
    armour = "Name,AP,Locations\nOld Helmet,2,\nShell,5,All except Head"
    assert await lines_of(armour) == {"Old Helmet": ("armour", "2/0/0/0"), "Shell": ("armour", "0/5/5/5")}


@pytest.mark.parametrize(
    "text", ["Dodge 50", "Dodge (50)", "Dodge +10%", "Dodge: 50%", "Dodge (Ag) 50", "Dodge +10 (50)", "Unik - 50"]
)
async def test_a_skill_is_its_rank_or_its_total_from_every_source(doombc, text):
    await doombc.new("K", "A 40 Wounds 9")
    await doombc.do(EditSheet("K", text))
    sources = [await doombc.sheet("K"), sheets(f"Name,Skills,Ag,Wounds\nK,{text},40,9")["K"]]
    sources += [(await made(doombc, f"{head}Skills: {text}"))[0] for head in (BLOCK, "Ag 40 Wounds 9 ")]
    assert [(len(sheet.skills), skills.rank(sheet, "dodge")) for sheet in sources] == [(1, 10)] * len(sources)


@pytest.mark.parametrize(("text", "code"), [("Dodge 45", "skill-figure"), ("Dodge 5O", "word-unknown")])
def test_a_known_skill_is_never_kept_as_text(text, code):
    with refused(code, file_column="Skills"):
        sheets(f"Name,Ag,Wounds,Skills\nK,40,9,{text}")


@pytest.mark.parametrize(
    ("column", "text", "line"),
    [
        ("Armour", "Flak Vest 3", "0/3/0/0 Flak, Hard, Max.A 55"),
        ("Weapons", '"Kick / Пинок": melee 1d10+8 I printed', "melee 1d10+8 I printed"),
        ("Weapons", "Kick / Пинок: melee 1d10+8 I printed", "melee 1d10+8 I printed"),
        ("Weapons", "Horn: melee 2d10 R Reinforced, Bane(3), Bl 0", "melee 2d10 R Reinforced, Bane(3), Bl 0"),
    ],
)
async def test_gear_with_figures_of_its_own_goes_through_an_export(doombc, column, text, line):
    sheet = cell(column, text).sheet
    assert [gear.line for gear in (*sheet.weapons, *sheet.armour)] == [line]
    exported = write_rows(RULE_SETS["doombc"], [Character(id=1, name="K", sheet=sheet)], "en")
    assert sheets(exported) == {"K": sheet}


@pytest.mark.parametrize(
    ("damage", "dice", "options", "dealt"),
    [
        ("Sword", [5], {"attacker": "Ada"}, 5 + 4),
        ("Throwing Knife", [4], {"attacker": "Ada"}, 4 + 4),
        ("Power Fist", [1, 3], {"attacker": "Ada"}, 1 + 3 + 2 * 4),
        ("Lasgun", [5], {"attacker": "Ada"}, 5 + 3),
        ("1d10 R", [5], {"attacker": "Ada"}, 5),
        ("Sword", [5], {}, 5),
        ("Sword", [5], {"by": ADA}, 5),
    ],
)
async def test_damage_by_a_melee_weapons_name_has_the_named_attackers_strength(doombc, damage, dice, options, dealt):
    await doombc.new("Ada", "S 42 T 30 Wounds 20", by=ADA)
    await doombc.damage("Ada", damage, dice=dice, **options)
    assert (await doombc.sheet("Ada")).wounds == 20 - (dealt - 3)


def test_an_earlier_export_with_all_its_items_on_one_line():
    text = '"Claws / Когти (×2)": melee 1d10+6 R Bane(3), Bl 0; Lasgun; Betsy: Autogun'
    found = [(gear.name, gear.key, gear.line) for gear in cell("Weapons", text).sheet.weapons]
    assert found == [
        ("Claws / Когти (×2)", "", "melee 1d10+6 R Bane(3), Bl 0"),
        ("", "lasgun", "100m S/3/- 1d10+3 E(Ls) Reliable"),
        ("Betsy", "autogun", "100m S/3/10 1d10+3 I"),
    ]


@pytest.mark.parametrize("text", ["Talents: Hatred (" + '"a"' * 60, "Armour: Plate " + "1 a " * 900], ids=len)
async def test_a_long_run_of_nonsense_is_refused_at_once(doombc, text):
    with pytest.raises(Refusal):
        await doombc.new("K", f"Wounds 9 {text}")


async def test_a_command_does_not_add_the_armour_of_a_body_again(doombc):
    await doombc.new("K", "Wounds 9 Machine (4)")
    with refused("armour-of-a-trait"):
        await doombc.do(AddGear("armour", "Machine Trait (4 All)", "K"))
    await doombc.do(AddGear("armour", "Plate (4 All)", "K"))
    assert points(await doombc.sheet("K")) == (4, 4, 4, 4)
