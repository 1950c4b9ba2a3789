import asyncio
import os
import signal
import subprocess
import sys
import time
from concurrent.futures.process import BrokenProcessPool

import pytest

from bot.worker import Worker, asking_user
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
    with pytest.raises(BrokenProcessPool):
        await worker.run(os._exit, 1)
    assert await worker.run(pow, 2, 5) == 32


async def test_a_job_that_waits_behind_a_fatal_one_is_still_done(worker):
    died, answer = await asyncio.gather(worker.run(os._exit, 1), worker.run(pow, 2, 5), return_exceptions=True)
    assert (type(died), answer) == (BrokenProcessPool, 32)


async def test_a_job_waits_for_one_job_of_each_other_user(worker):
    served = []

    async def ask(user):
        asking_user.set(user)
        served.append(await worker.run(int, user))

    await asyncio.gather(*map(ask, [1, 1, 1, 1, 2, 2, 3]))
    assert served == [1, 2, 3, 1, 2, 1, 1]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
async def test_a_job_that_wants_too_much_memory_is_refused(worker):
    with pytest.raises(Refusal, match="too-heavy"):
        await worker.run(eval, "len(bytes(200 << 20))")
    assert await worker.run(eval, "len(bytes(80 << 20))") == 80 << 20


async def test_closing_ends_a_job_under_way(worker):
    await worker.run(os.getpid)
    job = asyncio.create_task(worker.run(time.sleep, 600))
    await asyncio.sleep(0.1)
    worker.close()
    with pytest.raises((BrokenProcessPool, asyncio.CancelledError)):
        await asyncio.wait_for(job, 20)


def test_the_worker_does_not_outlive_a_bot_that_is_killed():
    code = """
import asyncio, os, signal, time
from bot.worker import Worker
async def main(worker):
    await worker.run(os.getpid)
    asyncio.get_running_loop().call_later(0.1, os.kill, os.getpid(), signal.SIGKILL)
    await worker.run(time.sleep, 60)
asyncio.run(main(Worker()))
"""
    # The worker shares the captured output, so this returns only when it has ended too.
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=30).returncode == -signal.SIGKILL


async def test_warming_up_imports_ahead(worker):
    worker.warm_up("colorsys")
    assert await worker.run(eval, "'colorsys' in __import__('sys').modules")


def test_the_bots_own_process_does_not_import_what_only_the_worker_needs():
    heavy = "{'PIL', 'rules.doombc.odds', 'rules.klo.odds', 'rules.doombc.foundry'}"
    code = f"import sys, bot.render.odds, bot.render.characters; print({heavy} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
