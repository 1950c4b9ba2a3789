"""A Foundry file never makes a table worse: its enemies stay hidden, and the catalogue keeps its names."""

import pytest

from bot.service.corrections.requests import KeepTheRest
from bot.service.files.requests import MakePlayers
from bot.service.gear.catalogue import find_whole
from bot.service.journal.requests import Undo
from bot.service.library.requests import AddToLibrary, TakeHeldBack
from bot.service.library.steps import CatalogueAlike, CatalogueKept
from tests.support.files import import_sheets
from tests.support.library import actor, armour, import_library, pack, stored, weapon
from tests.support.refusals import refused
from tests.support.table import ADA, GM

SWORD = "melee sword 1d10 R Primitive, Bl 1"


def steps_of(result):
    return [step for section in result.shown.entry.sections for step in section.steps]


async def side(table, name):
    character = await table.character(name)
    return character.npc, character.visibility, character.owner


async def line_of(table, name, kind="weapon"):
    """What `/weapon add` or `/armour add` gives by that name."""
    return await table.ask(
        lambda access: find_whole(access.rules, (kind,), name, "en", access.library_index).gear(access.rules, kind).line
    )


@pytest.mark.parametrize("kind", ["character", "daemon"])
async def test_a_gms_actor_is_a_hidden_npc_unless_an_option_says_otherwise(doombc, kind):
    assert (await import_sheets(doombc, actor("Magus", kind=kind))).shown.private
    await import_sheets(doombc, actor("Orm", kind=kind), owner=ADA)
    await import_sheets(doombc, actor("Vera", kind=kind), npc=False)
    await import_sheets(doombc, actor("Kael", kind=kind), ADA)
    assert await side(doombc, "Magus") == (True, "hidden", None)
    assert await side(doombc, "Orm") == await side(doombc, "Kael") == (False, "open", ADA)
    assert await side(doombc, "Vera") == (False, "open", GM)


async def test_a_button_makes_the_actor_a_players(doombc):
    button = MakePlayers((await import_sheets(doombc, actor("Magus"))).shown.entry.number)
    with refused("gm-only"):
        await doombc.do(button, ADA)
    await doombc.do(button)
    assert await side(doombc, "Magus") == (False, "open", GM)
    with refused("already-answered"):
        await doombc.do(button)


async def test_a_frag_grenade_hurts_as_before_the_import(doombc):
    frag = weapon("Фраг", "2d10", weaponClass="thrown", damageType="impact", damageSubtype="crushing")
    await import_library(doombc, frag)
    assert await line_of(doombc, "Фраг") == "grenade 2d10 X(Fr) Blast(3), Tearing"


async def test_entries_that_differ_are_counted_and_a_button_takes_them(doombc):
    knife = weapon("Knife", "1d5", weaponProps=[{"key": "primitive"}, {"key": "precise"}], balance=0)
    files = [weapon("Меч", "3d10"), knife, armour("Power Armor", 1), actor("Bloodletter"), weapon("Cleaver")]
    result = await import_library(doombc, pack({f"{n}.json": each for n, each in enumerate(files)}))
    assert {CatalogueKept(3, ("Меч", "Power Armor", "Bloodletter")), CatalogueAlike(1)} <= set(steps_of(result))
    assert len(await stored(doombc)) == 1
    assert await line_of(doombc, "Меч") == SWORD
    button = TakeHeldBack(result.shown.entry.number)
    with refused("gm-only"):
        await doombc.do(button, ADA)
    await doombc.do(button)
    assert await line_of(doombc, "Меч") == "melee sword 3d10 R"
    assert await line_of(doombc, "Power Armor", "armour") == "1/1/1/1"
    with refused("already-answered"):
        await doombc.do(button)


async def test_the_button_of_an_undone_import_does_nothing(doombc):
    result = await import_library(doombc, pack({"1.json": weapon("Sword", "3d10"), "2.json": weapon("Cleaver")}))
    await doombc.do(Undo())
    with refused("already-answered"):
        await doombc.do(TakeHeldBack(result.shown.entry.number))


@pytest.mark.parametrize("others", [[], [weapon("Cleaver")]])
async def test_what_the_button_took_falls_away_with_its_import(doombc, others):
    files = [weapon("Sword", "3d10"), *others]
    result = await import_library(doombc, pack({f"{n}.json": each for n, each in enumerate(files)}))
    await doombc.do(TakeHeldBack(result.shown.entry.number))
    offer = await doombc.do(Undo(result.shown.entry.number))
    await doombc.do(KeepTheRest(offer.keep.question))
    assert not await stored(doombc)


async def test_a_second_name_that_the_catalogue_lacks_finds_the_files_entry(doombc):
    result = await import_library(doombc, weapon("Sword / Кладенец", "3d10"))
    assert (await line_of(doombc, "Sword"), await line_of(doombc, "Кладенец")) == (SWORD, "melee sword 3d10 R")
    await doombc.do(TakeHeldBack(result.shown.entry.number))
    assert len(await stored(doombc)) == 1


async def test_a_typed_entry_and_a_spreadsheets_still_win(doombc):
    await doombc.do(AddToLibrary("weapon", "Sword", "melee 2d10 R"))
    await import_library(doombc, "Name,Damage\nKnife,1d10+9 R")
    await import_library(doombc, pack({"1.json": weapon("Sword", "3d10"), "2.json": weapon("Knife", "3d10")}))
    assert (await line_of(doombc, "Sword"), await line_of(doombc, "Knife")) == ("melee 2d10 R", "melee 1d10+9 R")
