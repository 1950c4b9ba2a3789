"""The bot opens the database, connects, serves, and finishes cleanly."""

import asyncio
import gc
import logging
import sys
from datetime import date, timedelta
from pathlib import Path

import aiohttp
import discord
from discord.http import Route
from yarl import URL

from bot.cli.signals import first_of, stop_request
from bot.cli.terminal import Failure, PassingFailure, say
from bot.client import CommandsRefused, Woundkeeper
from bot.interactions.discord_internals import use_quick_json
from bot.service.service import Service
from db import backups
from db.store import Store

log = logging.getLogger(__name__)
BACKUP_CHECK_SECONDS = 600
CONNECT_SECONDS = 60
FINISH_SECONDS = 8
"""Docker kills a container ten seconds after it has asked it to stop."""
_AUTHENTICATION_FAILED = 4004
_QUOTED_LETTERS = 200
_ALLOCATIONS_BETWEEN_COLLECTIONS = 25_000
"""This is more than a burst of commands holds at once, so that a collection comes only when memory has grown."""
_UNREACHABLE = (discord.HTTPException, discord.GatewayNotFound, discord.ConnectionClosed, aiohttp.ClientError, OSError)


class TokenRejected(Exception):
    pass


async def _announce(bot: Woundkeeper) -> None:
    """Say that the bot is connected, or time out: discord.py would dial a gateway that never answers for ever."""
    await bot.wait_for("connect", timeout=CONNECT_SECONDS)
    say("cli-connected", name=str(bot.user), link=bot.invite_link)
    await asyncio.Event().wait()


def _shorten_pauses() -> None:
    gc.collect()
    gc.freeze()  # a full collection over the modules and messages would stall every command for a tenth of a second
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS, 10, 10)


def _explained(error: Exception) -> Failure:
    address = str(URL(Route.BASE).with_user(None))
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return Failure("cli-certificate", address=address, reason=str(error.certificate_error))
    if isinstance(error, discord.HTTPException):
        reason = error.text[:_QUOTED_LETTERS]
        return PassingFailure("cli-discord-error", address=address, status=error.status, reason=reason)
    if isinstance(error, discord.ConnectionClosed):
        return PassingFailure("cli-gateway-closed", code=error.code)
    return PassingFailure("cli-unreachable", address=address)


async def _stay_connected(bot: Woundkeeper, token: str, api_base: str | None) -> None:
    await bot.dispatcher.service.migrate()
    try:
        async with asyncio.timeout(CONNECT_SECONDS):
            await bot.login(token)
            if api_base:
                await bot.pin_gateway()
        _shorten_pauses()
        await first_of(_announce(bot), bot.connect())
    except discord.LoginFailure as error:
        raise TokenRejected from error
    except CommandsRefused as error:
        raise Failure("cli-commands-refused", reason=str(error)) from error
    except _UNREACHABLE as error:
        if isinstance(error, discord.ConnectionClosed) and error.code == _AUTHENTICATION_FAILED:
            raise TokenRejected from error
        log.error("%s: %.300s", type(error).__name__, error)
        raise _explained(error) from error


async def keep_daily_backups(database: Path) -> None:
    """The wait comes first, so that starting is quick and a restart loop makes no backups."""
    while True:
        await asyncio.sleep(BACKUP_CHECK_SECONDS)
        try:
            if made := await asyncio.to_thread(backups.back_up_daily, database, date.today()):
                log.info("Backed up to %s", made)
        except Exception as error:
            log.error("The daily backup failed, and will be tried again: %r", error)


async def _scrub_daily(store: Store) -> None:
    """Scrub once a day, for a database that is too large to rebuild each time a table is deleted."""
    await asyncio.sleep(BACKUP_CHECK_SECONDS)
    while True:
        await store.scrub(however_large=True)
        await asyncio.sleep(timedelta(days=1).total_seconds())


async def _finish_when(asked: asyncio.Event, bot: Woundkeeper) -> None:
    """The gateway stays up meanwhile, so that a late command is told to try again."""
    await asked.wait()
    await bot.dispatcher.finish(FINISH_SECONDS)


async def run(token: str, database: Path, api_base: str | None, rate_limit: int) -> None:
    asked = stop_request()
    use_quick_json()
    if api_base:
        Route.BASE = api_base
    async with Store(database) as store, Woundkeeper(Service(store), rate_limit) as bot:
        say("cli-starting", path=database)
        await first_of(
            _stay_connected(bot, token, api_base),
            keep_daily_backups(database),
            _scrub_daily(store),
            _finish_when(asked, bot),
        )
    say("cli-stopped")


def serve(token: str, database: Path, api_base: str | None, rate_limit: int) -> None:
    if sys.platform == "win32":
        asyncio.run(run(token, database, api_base, rate_limit))
    else:
        import uvloop

        uvloop.run(run(token, database, api_base, rate_limit))
