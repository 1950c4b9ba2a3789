"""What stands between a request and its route on the stand-in Discord: failures, rate limits and a slow uplink."""

from __future__ import annotations

import asyncio
import json
import time
from collections import Counter
from dataclasses import dataclass
from typing import Any

from aiohttp import web

from tests.support.discord_model import (
    Channel,
    RateLimit,
    State,
)

GLOBAL_LIMIT = RateLimit(50, 1.0)


@dataclass
class Trouble:
    """What the next requests meet whose path holds `path_part`."""

    path_part: str
    status: int | None = None
    times: int = 1
    channel: Channel | None = None
    method: str | None = None
    hang_up: bool = False  # the connection is cut, with no answer
    carried_out: bool = False  # the request takes effect, and only its answer is the error
    released: asyncio.Event | None = None  # the request waits for this


def respond(data: Any, status: int = 200) -> web.Response:
    # discord.py reads a body as JSON only under exactly this content type.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


@dataclass
class _Window:
    limit: RateLimit
    ends: float = 0
    used: int = 0

    def admits(self) -> bool:
        if time.monotonic() >= self.ends:
            self.ends = time.monotonic() + self.limit.seconds
            self.used = 0
        self.used += 1
        return self.used <= self.limit.requests

    @property
    def left(self) -> float:
        return max(self.ends - time.monotonic(), 0)

    def headers(self) -> dict[str, str]:
        return {
            "X-RateLimit-Bucket": "messages",
            "X-RateLimit-Limit": str(self.limit.requests),
            "X-RateLimit-Remaining": str(max(self.limit.requests - self.used, 0)),
            "X-RateLimit-Reset": f"{time.time() + self.left:.3f}",
            "X-RateLimit-Reset-After": f"{self.left + 0.001:.3f}",
        }

    def refusal(self, is_global: bool) -> web.Response:
        body = {"message": "You are being rate limited.", "retry_after": self.left + 0.001, "global": is_global}
        response = respond(body, 429)
        response.headers["Retry-After"] = str(int(self.left) + 1)
        response.headers["X-RateLimit-Scope"] = "global" if is_global else "user"
        response.headers.update({"X-RateLimit-Global": "true"} if is_global else self.headers())
        return response


class Network(State):
    def __init__(self) -> None:
        super().__init__()
        self.global_requests: Counter[int] = Counter()  # those that count toward the global limit, by channel id
        self.rate_limited: Counter[str] = Counter()  # the 429s that were due, as "global" or "channel"
        self._troubles: list[Trouble] = []
        self._global_window = _Window(GLOBAL_LIMIT)
        self._channel_windows: dict[tuple[int, str], _Window] = {}

    def fail_next(self, path_part: str, status: int, **which: Any) -> Trouble:
        """`which` are further fields of `Trouble`. Its `times` counts down."""
        self._troubles.append(Trouble(path_part, status, **which))
        return self._troubles[-1]

    def hold_next(self, path_part: str, **which: Any) -> Trouble:
        """Leave a request unanswered until `released` is set."""
        self._troubles.append(Trouble(path_part, released=asyncio.Event(), **which))
        return self._troubles[-1]

    @web.middleware
    async def _limit(self, request: web.Request, handler: Any) -> web.StreamResponse:
        """A request through an interaction's token meets the uplink, but neither limit."""
        channel = self._channel_of(request)
        if channel and channel.uplink:
            await asyncio.sleep((request.content_length or 0) / channel.uplink)
        if "token" in request.match_info or not request.path.startswith("/api/"):
            return await handler(request)
        self.global_requests[channel.id if channel else 0] += 1
        if not self._global_window.admits():
            self.rate_limited["global"] += 1
            return self._global_window.refusal(is_global=True)
        if channel is None or "/messages" not in request.path:
            return await handler(request)
        window = self._channel_windows.setdefault((channel.id, request.method), _Window(channel.rate_limit))
        if not window.admits():
            self.rate_limited["channel"] += 1
            return window.refusal(is_global=False)
        response = await handler(request)
        response.headers.update(window.headers())
        return response

    @web.middleware
    async def _inject(self, request: web.Request, handler: Any) -> web.StreamResponse:
        if trouble := self._trouble_for(request):
            trouble.times -= 1
            if trouble.released:
                await trouble.released.wait()
            if trouble.carried_out:
                await handler(request)
            if trouble.hang_up and request.transport:
                request.transport.close()
            if trouble.status:
                return respond({"message": "injected", "code": 0, "retry_after": 0.05, "global": False}, trouble.status)
        try:
            return await handler(request)
        except web.HTTPBadRequest as refusal:
            return respond({"message": refusal.text, "code": 50035}, 400)

    def _trouble_for(self, request: web.Request) -> Trouble | None:
        for trouble in self._troubles:
            fits = trouble.times and trouble.path_part in request.path and trouble.method in (None, request.method)
            if fits and trouble.channel in (None, self._channel_of(request)):
                return trouble
        return None

    def _channel_of(self, request: web.Request) -> Channel | None:
        reply = self._replies.get(request.match_info.get("token", ""))
        return reply.channel if reply else self._channels.get(int(request.match_info.get("channel", 0)))
