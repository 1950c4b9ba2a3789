"""Spreadsheets and zips for the library."""

import zipfile

import pytest

from rules.files.faults import each_fault
from tests.service.files.test_spreadsheets import workbook, zipped
from tests.support.files import sample
from tests.support.library import actor, armour, entries_in, haul_of, item, lines_of, pack, report_of, weapon
from tests.support.refusals import refused


async def test_a_table_of_weapons():
    assert await lines_of(sample("library-weapons.csv")) == {
        "Scrap Bolter": ("weapon", "90m S/2/- 1d10+5 X Pen 4 Tearing, Unreliable"),
        "Żądło": ("weapon", "30m S/-/6 1d10+2 E(Ls) Pen 1 pistol"),
        "Rusty Cleaver / Ржавый Тесак": ("weapon", "melee 1d10+2 R Pen 1 Primitive, Bl -1"),
        "Pipe Bomb": ("weapon", "grenade 2d10 X Blast(3)"),
    }


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Name,Head,Body,Arms,Legs,Special\nCoat,-,4,3,2,Flak", "0/4/3/2 Flak"),
        ('Armour,Locations,AP,Max Ag\nCoat,"Body, Arms",3,50', "0/3/3/0 Max.A 50"),
        ("Name,Armour\nCoat,4/4/3/3 Soft", "4/4/3/3 Soft"),
        ("Name,Kind,Line\nCoat,armor,5", "5/5/5/5"),
        ("Name,Line\nCoat,2/2/2/2", "2/2/2/2"),
        ("Name,Coat\nAP,4\nSpecial,Soft", "4/4/4/4 Soft"),
    ],
)
async def test_armour_in_its_layouts(text, line):
    assert await lines_of(text) == {"Coat": ("armour", line)}


async def test_klo_tables_as_its_page_prints_them():
    text = """| Broń | Rany | Typ |
|---|---|---|
| Tasak | S+( x2+2) | sieczne |

| Przykładowe pancerze | |||||
| Pancerz | Rany ogólne | Sieczne | Kłute | Obuchowe | WYT |
| Brygantyna | 1KLO + 6 | +4 | - | -2 | 80 |
| Kaftan | 3 | 1 | 0 | | 15 |

| Imię | Atak | Obrona | IN | WYT | Broń | Pancerz |
| Zbój | 3 | 2 | 2 | 4 | Tasak | Kaftan |
"""
    entries = entries_in(await haul_of(text, "klo"))
    assert [each.line for each in entries.values()] == [
        "S+(?x2+2) slashing",
        "1KLO+6 slashing+4 blunt-2 WYT 80",
        "+3 slashing+1 WYT 15",
        "",
    ]
    robber = entries["Zbój"].sheet
    assert [gear.line for gear in (*robber.weapons, *robber.armour)] == ["S+(?x2+2) slashing", "+3 slashing+1 WYT 15"]


async def test_a_workbooks_tabs_name_each_others_entries_in_any_order():
    book = workbook(
        Fights=[["Encounter", "Members"], ["Raid", "3 thugs"], ["Dream", "Nobody"]],
        Enemies=[["Name", "WS", "Wounds", "Weapons"], ["Thug", 35, 9, "Hook"], ["Ghost", "high", 9]],
        Gear=[["Weapon", "Damage"], ["Hook", "1d5+1 R"], ["Rope", "-", ""], ["Gun", "1d10 I Taering"]],
        Notes=[["Read me"]],
    )
    haul = await haul_of(book)
    entries = entries_in(haul)
    report = report_of(haul)
    assert (entries["Raid"].line, entries["Thug"].sheet.weapons[0].line) == ("Thug x3", "melee 1d5+1 R")
    assert [(fault.facts["file_part"], fault.facts.get("file_row"), fault.code) for fault in haul.skipped] == [
        ("Notes", None, "library-no-header"),
        ("Gear", 3, "file-no-figures"),
        ("Gear", 4, "word-misspelt"),
        ("Enemies", 3, "file-number"),
        ("Fights", 3, "library-member-unknown"),
    ]
    assert "Enemies · Row 3 · Ghost · column WS\nhigh is not a whole number" in report
    assert "taken as melee: Hook" in report


async def test_an_encounter_that_takes_an_npc_by_the_start_of_its_name_says_so():
    book = workbook(Fights=[["Encounter", "Members"], ["Raid", "Thug x3"]], Foes=[["Name", "Wounds"], ["Thug Boss", 9]])
    assert "Thug → Thug Boss" in report_of(await haul_of(book))


async def test_a_pack_keeps_namesakes_apart_and_says_what_it_skipped():
    haul = await haul_of(
        pack(
            {
                "w/a/_Folder.json": {"name": "Human", "type": "Item"},
                "w/a/1.json": weapon("Sabre / Сабля", "1d10"),
                "w/a/2.json": weapon("Sabre / Сабля", "1d10"),
                "w/b/_Folder.json": {"name": "Эльдары", "type": "Item"},
                "w/b/3.json": weapon("Sabre / Сабля", "1d10+2"),
                "w/b/4.json": weapon("Scimitar / Сабля", "1d10+3"),
                "w/b/5.json": weapon("Net", ""),
                "w/b/6.json": item("Lamp", "gear"),
                "w/b/7.json": "{broken",
                "w/b/8.json": armour("Sabre"),
                "w/b/9.json": actor("Orm, the Elder / Орм"),
                "__MACOSX/w/._1.json": "\0\5",
            }
        )
    )
    assert [(each.kind, each.title) for each in entries_in(haul).values()] == [
        ("weapon", "Sabre / Сабля"),
        ("weapon", "Sabre (Эльдары) / Сабля (Эльдары)"),
        ("weapon", "Scimitar / Сабля (2)"),
        ("armour", "Sabre"),
        ("npc", "Orm the Elder / Орм"),
    ]
    assert [(fault.facts["file_part"], fault.code) for fault in haul.skipped] == [
        ("w/b/5.json", "file-no-figures"),
        ("w/b/6.json", "library-item-type"),
        ("w/b/7.json", "file-json"),
    ]
    assert "Net" in report_of(haul, language="ru")


async def test_a_list_of_items_and_a_partys_export():
    assert list(entries_in(await haul_of([weapon("Hewer"), armour("Coat")]))) == ["Hewer", "Coat"]
    entries = entries_in(await haul_of(sample("table-1-doombc.json"))).values()
    assert entries
    assert all(each.sheet.wounds == each.sheet.max_wounds for each in entries)


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: b"", "file-empty"),
        (lambda: pack({}), "library-nothing"),
        (lambda: "Axe,1d10\n", "library-no-header"),
        (lambda: '{"hello": 1}', "library-json-unknown"),
        (lambda: pack({"a.json": weapon("Axe")})[:-30], "file-damaged"),
        (lambda: zipped(zipfile.ZIP_BZIP2, a="{}"), "file-kind"),
        (lambda: pack({f"{n}.json": "" for n in range(3_001)}), "limit"),
        (lambda: pack({f"{n}.json": " " * 2**20 for n in range(41)}), "limit"),
        (lambda: "Name,Damage\n" + "Axe,1d10\n" * 3_500, "limit"),
    ],
)
async def test_a_bad_file_is_refused_with_its_cause(make, code):
    with refused(code):
        await haul_of(make())


async def test_a_file_with_nothing_usable_names_every_fault():
    with pytest.raises(Exception, match="file-no-figures") as caught:
        await haul_of(pack({"1.json": weapon("Net", ""), "2.json": weapon("Web", "")}))
    assert [fault.facts["file_character"] for fault in each_fault(caught.value)] == ["Net", "Web"]
