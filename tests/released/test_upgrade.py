"""A table from an earlier release plays by today's rules, and its GM is told once what that changed."""

import json
import sqlite3
from contextlib import asynccontextmanager, closing

import pytest

from bot.locales import LANGUAGES
from bot.render.kit.reply import Reader
from bot.render.tables import news_messages
from bot.service.attacks.requests import Roll
from bot.service.characters.requests import EditSheet
from bot.service.fights.requests import EndFight
from bot.service.gear.requests import RemoveGear
from bot.service.journal.queries import log
from bot.service.service import Service
from db.store import Store
from rules.registry import RULE_SETS
from rules.sheet import Gear
from tests.support.files import exported, import_sheets, import_table, sample
from tests.support.table import ADA, PlayTable, text_of

CATALOGUE = RULE_SETS["doombc"].catalogue
OLD_ARMOUR = "8/9/8/8 Hard, Heavy, Sealed"
GEAR = {
    "weapons": [{"line": "melee 1d10+2 R Pen 2 Tearing", "key": "chainsword"}, {"line": "melee 1d10 R Primitive"}],
    "armour": [{"line": OLD_ARMOUR, "key": "power_armour"}],
}


@asynccontextmanager
async def opened(tmp_path, name, *changes, channel=11):
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript(sample(name).decode())
        for sql, *parameters in changes:
            connection.execute(sql, parameters)
        connection.commit()
    async with Store(tmp_path / "old.db") as store:
        service = Service(store)
        await service.migrate()
        yield PlayTable(service, channel=channel)


def first_release(tmp_path, *changes):
    sheet = {**GEAR, "maxima": {"WS": 50, "S": 40}, "effects": [], "drains": [], "wounds": 9}
    armed = "UPDATE characters SET data = json_patch(data, ?) WHERE name = 'Ada'", json.dumps({"sheet": sheet})
    return opened(tmp_path, "database-1.sql", armed, *changes)


@pytest.mark.parametrize("version", [1, 3])
def test_every_line_of_a_released_catalogue_comes_to_todays(version):
    for kind, lines in json.loads(sample(f"catalogue-{version}.json")).items():
        for key, line in lines.items():
            assert CATALOGUE.current(kind, Gear(line, key)) == CATALOGUE.gear(kind, key), key


def test_gear_with_figures_of_its_own_keeps_them():
    for gear in (Gear(OLD_ARMOUR), Gear(OLD_ARMOUR, name="Plate"), Gear("9/9/9/9 Hard", "power_armour")):
        assert CATALOGUE.current("armour", gear) == gear


async def test_an_attack_has_the_strength_of_the_armour_and_the_swapped_die(tmp_path):
    async with first_release(tmp_path) as table:
        await table.do(EndFight())
        await table.new("Dummy", "T 9 Wounds 30", npc=True)
        await table.do(EditSheet("Dummy", react="never"))
        await table.attack("Dummy", attacker="Ada", weapon="Chainsword", roll=1, rolled="1 1")
        # 01 against 60 is 6 degrees, which replace the 1. S 40 and the armour's 20 give S.b 6.
        assert (await table.sheet("Dummy")).wounds == 30 - (6 + 2 + 6)
        assert (await table.sheet("Ada")).weapons[1].line == "melee 1d10 R Primitive"


async def test_a_house_rule_that_the_table_set_stays(tmp_path):
    chosen = ("UPDATE tables SET settings = json_set(settings, '$.house.swap_die', 'off') WHERE id = 1",)
    async with first_release(tmp_path, chosen) as table:
        news = (await table.do(Roll("1d10"))).news
        assert ((await table.state())[0].house["swap_die"], news.house) == ("off", {})


async def test_a_gm_is_told_once_even_after_a_player_has_played(tmp_path):
    async with first_release(tmp_path) as table:
        assert (await table.do(RemoveGear("weapon", "Chainsword", "Ada"), by=ADA)).news is None
        news = (await table.do(Roll("1d10"))).news
        assert (await table.do(Roll("1d10"))).news is None
    assert news.house == {"swap_die": "on"}
    assert {"chainsword", "power_armour"} <= {change.now.key for change in news.gear}
    for language in LANGUAGES:
        [message] = news_messages(Reader(language), news)
        assert message.private
        assert "swap_die" in text_of(message)
        assert "S+20" in text_of(message)


async def test_a_table_at_which_nothing_changed_hears_nothing(tmp_path):
    async with opened(tmp_path, "database-1.sql", channel=12) as klo:
        assert (await klo.do(Roll("1d10"))).news is None


async def test_a_characters_log_holds_the_entries_from_before_the_upgrade_and_after(tmp_path):
    async with opened(tmp_path, "database-3.sql") as table:
        hit = await table.damage("Ada", "1 R")
        numbers = [entry.number for entry in (await table.ask(log, "Ada", 0)).entries]
        assert numbers == [hit.shown.entry.number, 11, 8, 7, 6]


@pytest.mark.parametrize("name", ["table-2-in-play.json", "sheets-2.json", "sheets-2.csv"])
async def test_each_kind_of_export_of_format_2_opens_whole(doombc, name):
    await (import_table if name.startswith("table") else import_sheets)(doombc, sample(name))
    kael = await doombc.sheet("Kael")
    assert (kael.wounds, kael.max_wounds, kael.value("S"), kael.bonus("T"), kael.trait("true_grit")) == (
        9,
        14,
        35,
        8,
        1,
    )
    assert [(effect.kind, effect.minutes) for effect in kael.effects] == [("bleeding", None), ("Cursed", 120)]
    assert [gear.key or gear.name for gear in kael.weapons] == ["bolter", "chainsword", "Old Faithful"]
    assert [gear.key for gear in kael.armour] == ["flak_vest", "flak_helmet"]
    assert [each["name"] for each in (await exported(doombc))["characters"]] == ["Kael", "Cultist 1", "Cultist 2"]
