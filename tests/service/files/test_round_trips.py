"""What the bot writes, it reads back exactly: generated sheets of both rule sets go through every format."""

import random

import pytest
from msgspec import to_builtins

from bot.locales import LANGUAGES
from bot.service.characters.queries import edit_sheet_form
from bot.service.files import export
from bot.service.files.columns import NO_DICE, write_rows
from bot.service.files.requests import ImportSheets
from bot.service.library.entries import decode_entry
from bot.service.library.queries import index_for_a_file
from bot.service.library.requests import AddToLibrary, SaveToLibrary
from bot.service.model import Character
from rules import own_names
from rules.changes import typed_in_form
from rules.registry import EDITORS, RULE_SETS
from tests.support.files import import_sheets, read_sheets, sheets
from tests.support.forms import form_text
from tests.support.generated_sheets import HOUSE, generated_sheet
from tests.support.library import import_library, stored
from tests.support.table import PlayTable

SHEETS = 24
pytestmark = pytest.mark.parametrize("rules", list(RULE_SETS))


@pytest.fixture(autouse=True)
def house(rules):
    with own_names.under(HOUSE[rules]):
        yield


def party(rules, seed, count=SHEETS):
    source = random.Random(seed)
    return [Character(id=0, name=f"Name {number}", sheet=generated_sheet(source, rules)) for number in range(count)]


def as_json(rules, characters):
    records = [export.sheet_record(RULE_SETS[rules], each) for each in characters]
    return to_builtins({"format": export.FORMAT, "rules": rules, "characters": records})


def assert_unchanged(found, characters):
    for each in characters:
        assert to_builtins(found[each.name]) == to_builtins(each.sheet)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_spreadsheet(rules, language):
    characters = party(rules, language)
    assert_unchanged(sheets(write_rows(RULE_SETS[rules], characters, language), rules), characters)


def test_json(rules):
    characters = party(rules, "json")
    assert_unchanged(sheets(as_json(rules, characters), rules), characters)


async def test_the_library_and_its_export(doombc, rules):
    first, second = [await PlayTable(doombc.service).setup(rules, **HOUSE[rules]) for _ in range(2)]
    characters = party(rules, "library", count=10)
    await import_sheets(first, as_json(rules, characters))
    for each in characters:
        await first.do(SaveToLibrary(each.name))
    await import_library(second, (await first.ask(export.library_export)).data)
    found = {entry.name: entry.sheet for entry in map(decode_entry, await stored(second))}
    assert found == {each.name: RULE_SETS[rules].unhurt(each.sheet, NO_DICE) for each in characters}


async def test_the_edit_form_shows_all_of_a_sheet_and_reads_back_as_no_change(doombc, rules):
    table = await PlayTable(doombc.service).setup(rules, **HOUSE[rules])
    characters = party(rules, "form")
    await import_sheets(table, as_json(rules, characters))
    for each in characters:
        text = form_text(await table.ask(edit_sheet_form, each.name))
        assert typed_in_form(EDITORS[rules], each.sheet, text, NO_DICE)[0] == []


async def test_a_library_of_the_same_names_changes_no_exported_gear(doombc, rules):
    name, line = {"doombc": ("Lasgun", "melee 1d5 R"), "klo": ("Dagger", "K+9 blunt")}[rules]
    first, second = [await PlayTable(doombc.service).setup(rules, **HOUSE[rules]) for _ in range(2)]
    await first.new("Kael", {"doombc": "Wounds 9", "klo": "WYT 5"}[rules], weapon=name)
    await second.do(AddToLibrary("weapon", name, line))
    data = (await first.ask(export.sheet_export, "csv")).data
    found = read_sheets(data, rules, "en", library_index=await second.ask(index_for_a_file))
    await second.do(ImportSheets(*found))
    assert await second.sheet("Kael") == await first.sheet("Kael")
