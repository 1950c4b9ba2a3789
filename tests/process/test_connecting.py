"""Connecting to Discord goes wrong: the bot comes back, or says why it cannot."""

import asyncio
import ssl
import sys
from types import SimpleNamespace

import aiohttp
import pytest
from discord import HTTPException

from bot.cli import run
from bot.cli.terminal import NEEDS_MENDING, TRY_LATER
from bot.interactions.manifest import essence
from tests.support.loopback_discord import WOUNDKEEPER, Discord, as_stored
from tests.support.sitting import Sitting

QUICK_TO_REDIAL = """
import asyncio, functools, bot.cli, discord.shard
discord.shard.ExponentialBackoff = functools.partial(discord.shard.ExponentialBackoff, base=0.01)
discord.Client.before_identify_hook = lambda *_, **__: asyncio.sleep(0)
bot.cli.main()
"""


async def test_the_bot_comes_back_after_a_drop_a_503_and_a_close_before_hello(tmp_path):
    async with Discord() as discord:
        await discord.launch([sys.executable, "-c", QUICK_TO_REDIAL], tmp_path)
        table = await Sitting(discord, tmp_path).set_up()
        await discord.drop_gateway(then=["503", "close"])
        await table.hit()
        assert table.lost() == 1


async def test_commands_are_not_sent_again_though_discord_drops_some_translations(client):
    ours = client.command_manifest()
    assert as_stored(ours) != ours
    assert essence(as_stored(ours)) == essence(ours)


async def test_direct_messages_list_only_what_works_there_and_a_tree_without_contexts_is_synced(client):
    ours = client.command_manifest()
    assert {each["name"] for each in ours if each["contexts"] != [0]} == {"help", "privacy", "roll", "rules"}
    assert essence([each | {"contexts": None} for each in ours]) != essence(ours)
    assert essence([each | {"contexts": each["contexts"][::-1]} for each in ours]) == essence(ours)


async def test_a_refused_sync_gives_discords_reason(tmp_path):
    async with Discord() as discord:
        discord.fail_next("/commands", 400, method="PUT")
        with pytest.raises(RuntimeError, match="injected") as ended:
            await discord.launch(WOUNDKEEPER, tmp_path, LANGUAGE="en")
        assert await asyncio.wait_for(discord.process.wait(), 10) == NEEDS_MENDING
    assert "refused the bot's list of commands" in str(ended.value)
    assert "network" not in str(ended.value)


def test_missing_certificates_are_named():
    cause = ssl.SSLCertVerificationError("unable to get local issuer certificate")
    failure = run._explained(aiohttp.ClientConnectorCertificateError(None, cause))
    assert "unable to get local issuer certificate" in failure.message
    assert "Install Certificates.command" in failure.message


def test_another_error_from_discord_is_given_as_it_came():
    failure = run._explained(HTTPException(SimpleNamespace(status=403, reason=""), "Missing Access"))
    assert (failure.exit_code, "403: Missing Access" in failure.message) == (TRY_LATER, True)
