"""A public message is edited through its interaction's token while that lives, or else through the channel."""

import asyncio
import time
from http import HTTPStatus

import discord
from cachetools import LRUCache
from msgspec import Struct, msgpack

from bot.interactions import payload
from bot.interactions.channels import Channels
from bot.interactions.discord_internals import TOKEN_SECONDS, Token, edit_message
from bot.interactions.wording import worded
from bot.render.kit.illustration import illustrated
from bot.render.kit.reply import Reader, Reply
from bot.service.model import Place
from bot.service.views import Shown
from bot.worker import Worker

_REMEMBERED = 5_000
_CHANNEL_EDITS_A_SECOND = 40
"""Discord allows the whole bot 50 requests a second, apart from those through a token."""
_MISSING_PERMISSIONS = 50013
_TOKEN_REFUSED = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)


def fingerprint(reply: Reply) -> int:
    """Return a number that is the same for replies that read the same. Take it before the picture is drawn."""
    return hash(msgpack.encode([reply.cards, reply.rows, reply.pings, reply.figure]))


class _Written(Struct, gc=False):
    """This is known of a message that the bot has written."""

    fingerprint: int | None = None
    token: Token | None = None
    token_ends: float = 0.0

    @property
    def live_token(self) -> Token | None:
        return self.token if time.monotonic() < self.token_ends else None


class Editor:
    def __init__(self, client: discord.Client, worker: Worker, channels: Channels) -> None:
        self._client = client
        self._worker = worker
        self._channels = channels
        self._written: LRUCache[int, _Written] = LRUCache(_REMEMBERED)
        self._next_channel_edit = 0.0

    def _known(self, place: Place) -> _Written:
        written = self._written.get(place.message_id)
        if written is None:
            written = _Written()
            self._written[place.message_id] = written
        return written

    def remember(self, place: Place, reads: int, token: Token | None) -> None:
        """Keep the fingerprint of a message that has just been written, and the token that can edit it."""
        written = self._known(place)
        written.fingerprint = reads
        if token:
            written.token = token
            written.token_ends = time.monotonic() + TOKEN_SECONDS

    def has_token(self, place: Place) -> bool:
        return self._known(place).live_token is not None

    async def edit(self, place: Place, shown: Shown) -> bool:
        """Edit a message, and return whether that went through the channel. A failure raises Discord's error."""
        reply = await worded(Reader(), shown)
        reads = fingerprint(reply)
        written = self._known(place)
        if written.fingerprint == reads:
            return False
        written.fingerprint = None  # an edit that seems to fail may have been made
        through_channel = not await self._through_token(place, reply)
        if through_channel:
            await self._through_channel(place, shown, reply)
        written.fingerprint = reads
        return through_channel

    async def _through_token(self, place: Place, reply: Reply) -> bool:
        """Edit through the message's token, and return False if there is none that Discord takes."""
        written = self._known(place)
        token = written.live_token
        if token is None:
            return False
        try:
            await self._send(place, reply, Reader(), token)
        except discord.HTTPException as error:
            if error.status not in _TOKEN_REFUSED:
                raise
            written.token = None
            return False
        return True

    async def _through_channel(self, place: Place, shown: Shown, whole: Reply) -> None:
        """Without Attach Files the picture is left out, and without Embed Links the message becomes text."""
        standing = self._channels[place.channel_id]
        readers = [Reader(embeds=standing.embeds)]
        if whole.figure:
            readers.append(Reader(embeds=standing.embeds, files=False))
        if standing.embeds:  # the right may have been taken since the channel was last seen
            readers.append(Reader(embeds=False, files=False))
        for reader in readers:
            reply = whole if reader == Reader() else await worded(reader, shown)
            await self._keep_under_global_limit()
            try:
                await self._send(place, reply, reader, None)
            except discord.Forbidden as error:
                if error.code != _MISSING_PERMISSIONS or reader is readers[-1]:
                    raise
            else:
                standing.embeds = reader.embeds
                return

    async def _keep_under_global_limit(self) -> None:
        now = time.monotonic()
        turn = max(now, self._next_channel_edit)
        self._next_channel_edit = turn + 1 / _CHANNEL_EDITS_A_SECOND
        await asyncio.sleep(turn - now)

    async def _send(self, place: Place, reply: Reply, reader: Reader, token: Token | None) -> None:
        if not reply.files:
            await illustrated(reply, reader, self._worker)
        with payload.edit(reply, reader) as parameters:
            await edit_message(self._client, place.channel_id, place.message_id, parameters, token)
