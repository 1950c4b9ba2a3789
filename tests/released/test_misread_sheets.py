"""What an earlier release misread is mended where that is certain, in its database and in its exports."""

import json

import pytest

from bot.locales import LANGUAGES
from bot.render.kit.reply import Reader
from bot.render.tables import news_messages
from bot.service.attacks.requests import Roll
from bot.service.characters.requests import EditSheet, Spawn
from bot.service.corrections.requests import Apply
from rules.doombc.character.sheet import MAIN
from tests.released.test_early_packs import FRAG, OLD_FRAG, early_table, line_of
from tests.released.test_upgrade import OLD_ARMOUR, opened
from tests.support.files import exported, import_table
from tests.support.table import ADA, read, text_of

VEST = {"line": "0/4/0/0 Flak, Hard", "name": "Flak Vest"}
MISREAD = {
    "armour": [VEST, {"line": "55/55/55/55", "name": "Max.A"}],
    "skills": [{"name": name, "own_words": True} for name in ("Dodge 50", "Parry 47", "Awareness +10%", "Weaving")],
    "other_traits": ["Daemonic (TB 8)"],
    "lists": ["skills"],
    "edition": 1,
}
VALUES = {"WS": 30, "A": 40, "T": 42}


def check_mended(sheet):
    assert [gear.line for gear in sheet.armour] == ["0/4/0/0 Flak, Hard, Max.A 55"]
    ranks = {each.name: each.rank for each in sheet.skills}
    assert ranks == {"dodge": 10, "Parry 47": 0, "awareness": 10, "Weaving": 0}
    assert (sheet.trait("daemonic"), sheet.other_traits) == (4, ())


def check_told(said):
    assert "**Dodge 50**. It is now **Dodge+10**" in said
    assert "may have misread **Parry 47**" in said
    assert "55/55/55/55" in said
    assert "Weaving**" not in said


def old_export(sheet, library=()):
    values = {name: {"max": value} for name, value in VALUES.items()}
    ada = {"name": "Ada", "wounds": {"max": 12}, "characteristics": values, "sheet": sheet}
    return {"format": 2, "rules": "doombc", "house": {}, "characters": [ada], "library": list(library)}


async def test_a_stored_sheet_is_mended_and_the_gm_is_told_once(tmp_path):
    patch = json.dumps({"sheet": {**MISREAD, "maxima": VALUES, "unnatural": None}})
    change = "UPDATE characters SET data = json_patch(data, ?) WHERE name = 'Ada'", patch
    async with opened(tmp_path, "database-3.sql", change) as table:
        check_mended(await table.sheet("Ada"))
        assert (await table.do(EditSheet("Ada", "WS 37"), ADA)).news is None
        check_mended(await table.sheet("Ada"))  # Parry 47 now fits, but it was not written beside WS 37.
        news = (await table.do(Roll("1d10"))).news
        assert (await table.do(Roll("1d10"))).news is None
    check_told(text_of(news_messages(Reader(), news)[0]))
    for language in LANGUAGES:
        assert "Parry 47" in text_of(news_messages(Reader(language), news)[0])


@pytest.mark.parametrize(
    ("line", "command", "right", "told"),
    [
        (OLD_FRAG, "library import", FRAG, "It is now"),
        ("grenade 3d10 I Blast(3)", "library import", "grenade 3d10 I Blast(3)", "may have misread"),
        (OLD_FRAG, "library add", OLD_FRAG, None),
    ],
)
async def test_a_sheets_gear_from_an_early_pack(tmp_path, line, command, right, told):
    patch = json.dumps({"sheet": {"weapons": [{"line": line, "name": "Фраг"}], "last_weapon": 0}})
    armed = "UPDATE characters SET data = json_patch(data, ?) WHERE name = 'Ada'", patch
    async with early_table(tmp_path, "weapon", "Фраг", line, command, [armed]) as table:
        news = (await table.do(Roll("1d10"))).news
        assert (await table.sheet("Ada")).weapons[0].line == right
    if told:
        assert told in text_of(news_messages(Reader(), news)[0])
    else:
        assert not (news and news.misread)


async def test_a_stored_sheet_gains_what_its_words_now_mean(tmp_path):
    patch = json.dumps({"traits": {"dodge": 10}, "other_traits": ["Nimble (20)", "Flyer (8)", "T 90"]})
    sql = "UPDATE characters SET data = json_patch(data, json_object('sheet', json(?))) WHERE name = 'Ogre'"
    async with opened(tmp_path, "database-3-in-play.sql", (sql, patch), channel=21) as table:
        sheet = await table.sheet("Ogre")
    assert (sheet.traits, sheet.other_traits, sheet.skills[0].rank) == ({"nimble": 20}, ("Flyer (8)", "T 90"), 10)


async def test_an_export_is_mended_as_it_is_read(doombc):
    check_told(read(await import_table(doombc, old_export(MISREAD))))
    check_mended(await doombc.sheet("Ada"))


@pytest.mark.parametrize("asks_first", [False, True])
async def test_an_earlier_export_gets_the_migration_and_its_notice(doombc, asks_first):
    sheet = {"weapons": [{"line": OLD_FRAG, "name": "Фраг"}], "armour": [{"line": OLD_ARMOUR, "key": "power_armour"}]}
    thug = {"rules": "doombc", "wounds": 9, "max_wounds": 9, "maxima": dict.fromkeys(MAIN, 30), **sheet}
    library = [{"kind": "weapon", "name": "Фраг", "line": OLD_FRAG}, {"kind": "npc", "name": "Thug", "sheet": thug}]
    if asks_first:
        await doombc.new("Bor", "Wounds 9")
    result = await import_table(doombc, old_export(sheet, library))
    if asks_first:
        assert result.news is None
        result = await doombc.do(Apply(result.shown.entry.number))
    assert (result.news.house, list(result.news.misread)) == ({"swap_die": "on"}, ["Ada"])
    assert [change.now.key for change in result.news.gear] == ["power_armour"]
    assert (await doombc.sheet("Ada")).weapons[0].line == await line_of(doombc, "Фраг") == FRAG
    await doombc.do(Spawn("Thug"))
    assert (await doombc.sheet("Thug")).weapons[0].line == FRAG
    assert (await doombc.do(Roll("1d10"))).news is None
    asked = await import_table(doombc, await exported(doombc))
    assert (await doombc.do(Apply(asked.shown.entry.number))).news is None
