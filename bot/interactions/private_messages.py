"""Editing a private message. Only the interaction that sent it can, and only for a quarter of an hour."""

import logging
import time
from collections import OrderedDict
from typing import NamedTuple

import discord

from bot.interactions import payload
from bot.interactions.responder import UNDELIVERED, Responder
from bot.render.reply import Reader, Reply

log = logging.getLogger(__name__)
_REMEMBERED = 2048
_TOKEN_SECONDS = 14 * 60
Key = int | tuple[int, int]
"""A message's id, or the table and number of a secret entry."""


class Sent(NamedTuple):
    webhook: discord.Webhook
    message_id: int
    reader: Reader
    expires: float

    async def edit(self, reply: Reply) -> None:
        try:
            await self.webhook.edit_message(self.message_id, **payload.message(reply, self.reader, editing=True))
        except discord.NotFound:
            pass  # its reader has dismissed it
        except UNDELIVERED as error:
            log.warning("Private message %s could not be edited: %s", self.message_id, error)


class PrivateMessages:
    def __init__(self) -> None:
        self._sent: OrderedDict[Key, Sent] = OrderedDict()

    def remember(self, key: Key, responder: Responder) -> None:
        """The private message that this responder has just sent."""
        if responder.private_message_id:
            webhook, expires = responder.interaction.followup, time.monotonic() + _TOKEN_SECONDS
            self._sent[key] = Sent(webhook, responder.private_message_id, responder.reader, expires)
            if len(self._sent) > _REMEMBERED:
                self._sent.popitem(last=False)

    def find(self, key: Key) -> Sent | None:
        sent = self._sent.get(key)
        return sent if sent and time.monotonic() < sent.expires else None
