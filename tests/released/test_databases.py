"""What a release stored opens whole in every later one."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.render import results
from bot.render.reply import Reader
from bot.service import queries, requests
from bot.service.service import Service
from db.store import Store
from tests.support.table import ADA, PlayTable, text_of

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
async def tables(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript((SAMPLES / "database-1.sql").read_text(encoding="utf-8"))
    async with Store(tmp_path / "old.db") as store:
        service = Service(store)
        yield PlayTable(service, channel=11), PlayTable(service, channel=12)


async def test_version_1_has_its_sheets_and_its_fight(tables):
    doombc, klo = tables
    settings, fight, (ada, first, second, daemon) = await doombc.state()
    assert (settings.house, fight.round, fight.acting) == ({"approval": "on"}, 1, (first.id, second.id))
    assert (ada.owner, ada.sheet.wounds, ada.sheet.value("S"), ada.sheet.rulings[0].text) == (ADA, -3, 25, "Six legs")
    assert [(effect.kind, effect.ends.round) for effect in ada.sheet.effects] == [("stunned", 2)]
    assert (second.sheet.effects[0].minutes, daemon.visibility, daemon.sheet.bonus("T")) == (120, "offstage", 8)
    lucja = await klo.sheet("lucja")
    assert (lucja.box, lucja.weapons[0].training, lucja.armour[0].key) == (13, "master", "mail")


async def test_version_1_goes_on_from_where_it_stood(tables):
    doombc, _ = tables
    await doombc.do(requests.Answer("take"), dice=[])  # 4 + 6 against AP 3 - Pen 4 + T.b 4
    pending = next(entry for entry in (await doombc.ask(queries.log, None, 0)).entries if entry.mark)
    await doombc.do(requests.Apply(pending.number), dice=[])  # 15 against AP 4 + T.b 4
    assert [(await doombc.sheet(f"Cultist {number}")).wounds for number in (1, 2)] == [4, 3]


async def test_every_entry_of_version_1_is_shown_and_undone(tables):
    for table in tables:
        for number in range((await table.ask(queries.log, None, 0)).entries[0].number, 1, -1):
            assert f"Entry {number}" in text_of(results.message(Reader("en"), await table.ask(queries.details, number)))
            await table.do(requests.Undo(number))
        assert (await table.state())[1:] == (None, [])
