"""A table's own weapons, armour, NPCs and encounters."""

import json

import pytest

from bot.render import library
from bot.render.kit.reply import Reader
from bot.service import completion
from bot.service.characters.requests import DeleteSheet, Spawn
from bot.service.corrections.requests import Adjust, Apply
from bot.service.fights.requests import StartFight
from bot.service.files import export
from bot.service.gear.requests import AddGear
from bot.service.journal.queries import log
from bot.service.journal.requests import Undo
from bot.service.library.queries import listing
from bot.service.library.requests import AddToLibrary, ClearLibrary, RemoveFromLibrary, SaveToLibrary
from bot.service.tables.requests import Setup
from rules import limits
from rules.orders import Adjustment
from tests.support.files import exported, import_table, sample
from tests.support.library import import_library, stored
from tests.support.refusals import refused
from tests.support.table import ADA, GM, PlayTable, read, text_of

CLEAVER = AddToLibrary("weapon", "Rusty Cleaver / Ржавый Тесак", "melee 1d10+2 R Pen 1")
THUG = AddToLibrary("npc", "Thug", "WS 35 T 30 Wounds 9", weapons="Rusty Cleaver, Lasgun", armour="Flak Vest")


async def stocked(table):
    for request in (CLEAVER, THUG, AddToLibrary("encounter", "Ambush", "2 thugs, bloodletter")):
        await table.do(request)
    await table.new("Kael", "T 30 Wounds 20", ADA)


async def names(table):
    return [each.name for each in (await table.state())[2]]


async def offered(table, query, *arguments, by=GM):
    return [value for _, value in await table.ask(query, *arguments, by=by)]


async def page(table, kind=None, search="", number=0, by=GM):
    return text_of(library.listing(Reader(), await table.ask(listing, kind, search, number, by=by)))


@pytest.mark.parametrize(
    ("typed", "name"),
    [("rusty-cleaver", "Rusty Cleaver"), ("ржавый тесак", "Ржавый Тесак"), ("Rusty", "Rusty Cleaver")],
)
async def test_a_player_takes_a_weapon_by_either_name(doombc, typed, name):
    await stocked(doombc)
    await doombc.do(AddGear("weapon", typed), ADA)
    assert [(gear.name, gear.line) for gear in (await doombc.sheet("Kael")).weapons] == [(name, CLEAVER.line)]


async def test_an_entry_wins_over_the_catalogue_and_changing_it_leaves_sheets_alone(doombc):
    await stocked(doombc)
    await doombc.do(AddToLibrary("weapon", "Knife", "melee 7 R"))
    await doombc.do(AddGear("weapon", "Knife", "Kael"))
    assert "It replaces: Knife" in read(await doombc.do(AddToLibrary("weapon", "knife", "melee 9 R")))
    await doombc.damage("Kael", "Knife")
    kael = await doombc.sheet("Kael")
    assert (kael.weapons[0].line, kael.wounds) == ("melee 7 R", 20 - (9 - 3))


async def test_a_hit_is_adjusted_with_the_weapon_as_it_was(doombc):
    await stocked(doombc)
    await doombc.do(AddToLibrary("weapon", "Trap", "melee 9 R"))
    hit = (await doombc.damage("Kael", "Trap")).shown.entry.number
    await doombc.do(RemoveFromLibrary("Trap"))
    await doombc.do(Adjust(hit, None, Adjustment(cover=2)))
    assert (await doombc.sheet("Kael")).wounds == 20 - (9 - 3 - 2)


async def test_an_encounter_spawns_each_kind_with_a_turn_of_its_own(doombc):
    await stocked(doombc)
    await doombc.do(Spawn("Ambush"))
    await doombc.do(Spawn("Thug ×1; Kael (x2)", offstage=True))
    assert await names(doombc) == ["Kael", "Thug 1", "Thug 2", "Bloodletter 1", "Thug 3", "Kael 1", "Kael 2"]
    thug = await doombc.sheet("Thug 2")
    assert [gear.name or gear.key for gear in (*thug.weapons, *thug.armour)] == ["Rusty Cleaver", "lasgun", "flak_vest"]
    await doombc.do(StartFight())
    assert sorted(len(slot.members) for slot in (await doombc.state())[1].slots) == [1, 1, 2]


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        (Spawn("Thug x2, Nobody"), "template-unknown"),
        (Spawn("Thug x2, Blodletter"), "name-near"),
        (Spawn("Thug x0"), "amount-zero"),
        (Spawn("Ambush", count=70), "limit"),
        (Spawn("Ambush", name="Foe"), "spawn-one-name"),
        (AddToLibrary("encounter", "Raid", "Nobody x2"), "encounter-member-unknown"),
        (AddToLibrary("npc", "Brute", "Wounds 9", weapons="Rope"), "catalogue-unknown"),
        (AddToLibrary("weapon", "Axe", "melee 1d10", armour="Flak Vest"), "library-npc-option"),
        (AddToLibrary("armour", "A, B", "4"), "name-comma"),
        (RemoveFromLibrary("Rusty"), "name-near"),
        (RemoveFromLibrary("Lasgun"), "library-unknown"),
    ],
)
async def test_a_bad_request_changes_nothing(doombc, asked, code):
    await stocked(doombc)
    before = await stored(doombc), await doombc.state()
    with refused(code):
        await doombc.do(asked)
    assert (await stored(doombc), await doombc.state()) == before


async def test_a_saved_sheet_is_unhurt_and_outlives_its_character(doombc):
    await stocked(doombc)
    await doombc.damage("Kael", "10 R")
    await doombc.do(SaveToLibrary("Kael", "Veteran"))
    await doombc.do(DeleteSheet("Kael"))
    await doombc.do(Spawn("vet"))
    assert (await doombc.sheet("Veteran 1")).wounds == 20


async def test_every_change_is_undone(doombc):
    states = []
    for change in (
        CLEAVER,
        THUG,
        AddToLibrary("weapon", "Ржавый Тесак", "melee 2d10 R"),
        AddToLibrary("armour", "Thug", "3"),
        RemoveFromLibrary("Thug", "npc"),
        ClearLibrary("weapon"),
    ):
        states.append(await stored(doombc))
        await doombc.do(change)
    assert len({tuple(state) for state in states}) == 6
    for state in reversed(states):
        await doombc.do(Undo())
        assert await stored(doombc) == state
    assert await offered(doombc, completion.library_names, "", None) == []


async def test_players_never_learn_of_its_npcs(doombc):
    await stocked(doombc)
    for request in (
        THUG,
        SaveToLibrary("Kael"),
        RemoveFromLibrary("Thug"),
        ClearLibrary("npc"),
        Spawn("Thug"),
    ):
        with refused("gm-only"):
            await doombc.do(request, ADA)
    for query, *arguments in [(listing, "npc", "", 0), (listing, "encounter", "", 0), (export.library_export,)]:
        with refused("gm-only"):
            await doombc.ask(query, *arguments, by=ADA)
    assert "Rusty Cleaver" in (seen := await page(doombc, by=ADA))
    assert not {"Thug", "Ambush", "NPC"} & set(seen.replace("*", " ").split())
    for query, *more in [(completion.templates,), (completion.library_names, None)]:
        assert "Thug" in await offered(doombc, query, "th", *more)
        assert await offered(doombc, query, "th", *more, by=ADA) == []
    assert [each.command for each in (await doombc.ask(log, None, 0, by=ADA)).entries] == [
        "sheet new",
        "table setup",
    ]
    assert (await doombc.do(Undo(4))).shown.private


async def test_autocomplete_finds_any_word_of_either_name(doombc):
    await stocked(doombc)
    assert await offered(doombc, completion.catalogue, "cleav", "weapon", by=ADA) == ["Rusty Cleaver"]
    assert "Ржавый Тесак" in await offered(doombc, completion.catalogue, "ТЕС", "weapon")
    assert await offered(doombc, completion.templates, "Bloodletter x2, thu") == ["Bloodletter x2, Thug"]


async def test_the_list_is_searched_and_paged(doombc):
    await import_library(doombc, "Name,Damage\n" + "".join(f"Blade {n:02},melee 1d10+{n} R\n" for n in range(30)))
    assert "Blade 29" in (last := await page(doombc, number=2))
    assert "Blade 23" not in last
    assert (await page(doombc, search="DE 1")).count("Blade") == 10
    assert "No entry matches" in await page(doombc, "armour")


async def test_a_klo_table_fights_with_its_own_weapon_armour_and_bandit(klo):
    await klo.do(AddToLibrary("weapon", "Tasak", "S+(?x2+2) sieczne"))
    await klo.do(AddToLibrary("armour", "Przeszywanica", "+4 | +2 | - | +1 | 20"))
    await klo.do(AddToLibrary("npc", "Bandyta", "Atak 3 WYT 4", "Tasak (specjalista)", "Przeszywanica"))
    await klo.do(Spawn("Bandyta x2"))
    await klo.attack("Bandyta 2", attacker="Bandyta 1", dice=[8])
    assert (await klo.sheet("Bandyta 2")).box == 4  # S+18, less 4 + 2 and WYT 4, is short of the next class


async def test_a_table_takes_its_library_along(doombc, service):
    await stocked(doombc)
    other = await PlayTable(service).setup("klo")
    assert "Thug" not in read(await import_table(other, await exported(doombc)))
    assert await stored(other) == await stored(doombc) != []
    await other.do(Undo())
    assert await stored(other) == []


async def test_a_tables_file_replaces_a_library_only_when_asked_and_only_if_it_has_one(doombc):
    empty = await exported(doombc)
    await doombc.do(CLEAVER)
    question = await import_table(doombc, empty)
    assert (question.shown.entry.mark.status, len(await stored(doombc))) == ("pending", 1)
    await doombc.do(Apply(question.shown.entry.number))
    assert await stored(doombc) == []
    await doombc.do(CLEAVER)
    await import_table(doombc, sample("table-1-doombc.json"))
    assert len(await stored(doombc)) == 1


async def test_its_export_is_imported_elsewhere(doombc, service):
    await stocked(doombc)
    data = (await doombc.ask(export.library_export)).data
    assert [each["kind"] for each in json.loads(data)["library"]] == ["encounter", "npc", "weapon"]
    await import_library(other := await PlayTable(service).setup(), data)
    assert await stored(other) == await stored(doombc)
    with refused("file-other-rules"):
        await import_library(await PlayTable(service).setup("klo"), data)


async def test_other_rules_leave_it_unused_and_whole(doombc):
    await doombc.do(CLEAVER)
    await doombc.do(Setup("klo"))
    assert await offered(doombc, completion.catalogue, "rusty", "weapon") == []
    await doombc.do(Setup("doombc"))
    assert len(await stored(doombc)) == 1


async def test_a_full_library_refuses_an_import_whole(doombc, monkeypatch):
    await stocked(doombc)
    before = await stored(doombc)
    monkeypatch.setattr(limits, "LIBRARY", 4)
    with refused("limit", limit=4):
        await import_library(doombc, "Name,Damage\nRusty Cleaver,1d5 R\nAxe,1d10 R\nClub,1d10 I")
    assert await stored(doombc) == before


async def test_an_npc_carries_once_what_its_list_repeats(doombc):
    added = await doombc.do(AddToLibrary("npc", "Brute", "Wounds 9", weapons="Frag, Lasgun, frag"))
    assert "each is carried once: frag" in read(added)
    await doombc.do(Spawn("Brute", name="Big"))
    assert len((await doombc.sheet("Big")).weapons) == 2
