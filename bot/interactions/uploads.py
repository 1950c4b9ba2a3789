"""An uploaded file is checked for rights and size, downloaded, read in the worker and stored in one transaction."""

from collections.abc import Awaitable, Callable, Sequence

import discord

from bot.interactions.delivery import ResultWithReply
from bot.interactions.dispatcher import Answer, Dispatcher
from bot.interactions.responder import UNDELIVERED, Responder
from bot.render import files
from bot.render.kit.reply import Attachment
from bot.service.access import About, Access
from bot.service.files import reading
from bot.service.model import Request
from bot.service.service import Result
from rules import limits
from rules.errors import Refusal


async def _download(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except UNDELIVERED:
        raise Refusal("file-download") from None


async def take(
    dispatcher: Dispatcher,
    interaction: discord.Interaction,
    file: discord.Attachment,
    allowed: Callable[[Access], About],
    read: Callable[[bytes, About], Awaitable[Request]],
    most_bytes: int = limits.IMPORT_BYTES,
    enclosed: Sequence[Attachment] = (),
) -> None:
    """Take an uploaded file and answer with the result. `read` may put files for the reply into `enclosed`."""
    command = interaction.command.qualified_name if interaction.command else ""

    async def produce(responder: Responder) -> Answer:
        about = await dispatcher.service.ask(responder.caller, None, allowed)
        try:
            reading.require_small(file.size, most_bytes)
            async with dispatcher.worker.room_for_a_file():
                request = await read(await _download(file), about)
                result = await dispatcher.service.perform(responder.caller, request, about.table)
        except Refusal as refusal:
            return files.refused(responder.reader, about, refusal, command)
        if isinstance(result, Result) and (reply := files.reply_to(responder.reader, result.shown, enclosed)):
            return ResultWithReply(result, reply)
        return result

    await dispatcher.answer(interaction, produce)
