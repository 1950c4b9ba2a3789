import asyncio
import os
import sqlite3
import threading
import time
from contextlib import closing

import pytest

from db import schema
from db.errors import StoreError
from db.store import Store, asking_table, has_written
from db.write_queue import SLOW_SECONDS, Write, WriteQueue

ADD_COLUMN = "ALTER TABLE tables ADD COLUMN motto TEXT"


def new_table(channel, settings="{}"):
    return lambda records: records.create_table(1, channel, settings).id


def rows(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return [*connection.iterdump(), *connection.execute("PRAGMA user_version")]


async def reopen(path):
    async with Store(path):
        pass


@pytest.fixture
async def path(tmp_path):
    """A database with one table, in channel 1."""
    async with Store(tmp_path / "bot.db") as store:
        await store.write(new_table(1))
    return store.path


@pytest.fixture
def next_release(monkeypatch):
    """Adds migrations, and returns the version that they lead to."""

    def add(*extra):
        scripts = [*schema.migrations(), *extra]
        monkeypatch.setattr(schema, "migrations", lambda: scripts)
        return len(scripts)

    return add


@pytest.mark.parametrize(("error", "seen"), [(KeyError, KeyError), (StopIteration, RuntimeError)])
async def test_a_failing_job_is_rolled_back_alone(path, error, seen):
    def failing(records):
        records.create_table(1, 3, "{}")
        raise error

    async with Store(path) as store, asyncio.timeout(30):
        jobs = [new_table(2), failing, new_table(4)]
        outcomes = await asyncio.gather(*map(store.write, jobs), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [int, seen, int]
    assert rows(path, "SELECT id FROM channels ORDER BY id") == [(1,), (2,), (4,)]


async def test_a_read_that_runs_out_of_items_fails_and_does_not_hang(path):
    async with Store(path) as store, asyncio.timeout(30):
        with pytest.raises(RuntimeError):
            await store.read(lambda records: next(iter(records.names(1))))


async def test_a_full_file_keeps_exactly_the_jobs_that_were_reported_done(path):
    async with Store(path) as store:
        await store.write(lambda records: records._run("PRAGMA max_page_count = 40").fetchall())
        jobs = [new_table(2), new_table(3, "x" * 1_000_000), new_table(4)]
        outcomes = await asyncio.gather(*map(store.write, jobs), return_exceptions=True)
        await store.write(new_table(5))
    assert outcomes[1].trouble == "full"
    done = [channel for channel, outcome in enumerate(outcomes, 2) if not isinstance(outcome, StoreError)]
    assert [row[0] for row in rows(path, "SELECT id FROM channels ORDER BY id")] == [1, *done, 5]


async def test_every_commit_is_synced_to_the_disk(path):
    async with Store(path) as store:
        sql = "SELECT * FROM pragma_synchronous, pragma_journal_mode, pragma_foreign_keys"
        assert await store.write(lambda records: records._run(sql).fetchone()) == (2, "wal", 1)


async def test_a_task_knows_of_its_own_writes_only(path):
    async def attempt(job):
        has_written.set(False)
        try:
            await store.write(job)
        except ZeroDivisionError:
            await store.read(lambda records: records.table(1))
        return has_written.get()

    async with Store(path) as store:
        assert await asyncio.gather(attempt(new_table(2)), attempt(lambda _: 1 / 0)) == [True, False]


async def test_closing_writes_what_waits_and_takes_nothing_more(path):
    async with Store(path) as store:
        store.note(new_table(2))
    assert rows(path, "SELECT count(*) FROM channels") == [(2,)]
    with pytest.raises(StoreError, match="closed"):
        await store.write(new_table(3))


async def test_one_store_at_a_time_under_any_name(path):
    link = path.with_name("link.db")
    link.symlink_to(path)
    async with Store(path):
        for name in (path, link):
            with pytest.raises(StoreError, match="in-use"):
                await reopen(name)
    await reopen(link)


@pytest.mark.parametrize(
    ("sql", "trouble"),
    [("PRAGMA user_version = 999", "newer"), ("PRAGMA application_id = 7", "damaged"), (None, "damaged")],
)
async def test_a_file_that_is_not_for_this_release_is_refused_untouched(path, sql, trouble):
    if sql:
        rows(path, sql)
    else:
        path.write_text("Dear diary\n" * 100)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=trouble):
        await reopen(path)
    assert path.read_bytes() == before


async def test_a_read_only_file_is_refused_until_it_is_put_right(path):
    path.chmod(0o444)
    if os.access(path, os.W_OK):
        pytest.skip("root may write to any file")
    with pytest.raises(StoreError, match="unwritable"):
        await reopen(path)
    path.chmod(0o644)
    await reopen(path)


async def test_a_migration_backs_up_first(path, next_release):
    before = dump(path)
    version = next_release(ADD_COLUMN)
    await reopen(path)
    assert dump(path.with_name(f"bot.db.before-v{version}")) == before
    assert rows(path, "SELECT id, motto FROM tables") == [(1, None)]
    assert rows(path, "PRAGMA user_version") == [(version,)]


@pytest.mark.parametrize("broken", ["SELECT nonsense", "DELETE FROM tables"])
async def test_a_failing_migration_takes_the_earlier_ones_back_too(path, next_release, broken):
    before = dump(path)
    next_release(ADD_COLUMN, broken)
    with pytest.raises(sqlite3.DatabaseError):
        await reopen(path)
    assert dump(path) == before


async def test_no_backup_means_no_migration(path, next_release):
    before = dump(path)
    version = next_release(ADD_COLUMN)
    path.with_name(f"bot.db.before-v{version}").mkdir()
    with pytest.raises(StoreError, match="unwritable"):
        await reopen(path)
    assert dump(path) == before


async def test_rebuilding_a_table_in_a_migration_keeps_what_refers_to_it(path, next_release):
    next_release(
        """CREATE TABLE rebuilt (id INTEGER PRIMARY KEY); INSERT INTO rebuilt SELECT id FROM tables;
        DROP TABLE tables; ALTER TABLE rebuilt RENAME TO tables"""
    )
    await reopen(path)
    assert rows(path, "SELECT * FROM channels") == [(1, 1)]


async def test_a_tables_slow_writes_let_the_others_through_between_them(path):
    served = []

    def job(name):
        started = time.thread_time()
        while name.startswith("slow") and time.thread_time() - started < SLOW_SECONDS * 1.1:
            pass
        served.append(name)

    async def ask(table, *names):
        asking_table.set(table)
        for name in names:
            await store.write(lambda records, name=name: job(name))

    async with Store(path) as store:
        await asyncio.gather(*(ask("heavy", f"slow {n}") for n in range(4)), ask("other", "hit 0", "hit 1"))
    assert served == ["slow 0", "hit 0", "slow 1", "hit 1", "slow 2", "slow 3"]


async def test_a_tables_slow_reads_leave_a_reader_to_the_others(path):
    other_has_read = threading.Event()

    async def ask(table, job):
        asking_table.set(table)
        return await store.read(job)

    async with Store(path) as store:
        slow = [ask("heavy", lambda records: other_has_read.wait(20)) for _ in range(3)]
        assert await asyncio.gather(*slow, ask("other", lambda records: other_has_read.set())) == [True] * 3 + [None]


async def test_a_table_that_was_slow_once_still_has_its_quick_writes_made_together():
    queue = WriteQueue()
    for asker in ("heavy", "unlucky"):
        queue.was_slow(asker)
    for asker in ("heavy", "unlucky", "unlucky", "other", "heavy"):
        queue.add(Write(object(), None, asker))
    batches = [[write.asker for write in queue.take()] for _ in range(3)]
    assert batches == [["other"], ["heavy", "heavy"], ["unlucky", "unlucky"]]
