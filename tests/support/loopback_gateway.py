"""The gateway of the stand-in Discord."""

from __future__ import annotations

import asyncio
import itertools
import json
from collections.abc import Sequence

from aiohttp import WSMsgType, web

from tests.support.discord_model import (
    APP_ID,
    BOT_USER,
    GUILD_ID,
    MEMBER_RIGHTS,
    Json,
    State,
)


class Gateway(State):
    def __init__(self) -> None:
        super().__init__()
        self._gateway_failures: list[str] = []
        self._socket: web.WebSocketResponse | None = None
        self._sequence = itertools.count(1)
        self._online = asyncio.Event()
        self.dialled = asyncio.Event()  # set when a try to connect has met a failure

    async def drop_gateway(self, resumable: bool = True, then: Sequence[str] = ()) -> None:
        """Cut the websocket, and return when the bot is back."""
        await self.cut_gateway(resumable, then)
        await asyncio.wait_for(self._online.wait(), 60)

    async def cut_gateway(self, resumable: bool = True, then: Sequence[str] = ()) -> None:
        """The bot's next tries to connect meet a `503`, a `close` or a `stall`, which is never answered."""
        assert self._socket is not None
        self._gateway_failures = list(then)
        self._online.clear()
        if resumable:
            await self._socket.close(code=4000)
        else:
            await self._socket.send_json({"op": 9, "d": False})

    async def _dispatch(self, name: str, data: Json) -> None:
        assert self._socket is not None
        await self._socket.send_json({"op": 0, "t": name, "s": next(self._sequence), "d": data})

    async def _gateway(self, request: web.Request) -> web.WebSocketResponse:
        failure = self._gateway_failures.pop(0) if self._gateway_failures else None
        if failure:
            self.dialled.set()
        if failure == "stall":
            await self._online.wait()
        if failure == "503":
            raise web.HTTPServiceUnavailable
        socket = self._socket = web.WebSocketResponse()
        await socket.prepare(request)
        if failure:
            await socket.close(code=1001)
            return socket
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
        async for frame in socket:
            packet = json.loads(frame.data) if frame.type == WSMsgType.TEXT else {"op": None}
            if packet["op"] == 1:
                await socket.send_json({"op": 11})
            elif packet["op"] == 2:
                if packet["d"].get("intents", 0) & (1 << 1 | 1 << 8 | 1 << 15):
                    self.faults.append("asks for a privileged intent")
                await self._greet()
            elif packet["op"] == 6:
                await self._dispatch("RESUMED", {})
                self._online.set()
        return socket

    async def _greet(self) -> None:
        await self._dispatch(
            "READY",
            {
                "v": 10,
                "user": BOT_USER,
                "session_id": "s",
                "shard": [0, 1],
                "resume_gateway_url": f"ws://{self.host}/gateway",
                "application": {"id": str(APP_ID), "flags": 0},
                "guilds": [{"id": str(GUILD_ID), "unavailable": True}],
            },
        )
        everyone = {"id": str(GUILD_ID), "name": "@everyone", "permissions": str(MEMBER_RIGHTS), "position": 0}
        await self._dispatch(
            "GUILD_CREATE",
            {
                "id": str(GUILD_ID),
                "name": "campaign",
                "owner_id": "1",
                "unavailable": False,
                "member_count": 1,
                "roles": [everyone],
                "channels": [],
                "members": [],
            },
        )
        self._online.set()
