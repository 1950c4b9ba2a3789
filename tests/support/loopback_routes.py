"""The REST routes of the stand-in Discord."""

from __future__ import annotations

import asyncio
import json
import re
import time
from typing import Any

from aiohttp import web

from tests.support.discord_limits import command_faults, message_faults, reply_faults
from tests.support.discord_model import (
    APP_ID,
    ATTACH_FILES,
    BOT_USER,
    DEADLINE,
    EMBED_LINKS,
    SEND_MESSAGES,
    VIEW_CHANNEL,
    Channel,
    Json,
    Message,
    Reply,
    State,
    snowflake,
)
from tests.support.loopback_network import respond


def untranslated(node: Any) -> Any:
    if isinstance(node, dict):
        return {k: untranslated(v) for k, v in node.items() if not k.endswith("_localizations")}
    return [untranslated(item) for item in node] if isinstance(node, list) else node


def as_stored(node: Any) -> Any:
    """Discord drops a translation that equals the default."""
    if not isinstance(node, dict):
        return [as_stored(item) for item in node] if isinstance(node, list) else node
    kept = {key: as_stored(value) for key, value in node.items()}
    for key in ("name", "description"):
        if translations := node.get(f"{key}_localizations"):
            kept[f"{key}_localizations"] = {code: t for code, t in translations.items() if t != node[key]} or None
    return kept


def rights_for(body: Json, files: dict[str, bytes]) -> int:
    return (EMBED_LINKS if body.get("embeds") else 0) | (ATTACH_FILES if files else 0)


def may_edit(reply: Reply | None, message: Message) -> bool:
    """A token reaches only the messages that answered its interaction, and a channel only the public ones."""
    if reply is None:
        return not message.ephemeral
    return message is reply.original or message in reply.messages


class Routes(State):
    def _lacks(self, channel_id: int, rights: int) -> bool:
        channel = self._channels.get(channel_id)
        return channel is not None and (channel.closed or channel.bot_rights & rights != rights)

    def _barred(self, channel_id: int, rights: int = 0) -> web.Response | None:
        """For a request through the channel. One through an interaction's token needs no rights."""
        if channel_id in self._deleted:
            return respond({"message": "unknown channel", "code": 10003}, 404)
        if self._lacks(channel_id, VIEW_CHANNEL):
            return respond({"message": "missing access", "code": 50001}, 403)
        if self._lacks(channel_id, rights):
            return respond({"message": "missing permissions", "code": 50013}, 403)
        return None

    async def _channel(self, request: web.Request) -> web.Response:
        key = int(request.match_info["channel"])
        barred = self._barred(key)
        return respond(self._channels.get(key, Channel(id=key)).payload()) if barred is None else barred

    async def _fixed(self, request: web.Request) -> web.Response:
        if request.path.endswith("/users/@me"):
            return respond(BOT_USER)
        if request.path.endswith("/gateway/bot"):
            limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            return respond({"url": f"ws://{self.host}/gateway", "shards": 1, "session_start_limit": limit})
        return respond(
            {
                "id": str(APP_ID),
                "name": "bot",
                "description": "",
                "icon": None,
                "bot_public": True,
                "bot_require_code_grant": False,
                "owner": BOT_USER,
                "verify_key": "0",
                "flags": 0,
            }
        )

    async def _upload(self, request: web.Request) -> web.Response:
        return web.Response(body=self._uploads[request.match_info["id"]])

    async def _unknown(self, request: web.Request) -> web.Response:
        if re.search(r"/pins/\d+$|/typing$", request.path):
            return web.Response(status=204)
        self.faults.append(f"route not modelled: {request.method} {request.path}")
        return respond({"message": "404: Not Found", "code": 0}, 404)

    async def _commands(self, request: web.Request) -> web.Response:
        if request.method == "PUT":
            sent = await request.json()
            self._refuse(command_faults(sent))
            self.syncs += 1
            self.commands = [
                c | {"id": str(snowflake()), "application_id": str(APP_ID), "version": "1"} for c in as_stored(sent)
            ]
        elif request.query.get("with_localizations", "").lower() not in ("true", "1"):
            return respond(untranslated(self.commands))
        return respond(self.commands)

    async def _callback(self, request: web.Request) -> web.Response:
        reply = self._replies[request.match_info["token"]]
        body, files = await self._read(request)
        if reply.acknowledged_in is not None:
            return respond({"message": "already acknowledged", "code": 40060}, 400)
        waited = time.perf_counter() - reply.sent_at
        if reply.expired or waited > self.deadline:
            if reply.expired:
                reply.finish()
            else:
                self.faults.append(f"first response after {waited:.1f} s")
            return respond({"message": "unknown interaction", "code": 10062}, 404)
        kind = body["type"]
        data = body.get("data") or {}
        self._refuse(reply_faults(kind, data, reply.event["type"]))
        reply.deferred = kind in (5, 6)
        if kind in (4, 5):
            reply.original = Message(reply.channel.id, {"flags": data.get("flags")})
            reply.thinking = kind == 5
        elif kind in (6, 7):
            reply.original = reply.source
        if kind == 6:  # a whole answer in itself, though an edit or a follow-up usually comes
            asyncio.get_running_loop().call_later(DEADLINE, reply.finish)
        if kind in (4, 7):
            assert reply.original is not None
            reply.finish(self._write(reply.original, data, files))
        elif kind in (8, 9):
            reply.choices = data.get("choices")
            reply.modal = data if kind == 9 else None
            reply.finish()
        reply.acknowledged_in = waited
        resource: Json = {"type": kind}
        about: Json = {"id": reply.event["id"], "type": reply.event["type"]}
        if reply.original is not None:
            resource["message"] = reply.original.payload()
            about["response_message_id"] = str(reply.original.id)
        return respond({"interaction": about, "resource": resource})

    async def _follow_up(self, request: web.Request) -> web.Response:
        reply = self._replies[request.match_info["token"]]
        if reply.acknowledged_in is None:
            return respond({"message": "unknown webhook", "code": 10015}, 404)
        body, files = await self._read(request)
        message = Message(reply.channel.id)
        if reply.thinking and reply.original is not None:  # fills the placeholder, whose visibility is fixed
            message = reply.original
            body.pop("flags", None)
        reply.finish(self._write(message, body, files))
        reply.thinking = False
        return respond(message.payload())

    async def _post(self, request: web.Request) -> web.Response:
        message = Message(int(request.match_info["channel"]))
        body, files = await self._read(request)
        barred = self._barred(message.channel_id, SEND_MESSAGES | rights_for(body, files))
        return respond(self._write(message, body, files).payload()) if barred is None else barred

    async def _edit(self, request: web.Request) -> web.Response:
        reply = self._replies.get(request.match_info.get("token", ""))
        key = request.match_info["message"]
        message = reply.original if reply and not key.isdigit() else self.messages.get(int(key))
        body, files = await self._read(request) if request.method == "PATCH" else ({}, {})
        barred = self._barred(int(request.match_info.get("channel", 0)), rights_for(body, files))
        if barred is not None:
            return barred
        if reply is not None and reply.token_expired:
            return respond({"message": "invalid webhook token", "code": 50027}, 401)
        if message is not None and self._channels.get(message.channel_id, Channel(id=0)).archived:
            return respond({"message": "thread is archived", "code": 50083}, 400)
        if message is None or not may_edit(reply, message):
            return respond({"message": "unknown message", "code": 10008}, 404)
        if request.method == "DELETE":
            self.messages.pop(message.id, None)
            if reply is not None and message is reply.original:
                reply.original = None
                reply.thinking = False
            return web.Response(status=204)
        if request.method == "PATCH":
            body.pop("flags", None)
            self._write(message, body, files)
            if reply is not None:
                reply.thinking = False
                if message.text != "…":  # which only makes way for a follow-up
                    reply.finish(message)
        return respond(message.payload())

    def _write(self, message: Message, body: Json, files: dict[str, bytes]) -> Message:
        if "attachments" not in body:  # when given, it lists all that the message keeps
            files = message.files | files
        self._refuse(message_faults(message.body | body, files))
        message.edited = snowflake() if message.id in self.messages else None
        message.edits += message.id in self.messages
        if message.id not in self.messages and not body.get("flags") and message.channel_id in self._channels:
            self._channels[message.channel_id].archived = False  # a new message opens a thread again
        message.body |= body
        message.files = files
        self.messages[message.id] = message
        return message

    def _refuse(self, faults: list[str]) -> None:
        if faults:
            self.faults += faults
            raise web.HTTPBadRequest(text="; ".join(faults))

    @staticmethod
    async def _read(request: web.Request) -> tuple[Json, dict[str, bytes]]:
        if request.content_type == "application/json":
            return await request.json(), {}
        # Not `request.post()`, whose temporary files would share a disk with the bot's commits.
        parts = {part.filename or part.name: bytes(await part.read()) async for part in await request.multipart()}
        return json.loads(parts.pop("payload_json")), parts
