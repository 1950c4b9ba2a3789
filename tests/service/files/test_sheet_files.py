"""/sheet import and /sheet export at a table."""

import csv

import pytest

from bot.locales import LANGUAGES
from bot.service.care.requests import Give
from bot.service.characters.requests import EditSheet
from bot.service.fights.requests import EndFight
from bot.service.files import export
from bot.service.gear.requests import AddGear
from bot.service.journal.requests import Undo
from bot.service.tables.requests import SetHouseRule
from rules.doombc.orders.ablative import AddPool
from tests.support.files import import_sheets, import_table, sample
from tests.support.refusals import refused
from tests.support.table import ADA, BOR, GM, PlayTable, read

MIXED = f"Name,Wounds,NPC,Owner\nKael,12,,<@{BOR}>\nOgre,77,yes,\n"
AWKWARD_NAMES = ["=1+1", "-Minus", "@home", "+1 Sword", "'=quoted", "'Ardboy", "007", "5/12", 'The "Eye"; Jr.', "Total"]


async def everyone(table):
    return (await table.state())[2]


async def sheet_file(table, kind, by=GM, language=None):
    return (await table.service.ask(table.caller(by, language=language), None, export.sheet_export, kind)).data


async def test_a_gm_imports_npcs_and_owners_in_secret(doombc):
    result = await import_sheets(doombc, MIXED)
    assert result.shown.private
    assert [(each.owner, each.visibility) for each in await everyone(doombc)] == [(BOR, "open"), (None, "hidden")]
    await doombc.do(Undo())
    assert await everyone(doombc) == []
    await import_sheets(doombc, MIXED, npc=False, owner=ADA)
    assert [(each.owner, each.visibility) for each in await everyone(doombc)] == [(ADA, "open")] * 2


async def test_a_player_imports_only_characters_of_their_own(doombc):
    with refused("option-gm-only"):
        await import_sheets(doombc, MIXED, ADA, npc=True)
    result = await import_sheets(doombc, MIXED, ADA)
    assert not result.shown.private
    assert read(result).count("of your own") == 2
    assert {(each.owner, each.npc, each.visibility) for each in await everyone(doombc)} == {(ADA, False, "open")}
    await doombc.do(Undo(), ADA)
    await doombc.do(SetHouseRule("joining", "gm"))
    with refused("joining-closed"):
        await import_sheets(doombc, MIXED, ADA)


async def test_a_clash_is_named_and_nothing_is_half_imported(doombc):
    await doombc.new("ogre", "Wounds 5")
    with refused("name-taken", name="Ogre", file_row=3):
        await import_sheets(doombc, MIXED)
    assert len(await everyone(doombc)) == 1


async def test_sheets_from_a_table_export_leave_its_fight_behind(doombc):
    await import_sheets(doombc, sample("table-1-doombc.json"))
    kael, _, stunned = await everyone(doombc)
    assert (kael.waiting, stunned.group) == ((), None)
    assert [(effect.rounds, effect.ends) for effect in stunned.sheet.effects] == [(1, None)]


@pytest.mark.parametrize("kind", ["csv", "json"])
async def test_a_player_exports_only_the_figures_that_they_may_see(doombc, kind):
    await import_sheets(doombc, f"Name,Wounds,Visibility,Owner\nKael,1\nOgre,1,hidden\nPet,1,hidden,<@{ADA}>")
    await import_sheets(doombc, f"Name,Wounds,Visibility,Owner\nSpy,1,offstage,<@{ADA}>")
    data = await sheet_file(doombc, kind, ADA)
    assert [name for name in (b"Kael", b"Ogre", b"Pet", b"Spy") if name in data] == [b"Kael", b"Pet"]


@pytest.mark.parametrize("rules", ["doombc", "klo"])
async def test_an_export_imports_back_to_the_same(doombc, rules):
    await import_table(doombc, sample(f"table-1-{rules}.json"))
    await doombc.do(EndFight())
    stats, line = {
        "doombc": ("WS 0 Wounds 3/9 Cor 7 Field 35/10 Size -1 not living immune: rad, blood loss", "melee 1d5 R"),
        "klo": ("WYT 2 Life Ś1", "L+k6x2"),
    }[rules]
    for name in AWKWARD_NAMES:
        await doombc.new(name, stats)
        await doombc.do(AddGear("weapon", line, name, name))
    await doombc.do(EditSheet("007", status="dead", npc=True, visibility="offstage"))
    if rules == "doombc":
        await doombc.do(AddGear("armour", "Flak Vest", "Kael", "Vest: Mk 2 (old)"))
        await doombc.do(Give("Total", AddPool("2")))

    async def essence(table):
        return [(c.name, c.owner, c.npc, c.visibility, c.sheet) for c in await everyone(table)]

    for kind, language in [("json", "en"), *(("csv", language) for language in LANGUAGES)]:
        other = await PlayTable(doombc.service).setup(rules)
        result = await import_sheets(other, await sheet_file(doombc, kind, language=language))
        assert await essence(other) == await essence(doombc)
        assert "kipped" not in read(result)


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("pl", ";"), ("ru", ";")])
async def test_a_spreadsheet_finds_no_formula_and_no_date_in_an_export(doombc, language, separator):
    for name in ("=1+1", "@home", "1/2"):
        await doombc.new(name, "Wounds -2/12 AP 4/4/3/3")
    data = await sheet_file(doombc, "csv", language=language)
    assert data.startswith(b"\xef\xbb\xbf")
    _, *rows = csv.reader(data.decode("utf-8-sig").splitlines(), delimiter=separator)
    assert [row[0] for row in rows] == ["'=1+1", "'@home", "'1/2"]
    assert rows[0][12:15] == ["12", "-2", "AP 4/4/3/3"]
