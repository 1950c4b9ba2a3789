"""This module knows every place where a user's id may stand, and replaces it there.

A Discord id has at least 17 digits, and no figure in a game comes near that. So a user is found by those digits
wherever they stand, in JSON, in JSON inside JSON or in a typed mention, and becomes user 0.
"""

import re
import sqlite3
from typing import NamedTuple

ALL_ENTRIES = range(2**62)
_ENTRIES = "table_id = :table AND number >= :first AND number < :stop"


class _Place(NamedTuple):
    table: str
    owner: str
    """This SQL gives the id of the game table that a row belongs to."""
    rows: str
    """This SQL condition picks one game table's rows."""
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
    _Place("journal", "table_id", _ENTRIES, ("mark", "head", "body"), "actor_id"),
    _Place(
        "states",
        "(SELECT table_id FROM journal WHERE id = entry_id)",
        f"entry_id IN (SELECT id FROM journal WHERE {_ENTRIES})",
        ("data",),
    ),
)


def _places(connection: sqlite3.Connection) -> list[_Place]:
    present = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}  # a copy may be older
    return [place for place in _PLACES if place.table in present]


def tables_with(connection: sqlite3.Connection, user: int) -> list[int]:
    searches = [f"SELECT {place.owner} FROM {place.table} WHERE {place.holds_user}" for place in _places(connection)]
    searches.append("SELECT table_id FROM default_characters WHERE user_id = :user")
    return [row[0] for row in connection.execute(" UNION ".join(searches), {"user": user, "digits": str(user)})]


def erase(
    connection: sqlite3.Connection, table: int, user: int, entries: range = ALL_ENTRIES, only_entries: bool = False
) -> bool:
    """Erase a user from these entries of one table, and from the rest of it. Return whether the id was there."""
    values = {"table": table, "user": user, "digits": str(user), "first": entries.start, "stop": entries.stop}
    digits = re.compile(rf"(?<![0-9]){user}(?![0-9])")
    before = connection.total_changes
    connection.create_function("erased", 1, lambda text: text and digits.sub("0", text))
    connection.execute("DELETE FROM default_characters WHERE table_id = :table AND user_id = :user", values)
    for place in _places(connection):
        if _ENTRIES in place.rows or not only_entries:
            changes = [f"{column} = erased({column})" for column in place.texts]
            if place.user:
                changes.append(f"{place.user} = iif({place.user} = :user, 0, {place.user})")
            where = f"{place.rows} AND {place.holds_user}"
            connection.execute(f"UPDATE {place.table} SET {', '.join(changes)} WHERE {where}", values)
    if found := connection.total_changes > before:
        connection.execute("INSERT OR IGNORE INTO chores VALUES ('rebuild')")
    return found
