"""The process is killed or stopped with commands under way."""

import asyncio
import signal

import pytest

from tests.support.loopback_discord import WOUNDKEEPER, Discord
from tests.support.sitting import Sitting, locked, query

SET_UP = 3
"""Entries before the first hit."""


@pytest.fixture
async def table(tmp_path, request):
    async with Discord() as discord:
        await discord.launch(WOUNDKEEPER, tmp_path, fresh=getattr(request, "param", None) == "fresh")
        yield await Sitting(discord, tmp_path).set_up("Kael", "Ada")
        assert discord.faults == []


async def burst_until_killed(table, answers):
    """The hits that were answered. Each wounds two characters, so that half of one would show."""
    answered, enough = [], asyncio.Event()

    async def send():
        while True:
            answered.append(await table.hit("Kael, Ada"))
            if len(answered) >= answers:
                enough.set()

    senders = [asyncio.create_task(send()) for _ in range(5)]
    async with asyncio.timeout(30):
        await enough.wait()
    assert await table.discord.stop(signal.SIGKILL) == -signal.SIGKILL
    for sender in senders:
        sender.cancel()
    await asyncio.gather(*senders, return_exceptions=True)
    return answered


@pytest.mark.parametrize("table", ["fresh"], indirect=True)
async def test_kills_in_mid_burst_lose_no_answered_command(table):
    """The first bot is no fork: forks share a hash seed, and the commands must come out the same under another."""
    answered = []
    for answers in (7, 40, 23):
        answered += await burst_until_killed(table, answers)
        await table.discord.launch(WOUNDKEEPER, table.folder)
        journal = table.journal()
        assert {reply.event["id"] for reply in answered} <= set(journal)
        assert table.lost("Kael") == table.lost("Ada") == len(journal) - SET_UP
        assert query(table.folder, "SELECT count(*) FROM states") == [(len(journal),)]
        assert query(table.folder, "PRAGMA integrity_check") == [("ok",)]

    await table.discord.redeliver(answered[-1])
    await table.hit()
    assert table.lost() == len(journal) - SET_UP + 1
    assert table.discord.syncs == 1


async def stop_during_hits(table, how):
    lost = table.lost()
    with locked(table.folder):
        hits = asyncio.gather(*(table.hit() for _ in range(20)))
        await asyncio.sleep(0)
        await table.do("help")  # events are taken in order, so the hits are under way
        stopping = asyncio.create_task(table.discord.stop(how))
        while "restarting" not in (await table.do("help")).text:
            pass
        assert "Nothing was changed" in (await table.hit()).text
    assert not any(reply.ephemeral for reply in await hits)
    assert await stopping == 0
    assert table.lost() == lost + 20
    assert "Traceback" not in table.log


async def test_sigterm_and_ctrl_c_finish_what_is_under_way_and_a_changed_command_is_synced(table):
    await stop_during_hits(table, signal.SIGTERM)
    table.discord.commands[0]["description_localizations"]["pl"] = "stary opis"
    await table.discord.launch(WOUNDKEEPER, table.folder)
    assert table.discord.syncs == 2
    await stop_during_hits(table, signal.SIGINT)
