"""A responder knows who asks in one interaction, and answers them within Discord's deadline."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

import aiohttp
import discord

from bot.interactions import payload
from bot.interactions.discord_internals import Token, respond_with, role_ids, token_of
from bot.locales import language_of
from bot.render.kit.reply import Form, Reader, Reply
from bot.service.model import Caller, Place
from db.store import has_written

T = TypeVar("T")
log = logging.getLogger(__name__)
UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)
DEFER_AFTER = 1.5
"""An answer is deferred after so many seconds. Discord allows 3, but the event and the answer have to travel."""
_QUICK_UPLOAD = 50_000
"""An upload of more bytes than this is deferred, since it counts toward the first response's 3 seconds."""
_ALREADY_ACKNOWLEDGED = 40060


def caller_of(interaction: discord.Interaction) -> Caller:
    channel = interaction.channel
    member = interaction.user
    may = interaction.permissions
    return Caller(
        user_id=member.id,
        channel_id=interaction.channel_id or 0,
        guild_id=interaction.guild_id,
        interaction_id=interaction.id,
        at=int(interaction.created_at.timestamp()),
        parent_id=channel.parent_id if isinstance(channel, discord.Thread) else None,
        roles=role_ids(member),
        manages_channel=may.manage_channels or may.administrator,
        manages_server=may.manage_guild or may.administrator,
        language=language_of(interaction.locale.value),
    )


def is_command(interaction: discord.Interaction) -> bool:
    """Unlike a click or a form, a command shows what was typed to everyone who sees its first response."""
    return interaction.type is discord.InteractionType.application_command


def _is_heavy(reply: Reply) -> bool:
    return sum(len(file.data) for file in reply.files) > _QUICK_UPLOAD


class Responder:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.caller = caller_of(interaction)
        self.reader = Reader(self.caller.language)
        self.entry: int | None = None
        """This is the journal entry's number once it is stored, or 0 for a result that has no entry."""
        self.private_message_id: int | None = None
        """This is the id of the last private message that was sent."""
        self.form_origin: int | None = None
        """This is the id of the message from which a submitted form was first opened."""
        self.token: Token | None = None
        """The token is set once a reply has been sent through the interaction, and can edit that reply."""
        self.hides_options = False
        """A public reply then comes as a follow-up, which does not show the command."""
        has_written.set(False)
        self._acknowledged = False
        self._timer: asyncio.TimerHandle | None = None
        self._deferring: asyncio.Task[None] | None = None
        self._placeholder_private: bool | None = None
        self._deferred_in_place = False

    @property
    def changed(self) -> bool:
        return has_written.get() if self.entry is None else self.entry > 0

    @property
    def from_private_message(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    @property
    def source(self) -> Place | None:
        """Return the place of the message that was clicked."""
        message = self.interaction.message
        return Place(self.caller.channel_id, message.id) if message else None

    def defer_if_slow(self, private: bool, in_place: bool = False) -> None:
        """Defer if no answer comes in time. With `in_place` no placeholder appears, and the message can be edited."""

        def start() -> None:
            self._deferring = asyncio.create_task(self._defer(private, in_place))

        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, start)

    async def _defer(self, private: bool, in_place: bool = False) -> None:
        try:
            await self._respond(lambda response: response.defer(ephemeral=private, thinking=not in_place))
        except UNDELIVERED as error:
            log.warning("Interaction %s could not be deferred: %s", self.interaction.id, error)
        else:
            self._deferred_in_place = in_place
            self._placeholder_private = None if in_place else private

    def stop_waiting(self) -> None:
        if self._timer:
            self._timer.cancel()

    async def _settle(self) -> None:
        self.stop_waiting()
        if self._deferring:
            await self._deferring

    async def _respond(self, how: Callable[[discord.InteractionResponse], Awaitable[T]]) -> T | None:
        """Send the first response, or return None if an earlier try got through. Discord never takes a second."""
        try:
            try:
                outcome = await how(self.interaction.response)
            except aiohttp.ClientConnectionError:  # such as a kept connection that Discord has closed
                outcome = await how(self.interaction.response)
        except discord.HTTPException as error:
            if error.code != _ALREADY_ACKNOWLEDGED:
                raise
            outcome = None
        self._acknowledged = True
        return outcome

    async def send(self, reply: Reply) -> Place | None:
        """Send a reply, and return its place if it is public."""
        await self._settle()
        detached = self.hides_options and not reply.private
        if (_is_heavy(reply) or detached) and not self._acknowledged:
            await self._defer(reply.private)
        if detached and not self._acknowledged:  # the placeholder failed, and a first response would show the options
            return await self.post_in_channel(reply)
        if not self._acknowledged:
            message_id = await self._send_first(reply)
        elif self._placeholder_private is None:
            message_id = await self._follow_up(reply)
        else:
            message_id = await self._fill_placeholder(reply, detached)
        self.token = token_of(self.interaction)
        if reply.private:
            self.private_message_id = message_id
        return Place(self.caller.channel_id, message_id) if message_id and not reply.private else None

    async def _send_first(self, reply: Reply) -> int | None:
        async def send(response: discord.InteractionResponse) -> int | None:
            if reply.files:
                parts = payload.message(reply, self.reader)
                return (await response.send_message(ephemeral=reply.private, **parts)).message_id
            flags = {"flags": discord.MessageFlags.ephemeral.flag} if reply.private else {}
            return await respond_with(self.interaction, payload.body(reply, self.reader) | flags)

        message_id = await self._respond(send)
        if message_id is None and not reply.private:
            with suppress(*UNDELIVERED):
                return (await self.interaction.original_response()).id
        return message_id

    async def _follow_up(self, reply: Reply) -> int:
        parts = payload.message(reply, self.reader)
        message: discord.WebhookMessage = await self.interaction.followup.send(
            ephemeral=reply.private, wait=True, **parts
        )
        return message.id

    async def _fill_placeholder(self, reply: Reply, detached: bool) -> int:
        """A placeholder's visibility is fixed and an edit pings nobody, so some replies need a message of their own."""
        edit = self.interaction.edit_original_response
        if reply.private == self._placeholder_private and not (reply.pings or detached):
            message_id = (await edit(**payload.message(reply, self.reader, editing=True))).id
            self._placeholder_private = None
            return message_id
        self._placeholder_private = None
        try:
            await edit(content="…")  # Discord takes no separate follow-up until the placeholder has been filled
        finally:
            with suppress(*UNDELIVERED):
                await self.interaction.delete_original_response()
        return await self._follow_up(reply)

    async def replace_source(self, reply: Reply) -> bool:
        """Rewrite the message whose button was clicked, unless it is too late for that."""
        await self._settle()
        if _is_heavy(reply) and not self._acknowledged:
            await self._defer(reply.private, in_place=True)
        if self._deferred_in_place:
            await self.interaction.edit_original_response(**payload.message(reply, self.reader, editing=True))
            return True
        if self._acknowledged:
            return False
        await self._respond(lambda response: response.edit_message(**payload.message(reply, self.reader, editing=True)))
        return True

    async def open(self, form: Form) -> None:
        await self._respond(lambda response: response.send_modal(payload.modal(form, self.interaction.id)))

    async def post_in_channel(self, reply: Reply) -> Place:
        """Post a reply and ping the caller, who is told that the bot did not respond and might do it all again."""
        others = reply.pings
        reply = replace(reply, pings={self.caller.user_id: self.reader.words("en", private=True)("ping-answer")})
        for user, sentence in others.items():
            reply.ping([user], sentence)
        may = self.interaction.app_permissions
        anything = self.caller.guild_id is None or may.administrator
        if not (anything or may.attach_files):
            reply = replace(reply, cards=[replace(card, image="") for card in reply.cards], files=[])
        parts = payload.message(reply, replace(self.reader, embeds=anything or may.embed_links))
        channel = self.interaction.client.get_partial_messageable(self.caller.channel_id)
        return Place(channel.id, (await channel.send(**parts)).id)
