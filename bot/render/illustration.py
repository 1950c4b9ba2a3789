"""Putting a picture on a reply."""

import logging

from bot.render.pictures.figures import Figure, draw
from bot.render.reply import Attachment, Reader, Reply
from bot.worker import Worker

log = logging.getLogger(__name__)
_FILE = "picture.png"


async def attach(reply: Reply, reader: Reader, worker: Worker, figure: Figure) -> bool:
    """Whether it could be done. The reply is worth sending without it."""
    if not reader.files:
        return False
    try:
        reply.files.append(Attachment(_FILE, await worker.run(draw, figure), figure.alt))
    except Exception:
        log.exception("A picture could not be drawn")
        return False
    reply.cards[0].image = _FILE
    return True
