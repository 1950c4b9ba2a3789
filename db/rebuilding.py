"""Rebuilding gets deleted data out of the file's bytes."""

import sqlite3

from db.errors import StoreError

_CHECKPOINT_TRIES = 5


def empty_log(connection: sqlite3.Connection, tries: int = 1) -> None:
    """Deleted rows are overwritten in the file, but linger in the write-ahead log until it is emptied."""
    for _ in range(tries):
        busy, *_ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        if not busy:
            return
    raise StoreError("locked")


def is_due(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("SELECT 1 FROM chores WHERE name = 'rebuild'").fetchone())


def rebuild(connection: sqlite3.Connection) -> None:
    """`secure_delete` misses the bytes that a row leaves behind when it moves between pages. Rebuilding does not."""
    connection.execute("PRAGMA temp_store = FILE")  # or the whole copy would be held in memory
    try:
        connection.execute("VACUUM")
    finally:
        connection.execute("PRAGMA temp_store = MEMORY")
    connection.execute("DELETE FROM chores WHERE name = 'rebuild'")
    empty_log(connection, _CHECKPOINT_TRIES)
