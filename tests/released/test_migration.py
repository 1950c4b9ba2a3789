"""An earlier release's sheets are rewritten once, wherever they are stored, and play never does it again."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.service.attacks.requests import Roll
from bot.service.characters.requests import Spawn
from bot.service.corrections.requests import KeepTheRest
from bot.service.journal.requests import Undo
from bot.service.service import Service
from bot.service.tables import migration
from db.errors import StoreError
from db.records import Records
from db.store import Store
from rules.doombc.character import listing
from rules.doombc.character.sheet import EDITION
from tests.released.test_early_packs import FRAG, OLD_FRAG, early_table
from tests.released.test_upgrade import opened
from tests.support.files import sample
from tests.support.table import PlayTable

IN_PLAY = "database-3-in-play.sql"
CHANNEL = 21
OLD_HIT = 7
"""This entry of the first table took 4 of Ada's 20 Wounds."""


def editions(stored):
    """Yield the edition of every `doombc` sheet in this JSON, and in the JSON inside it."""
    if isinstance(stored, str) and stored.startswith("{"):
        for line in stored.splitlines():
            yield from editions(json.loads(line))
    elif isinstance(stored, dict):
        if stored.get("rules") == "doombc" and "maxima" in stored:
            yield stored.get("edition", 0)
        yield from editions(list(stored.values()))
    elif isinstance(stored, list):
        for value in stored:
            yield from editions(value)


def stored_editions(path):
    with closing(sqlite3.connect(path)) as connection:
        present = connection.execute("SELECT name FROM sqlite_master WHERE name IN ('characters', 'library', 'states')")
        rows = connection.execute(
            " UNION ".join(["SELECT body FROM journal", *(f"SELECT data FROM {name}" for (name,) in present)])
        )
        return {edition for (data,) in rows for edition in editions(data)}


@pytest.mark.parametrize("name", ["database-1.sql", "database-3.sql"])
async def test_every_stored_sheet_has_todays_edition(tmp_path, name):
    async with opened(tmp_path, name):
        pass
    [copy] = tmp_path.glob("old.db.before-v*[0-9]")
    assert max(stored_editions(copy)) < EDITION
    assert stored_editions(tmp_path / "old.db") == {EDITION}


async def test_play_brings_no_sheet_up_to_date(tmp_path, monkeypatch):
    async with opened(tmp_path, "database-3.sql") as table:
        monkeypatch.delattr(listing, "upgraded")
        await table.service.migrate()
        await table.do(Spawn("ambush"))
        await table.damage("Ada", "1 unsoakable")
        await table.do(Undo())
        assert (await table.sheet("Ada")).wounds == 12 - 7


async def test_keep_the_rest_and_undo_reach_back_and_leave_mended_gear_mended(tmp_path):
    sword = '{"line":"melee 1d10 R Primitive, Bl 1","key":"sword"}'
    grenade = json.dumps({"line": OLD_FRAG, "name": "Фраг"}, ensure_ascii=False)
    as_text = [json.dumps(each, ensure_ascii=False)[1:-1] for each in (sword, grenade)]
    changes = [
        ("UPDATE characters SET data = replace(data, ?, ?)", sword, grenade),
        ("UPDATE states SET data = replace(data, ?, ?)", *as_text),
    ]
    async with early_table(
        tmp_path, "weapon", "Фраг", OLD_FRAG, changes=changes, database=IN_PLAY, channel=CHANNEL
    ) as table:
        await table.damage("Ada", "1 unsoakable")
        offer = await table.do(Undo(OLD_HIT))
        await table.do(KeepTheRest(offer.keep.question))
        ada = await table.sheet("Ada")
        assert (ada.wounds, ada.weapons[1].line) == (20 - 1, FRAG)
        await table.do(Undo())
        ada = await table.sheet("Ada")
        assert (ada.wounds, ada.weapons[1].line) == (20, FRAG)


async def test_a_migration_that_is_cut_short_goes_on_at_the_next_start(tmp_path, monkeypatch):
    path = tmp_path / "old.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(sample(IN_PLAY).decode())
    migrate = migration.migrate

    def fail_at_the_second(table_id, records):
        migrate(table_id, records)
        if table_id == 2:
            raise StoreError("unwritable")

    async with Store(path) as store:
        with monkeypatch.context() as patch:
            patch.setattr(migration, "migrate", fail_at_the_second)
            with pytest.raises(StoreError):
                await Service(store).migrate()
    async with Store(path) as store:
        assert (await store.read(Records.tables_to_migrate))[0] == 2
        service = Service(store)
        await service.migrate()
        news = (await PlayTable(service, channel=CHANNEL).do(Roll("1d10"))).news
    assert [change.now.key for change in news.gear] == ["sword"]
    assert stored_editions(path) == {EDITION}


async def test_a_damaged_sheet_stays_as_it_is_beside_the_migrated_ones(tmp_path):
    damage = ("UPDATE characters SET data = '{broken' WHERE name = 'Ogre'",)
    async with opened(tmp_path, IN_PLAY, damage, channel=CHANNEL) as table:
        assert (await table.sheet("Ada")).edition == EDITION
        assert await table.service.store.read(lambda records: records.character(1, 2)) == "{broken"


async def test_a_damaged_entry_of_the_library_does_not_keep_the_sheets_from_being_migrated(tmp_path):
    damage = ("UPDATE library SET data = '{broken' WHERE id = 900",)
    async with early_table(tmp_path, "weapon", "Фраг", OLD_FRAG, changes=[damage]) as table:
        assert (await table.sheet("Ada")).edition == EDITION


async def test_a_table_whose_migration_failed_is_played_and_then_migrated_at_the_next_start(tmp_path, monkeypatch):
    monkeypatch.delattr(migration, "_migrate_journal")
    async with opened(tmp_path, IN_PLAY, channel=CHANNEL) as table:
        assert (await table.damage("Ada", "1 unsoakable")).news is None
        monkeypatch.undo()
        await table.service.migrate()
        assert [change.now.key for change in (await table.do(Roll("1d10"))).news.gear] == ["sword"]
    assert stored_editions(tmp_path / "old.db") == {EDITION}
