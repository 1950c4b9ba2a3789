"""This aiosqlite connection runs a whole function in its thread."""

import asyncio
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import aiosqlite

from db.errors import translated

T = TypeVar("T")
BUSY_SECONDS = 4
_PRAGMAS = (
    "synchronous = FULL",
    "fullfsync = ON",  # on macOS a plain fsync leaves the data in the drive's cache
    "cache_size = -512",  # kilobytes; the system caches the file anyway, and each commit empties the readers' caches
    "foreign_keys = ON",
    "secure_delete = ON",
    "temp_store = MEMORY",
)


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
    try:
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _translating(function: Callable[[sqlite3.Connection], T], connection: sqlite3.Connection) -> T:
    try:
        return function(connection)
    except Exception as error:
        if (known := translated(error)) is error:
            raise
        raise known from error


class Connection(aiosqlite.Connection):
    """Each await is a hop between threads, so a batch of commands makes one, not one for each statement."""

    def __init__(self, path: Path) -> None:
        super().__init__(lambda: connect(path), iter_chunk_size=64)

    async def call(self, function: Callable[[sqlite3.Connection], T]) -> T:
        result: T = await self._execute(_translating, function, self._conn)  # type: ignore[no-untyped-call]
        return result

    async def close(self) -> None:
        """After a failed opening aiosqlite leaves its thread to end alone, and it may outlive the event loop."""
        await super().close()
        if self._thread.is_alive():
            await asyncio.to_thread(self._thread.join)
