"""This module puts a picture on a reply."""

import asyncio
import logging

from bot.render.kit.reply import Attachment, Reader, Reply
from bot.render.pictures.figures import Figure, draw
from bot.worker import Worker

log = logging.getLogger(__name__)
_FILE = "picture.png"
_PATIENCE = 10
"""Seconds that a reply waits for a worker that is busy or stuck."""


async def attach(reply: Reply, reader: Reader, worker: Worker, figure: Figure) -> bool:
    """Tell whether it could be done. The reply is worth sending without it."""
    if not reader.files:
        return False
    try:
        picture = await asyncio.wait_for(worker.run(draw, figure), _PATIENCE)
    except Exception:
        log.exception("A picture could not be drawn")
        return False
    reply.files.append(Attachment(_FILE, picture, figure.alt))
    reply.cards[0].image = _FILE
    return True


async def illustrated(reply: Reply, reader: Reader, worker: Worker) -> Reply:
    if reply.figure:
        await attach(reply, reader, worker, reply.figure)
    return reply
