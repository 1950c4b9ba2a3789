"""A pytest plugin that spares needless compiling and garbage collection. It is loaded before any `conftest.py`."""

import gc
import os
import sys

import pytest

ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000

# The tests start some fifty processes, and these should not compile the bot and its libraries anew each time.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
gc.disable()  # nearly all that is imported and collected stays


@pytest.hookimpl(tryfirst=True)
def pytest_runtestloop():
    gc.freeze()
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    gc.enable()


@pytest.hookimpl(trylast=True)
def pytest_runtest_teardown(item, nextitem):
    """What outlives a file of tests is mostly caches, which later collections need not go through."""
    if nextitem is None or nextitem.path != item.path:
        gc.collect()
        gc.freeze()
