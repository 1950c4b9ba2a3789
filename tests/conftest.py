import asyncio
import logging
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from bot.service.service import Service
from db import connection
from db.store import Store
from tests.support.effects import declaring
from tests.support.fork_server import fork_server
from tests.support.loopback_discord import Discord
from tests.support.profiles import is_long_run
from tests.support.table import PlayTable

settings.register_profile(
    "quick", derandomize=True, max_examples=40, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("long", settings.get_profile("quick"), derandomize=False, max_examples=20_000)
settings.load_profile("quick")

TESTS = Path(__file__).parent


def pytest_configure(config):
    config.option.loadscopereorder = False  # xdist would start with the files that have the most tests


def pytest_collection_modifyitems(items):
    """The slow files come first, so that no worker is left with one at the end."""
    items.sort(key=lambda item: not item.path.is_relative_to(TESTS / "process"))


def pytest_sessionstart():
    """Hypothesis would parse the whole source for constants to try, and each edit would then change the examples."""
    if not is_long_run():
        none = providers.Constants()
        providers._get_local_constants = lambda: none


@pytest.fixture(scope="session", autouse=True)
def bots_start_as_forks():
    """The `long` profile starts the installed program each time, and so do systems on which a fork is unsafe."""
    with fork_server() as server:
        if sys.platform == "linux" and not is_long_run():
            Discord.fork_server = server
        yield


@pytest.fixture(scope="module", autouse=True)
def no_waiting_for_the_disk(request):
    """The store's own tests wait for each commit to reach the disk, and so does every bot that is no fork."""
    with pytest.MonkeyPatch.context() as patch:
        if not request.path.is_relative_to(TESTS / "db"):
            patch.setattr(connection, "_PRAGMAS", (*connection._PRAGMAS, "synchronous = OFF"))
        yield


@pytest.fixture(autouse=True)
def wording_is_sound():
    """A missing message or fact is only logged, so that a user still gets an answer. Here it fails the test."""
    faults = []
    handler = logging.Handler()
    handler.emit = lambda record: faults.append(record.getMessage())
    logging.getLogger("bot.locales").addHandler(handler)
    yield
    logging.getLogger("bot.locales").removeHandler(handler)
    assert not faults


@pytest.fixture
def declare():
    """Declares the effects of a TOML text in `doombc` until the test ends."""
    with declaring() as declare_all:
        yield declare_all


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Copying it is quicker than running the migrations for each test."""
    path = tmp_path_factory.mktemp("empty") / "test.db"

    async def create():
        async with Store(path):
            pass

    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:  # leaves the tests' own loop in place
        runner.run(create())
    return path


@pytest.fixture
async def service(tmp_path, empty_database):
    shutil.copy(empty_database, tmp_path / "test.db")
    async with Store(tmp_path / "test.db") as store:
        yield Service(store)


@pytest.fixture
async def doombc(service):
    return await PlayTable(service).setup("doombc")


@pytest.fixture
async def klo(service):
    return await PlayTable(service).setup("klo")


@pytest.fixture
async def client(service):
    """With its commands, but not connected."""
    from bot.client import Woundkeeper  # discord.py takes long to import, and most tests do without it

    client = Woundkeeper(service)
    await client.load_cogs()
    yield client
    client.dispatcher.worker.close()
