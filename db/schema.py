"""Creating and migrating the database. Its version is SQLite's `user_version`."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from db.errors import StoreError

APPLICATION_ID = int.from_bytes(b"WNDK")


def migrations() -> list[str]:
    scripts = [script for script in files("db").joinpath("migrations").iterdir() if script.name.endswith(".sql")]
    return [script.read_text(encoding="utf-8") for script in sorted(scripts, key=lambda script: script.name)]


def version_of(connection: sqlite3.Connection, latest: int) -> int:
    """Reads only, so that a file that is refused stays untouched."""
    version, application, objects = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if objects and application != APPLICATION_ID:
        raise StoreError("damaged")
    if version > latest:
        raise StoreError("newer")
    return int(version)


def migrate(connection: sqlite3.Connection, path: Path, scripts: Sequence[str]) -> None:
    """Back up, then apply all that is missing in one transaction."""
    version = version_of(connection, len(scripts))
    connection.execute("PRAGMA journal_mode = WAL")
    if version == len(scripts):
        return
    if version:
        with closing(sqlite3.connect(path.with_name(f"{path.name}.before-v{len(scripts)}"))) as copy:
            connection.backup(copy)
    stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(scripts)}"
    connection.execute("PRAGMA foreign_keys = OFF")  # or rebuilding a table would delete all that refers to it
    try:
        connection.executescript("\n;".join(["BEGIN IMMEDIATE", *scripts[version:], stamp]))
        if orphan := connection.execute("PRAGMA foreign_key_check").fetchone():
            raise sqlite3.IntegrityError(f"the migration leaves a row without its parent: {orphan}")
        connection.commit()
    finally:
        connection.rollback()
        connection.execute("PRAGMA foreign_keys = ON")
