"""All that leans on discord.py's private parts. A new minor version of it needs a look here."""

from typing import Any

import discord
from discord.http import MultipartParameters
from discord.webhook.async_ import async_context
from yarl import URL


class PlainView(discord.ui.View):
    """Components as ready data. Clicks are routed by id, and real items cost much: see docs/performance.md."""

    def __init__(self, components: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._components = components

    def is_finished(self) -> bool:
        return True  # so discord.py keeps nothing

    def to_components(self) -> list[dict[str, Any]]:
        return self._components


async def respond_with(interaction: discord.Interaction, message: dict[str, Any]) -> int | None:
    """As `response.send_message`, without building objects for what goes out and comes back. Returns its id."""
    kind, http = discord.InteractionResponseType.channel_message, interaction.client.http
    answer = await async_context.get().create_interaction_response(
        interaction.id,
        interaction.token,
        session=interaction._session,
        proxy=http.proxy,
        proxy_auth=http.proxy_auth,
        params=MultipartParameters({"type": kind.value, "data": message}, None, None),
    )
    interaction.response._response_type = kind
    message_id = answer["interaction"].get("response_message_id")
    return int(message_id) if message_id else None


def role_ids(user: discord.User | discord.Member) -> tuple[int, ...]:
    """`Member.roles` drops any role that is not in the cache; these are the ids that the event carried."""
    return tuple(user._roles) if isinstance(user, discord.Member) else ()


def resume_at(client: discord.AutoShardedClient, shard_id: int, gateway: URL) -> None:
    client._get_websocket(shard_id=shard_id).gateway = gateway


def retry_after_any_failure(client: discord.AutoShardedClient, shard_id: int) -> None:
    """discord.py ends the client on errors that it does not list, such as a connection closed before HELLO.

    A close code that forbids reconnecting, as for a rejected token, still ends it.
    """
    if shard := client.get_shard(shard_id):
        shard._parent._handled_exceptions = (Exception,)
