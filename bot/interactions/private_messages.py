"""A private message can be edited only by the interaction that sent it, and only for a quarter of an hour."""

import logging
from typing import NamedTuple

import discord
from cachetools import TTLCache

from bot.interactions import payload
from bot.interactions.discord_internals import TOKEN_SECONDS
from bot.interactions.responder import UNDELIVERED, Responder
from bot.render.kit.reply import Reader, Reply
from bot.service.model import Caller

log = logging.getLogger(__name__)
_REMEMBERED = 2048
Key = int | tuple[int, int]
"""A key is a message's id, or the table and number of a secret entry."""


class Sent(NamedTuple):
    webhook: discord.Webhook
    message_id: int
    reader: Reader
    caller: Caller

    async def edit(self, reply: Reply) -> None:
        try:
            await self.webhook.edit_message(self.message_id, **payload.message(reply, self.reader, editing=True))
        except discord.NotFound:
            pass  # its reader has dismissed it
        except UNDELIVERED as error:
            log.warning("Private message %s could not be edited: %s", self.message_id, error)


class PrivateMessages:
    def __init__(self) -> None:
        self._sent: TTLCache[Key, Sent] = TTLCache(_REMEMBERED, TOKEN_SECONDS)

    def remember(self, key: Key, responder: Responder) -> None:
        """Keep the private message that this responder has just sent."""
        if responder.private_message_id:
            webhook = responder.interaction.followup
            self._sent[key] = Sent(webhook, responder.private_message_id, responder.reader, responder.caller)

    def find(self, key: Key) -> Sent | None:
        return self._sent.get(key)
