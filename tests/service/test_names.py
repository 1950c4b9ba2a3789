import pytest

from bot.service import completion
from bot.service.characters.requests import DeleteSheet, Spawn
from bot.service.gear.requests import AddGear
from tests.support.refusals import refused
from tests.support.table import ADA


@pytest.fixture
async def table(doombc):
    await doombc.do(Spawn("Cultist Rabble", 11, "Cultist"))
    for name in ("Kha’ra", "Łucja", "Фёдор", "Kael", "Kaelen", "R2-3"):
        await doombc.new(name, "Wounds 10")
    return doombc


async def names(table, text, **asker):
    return [row.name for row in await table.ask(lambda access: access.lookup_list(text), **asker)]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("kha'ra", ["Kha’ra"]),
        ("LUCJA", ["Łucja"]),
        ("федор", ["Фёдор"]),
        ("Кael", ["Kael"]),
        (" kael\xa0", ["Kael"]),
        ("kaele", ["Kaelen"]),
        ("Cultist 1", ["Cultist 1"]),
        ("cult 1", ["Cultist 1"]),
        ("Cultist1", ["Cultist 1"]),
        ("Cultist 9–11", ["Cultist 9", "Cultist 10", "Cultist 11"]),
        ("Kael, cultist 2, 4,, kael", ["Kael", "Cultist 2", "Cultist 4"]),
        ("R2-3", ["R2-3"]),
    ],
)
async def test_names_as_people_type_them(table, typed, meant):
    assert await names(table, typed) == meant


async def test_a_trailing_number_is_never_a_prefix(table):
    await table.do(DeleteSheet("Cultist 1"))
    await table.do(DeleteSheet("Cultist 11"))
    with refused("name-near"):
        await names(table, "Cultist 1")


async def test_a_near_miss_is_suggested_and_an_ambiguous_start_listed(table):
    with refused("name-near", suggestion="Łucja"):
        await names(table, "Lucia")
    with refused("name-ambiguous", names=["Kael", "Kaelen"]):
        await names(table, "kae")
    with refused("name-unknown"):
        await names(table, "%")


async def test_deleting_needs_the_whole_name(table):
    with refused("name-near", suggestion="Kaelen"):
        await table.do(DeleteSheet("kaele"))


@pytest.mark.parametrize(
    ("name", "code"), [("KHA'RA", "name-taken"), ("A, B", "name-comma"), ("\u200b ", "name-empty"), ("x" * 61, "limit")]
)
async def test_names_that_cannot_be(table, name, code):
    with refused(code):
        await table.new(name, "Wounds 1")


async def test_a_range_past_the_limit_is_refused(table):
    with refused("limit", limit=50):
        await names(table, "Cultist 1-9999")


async def test_autocomplete_keeps_the_names_already_typed(table):
    offers = await table.ask(completion.characters, "Kael, ae")
    assert [value for _, value in offers] == ["Kael, Kaelen"]


async def test_the_default_character_is_the_only_one_or_the_one_picked(doombc):
    await doombc.new("One", "Wounds 1", by=ADA)
    assert (await doombc.ask(lambda access: access.one(None), by=ADA)).name == "One"
    await doombc.new("Two", "Wounds 1", by=ADA)
    with refused("character-which"):
        await doombc.do(AddGear("weapon", "Knife"), ADA)
    await doombc.service.use_character(doombc.caller(ADA), "two")
    await doombc.do(AddGear("weapon", "Knife"), ADA)
    assert len((await doombc.sheet("Two")).weapons) == 1
