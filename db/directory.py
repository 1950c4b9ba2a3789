"""These queries go across tables, to list a server's tables and what is stored about a user."""

import sqlite3
from collections.abc import Collection
from typing import NamedTuple

RESTORED = "check clicks"
"""A restore leaves this chore for good, since it gives entry numbers out again."""


class Listed(NamedTuple):
    table: int
    guild: int
    rules: str
    characters: int
    entries: int
    size: int
    """This is the size of the table's stored text, in bytes."""
    last_used: int | None
    left_at: int | None


class Directory:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._run = connection.execute

    def tables_of(self, guild_id: int) -> list[int]:
        return [row[0] for row in self._run("SELECT id FROM tables WHERE guild_id = ? ORDER BY id", (guild_id,))]

    def holdings(self, user_id: int, guild_id: int | None) -> tuple[int, int, int]:
        """Count the tables that a user is a GM of, their characters and their entries, in one server or in all."""
        tables = "SELECT id FROM tables WHERE guild_id = coalesce(?2, guild_id)"
        gm_of, characters, entries = self._run(
            f"""SELECT
                (SELECT count(*) FROM tables t, json_each(settings, '$.gms') WHERE t.id IN ({tables}) AND value = ?1),
                (SELECT count(*) FROM characters WHERE table_id IN ({tables}) AND owner_id = ?1),
                (SELECT count(*) FROM journal WHERE table_id IN ({tables}) AND actor_id = ?1)""",
            (user_id, guild_id),
        ).fetchone()
        return gm_of, characters, entries

    def is_reissued(self, table_id: int, number: int, since: int) -> bool:
        """Say whether the database has been restored, and this entry was made after the Discord id `since`."""
        sql = """SELECT 1 FROM chores, journal WHERE name = ? AND table_id = ? AND number = ? AND interaction_id > ?"""
        return bool(self._run(sql, (RESTORED, table_id, number, since)).fetchone())

    def set_left(self, guild_id: int, at: int | None) -> None:
        self._run("UPDATE tables SET left_at = ? WHERE guild_id = ?", (at, guild_id))

    def set_present(self, guild_ids: Collection[int], at: int) -> None:
        """Record that the bot is in these servers, and in no other."""
        for guild_id, left in self._run("SELECT DISTINCT guild_id, left_at IS NOT NULL FROM tables").fetchall():
            if bool(left) == (guild_id in guild_ids):
                self.set_left(guild_id, None if left else at)

    def listing(self) -> list[Listed]:
        """List every table, even in a database that has yet to be migrated."""
        migrated = self._run("SELECT 1 FROM pragma_table_info('tables') WHERE name = 'left_at'").fetchone()
        sizes = [
            "SELECT total(length(CAST(data AS BLOB))) FROM characters WHERE table_id = t.id",
            "SELECT total(length(CAST(body AS BLOB))) FROM journal WHERE table_id = t.id",
            """SELECT total(length(CAST(data AS BLOB))) FROM journal JOIN states ON entry_id = journal.id
                WHERE table_id = t.id""",
            *(["SELECT total(size) FROM library WHERE table_id = t.id"] if migrated else []),
        ]
        sql = f"""SELECT id, guild_id, json_extract(settings, '$.rules'),
            (SELECT count(*) FROM characters WHERE table_id = t.id),
            (SELECT count(*) FROM journal WHERE table_id = t.id),
            CAST(({") + (".join(sizes)}) AS INTEGER),
            (SELECT at FROM journal WHERE table_id = t.id ORDER BY number DESC LIMIT 1),
            {"left_at" if migrated else "NULL"}
            FROM tables t ORDER BY guild_id, id"""
        return [Listed(*row) for row in self._run(sql)]
