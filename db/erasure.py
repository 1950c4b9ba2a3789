"""This module erases a user or a server from the database and from the bot's own copies of it."""

import os
import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from db import user_traces
from db.backups import holding_copies, opened, own_copies
from db.directory import Directory
from db.errors import StoreError
from db.rebuilding import is_due, rebuild

IDS = range(10**16, 2**63)


class NotAUser(Exception):
    """The id is that of a server, a channel or a role. Erasing it as a user's would break a table."""


class Erased(NamedTuple):
    tables: int
    """This many tables of the database itself were touched."""
    copies: int
    failed: list[Path]
    """These copies could not be opened or rewritten, and may still hold the data."""


def _erase_from(connection: sqlite3.Connection, tables: list[int], user: int) -> int:
    """Each table gets its own transaction, so that a running bot never waits long and never sees one half done."""
    touched = 0
    for table in tables:
        connection.execute("BEGIN IMMEDIATE")
        if user_traces.erase(connection, table, user):
            touched += 1
        connection.execute("COMMIT")
    return touched


def _erase_user(connection: sqlite3.Connection, user: int) -> int:
    other_use = """SELECT 1 FROM tables WHERE guild_id = :user OR instr(settings, '"gm_role":' || :digits)
        UNION SELECT 1 FROM channels WHERE id = :user"""
    if connection.execute(other_use, {"user": user, "digits": str(user)}).fetchone():
        raise NotAUser
    return _erase_from(connection, user_traces.tables_with(connection, user), user)


def _erase_guild(connection: sqlite3.Connection, guild: int) -> int:
    return connection.execute("DELETE FROM tables WHERE guild_id = ?", (guild,)).rowcount


def _in_copies(database: Path, clean: Callable[[Path], int]) -> tuple[int, list[Path]]:
    """Clean each copy, and return how many were touched and which failed."""
    copies = 0
    failed = []
    with holding_copies(database):
        for copy in own_copies(database):
            try:
                made = copy.stat()
                if clean(copy):
                    copies += 1
                os.utime(copy, (made.st_atime, made.st_mtime))  # by which the copy ages out
            except (StoreError, NotAUser, sqlite3.Error, OSError):
                failed.append(copy)
    return copies, failed


def _everywhere(database: Path, erase: Callable[[sqlite3.Connection, int], int], discord_id: int) -> Erased:
    def clean(path: Path) -> int:
        with opened(path) as connection:
            tables = erase(connection, discord_id)
            rebuild(connection)
        return tables

    if discord_id not in IDS:
        raise ValueError(discord_id)
    return Erased(clean(database), *_in_copies(database, clean))


def forget_user(database: Path, user: int) -> Erased:
    return _everywhere(database, _erase_user, user)


def forget_guild(database: Path, guild: int) -> Erased:
    return _everywhere(database, _erase_guild, guild)


def _forget_member(guild: int, user: int, copy: Path) -> int:
    with opened(copy) as connection:
        tables = _erase_from(connection, Directory(connection).tables_of(guild), user)
        if is_due(connection):
            rebuild(connection)
    return tables


def forget_member_in_copies(database: Path, guild: int, user: int) -> list[Path]:
    """Erase a user from one server's tables in every copy, and return the copies that could not be rewritten."""
    return _in_copies(database, partial(_forget_member, guild, user))[1]
