"""Reads that share a hop to a reader's thread."""

import asyncio

import pytest

from db.errors import StoreError
from db.store import Store
from db.write_queue import BATCH


async def test_each_read_gets_its_own_result_and_one_that_fails_or_is_cancelled_spoils_no_other(tmp_path):
    async with Store(tmp_path / "bot.db") as store:
        reads = [asyncio.create_task(store.read_in_batch(lambda _, n=n: 600 / n)) for n in range(2 * BATCH)]
        await asyncio.sleep(0)
        reads[1].cancel()
        failed, cancelled, *results = await asyncio.gather(*reads, return_exceptions=True)
    assert isinstance(failed, ZeroDivisionError)
    assert isinstance(cancelled, asyncio.CancelledError)
    assert results == [600 / n for n in range(2, 2 * BATCH)]


async def test_a_read_sees_what_was_committed_before_it_and_fails_once_the_store_is_closed(tmp_path):
    async with Store(tmp_path / "bot.db") as store:
        assert await store.read_in_batch(lambda records: records.table_in(7)) is None
        made = await store.write(lambda records: records.create_table(1, 7, "{}"))
        assert (await store.read_in_batch(lambda records: records.table_in(7))).id == made.id
    with pytest.raises(StoreError):
        await store.read_in_batch(lambda records: records.table_in(7))
