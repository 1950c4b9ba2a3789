"""The command line."""

import asyncio
import os
import signal
from pathlib import Path

import discord
import yarl

from bot.client import Woundkeeper
from bot.service.service import Service
from db.store import Store


async def run() -> None:
    base = os.environ["WOUNDKEEPER_API_BASE"]
    discord.http.Route.BASE = base
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(base).with_scheme("ws").with_path("/gateway")
    discord.utils.setup_logging()
    async with Store(Path(os.environ["WOUNDKEEPER_DB"])) as store, Woundkeeper(Service(store)) as bot:
        task = asyncio.create_task(bot.start(os.environ["DISCORD_TOKEN"]))
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        await asyncio.wait([task])


def main() -> None:
    asyncio.run(run())
