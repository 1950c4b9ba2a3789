"""What a release stored opens whole in every later one."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.render.kit.reply import Reader
from bot.render.results import message
from bot.service.attacks.requests import Answer
from bot.service.characters.requests import Spawn
from bot.service.corrections.requests import Apply
from bot.service.gear.requests import AddGear
from bot.service.journal.queries import details, log
from bot.service.journal.requests import Undo
from bot.service.library.requests import AddToLibrary
from bot.service.service import Service
from db.store import Store
from rules.effects import deadlines
from rules.time import HOUR
from tests.support.table import ADA, PlayTable, text_of

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def version():
    return 1


@pytest.fixture
async def tables(tmp_path, version):
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript((SAMPLES / f"database-{version}.sql").read_text(encoding="utf-8"))
    async with Store(tmp_path / "old.db") as store:
        service = Service(store)
        await service.migrate()
        yield PlayTable(service, channel=11), PlayTable(service, channel=12)


async def test_version_1_has_its_sheets_and_its_fight(tables):
    doombc, klo = tables
    settings, fight, (ada, first, second, daemon) = await doombc.state()
    assert (settings.house, fight.round, fight.acting) == (
        {"approval": "on", "swap_die": "on"},
        1,
        (first.id, second.id),
    )
    assert (ada.owner, ada.sheet.wounds, ada.sheet.value("S"), ada.sheet.rulings[0].text) == (ADA, -3, 25, "Six legs")
    assert [(effect.kind, effect.ends.round) for effect in ada.sheet.effects] == [("stunned", 2)]
    assert (second.sheet.effects[0].minutes, daemon.visibility, daemon.sheet.bonus("T")) == (120, "offstage", 8)
    lucja = await klo.sheet("lucja")
    assert (lucja.box, lucja.weapons[0].training, lucja.armour[0].key) == (13, "master", "mail")


async def test_version_1_goes_on_from_where_it_stood(tables):
    doombc, _ = tables
    await doombc.do(Answer("take"), dice=[])  # 4 + 6 against AP 3 - Pen 4 + T.b 4
    pending = next(entry for entry in (await doombc.ask(log, None, 0)).entries if entry.mark)
    await doombc.do(Apply(pending.number), dice=[])  # 15 against AP 4 + T.b 4
    assert [(await doombc.sheet(f"Cultist {number}")).wounds for number in (1, 2)] == [4, 3]


@pytest.mark.parametrize("version", [1, 3])
async def test_every_entry_is_shown_and_undone(tables):
    for table in tables:
        for number in range((await table.ask(log, None, 0)).entries[0].number, 1, -1):
            assert f"Entry {number}" in text_of(message.message(Reader("en"), await table.ask(details, number)))
            await table.do(Undo(number))
        assert (await table.state())[1:] == (None, [])


async def test_version_1_gains_a_library(tables):
    doombc, _ = tables
    await doombc.do(AddToLibrary("weapon", "Hook", "melee 1d5 R"))
    await doombc.do(AddGear("weapon", "Hook", "Ada"))
    assert (await doombc.sheet("Ada")).weapons[-1].line == "melee 1d5 R"


@pytest.mark.parametrize("version", [3])
async def test_version_3_has_its_libraries_and_its_sheets(tables):
    doombc, klo = tables
    await doombc.do(Spawn("ambush"))
    await klo.do(Spawn("bandyta"))
    assert [gear.line for gear in (await doombc.sheet("Thug 4")).weapons] == ["melee 1d10+2 R Pen 1 Bl 1"]
    assert [(gear.name, gear.training) for gear in (await klo.sheet("Bandyta 2")).weapons] == [("Tasak", "master")]
    ada = await doombc.sheet("Ada")
    mob = await doombc.sheet("Mob")
    assert (ada.trait("step_aside"), ada.psy_rating, ada.weapons[0].round, ada.wounds) == (1, 3, "kraken", 12 - 7)
    assert (mob.horde is not None, mob.max_wounds) == (True, 40)


async def test_a_stored_injury_starts_its_clock_at_the_upgrade(tmp_path):
    script = (SAMPLES / "database-1.sql").read_text(encoding="utf-8")
    omen = '{"kind":"Omen","own_words":true,"minutes":120}'
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript(script.replace(omen, '{"kind":"useless_arm","part":"left_arm","until":"treated"}'))
    async with Store(tmp_path / "old.db") as store:
        service = Service(store)
        await service.migrate()
        sheet = await PlayTable(service, channel=11).sheet("Cultist 2")
    assert [due.seconds for due in deadlines.pending(sheet)] == [2 * sheet.bonus("T") * HOUR]
