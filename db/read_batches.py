"""Small reads share one hop to a reader's thread."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from db.errors import translated
from db.records import Records
from db.write_queue import BATCH

T = TypeVar("T")
Job = Callable[[Records], Any]


def _outcomes(jobs: list[Job], records: Records) -> list[Any]:
    """Return each job's result or error, so that one that fails spoils no other."""
    outcomes = []
    for job in jobs:
        try:
            outcomes.append(job(records))
        except Exception as error:
            outcomes.append(translated(error))
    return outcomes


class ReadBatches:
    """The reads that arrive while one batch runs form the next, so each sees all that was committed before it."""

    def __init__(self, read: Callable[[Job], Awaitable[Any]]) -> None:
        self._read = read
        self._waiting: dict[asyncio.Future[Any], Job] = {}
        self._draining: asyncio.Task[None] | None = None

    async def read(self, job: Callable[[Records], T]) -> T:
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting[done] = job
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return await done

    async def _drain(self) -> None:
        while self._waiting:
            batch = {done: self._waiting.pop(done) for done in list(islice(self._waiting, BATCH))}
            try:
                outcomes = await self._read(partial(_outcomes, list(batch.values())))
            except Exception as error:
                outcomes = [error] * len(batch)
            for done, outcome in zip(batch, outcomes, strict=True):
                if done.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    done.set_exception(outcome)
                else:
                    done.set_result(outcome)
