import sqlite3
from contextlib import closing

from db.directory import Directory
from db.store import Store
from tests.support.files import sample


async def test_a_server_that_was_left_while_the_bot_was_down_is_marked_and_nothing_is_erased(tmp_path):
    async with Store(tmp_path / "bot.db") as store:

        async def left_at_after(present, at):
            await store.write(lambda records: records.directory.set_present(present, at))
            return [table.left_at for table in await store.read(lambda records: records.directory.listing())]

        for guild in (1, 2):
            await store.write(lambda records, guild=guild: records.create_table(guild, guild, "{}"))
        assert await left_at_after({1}, 100) == [None, 100]
        assert await left_at_after(set(), 200) == [200, 100]
        assert await left_at_after({2}, 300) == [200, None]


def test_the_released_database_is_listed_before_it_is_migrated():
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(sample("database-1.sql").decode())
        tables = Directory(connection).listing()
    assert {table.rules for table in tables} == {"doombc", "klo"}
    assert all(table.size > table.entries > 0 for table in tables)
