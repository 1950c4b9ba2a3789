"""Odds, pictures and files run in a second process. In a thread they would hold the GIL against every other command."""

import asyncio
import multiprocessing
import os
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import asynccontextmanager
from contextvars import ContextVar
from multiprocessing.connection import Connection
from typing import Any, TypeVar, TypeVarTuple

from bot import worker_process
from db.turn_taking import OneEach
from rules.errors import Refusal

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
asking_user = ContextVar("asking_user", default=0)
"""A task works for this user. A job waits for at most one of each other user's."""
_FILES_AT_ONCE = 2
_RENEWAL_SECONDS = 60
"""This is longer than `woundkeeper try` waits for an answer, or its page would wait for this timer after each file."""
_ENVIRONMENT = {
    "PYTHONSAFEPATH": "1",  # or the new process would import from the working folder first
    "MALLOC_MMAP_THRESHOLD_": "131072",  # or glibc would keep the memory of a picture or a file once it is done
}


class Worker:
    """The process is started on first use. Functions, arguments and results must pickle."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._pipe: tuple[Connection, ...] = ()
        self._loaded: set[str] = set()
        self._asking = OneEach()
        self._uploading = OneEach()
        self._files = asyncio.Semaphore(_FILES_AT_ONCE)
        self._renewal: asyncio.TimerHandle | None = None
        self._one_at_a_time = asyncio.Lock()  # a process that dies fails every job that its pool holds

    def _start(self) -> ProcessPoolExecutor:
        self.close()
        os.environ.update(_ENVIRONMENT)
        context = multiprocessing.get_context("spawn")  # a fork would copy the bot's threads and connections
        self._pipe = context.Pipe(duplex=False)
        self._pool = ProcessPoolExecutor(1, context, worker_process.start, (self._pipe[0],))
        return self._pool

    def _submit(self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        try:
            return (self._pool or self._start()).submit(worker_process.call, function, arguments)
        except BrokenProcessPool:
            return self._start().submit(worker_process.call, function, arguments)

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Raise `BrokenProcessPool` if the process ends with this job in hand. The next job starts another."""
        async with self._asking[asking_user.get()], self._one_at_a_time:
            try:
                return await asyncio.wrap_future(self._submit(function, *arguments))
            except MemoryError:
                self.close()
                raise Refusal("too-heavy", megabytes=worker_process.MEGABYTES) from None

    @asynccontextmanager
    async def room_for_a_file(self) -> AsyncIterator[None]:
        """Room is held from before a file's download, so that the files that wait their turn take no memory."""
        async with self._uploading[asking_user.get()], self._files:
            try:
                yield
            finally:
                self._renew_soon()

    def _renew_soon(self) -> None:
        """A file's readers would otherwise stay in memory. Another file often follows, hence the wait."""
        if self._renewal:
            self._renewal.cancel()
        self._renewal = asyncio.get_running_loop().call_later(_RENEWAL_SECONDS, self._renew)

    def _renew(self) -> None:
        if self._one_at_a_time.locked():
            self._renew_soon()
        else:
            self.close()

    def warm_up(self, *modules: str) -> None:
        """Have these imported in the background, for a job that is likely to come."""
        if not self._loaded.issuperset(modules):
            self._submit(worker_process.load, *modules)
            self._loaded.update(modules)

    def close(self) -> None:
        """End the process at once, even in the middle of a job."""
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        for end in self._pipe:
            end.close()
        self._pool = None
        self._pipe = ()
        self._loaded = set()
