"""This module creates and migrates the database. Its version is SQLite's `user_version`."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from importlib.resources import files
from pathlib import Path

from db.errors import StoreError

APPLICATION_ID = int.from_bytes(b"WNDK")
PRIVATE = 0o600
"""This is the mode of the database and its copies. SQLite gives its side files the same."""


def migrations() -> list[str]:
    scripts = [script for script in files("db").joinpath("migrations").iterdir() if script.name.endswith(".sql")]
    return [script.read_text(encoding="utf-8") for script in sorted(scripts, key=lambda script: script.name)]


def version_of(connection: sqlite3.Connection, latest: int) -> int:
    """Return the database's version. This only reads, so that a file that is refused stays untouched."""
    version, application, objects = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if objects and application != APPLICATION_ID:
        raise StoreError("damaged")
    if version > latest:
        raise StoreError("newer")
    return int(version)


def copies_before_upgrades(database: Path) -> list[Path]:
    before = f"{database.name}.before-v"
    return [path for path in database.parent.iterdir() if path.name.startswith(before) and path.name[-1].isdigit()]


def _back_up(connection: sqlite3.Connection, path: Path, version: int) -> None:
    """Copy the database, and close it and its copies to other users, who could read an earlier release's files."""
    target = path.with_name(f"{path.name}.before-v{version}")
    target.touch(PRIVATE)
    with closing(sqlite3.connect(target)) as copy:
        connection.backup(copy)
    own_files = [Path(f"{path.resolve()}{ending}") for ending in ("", "-wal", "-shm")]
    for file in (*own_files, *copies_before_upgrades(path)):
        with suppress(FileNotFoundError, PermissionError):  # only a file's owner may change its mode
            file.chmod(PRIVATE)


def migrate(connection: sqlite3.Connection, path: Path, scripts: Sequence[str]) -> None:
    """Back up, then apply all that is missing in one transaction."""
    version = version_of(connection, len(scripts))
    connection.execute("PRAGMA journal_mode = WAL")
    if version == len(scripts):
        return
    if version:
        _back_up(connection, path, len(scripts))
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
