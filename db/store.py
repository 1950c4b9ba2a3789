"""The store has one writer, which commits commands in groups, and two readers."""

import asyncio
import logging
import os
import sqlite3
import time
from collections.abc import Callable, Hashable
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

from filelock import FileLock, Timeout

from db import schema
from db.connection import Connection
from db.errors import StoreError, translated
from db.read_batches import ReadBatches
from db.rebuilding import empty_log, is_due, rebuild
from db.records import Records
from db.turn_taking import OneEach
from db.write_queue import SLOW_SECONDS, Write, WriteQueue

T = TypeVar("T")
Job = Callable[[Records], Any]
log = logging.getLogger(__name__)
_READERS = 2
_BATCHED_READS = "batched reads"
"""The batched reads take their turns as one asker, so they leave a reader free for commands."""
NOTE_DELAY = 0.05
"""A note waits at most so many seconds for a commit to ride with, so only an idle writer makes one for it."""
QUICK_REBUILD = 16 * 1024 * 1024
"""A database of up to so many bytes is rebuilt while commands wait."""
has_written = ContextVar("has_written", default=False)
"""This is set in a task once its write is on the disk, so that a later failure is not reported as "no change"."""
asking_table: ContextVar[Hashable] = ContextVar("asking_table", default=None)
"""This names the table for which a task reads and writes, so that tables can take turns."""


def claim(path: Path) -> FileLock:
    """Take the right to write this database. The system gives it back however the process ends."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(f"{path.resolve()}.lock", timeout=0, thread_local=False)
        lock.acquire()
    except Timeout:
        raise StoreError("in-use") from None
    except OSError as error:
        raise StoreError("unwritable") from error
    return lock


def _run_all(notes: list[Job], records: Records) -> None:
    for note in notes:
        note(records)


def _commit_batch(jobs: list[Job], connection: sqlite3.Connection) -> tuple[list[Any], bool]:
    """Return each job's result or error, and whether the last of them was slow, which leaves the rest for later.

    A job that fails is rolled back alone; a lost transaction raises.
    """
    records = Records(connection)
    outcomes = []
    slow = False
    try:
        connection.execute("BEGIN IMMEDIATE")
        for job in jobs:
            started = time.thread_time()
            connection.execute("SAVEPOINT job")
            try:
                outcomes.append(job(records))
            except Exception as error:
                if not connection.in_transaction:
                    raise
                connection.execute("ROLLBACK TO job")
                outcomes.append(translated(error))
            connection.execute("RELEASE job")
            if slow := time.thread_time() - started > SLOW_SECONDS:
                break
        connection.execute("COMMIT")
    finally:
        connection.rollback()
    return outcomes, slow


def _read(job: Callable[[Records], T], connection: sqlite3.Connection) -> T:
    try:
        connection.execute("BEGIN")
        return job(Records(connection))
    finally:
        connection.rollback()


def _require_writable(path: Path) -> None:
    """SQLite would leave read-only side files, which go on failing once the database itself is put right."""
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise StoreError("unwritable")


def _create_privately(path: Path) -> None:
    """SQLite would make a new database readable by every user."""
    try:
        if not os.path.exists(path):
            path.touch(schema.PRIVATE)
    except OSError as error:
        raise StoreError("unwritable") from error


def _try_writing(connection: sqlite3.Connection) -> None:
    """Find out at the start whether the file is read-only. SQLite may notice only when a page is changed."""
    try:
        connection.execute("BEGIN IMMEDIATE")
        connection.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
    finally:
        connection.rollback()


def _scrub(however_large: bool, connection: sqlite3.Connection) -> None:
    if is_due(connection):
        (size,) = connection.execute(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        ).fetchone()
        if however_large or size <= QUICK_REBUILD:
            rebuild(connection)
        else:
            empty_log(connection)


class Store:
    """Open it with `async with Store(path)`. Jobs are plain functions, run in the connection's thread."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._queue = WriteQueue()
        self._reading = OneEach()
        self._batches = ReadBatches(partial(self._read_for, _BATCHED_READS))
        self._idle_readers: asyncio.LifoQueue[Connection] = asyncio.LifoQueue()
        self._notes: list[Job] = []
        self._draining: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._open = False

    async def __aenter__(self) -> Self:
        _require_writable(self.path)
        self._lock = claim(self.path)
        self._writer = Connection(self.path)
        self._readers = [Connection(self.path) for _ in range(_READERS)]
        try:
            _create_privately(self.path)
            await self._writer
            await self._writer.call(partial(schema.migrate, path=self.path, scripts=schema.migrations()))
            await self._writer.call(_try_writing)
            for reader in self._readers:
                await reader
                self._idle_readers.put_nowait(reader)
        except BaseException as error:
            await self._disconnect()
            if isinstance(error, sqlite3.Error) and (known := translated(error)) is not error:
                raise known from error
            raise
        self._open = True
        return self

    async def __aexit__(self, *_: object) -> None:
        self._open = False
        try:
            await self._wake()
        finally:
            await self._disconnect()

    async def _disconnect(self) -> None:
        try:
            for reader in self._readers:
                await reader.close()
        finally:
            await self._writer.close()
            self._lock.release()

    async def write(self, job: Callable[[Records], T]) -> T:
        """Run a job on the writer, and return once its changes are on the disk."""
        if not self._open:
            raise StoreError("closed")
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.add(Write(job, done, asking_table.get()))
        self._wake()
        result = await done
        has_written.set(True)
        return result

    def note(self, job: Job) -> None:
        """Queue a write that may be lost. It rides with the next commit, and comes before any later job."""
        if self._open:
            if not self._notes:  # they share one savepoint
                self._queue.add(Write(partial(_run_all, self._notes), None))
            self._notes.append(job)
            self._timer = self._timer or asyncio.get_running_loop().call_later(NOTE_DELAY, self._wake)

    async def read(self, job: Callable[[Records], T]) -> T:
        """A table has one read under way at a time, so a slow one leaves the second reader to the others."""
        return await self._read_for(asking_table.get(), job)

    async def read_in_batch(self, job: Callable[[Records], T]) -> T:
        """Make a small read together with others like it, since a hop between threads costs more than the read."""
        return await self._batches.read(job)

    async def _read_for(self, asker: Hashable, job: Callable[[Records], T]) -> T:
        async with self._reading[asker]:
            reader = await self._idle_readers.get()
            try:
                if not self._open:
                    raise StoreError("closed")
                return await reader.call(partial(_read, job))
            finally:
                self._idle_readers.put_nowait(reader)

    async def scrub(self, however_large: bool = False) -> None:
        """Remove the last traces of deleted tables. Commands wait meanwhile, so a large file is left for later."""
        try:
            await self._writer.call(partial(_scrub, however_large))
        except StoreError as error:
            log.warning("Traces of a deleted table could not be removed yet: %r", error)

    def _wake(self) -> asyncio.Task[None]:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return self._draining

    async def _drain(self) -> None:
        while self._queue:
            batch = self._queue.take()
            self._notes = []
            try:
                outcomes, slow = await self._writer.call(partial(_commit_batch, [write.job for write in batch]))
            except Exception as error:
                outcomes = [error] * len(batch)
                slow = False
            if slow:
                self._queue.was_slow(batch[len(outcomes) - 1].asker)
                self._queue.put_back(batch[len(outcomes) :])
            for (_, done, _), outcome in zip(batch, outcomes, strict=False):
                if done is None or done.cancelled():
                    if isinstance(outcome, Exception):
                        log.warning("A write that nobody waited for failed: %r", outcome)
                elif isinstance(outcome, Exception):
                    done.set_exception(outcome)
                else:
                    done.set_result(outcome)
            if self._open and not self._queue.is_awaited and self._timer:
                return
