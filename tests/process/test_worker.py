import asyncio
import os
import subprocess
import sys

import pytest

from bot.worker import Worker, WorkerDied
from rules import limits
from rules.errors import Refusal


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


async def test_jobs_run_in_one_other_process_that_outlives_their_errors(worker):
    first = await worker.run(os.getpid)
    assert first != os.getpid()
    with pytest.raises(Refusal) as refused:
        await worker.run(limits.at_most, "dice", 2, 1)
    assert refused.value.facts["limit"] == 1
    with pytest.raises(TypeError, match="pickle"):
        await worker.run(memoryview, b"an answer that cannot cross the pipe")
    await worker.run(print, "noise")
    assert await asyncio.gather(worker.run(os.getpid), worker.run(pow, 2, 5)) == [first, 32]
    assert await worker.run(eval, "{'discord', 'asyncio'} & set(__import__('sys').modules)") == set()


async def test_a_worker_that_dies_fails_one_job_and_is_replaced(worker):
    with pytest.raises(WorkerDied):
        await worker.run(os._exit, 1)
    assert await worker.run(pow, 2, 5) == 32


async def test_warming_up_imports_ahead(worker):
    worker.warm_up("colorsys")
    assert await worker.run(eval, "'colorsys' in __import__('sys').modules")


def test_the_bots_own_process_does_not_import_what_only_the_worker_needs():
    heavy = "{'PIL', 'rules.doombc.odds', 'rules.klo.odds'}"
    code = f"import sys, bot.render.odds, bot.render.sheets; print({heavy} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
