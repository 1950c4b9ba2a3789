import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from db import backups
from db.backups import FileRefused
from db.errors import StoreError
from db.store import Store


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
    notes, other_bot = tmp_path / "notes.txt", shutil.copy(database, tmp_path / "other.db")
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
    backup, crashed = tmp_path / "copy.db", tmp_path / "crashed.db"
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
    backup, before = tmp_path / "copy.db", database.read_bytes()
    backups.back_up(database, backup)
    spoil(backup)
    assert problem(backups.restore, database, backup) == expected
    assert database.read_bytes() == before
    assert not backups.own_copies(database)
    assert not list(tmp_path.glob("*partial*"))
