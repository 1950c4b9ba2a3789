"""This module copies the database on request and daily, and puts a copy back."""

import os
import re
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime
from pathlib import Path
from typing import Literal

from filelock import FileLock

from db import schema
from db.connection import connect
from db.directory import RESTORED
from db.errors import StoreError, translated
from db.store import claim

DAILY_KEPT = 7
_PARTIAL = ".partial"
_COMPANIONS = ("-wal", "-shm", "-journal")
_FORMAT_VERSIONS = slice(18, 20)
"""SQLite's file header says in these bytes whether the database uses a write-ahead log."""
_WITHOUT_LOG = b"\1\1"
_APPLICATION_ID = slice(68, 72)
Problem = Literal["missing", "occupied", "unwritable", "unreadable", "damaged", "newer"]


class FileRefused(Exception):
    """A file that was named cannot be used, and nothing has changed."""

    def __init__(self, problem: Problem, path: Path) -> None:
        super().__init__(problem, path)
        self.problem = problem
        self.path = path


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a Woundkeeper database that already exists, whether or not a bot is using it."""
    if not os.path.isfile(path):
        raise FileRefused("missing", path)
    try:
        with closing(connect(path)) as connection:
            if not schema.version_of(connection, len(schema.migrations())):
                raise StoreError("damaged")
            yield connection
    except sqlite3.Error as error:
        raise translated(error) from error


@contextmanager
def _draft_of(target: Path) -> Iterator[Path]:
    """Yield a file for this user alone, which takes the target's place only if all goes well."""
    try:
        handle, name = tempfile.mkstemp(_PARTIAL, target.name, target.parent)
        os.close(handle)
        try:
            yield Path(name)
            os.replace(name, target)
        finally:
            for ending in ("", *_COMPANIONS):
                Path(name + ending).unlink(missing_ok=True)
    except OSError as error:
        raise FileRefused("unwritable", target) from error


def _copy(source: sqlite3.Connection, draft: Path) -> None:
    """Copy one moment's state into one file, and check it. A running bot goes on writing meanwhile."""
    try:
        with closing(sqlite3.connect(draft)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise StoreError("damaged")
    except sqlite3.Error as error:
        known = translated(error)
        if isinstance(known, StoreError) and known.trouble in ("full", "unwritable"):
            raise OSError(known.trouble) from error
        raise known from error


def _may_replace(target: Path) -> bool:
    """Only an earlier backup or an empty file may be replaced. A bot's own database uses a write-ahead log."""
    try:
        with target.open("rb") as file:
            header = file.read(_APPLICATION_ID.stop)
    except FileNotFoundError:
        return True
    except OSError:
        return False
    is_ours = int.from_bytes(header[_APPLICATION_ID]) == schema.APPLICATION_ID
    return not header or (is_ours and header[_FORMAT_VERSIONS] == _WITHOUT_LOG)


def back_up(database: Path, target: Path) -> None:
    real = Path(os.path.realpath(target))
    own = [Path(f"{database.resolve()}{ending}") for ending in ("", ".lock", *_COMPANIONS)]
    if real in own or (os.path.exists(real) and not os.path.isfile(real)) or not _may_replace(real):
        raise FileRefused("occupied", target)
    with opened(database) as source, _draft_of(real) as draft:
        _copy(source, draft)


def folder_of(database: Path) -> Path:
    return database.with_name(f"{database.name}.backups")


@contextmanager
def holding_copies(database: Path) -> Iterator[Path]:
    """Take sole use of the folder of copies, so that a backup under way cannot slip past an erasure."""
    folder = folder_of(database)
    lock = FileLock(folder / ".lock")
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        lock.acquire()
    except OSError as error:
        raise FileRefused("unwritable", folder) from error
    try:
        for abandoned in folder.glob(f"*{_PARTIAL}*"):
            abandoned.unlink()
        yield folder
    finally:
        lock.release()


def own_copies(database: Path) -> list[Path]:
    """List daily backups, files that a restore replaced, and those made before a migration."""
    return sorted([*folder_of(database).glob("*.db"), *schema.copies_before_upgrades(database)])


def _made_on(copy: Path) -> date:
    if named := re.match(r"replaced-(\d{4}-\d\d-\d\d)", copy.name):
        return date.fromisoformat(named[1])
    return date.fromtimestamp(copy.stat().st_mtime)


def _delete_old_copies(database: Path, today: date) -> None:
    """What a restore or an upgrade kept goes with the daily backups of its time, or a deleted table would live on."""
    for copy in (*folder_of(database).glob("replaced-*.db"), *schema.copies_before_upgrades(database)):
        if (today - _made_on(copy)).days >= DAILY_KEPT:
            for ending in ("", *_COMPANIONS):
                Path(f"{copy}{ending}").unlink(missing_ok=True)


def back_up_daily(database: Path, today: date) -> Path | None:
    """Make today's backup, unless it is already there. The oldest go only once it is made."""
    with holding_copies(database) as folder:
        target = folder / f"daily-{today}.db"
        if target.exists():
            return None
        back_up(database, target)
        earlier = sorted(set(folder.glob("daily-????-??-??.db")) - {target}, reverse=True)
        for old in earlier[DAILY_KEPT - 1 :]:
            old.unlink()
        _delete_old_copies(database, today)
        return target


def _set_aside(database: Path, folder: Path) -> Path:
    """Copy the database byte for byte, as it may be damaged. After a crash its latest commands are in its log."""
    kept = folder / f"replaced-{datetime.now():%Y-%m-%d-%H%M%S-%f}.db"
    shutil.copy(database, kept)
    with suppress(FileNotFoundError):
        shutil.copy(f"{database.resolve()}-wal", f"{kept}-wal")
    with suppress(StoreError), opened(kept) as connection:
        connection.execute("PRAGMA journal_mode = DELETE")
    return kept


@contextmanager
def _claimed(database: Path) -> Iterator[None]:
    lock = claim(database)
    try:
        yield
    finally:
        lock.release()


def restore(database: Path, backup: Path) -> Path | None:
    """Put a backup in the database's place, and return where the replaced database now is, if there was one."""
    real = database.resolve()
    with _claimed(database), holding_copies(database) as folder, _draft_of(real) as draft:
        try:
            with opened(backup) as source:
                _copy(source, draft)
        except StoreError as error:
            problem: Problem = error.trouble if error.trouble in ("damaged", "newer") else "unreadable"
            raise FileRefused(problem, backup) from error
        with opened(draft) as restored:
            restored.execute("INSERT OR IGNORE INTO chores VALUES (?)", (RESTORED,))
        kept = _set_aside(database, folder) if database.exists() else None
        for ending in _COMPANIONS:
            Path(f"{real}{ending}").unlink(missing_ok=True)
    return kept
