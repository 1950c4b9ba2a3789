"""Only this module leans on discord.py's private parts, so check it against each new minor version."""

import asyncio
from contextlib import suppress
from typing import Any, NamedTuple

import aiohttp
import discord
from discord.http import MultipartParameters
from discord.webhook.async_ import async_context
from msgspec import DecodeError, json
from yarl import URL

TOKEN_SECONDS = 14 * 60
"""Discord honours an interaction's token for a minute longer."""
_standard_json = discord.utils._to_json
_standard_parse = discord.utils._from_json


def _quick_json(value: Any) -> str:
    try:
        return json.encode(value).decode()
    except (TypeError, UnicodeError):  # such as half of a surrogate pair, which the standard library escapes
        return _standard_json(value)


def _quick_parse(text: str) -> Any:
    try:
        return json.decode(text)
    except (DecodeError, UnicodeError):  # the standard library reads half of a surrogate pair too
        return _standard_parse(text)


def use_quick_json() -> None:
    """Have discord.py read and write its JSON with msgspec, which is quicker than the standard library."""
    discord.utils._to_json = _quick_json  # type: ignore[assignment]
    discord.utils._from_json = _quick_parse


class Token(NamedTuple):
    """A token lets the bot edit the messages that answered one interaction, whatever its rights in the channel."""

    application_id: int
    secret: str
    session: aiohttp.ClientSession


def token_of(interaction: discord.Interaction) -> Token:
    return Token(interaction.application_id, interaction.token, interaction._session)


class PlainView(discord.ui.View):
    """This view holds components as ready data, since clicks are routed by id and real items are slow to build."""

    def __init__(self, components: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._components = components

    def is_finished(self) -> bool:
        return True  # so discord.py keeps nothing

    def to_components(self) -> list[dict[str, Any]]:
        return self._components


def free_after_this_task(interaction: discord.Interaction) -> None:
    """An interaction and its response refer to each other, which would keep both until a garbage collection."""

    def free(_: object) -> None:
        with suppress(AttributeError):  # it got no response
            del interaction._cs_response  # type: ignore[attr-defined]

    if task := asyncio.current_task():
        task.add_done_callback(free)


async def respond_with(interaction: discord.Interaction, message: dict[str, Any]) -> int | None:
    """Send the first response and return its message's id. Unlike `send_message`, this builds no objects."""
    kind = discord.InteractionResponseType.channel_message
    http = interaction.client.http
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


async def edit_message(
    client: discord.Client, channel_id: int, message_id: int, parameters: MultipartParameters, token: Token | None
) -> None:
    """Edit through the token, or without one through the channel. No object is built for what comes back."""
    if token is None:
        await client.http.edit_message(channel_id, message_id, params=parameters)
        return
    await async_context.get().edit_webhook_message(
        token.application_id,
        token.secret,
        message_id,
        session=token.session,
        proxy=client.http.proxy,
        proxy_auth=client.http.proxy_auth,
        payload=parameters.payload,
        multipart=parameters.multipart,
        files=parameters.files,
        with_components=True,
    )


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


def attachment_of(interaction: discord.Interaction, data: Any) -> discord.Attachment:
    """discord.py builds a form's attachments only for a Modal that it holds, which a restart would lose."""
    return discord.Attachment(data=data, state=interaction._state)
