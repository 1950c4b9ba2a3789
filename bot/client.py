"""The Discord client loads the cogs, and tells Discord of their commands when they have changed."""

import asyncio
import logging
import time
from http import HTTPStatus
from typing import Any, cast

import discord
from discord import app_commands
from discord.ext import commands
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot import locales
from bot.interactions import labels, manifest
from bot.interactions.discord_internals import free_after_this_task, resume_at, retry_after_any_failure
from bot.interactions.dispatcher import Dispatcher
from bot.interactions.responder import Responder
from bot.interactions.router import Router
from bot.service.service import Service
from bot.worker import asking_user
from db.store import asking_table
from rules.dice import parse
from rules.errors import Refusal
from rules.packaged import modules_in

log = logging.getLogger(__name__)
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)
_CANCEL_AGAIN_SECONDS = 0.05
_GOODBYE_SECONDS = 1
"""A stop waits this long for a gateway that does not answer its closing."""


class CommandsRefused(Exception):
    """Discord will not take the command tree. Its argument is Discord's reason."""


def _take_turns_as(interaction: discord.Interaction["Woundkeeper"]) -> None:
    """Whatever this task goes on to ask of the store and the worker counts as this table's and this user's."""
    channel_id = getattr(interaction.channel, "parent_id", None) or interaction.channel_id
    asking_table.set(channel_id if interaction.guild_id else "direct messages")
    asking_user.set(interaction.user.id)


class _Tree(app_commands.CommandTree["Woundkeeper"]):
    async def interaction_check(self, interaction: discord.Interaction["Woundkeeper"], /) -> bool:
        _take_turns_as(interaction)
        free_after_this_task(interaction)
        try:
            labels.restore_values(cast(dict[str, Any], interaction.data).get("options", []))
        except Refusal as refusal:
            await self.client.dispatcher.report(Responder(interaction), refusal)
            return False
        return True


class Woundkeeper(commands.AutoShardedBot):
    def __init__(self, service: Service, rate_limit: int = 0, **options: Any) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the bot has no use for voice
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **options,
        )
        self.dispatcher = Dispatcher(self, service, rate_limit)
        self.router = Router(self.dispatcher)
        self._pinned_gateway: URL | None = None
        self.tree.error(self._on_command_error)

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        for language in locales.LANGUAGES:  # reading a language's files would hold up its first command
            locales.has(language, "user-unknown")
        parse("1d10")  # and so would building the parser
        await self.load_cogs()
        await self._sync_commands()
        locales.forget_parsed()  # the commands' descriptions are not needed again
        await self.dispatcher.message_sync.resume()

    async def load_cogs(self) -> None:
        for extension in modules_in("cogs"):
            await self.load_extension(extension)

    async def add_cog(self, cog: commands.Cog, /, **options: Any) -> None:
        await super().add_cog(cog, **options)
        self.router.add(cog)

    async def on_interaction(self, interaction: discord.Interaction["Woundkeeper"]) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            _take_turns_as(interaction)
            free_after_this_task(interaction)
            await self.router.route(interaction)

    async def on_ready(self) -> None:
        self.dispatcher.service.note_servers({guild.id for guild in self.guilds}, int(time.time()))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.dispatcher.service.note_server(guild.id, left_at=None)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Nothing is erased: the bot may be invited back."""
        self.dispatcher.service.note_server(guild.id, left_at=int(time.time()))

    async def pin_gateway(self) -> None:
        """Dial only the address that the REST base names. A reconnect that cannot resume would dial Discord's."""
        _, address, _ = await self.http.get_bot_gateway()
        self._pinned_gateway = DiscordWebSocket.DEFAULT_GATEWAY = URL(address)

    async def launch_shard(self, gateway: URL, shard_id: int, *, initial: bool = False) -> None:
        await super().launch_shard(gateway, shard_id, initial=initial)
        retry_after_any_failure(self, shard_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        if self._pinned_gateway:  # READY has just named another address to resume at
            resume_at(self, shard_id, self._pinned_gateway)

    async def connect(self, *, reconnect: bool = True) -> None:
        """discord.py swallows a cancellation that comes while it dials again, so it is cancelled until it ends."""
        connection = asyncio.create_task(super().connect(reconnect=reconnect))
        try:
            await asyncio.shield(connection)
        finally:
            while not connection.done():
                connection.cancel()
                await asyncio.wait([connection], timeout=_CANCEL_AGAIN_SECONDS)

    async def close(self) -> None:
        self.dispatcher.close()
        try:
            await asyncio.wait_for(super().close(), _GOODBYE_SECONDS)
        except TimeoutError:
            await self.http.close()

    def command_manifest(self) -> list[dict[str, Any]]:
        plain = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        return [manifest.with_contexts(manifest.localised(command)) for command in plain]

    async def _sync_commands(self) -> None:
        """Discord allows 200 command creations a day, and `tree.fetch_commands()` leaves the translations out."""
        ours = self.command_manifest()
        path = "/applications/{application_id}/commands"
        route = Route("GET", path, application_id=self.application_id)
        theirs = await self.http.request(route, params={"with_localizations": "true"})
        if manifest.essence(theirs) != manifest.essence(ours):
            try:
                await self.http.request(Route("PUT", path, application_id=self.application_id), json=ours)
            except discord.HTTPException as error:
                if error.status == HTTPStatus.BAD_REQUEST:
                    raise CommandsRefused(error.text) from error
                raise
            log.info("Synced %d commands", len(ours))

    async def _on_command_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Report whatever goes wrong before a cog reaches the dispatcher."""
        if interaction.type is discord.InteractionType.autocomplete:
            log.error("Autocomplete failed", exc_info=error)
            return
        outdated = isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch)
        await self.dispatcher.report(Responder(interaction), Refusal("command-outdated") if outdated else error)
