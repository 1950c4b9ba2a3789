import shutil
import sqlite3
import stat
import sys
from contextlib import closing
from datetime import date, timedelta

import pytest

from db import backups
from db.backups import FileRefused
from db.errors import StoreError
from db.store import Store
from tests.support.files import sample


async def add_table(store, channel):
    await store.write(lambda records: records.create_table(1, channel, "{}"))


def channels(path):
    with closing(sqlite3.connect(path)) as connection:
        return [row[0] for row in connection.execute("SELECT id FROM channels ORDER BY id")]


def problem(action, *paths):
    with pytest.raises(FileRefused) as refused:
        action(*paths)
    return refused.value.problem


def damage_a_page(path):
    with path.open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 4096)


@pytest.fixture
async def database(tmp_path):
    async with Store(tmp_path / "bot.db") as store:
        await add_table(store, 10)
    return store.path


async def test_a_backup_of_an_open_database_is_one_whole_file(database, tmp_path):
    folder = tmp_path / "elsewhere"
    folder.mkdir()
    async with Store(database) as store:
        backups.back_up(database, folder / "copy.db")
        await add_table(store, 20)
        backups.back_up(database, folder / "copy.db")
    assert [path.name for path in folder.iterdir()] == ["copy.db"]
    assert channels(folder / "copy.db") == [10, 20]


def test_a_backup_replaces_nothing_but_a_backup(database, tmp_path):
    notes = tmp_path / "notes.txt"
    other_bot = shutil.copy(database, tmp_path / "other.db")
    notes.write_text("session notes")
    for target in (notes, database, other_bot, tmp_path, tmp_path / "bot.db-wal", tmp_path / "bot.db.lock"):
        assert problem(backups.back_up, database, target) == "occupied"
    assert problem(backups.back_up, database, tmp_path / "no" / "folder.db") == "unwritable"
    assert (notes.read_text(), channels(database)) == ("session notes", [10])


def test_one_backup_a_day_and_the_last_seven_are_kept(database):
    days = [date(2026, 12, 27) + timedelta(days=number) for number in range(9)]
    assert all(backups.back_up_daily(database, day) for day in days)
    assert backups.back_up_daily(database, days[-1]) is None
    assert [path.name for path in backups.own_copies(database)] == [f"daily-{day}.db" for day in days[2:]]


def test_a_damaged_database_does_not_push_good_backups_out(database):
    good = backups.back_up_daily(database, date(2026, 1, 1))
    damage_a_page(database)
    with pytest.raises(StoreError, match="damaged"):
        backups.back_up_daily(database, date(2026, 1, 2))
    assert list(backups.folder_of(database).glob("daily*")) == [good]


async def test_restoring_after_a_crash_keeps_all_of_the_replaced_database(database, tmp_path):
    backup = tmp_path / "copy.db"
    crashed = tmp_path / "crashed.db"
    backups.back_up(database, backup)
    async with Store(database) as store:
        await add_table(store, 20)
        for ending in ("", "-wal"):
            shutil.copy(f"{database}{ending}", f"{crashed}{ending}")
    kept = backups.restore(crashed, backup)
    assert channels(shutil.copy(kept, tmp_path / "alone.db")) == [10, 20]
    async with Store(crashed) as store:
        await add_table(store, 30)
    assert (channels(crashed), channels(backup)) == ([10, 30], [10])


def test_restoring_on_a_new_machine(database, tmp_path):
    backups.back_up(database, tmp_path / "copy.db")
    assert backups.restore(tmp_path / "new" / "bot.db", tmp_path / "copy.db") is None
    assert channels(tmp_path / "new" / "bot.db") == [10]


def change(sql):
    def spoil(path):
        with closing(sqlite3.connect(path)) as connection:
            connection.execute(sql)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "expected"),
    [
        (lambda path: path.unlink(), "missing"),
        (lambda path: path.write_bytes(b""), "damaged"),
        (lambda path: path.write_text('{"format": 1}'), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "damaged"),
        (damage_a_page, "damaged"),
        (change("PRAGMA application_id = 7"), "damaged"),
        (change("PRAGMA user_version = 999"), "newer"),
    ],
)
def test_a_bad_backup_is_refused_before_anything_changes(database, tmp_path, spoil, expected):
    backup = tmp_path / "copy.db"
    before = database.read_bytes()
    backups.back_up(database, backup)
    spoil(backup)
    assert problem(backups.restore, database, backup) == expected
    assert database.read_bytes() == before
    assert not backups.own_copies(database)
    assert not list(tmp_path.glob("*partial*"))


async def released_database(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript(sample("database-3.sql").decode())
    (tmp_path / "old.db").chmod(0o644)
    (tmp_path / "old.db.before-v3").touch(0o644)
    return tmp_path / "old.db"


async def test_what_a_restore_and_an_upgrade_kept_goes_after_seven_days(tmp_path):
    database = await released_database(tmp_path)
    async with Store(database):
        pass
    backups.back_up(database, tmp_path / "mine.db")
    backups.restore(database, tmp_path / "mine.db")

    def kept_after(days):
        backups.back_up_daily(database, date.today() + timedelta(days))
        return [copy.name for copy in backups.own_copies(database) if not copy.name.startswith("daily")]

    assert len(kept_after(6)) == 3
    assert kept_after(7) == []
    assert (tmp_path / "mine.db").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes")
async def test_no_other_user_can_read_a_new_or_upgraded_database_or_its_copies(tmp_path):
    async with Store(await released_database(tmp_path)) as old, Store(tmp_path / "new.db") as new:
        for store in (old, new):
            await add_table(store, 99)
            backups.back_up_daily(store.path, date.today())
        files = [file for file in tmp_path.rglob("*") if file.is_file() and not file.name.endswith(".lock")]
        assert {"new.db-wal", "old.db-wal", "old.db.before-v3"} <= {file.name for file in files}
        assert {stat.S_IMODE(file.stat().st_mode) for file in files} == {0o600}
