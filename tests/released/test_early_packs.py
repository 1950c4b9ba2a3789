"""A table that imported a Foundry pack under an earlier release gets the catalogue's figures back."""

import json

import pytest

from bot.render.kit.reply import Reader
from bot.render.tables import news_messages
from bot.service.attacks.requests import Roll
from bot.service.gear.catalogue import find_whole
from bot.service.library.queries import index_for_a_file
from bot.service.library.requests import AddToLibrary, RemoveFromLibrary
from rules.parsing.text import spelling
from rules.registry import RULE_SETS
from tests.released.test_upgrade import opened
from tests.support.files import exported
from tests.support.library import import_library, stored, weapon
from tests.support.table import text_of

RULES = RULE_SETS["doombc"]
OLD_FRAG = "grenade 2d10 I Blast(3), Tearing"
FRAG = "grenade 2d10 X(Fr) Blast(3), Tearing"


def early_table(
    tmp_path, kind, name, line, command="library import", changes=(), database="database-3.sql", channel=11
):
    """The sample's first journal entry stands for the command that wrote the library's entry."""
    data = json.dumps({"kind": kind, "name": name, "line": line})
    spelt = spelling(name)
    head = json.dumps({"command": command, "things": [f"library doombc {kind} {spelt}"]}, separators=(",", ":"))
    return opened(
        tmp_path,
        database,
        ("INSERT INTO library VALUES (900, 1, 'doombc', ?, ?, ?, ?)", kind, spelt, len(data), data),
        ("INSERT INTO library_names VALUES (1, 'doombc', ?, 0, ?, 900, 0, ?)", kind, spelt, name),
        ("UPDATE journal SET head = ? WHERE table_id = 1 AND number = 1", head),
        *changes,
        channel=channel,
    )


async def line_of(table, name, kind="weapon"):
    """It is the same for a command and for a file."""

    def line(library_index):
        return find_whole(RULES, (kind,), name, "en", library_index).gear(RULES, kind).line

    found = await table.ask(lambda access: line(access.library_index))
    assert found == line(await table.ask(index_for_a_file))
    return found


@pytest.mark.parametrize(
    ("kind", "name", "line", "command", "right"),
    [
        ("weapon", "Фраг", OLD_FRAG, "library import", FRAG),
        ("weapon", "Фраг", OLD_FRAG, "library add", OLD_FRAG),
        ("weapon", "Фраг", "grenade 3d10 I Blast(3)", "library import", "grenade 3d10 I Blast(3)"),
        ("weapon", "Фраг", "grenade 2d10 I Flame", "library import", "grenade 2d10 I Flame"),
        ("armour", "Мк VII Аквила", "8/10/8/8 S+20", "library import", "8/10/8/8 Hard, Heavy, Sealed, S+20"),
    ],
)
async def test_only_an_imported_poorer_copy_gives_way(tmp_path, kind, name, line, command, right):
    async with early_table(tmp_path, kind, name, line, command) as table:
        assert await line_of(table, name, kind) == right


async def test_an_export_after_the_upgrade_holds_the_mended_line(tmp_path):
    async with early_table(tmp_path, "weapon", "Фраг", OLD_FRAG) as table:
        assert {"kind": "weapon", "name": "Фраг", "line": FRAG} in (await exported(table))["library"]


async def test_the_gm_is_told_and_may_still_type_or_remove_the_entry(tmp_path):
    async with early_table(tmp_path, "weapon", "Фраг", OLD_FRAG) as table:
        news = (await table.do(Roll("1d10"))).news
        assert "`/library import`" in text_of(news_messages(Reader(), news)[0])
        await table.do(AddToLibrary("weapon", "Фраг", OLD_FRAG))
        assert await line_of(table, "Фраг") == OLD_FRAG
        await table.do(RemoveFromLibrary("Фраг"))
        assert await line_of(table, "Фраг") == FRAG


async def test_importing_the_pack_again_takes_out_the_old_copy(tmp_path):
    async with early_table(tmp_path, "weapon", "Фраг", "grenade 3d10 I") as table:
        before = len(await stored(table))
        await import_library(table, weapon("Фраг", "3d10", weaponClass="thrown"))
        assert (await line_of(table, "Фраг"), len(await stored(table))) == (FRAG, before - 1)
