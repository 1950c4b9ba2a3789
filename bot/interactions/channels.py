"""The bot keeps track of its rights in each channel. A reply needs none, but a post or an edit there does."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from http import HTTPStatus

import discord
from cachetools import LRUCache

from bot.render.kit.errors import Obstacle
from bot.service.messages.places import Posted

_REMEMBERED = 10_000
_UNKNOWN_CHANNEL = 10003
_THREAD_ARCHIVED = 50083
_HIDDEN_NAME = "___hidden___"
"""Discord gives this in place of the name of a channel that the bot may not view."""


def obstacle_in(error: discord.HTTPException) -> Obstacle | None:
    if error.code == _THREAD_ARCHIVED:
        return "archived"
    return "closed" if error.status == HTTPStatus.FORBIDDEN else None


@dataclass(slots=True)
class Standing:
    embeds: bool = True
    obstacle: Obstacle | None = None
    """This is why edits through the channel are refused."""
    told: Obstacle | None = None
    """A GM has been told of this obstacle."""
    refused: dict[int, Posted] = field(default_factory=dict)
    """These messages, kept by their ids, wait for the obstacle to go."""


class Channels:
    """Each channel is known as it was last seen. One that has not been seen is taken to allow everything."""

    def __init__(self) -> None:
        self._known: LRUCache[int, Standing] = LRUCache(_REMEMBERED)
        self._untold: LRUCache[int, set[int]] = LRUCache(_REMEMBERED)
        """These channels, kept by table, refuse edits, and no GM has been told of it."""

    def __getitem__(self, channel_id: int) -> Standing:
        try:
            return self._known[channel_id]
        except KeyError:
            return self._known.setdefault(channel_id, Standing())

    def learn_from(self, interaction: discord.Interaction) -> None:
        if interaction.guild_id and interaction.channel_id:
            may = interaction.app_permissions
            standing = self[interaction.channel_id]
            standing.embeds = may.embed_links or may.administrator
            if not (may.view_channel or may.administrator):
                standing.obstacle = "closed"

    def refuse(self, message: Posted, obstacle: Obstacle) -> None:
        standing = self[message.place.channel_id]
        standing.obstacle = obstacle
        standing.refused[message.place.message_id] = message
        if standing.told != obstacle:
            self._untold.setdefault(message.table, set()).add(message.place.channel_id)

    def reopen(self, channel_id: int) -> list[Posted]:
        """Forget a channel's obstacle, and return the messages whose edits were refused there."""
        standing = self[channel_id]
        self._known[channel_id] = Standing(standing.embeds)
        return list(standing.refused.values())

    def has_untold(self, table: int) -> bool:
        return table in self._untold

    def take_untold(self, table: int) -> dict[int, Obstacle]:
        """Returns the obstacles of which a GM should now be told, by channel."""
        found = {}
        for channel_id in sorted(self._untold.pop(table, set())):
            standing = self[channel_id]
            if standing.obstacle:
                standing.told = standing.obstacle
                found[channel_id] = standing.obstacle
        return found


def names_of(client: discord.Client, channel_ids: Iterable[int]) -> list[str | None]:
    """Returns the name of each channel that the bot knows of, and None where Discord hides it."""
    names = [str(channel) for channel in map(client.get_channel, channel_ids) if channel]
    return [None if name == _HIDDEN_NAME else name for name in names]


async def _is_deleted(client: discord.Client, channel_id: int) -> bool:
    """The cache lacks archived and private threads, so Discord is asked about any channel that is not in it."""
    if client.get_channel(channel_id):
        return False
    try:
        await client.http.get_channel(channel_id)
    except discord.NotFound as error:
        return error.code == _UNKNOWN_CHANNEL
    except discord.Forbidden:
        return False
    return False


async def deleted_among(client: discord.Client, channel_ids: Iterable[int]) -> tuple[int, ...]:
    return tuple([channel_id for channel_id in channel_ids if await _is_deleted(client, channel_id)])
