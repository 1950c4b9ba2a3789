"""Erasing a user or a server from the database and from the bot's own copies of it.

A Discord id has at least 17 digits, and no figure in a game comes near that. So a user is found by those digits
wherever they stand, in JSON, in JSON inside JSON or in a typed mention, and becomes user 0.
"""

import re
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from db.backups import holding_copies, opened, own_copies
from db.errors import StoreError
from db.rebuilding import rebuild

IDS = range(10**16, 2**63)


class _Place(NamedTuple):
    table: str
    owner: str
    """The id of the game table that a row belongs to."""
    rows: str
    """Picks one game table's rows."""
    texts: tuple[str, ...]
    user: str | None = None

    @property
    def holds_user(self) -> str:
        tests = [f"instr({column}, :digits)" for column in self.texts]
        if self.user:
            tests.append(f"{self.user} = :user")
        return f"({' OR '.join(tests)})"


_PLACES = (
    _Place("tables", "id", "id = :table", ("settings", "fight")),
    _Place("characters", "table_id", "table_id = :table", ("name", "folded", "data"), "owner_id"),
    _Place("library", "table_id", "table_id = :table", ("spelling", "data")),
    _Place("library_names", "table_id", "table_id = :table", ("spelling", "name")),
    _Place("journal", "table_id", "table_id = :table", ("mark", "head", "body"), "actor_id"),
    _Place(
        "states",
        "(SELECT table_id FROM journal WHERE id = entry_id)",
        "entry_id IN (SELECT id FROM journal WHERE table_id = :table)",
        ("data",),
    ),
)


class NotAUser(Exception):
    """The id is that of a server, a channel or a role. Erasing it as a user's would break a table."""


class Erased(NamedTuple):
    tables: int
    """How many tables of the database itself were touched."""
    copies: int
    failed: list[Path]
    """Copies that could not be opened or rewritten, and may still hold the data."""


def _erase_user(connection: sqlite3.Connection, user: int) -> int:
    """A transaction for each table, so that a running bot never waits long and never sees one half done."""
    values = {"user": user, "digits": str(user)}
    other_thing = """SELECT 1 FROM tables WHERE guild_id = :user OR instr(settings, '"gm_role":' || :digits)
        UNION SELECT 1 FROM channels WHERE id = :user"""
    if connection.execute(other_thing, values).fetchone():
        raise NotAUser
    digits = re.compile(rf"(?<![0-9]){user}(?![0-9])")
    connection.create_function("erased", 1, lambda text: text and digits.sub("0", text))
    present = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}  # a copy may be older
    places = [place for place in _PLACES if place.table in present]
    searches = [f"SELECT {place.owner} FROM {place.table} WHERE {place.holds_user}" for place in places]
    searches.append("SELECT table_id FROM default_characters WHERE user_id = :user")
    tables = [row[0] for row in connection.execute(" UNION ".join(searches), values)]
    for table in tables:
        values["table"] = table
        connection.execute("BEGIN IMMEDIATE")
        connection.execute("DELETE FROM default_characters WHERE table_id = :table AND user_id = :user", values)
        for place in places:
            changes = [f"{column} = erased({column})" for column in place.texts]
            if place.user:
                changes.append(f"{place.user} = iif({place.user} = :user, 0, {place.user})")
            where = f"{place.rows} AND {place.holds_user}"
            connection.execute(f"UPDATE {place.table} SET {', '.join(changes)} WHERE {where}", values)
        connection.execute("COMMIT")
    return len(tables)


def _erase_guild(connection: sqlite3.Connection, guild: int) -> int:
    return connection.execute("DELETE FROM tables WHERE guild_id = ?", (guild,)).rowcount


def _everywhere(database: Path, erase: Callable[[sqlite3.Connection, int], int], discord_id: int) -> Erased:
    def clean(path: Path) -> int:
        with opened(path) as connection:
            tables = erase(connection, discord_id)
            rebuild(connection)
        return tables

    if discord_id not in IDS:
        raise ValueError(discord_id)
    tables, copies, failed = clean(database), 0, []
    with holding_copies(database):
        for copy in own_copies(database):
            try:
                copies += 1 if clean(copy) else 0
            except (StoreError, NotAUser, sqlite3.Error):
                failed.append(copy)
    return Erased(tables, copies, failed)


def forget_user(database: Path, user: int) -> Erased:
    return _everywhere(database, _erase_user, user)


def forget_guild(database: Path, guild: int) -> Erased:
    return _everywhere(database, _erase_guild, guild)
