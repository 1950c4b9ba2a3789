import logging
import os

import pytest
from hypothesis import HealthCheck, settings

from bot.service.service import Service
from db.store import Store
from tests.support.effects import declaring
from tests.support.table import PlayTable

# The tests start the bot some fifty times, and it should not compile itself and its libraries anew each time.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile(
    "quick", derandomize=True, max_examples=60, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("long", settings.get_profile("quick"), derandomize=False, max_examples=20_000)
settings.load_profile("quick")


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


@pytest.fixture
async def service(tmp_path):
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
