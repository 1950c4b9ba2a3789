"""The users, channels, messages and replies of the stand-in Discord."""

from __future__ import annotations

import asyncio
import itertools
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, NamedTuple

Json = dict[str, Any]

APP_ID = 900_000_000_000_000_001
GUILD_ID = 800_000_000_000_000_001
STAMP = "2026-01-01T00:00:00+00:00"
DEADLINE = 3.0
EPHEMERAL = 1 << 6
VIEW_CHANNEL = 1 << 10
SEND_MESSAGES = 1 << 11
EMBED_LINKS = 1 << 14
ATTACH_FILES = 1 << 15
MEMBER_RIGHTS = VIEW_CHANNEL | SEND_MESSAGES | EMBED_LINKS | ATTACH_FILES | 1 << 16 | 1 << 31 | 1 << 38
MANAGER_RIGHTS = MEMBER_RIGHTS | 1 << 4 | 1 << 5
BOT_USER = {"id": str(APP_ID), "username": "bot", "discriminator": "0", "avatar": None, "bot": True}

_EPOCH = 1_420_070_400_000
_ids = itertools.count((int(time.time() * 1000) - _EPOCH) << 22, 1 << 22)


def snowflake() -> int:
    return next(_ids)


def moment_of(key: int) -> str:
    return datetime.fromtimestamp(((key >> 22) + _EPOCH) / 1000, UTC).isoformat()


@dataclass
class User:
    name: str
    locale: str = "en-US"
    manager: bool = False
    roles: Sequence[int] = ()
    id: int = field(default_factory=snowflake)

    def account(self) -> Json:
        return {"id": str(self.id), "username": self.name, "discriminator": "0", "avatar": None}

    def member(self) -> Json:
        rights = MANAGER_RIGHTS if self.manager else MEMBER_RIGHTS
        return {
            "user": self.account(),
            "roles": [str(r) for r in self.roles],
            "joined_at": STAMP,
            "flags": 0,
            "deaf": False,
            "mute": False,
            "permissions": str(rights),
        }


class RateLimit(NamedTuple):
    requests: int
    seconds: float


@dataclass
class Channel:
    parent: Channel | None = None  # set for a thread
    direct: bool = False
    id: int = field(default_factory=snowflake)
    bot_rights: int = MEMBER_RIGHTS
    closed: bool = False  # as a private or locked thread is, whatever the rights say
    archived: bool = False
    name: str = "table"
    rate_limit: RateLimit = RateLimit(5, 5.0)  # for posts through the channel, and for edits  # noqa: RUF009
    uplink: float | None = None  # the bytes a second at which the bot's requests for this channel arrive

    def payload(self) -> Json:
        if self.direct:
            return {"id": str(self.id), "type": 1, "recipients": []}
        base = {"id": str(self.id), "guild_id": str(GUILD_ID), "name": self.name}
        if self.parent is None:
            return base | {"type": 0, "position": 0, "permission_overwrites": []}
        meta = {"archived": False, "auto_archive_duration": 1440, "archive_timestamp": STAMP}
        return base | {
            "type": 11,
            "parent_id": str(self.parent.id),
            "owner_id": str(APP_ID),
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": meta,
        }


@dataclass
class Message:
    channel_id: int
    body: Json = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)
    id: int = field(default_factory=snowflake)
    edited: int | None = None  # when, as an id
    edits: int = 0

    @property
    def text(self) -> str:
        parts = [self.body.get("content")]
        for embed in self.body.get("embeds") or []:
            parts += [embed.get("author", {}).get("name"), embed.get("title"), embed.get("description")]
            parts += [f"{f['name']}: {f['value']}" for f in embed.get("fields", [])]
            parts.append(embed.get("footer", {}).get("text"))
        return "\n".join(filter(None, parts))

    @property
    def ephemeral(self) -> bool:
        return bool((self.body.get("flags") or 0) & EPHEMERAL)

    @property
    def buttons(self) -> list[Json]:
        rows = self.body.get("components") or []
        return [c for row in rows for c in row.get("components", []) if c["type"] == 2]

    @property
    def menus(self) -> list[Json]:
        rows = self.body.get("components") or []
        return [c for row in rows for c in row.get("components", []) if c["type"] == 3]

    def payload(self) -> Json:
        return {
            "id": str(self.id),
            "channel_id": str(self.channel_id),
            "author": BOT_USER,
            "type": 0,
            "timestamp": STAMP,
            "edited_timestamp": self.edited and moment_of(self.edited),
            "tts": False,
            "pinned": False,
            "mention_everyone": False,
            "mentions": [],
            "mention_roles": [],
            "attachments": [],
            "content": self.body.get("content") or "",
            "embeds": self.body.get("embeds") or [],
            "components": self.body.get("components") or [],
            "flags": self.body.get("flags") or 0,
        }


@dataclass
class Reply:
    """All that the bot sent for one interaction. Follow-ups keep arriving after it is returned."""

    event: Json
    channel: Channel
    source: Message | None = None
    sent_at: float = field(default_factory=time.perf_counter)
    acknowledged_in: float | None = None
    answered_in: float | None = None
    original: Message | None = None
    thinking: bool = False
    deferred: bool = False
    expired: bool = False
    token_expired: bool = False
    messages: list[Message] = field(default_factory=list)
    modal: Json | None = None
    choices: list[Json] | None = None
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def text(self) -> str:
        return "\n".join(m.text for m in self.messages)

    @property
    def files(self) -> dict[str, bytes]:
        return {name: data for m in self.messages for name, data in m.files.items()}

    @property
    def ephemeral(self) -> bool:
        return bool(self.messages) and all(m.ephemeral for m in self.messages)

    def finish(self, message: Message | None = None) -> None:
        if message is not None and message not in self.messages:
            self.messages.append(message)
        if self.answered_in is None:
            self.answered_in = time.perf_counter() - self.sent_at
        self.answered.set()


class State:
    """What all the parts of the stand-in share."""

    def __init__(self) -> None:
        self.host = ""
        self.commands: list[Json] = []
        self.syncs = 0
        self.deadline = DEADLINE
        self.faults: list[str] = []  # what real Discord would have refused, and unknown routes
        self.messages: dict[int, Message] = {}
        self._replies: dict[str, Reply] = {}
        self._uploads: dict[str, bytes] = {}
        self._channels: dict[int, Channel] = {}
        self._expiring: set[int] = set()
        self._deleted: set[int] = set()
