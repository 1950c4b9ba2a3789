"""What users do on the stand-in Discord."""

from __future__ import annotations

import asyncio
import re
from typing import Any

from tests.support.discord_model import (
    APP_ID,
    GUILD_ID,
    MEMBER_RIGHTS,
    Channel,
    Json,
    Message,
    Reply,
    User,
    snowflake,
)
from tests.support.loopback_gateway import Gateway


class NotOffered(Exception):
    """Discord's own client would not have let a user send this."""


def displayed(node: Json, locale: str) -> str:
    return (node.get("name_localizations") or {}).get(locale, node["name"])


def value_of(menu: Json, label: str) -> str:
    found = [o for o in menu["options"] if label.casefold() in o["label"].casefold()]
    if not found:
        raise NotOffered(f"no choice {label!r}")
    return min(found, key=lambda option: option["label"].casefold() != label.casefold())["value"]


class Users(Gateway):
    async def slash(self, user: User, channel: Channel, command: str, /, **options: Any) -> Reply:
        """A choice is picked by its value. An attachment is `(file name, bytes)`, a user a `User`, a role its id."""
        return await self._interact(2, user, channel, self._invocation(command, options))

    async def on_member(self, user: User, channel: Channel, name: str, member: User) -> Reply:
        """Pick an entry of a member's context menu."""
        node = next((n for n in self.commands if n["type"] == 2 and n["name"] == name), None)
        if node is None:
            raise NotOffered(f"no {name!r} in a member's menu")
        resolved: Json = {}
        target = self._value({}, member, resolved)
        data = {"id": node["id"], "name": name, "type": 2, "target_id": target, "resolved": resolved}
        return await self._interact(2, user, channel, data)

    async def paste(self, user: User, channel: Channel, line: str) -> Reply:
        command, options = self.read_pasted(line, user.locale)
        return await self.slash(user, channel, command, **options)

    def split_pasted(self, line: str) -> tuple[str, dict[str, str]]:
        """`/damage target:Kael damage:1d10+5 X` as its command and the text of each option."""
        words = line.removeprefix("/").split(" ")
        path = []
        level = self.commands
        while words and (node := next((n for n in level if n["name"] == words[0] and n["type"] <= 2), None)):
            path.append(words.pop(0))
            level = node.get("options") or []
        names = "|".join(option["name"] for option in level) or "$^"
        stray, *parts = re.split(rf"(?:^| )({names}):", " ".join(words))
        if stray or not path:
            raise NotOffered(f"{line}: {stray!r} is no command or option")
        return " ".join(path), dict(zip(parts[::2], parts[1::2], strict=True))

    def read_pasted(self, line: str, locale: str) -> tuple[str, Json]:
        """As Discord's client does, which knows a choice only by the name that it displays to this user."""
        command, texts = self.split_pasted(line)
        specs = self.options_of(command)
        options = dict[str, Any](texts)
        for name, text in texts.items():
            named = {displayed(choice, locale): choice["value"] for choice in specs[name].get("choices") or []}
            if specs[name]["type"] == 5:
                named = {"True": True, "False": False}
            if named and text not in named:
                raise NotOffered(f"{line}: a pasted {name} must be one of {list(named)}")
            options[name] = named.get(text, text)
        return command, options

    async def complete(
        self, user: User, channel: Channel, command: str, option: str, typed: str, /, **options: Any
    ) -> Reply:
        data = self._invocation(command, options | {option: typed}, focused=option)
        return await self._interact(4, user, channel, data)

    async def click(self, user: User, reply: Reply, label: str, /, custom_id: str | None = None) -> Reply:
        """Press a button by label. `custom_id` presses one that a stale client still shows."""
        for message in reply.messages:
            ids = [
                b["custom_id"]
                for b in message.buttons
                if label.casefold() in b.get("label", "").casefold() and not b.get("disabled")
            ]
            if custom_id or ids:
                data = {"custom_id": custom_id or ids[0], "component_type": 2}
                return await self._interact(3, user, reply.channel, data, message)
        raise NotOffered(f"no button {label!r}")

    async def pick(self, user: User, reply: Reply, placeholder: str, /, *labels: str) -> Reply:
        """Choose from the menu with this placeholder. A label is a whole one, or else part of one."""
        for message in reply.messages:
            for menu in message.menus:
                if placeholder.casefold() in menu.get("placeholder", "").casefold() and not menu.get("disabled"):
                    if not menu.get("min_values", 1) <= len(labels) <= menu.get("max_values", 1):
                        raise NotOffered(f"{placeholder!r} does not take {len(labels)} choices")
                    values = [value_of(menu, label) for label in labels]
                    data = {"custom_id": menu["custom_id"], "component_type": 3, "values": values}
                    return await self._interact(3, user, reply.channel, data, message)
        raise NotOffered(f"no menu {placeholder!r}")

    async def submit(self, user: User, reply: Reply, values: Json) -> Reply:
        """Send a modal. `values` is keyed by custom id, with lists for several picks. The rest keep their defaults.

        A file is a name and its bytes.
        """
        resolved: Json = {}

        def fill(part: Json) -> Json:
            if "component" in part:
                return {"type": part["type"], "component": fill(part["component"])}
            if "components" in part:
                return {"type": part["type"], "components": [fill(c) for c in part["components"]]}
            key = part.get("custom_id", "")
            if part["type"] == 4:
                return {"type": 4, "custom_id": key, "value": values.get(key, part.get("value") or "")}
            if part["type"] == 19:
                files = [self._value({"type": 11}, values[key], resolved)] if key in values else []
                return {"type": 19, "custom_id": key, "values": files}
            chosen = values.get(key, [o["value"] for o in part.get("options", []) if o.get("default")])
            return {"type": part["type"], "custom_id": key, "values": [chosen] if isinstance(chosen, str) else chosen}

        if reply.modal is None:
            raise NotOffered("no modal was opened")
        data = {"custom_id": reply.modal["custom_id"], "components": [fill(c) for c in reply.modal["components"]]}
        return await self._interact(5, user, reply.channel, data | {"resolved": resolved}, reply.source)

    def delete(self, message: Message) -> None:
        del self.messages[message.id]

    async def delete_channel(self, channel: Channel) -> None:
        self._deleted.add(channel.id)
        await self._dispatch("THREAD_DELETE" if channel.parent else "CHANNEL_DELETE", channel.payload())

    async def create_channel(self, channel: Channel) -> None:
        await self._dispatch("CHANNEL_CREATE", channel.payload())

    async def remove_bot(self) -> None:
        await self._dispatch("GUILD_DELETE", {"id": str(GUILD_ID)})

    async def redeliver(self, reply: Reply) -> None:
        """Send the same event again, as a resumed gateway connection may."""
        await self._dispatch("INTERACTION_CREATE", reply.event)

    def _path(self, command: str) -> list[Json]:
        path = []
        level = self.commands
        for word in command.split():
            node = next((n for n in level if n["name"] == word), None)
            if node is None:
                raise NotOffered(f"no command /{command}")
            path.append(node)
            level = node.get("options") or []
        return path

    def options_of(self, command: str) -> dict[str, Json]:
        return {option["name"]: option for option in self._path(command)[-1].get("options") or []}

    def _invocation(self, command: str, options: Json, focused: str | None = None) -> Json:
        path = self._path(command)
        specs = self.options_of(command)
        missing = [n for n, o in specs.items() if o.get("required") and n not in options]
        if missing and not focused:
            raise NotOffered(f"/{command} needs {missing}")
        resolved: Json = {}
        filled: list[Json] = []
        for name, value in options.items():
            if name not in specs:
                raise NotOffered(f"/{command} has no option {name!r}")
            option = {"name": name, "type": specs[name]["type"]}
            if name != focused:
                filled.append(option | {"value": self._value(specs[name], value, resolved)})
            elif specs[name].get("autocomplete"):  # half-typed text is sent unchecked
                filled.append(option | {"value": value, "focused": True})
            else:
                raise NotOffered(f"{name} does not autocomplete")
        for node in reversed(path[1:]):
            filled = [{"name": node["name"], "type": node["type"], "options": filled}]
        return {"id": path[0]["id"], "name": path[0]["name"], "type": 1, "options": filled, "resolved": resolved}

    def _value(self, spec: Json, value: Any, resolved: Json) -> Any:
        if isinstance(value, User):
            resolved.setdefault("users", {})[str(value.id)] = value.account()
            resolved.setdefault("members", {})[str(value.id)] = value.member()
            return str(value.id)
        if isinstance(value, Channel):
            resolved.setdefault("channels", {})[str(value.id)] = value.payload() | {"permissions": str(MEMBER_RIGHTS)}
            return str(value.id)
        if spec["type"] == 8:
            resolved.setdefault("roles", {})[str(value)] = {"id": str(value), "name": "role", "permissions": "0"}
            return str(value)
        if spec["type"] == 11:
            (name, content), key = value, str(snowflake())
            self._uploads[key] = content
            url = f"http://{self.host}/uploads/{key}/file"
            resolved.setdefault("attachments", {})[key] = {
                "id": key,
                "filename": name,
                "size": len(content),
                "url": url,
                "proxy_url": url,
            }
            return key
        value = {3: str, 4: int, 5: bool, 10: float}[spec["type"]](value)
        if spec.get("choices") and value not in [c["value"] for c in spec["choices"]]:
            raise NotOffered(f"{value!r} is no choice of {spec['name']}")
        size, low, high = (
            (len(value), spec.get("min_length"), spec.get("max_length") or 6000)
            if isinstance(value, str)
            else (value, spec.get("min_value"), spec.get("max_value"))
        )
        if (low is not None and size < low) or (high is not None and size > high):
            raise NotOffered(f"{spec['name']} is out of range")
        return value

    async def _interact(
        self, kind: int, user: User, channel: Channel, data: Json, source: Message | None = None
    ) -> Reply:
        key = snowflake()
        event = {
            "id": str(key),
            "application_id": str(APP_ID),
            "type": kind,
            "token": f"t{key}",
            "version": 1,
            "data": data,
            "channel": channel.payload(),
            "channel_id": str(channel.id),
            "locale": user.locale,
            "attachment_size_limit": 10 << 20,
            "app_permissions": str(channel.bot_rights),
            "entitlements": [],
        }
        if channel.direct:
            event |= {"user": user.account(), "context": 1}
        else:
            event |= {"member": user.member(), "context": 0, "guild_id": str(GUILD_ID), "guild_locale": "en-US"}
        if source is not None:
            event["message"] = source.payload()
        reply = self._replies[event["token"]] = Reply(event, channel, source, expired=channel.id in self._expiring)
        self._expiring.discard(channel.id)
        self._channels[channel.id] = channel
        await self._dispatch("INTERACTION_CREATE", event)
        async with asyncio.timeout(10 * self.deadline):
            await reply.answered.wait()
        return reply
