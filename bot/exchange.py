"""One interaction: who asks, and getting an answer back to them within Discord's deadline."""

import asyncio
from typing import Any

import discord

from bot.locales import language_of
from bot.render import payload
from bot.render.reply import Form, Reader, Reply
from bot.service.model import Caller, Place

DEFER_AFTER = 1.5
"""Seconds. Discord allows 3, and the event and the answer both have to travel."""


def caller_of(interaction: discord.Interaction) -> Caller:
    channel, member = interaction.channel, interaction.user
    return Caller(
        user_id=member.id,
        channel_id=interaction.channel_id or 0,
        guild_id=interaction.guild_id,
        interaction_id=interaction.id,
        parent_id=channel.parent_id if isinstance(channel, discord.Thread) else None,
        # Member.roles drops any role that is not in the cache; these are the ids that the event carried.
        roles=tuple(member._roles) if isinstance(member, discord.Member) else (),
        manages_channel=interaction.permissions.manage_channels or interaction.permissions.administrator,
        language=language_of(interaction.locale.value),
    )


class Exchange:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.caller = caller_of(interaction)
        may = interaction.app_permissions
        anything = interaction.guild_id is None or may.administrator
        self.reader = Reader(self.caller.language, anything or may.embed_links, anything or may.attach_files)
        self.entry: int | None = None
        """Set once the command's change is stored."""
        self._timer: asyncio.TimerHandle | None = None
        self._deferring: asyncio.Task[Any] | None = None
        self._placeholder_private: bool | None = None

    @property
    def from_private_message(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    def defer_if_slow(self, private: bool) -> None:
        def defer() -> None:
            self._placeholder_private = private
            self._deferring = asyncio.create_task(self.interaction.response.defer(ephemeral=private, thinking=True))

        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, defer)

    def stop_waiting(self) -> None:
        if self._timer:
            self._timer.cancel()

    async def _settle(self) -> None:
        self.stop_waiting()
        deferring, self._deferring = self._deferring, None
        if deferring:
            await deferring

    async def send(self, reply: Reply) -> Place | None:
        await self._settle()
        interaction, parts = self.interaction, payload.message(reply, self.reader)
        if not interaction.response.is_done():
            message_id = (await interaction.response.send_message(ephemeral=reply.private, **parts)).message_id
        else:
            if self._placeholder_private not in (None, reply.private):  # its visibility is fixed, so it must go
                await interaction.delete_original_response()
            self._placeholder_private = None
            message_id = (await interaction.followup.send(ephemeral=reply.private, wait=True, **parts)).id
        return Place(self.caller.channel_id, message_id) if message_id and not reply.private else None

    async def replace_source(self, reply: Reply) -> bool:
        """Rewrite the message whose button was clicked, unless it is too late for that."""
        await self._settle()
        if self.interaction.response.is_done():
            return False
        await self.interaction.response.edit_message(**payload.message(reply, self.reader, editing=True))
        return True

    async def open(self, form: Form) -> None:
        await self.interaction.response.send_modal(payload.modal(form))

    async def post_in_channel(self, reply: Reply) -> Place:
        channel = self.interaction.client.get_partial_messageable(self.caller.channel_id)
        return Place(channel.id, (await channel.send(**payload.message(reply, self.reader))).id)
