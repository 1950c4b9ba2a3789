"""What the bot may do in a channel. A reply needs no rights, but a post or an edit through the channel does."""

from collections import OrderedDict
from collections.abc import Iterable
from dataclasses import dataclass

import discord

_REMEMBERED = 10_000
_UNKNOWN_CHANNEL = 10003


@dataclass(slots=True)
class Standing:
    embeds: bool = True
    closed: bool = False
    """Edits are refused there."""
    told: bool = False
    """A GM knows that."""


class Channels:
    """As each was last seen. One that has not been seen since the start is tried with everything."""

    def __init__(self) -> None:
        self._known: OrderedDict[int, Standing] = OrderedDict()

    def __getitem__(self, channel_id: int) -> Standing:
        standing = self._known.setdefault(channel_id, Standing())
        self._known.move_to_end(channel_id)
        if len(self._known) > _REMEMBERED:
            self._known.popitem(last=False)
        return standing

    def learn_from(self, interaction: discord.Interaction) -> None:
        if interaction.guild_id and interaction.channel_id:
            may, standing = interaction.app_permissions, self[interaction.channel_id]
            standing.embeds = may.embed_links or may.administrator
            standing.closed |= not (may.view_channel or may.administrator)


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
