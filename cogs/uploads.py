"""The path of an uploaded file: rights and size, then the download, the worker, and one transaction."""

from collections.abc import Awaitable, Callable

import discord

from bot.desk import Answer, Desk
from bot.exchange import UNDELIVERED, Exchange
from bot.render import files
from bot.service.files import reading
from bot.service.queries import About
from bot.service.requests import Request
from bot.service.seat import Seat
from bot.service.service import Result
from rules.errors import Refusal


async def _download(file: discord.Attachment) -> bytes:
    reading.require_small(file.size)
    try:
        return await file.read()
    except UNDELIVERED:
        raise Refusal("file-download") from None


async def take(
    desk: Desk,
    interaction: discord.Interaction,
    file: discord.Attachment,
    allowed: Callable[[Seat], About],
    read: Callable[[bytes, About], Awaitable[Request]],
) -> None:
    command = interaction.command.qualified_name if interaction.command else ""

    async def produce(asked: Exchange) -> Answer:
        about = await desk.service.ask(asked.caller, None, allowed)
        try:
            request = await read(await _download(file), about)
            result = await desk.service.perform(asked.caller, request, about.table)
        except Refusal as refusal:
            return files.refused(asked.reader, about, refusal, command)
        return (isinstance(result, Result) and files.question(asked.reader, result.shown)) or result

    await desk.answer(interaction, produce)
