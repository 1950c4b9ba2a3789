"""Discord's documented limits, as checks on outgoing payloads. Each returns what is over."""

from __future__ import annotations

import re
from typing import Any

Json = dict[str, Any]
NAME = re.compile(r"[-'\w]{1,32}")


def _over(what: str, value: Any, limit: int) -> list[str]:
    size = len(value or "")
    return [f"{what}: {size} over {limit}"] if size > limit else []


def _forms(node: Json, key: str) -> list[str]:
    return [node.get(key) or "", *(node.get(key + "_localizations") or {}).values()]


def _weight(node: Json) -> int:
    own = sum(max(map(len, _forms(node, key))) for key in ("name", "description")) + len(str(node.get("value", "")))
    return own + sum(map(_weight, (node.get("options") or []) + (node.get("choices") or [])))


def _choice_faults(choices: list[Json]) -> list[str]:
    faults = _over("choices", choices, 25)
    for choice in choices:
        faults += [f"choice name {n!r}" for n in _forms(choice, "name") if not 1 <= len(n) <= 100]
        faults += _over("choice value", str(choice["value"]), 100)
    return faults


def _node_faults(node: Json) -> list[str]:
    faults = [f"name {n!r}" for n in _forms(node, "name") if not NAME.fullmatch(n) or n != n.lower()]
    faults += [f"description of {node['name']}" for d in _forms(node, "description") if not 1 <= len(d) <= 100]
    options = node.get("options") or []
    faults += _over("options", options, 25) + _choice_faults(node.get("choices") or [])
    return faults + _clashes(options) + [fault for option in options for fault in _node_faults(option)]


def _clashes(siblings: list[Json]) -> list[str]:
    names = [name for node in siblings for name in set(_forms(node, "name"))]
    return [f"name {name!r} used twice" for name in set(names) if names.count(name) > 1]


def command_faults(commands: list[Json]) -> list[str]:
    slash = [c for c in commands if c.get("type", 1) == 1]
    faults = _over("commands", slash, 100) + _clashes(slash)
    for command in slash:
        faults += _node_faults(command)
        if _weight(command) > 8000:
            faults.append(f"/{command['name']} is over 8000 characters")
    return faults


def _menu_faults(menu: Json, row: Json) -> list[str]:
    options = menu["options"]
    least = menu.get("min_values", 1)
    most = menu.get("max_values", 1)
    faults = _over("placeholder", menu.get("placeholder"), 150) + _over("a menu's row", row.get("components"), 1)
    faults += [f"option {o!r}" for o in options if not (1 <= len(o["label"]) <= 100 and 1 <= len(o["value"]) <= 100)]
    if len({o["value"] for o in options}) < len(options):
        faults.append("option value used twice")
    if not (0 <= least <= most <= len(options) and max(1, sum(bool(o.get("default")) for o in options)) <= most):
        faults.append(f"a menu of {len(options)} takes {least} to {most}, or has more picked")
    return faults


def _component_faults(rows: list[Json]) -> list[str]:
    faults = _over("component rows", rows, 5)
    ids = []
    for row in rows:
        faults += _over("row", row.get("components"), 5) + _over("modal label", row.get("label"), 45)
        for part in row.get("components") or [row.get("component") or {}]:
            faults += _over("custom_id", part.get("custom_id"), 100) + _over("label", part.get("label"), 80)
            faults += _over("select options", part.get("options"), 25) + _over("text", part.get("value"), 4000)
            faults += _menu_faults(part, row) if part.get("type") == 3 else []
            ids += [part["custom_id"]] if "custom_id" in part else []
    return faults + (["custom_id used twice"] if len(ids) != len(set(ids)) else [])


def message_faults(body: Json, files: dict[str, bytes]) -> list[str]:
    embeds = body.get("embeds") or []
    total = ""
    faults = _over("content", body.get("content"), 2000) + _over("embeds", embeds, 10) + _over("files", files, 10)
    for embed in embeds:
        fields = embed.get("fields") or []
        texts = [
            ("title", embed.get("title"), 256),
            ("description", embed.get("description"), 4096),
            ("footer", embed.get("footer", {}).get("text"), 2048),
            ("author", embed.get("author", {}).get("name"), 256),
        ]
        texts += [("field name", f["name"], 256) for f in fields] + [("field", f["value"], 1024) for f in fields]
        faults += _over("fields", fields, 25) + [fault for text in texts for fault in _over(*text)]
        total += "".join(text or "" for _, text, _ in texts)
    faults += _over("all embeds", total, 6000) + _component_faults(body.get("components") or [])
    faults += [fault for data in files.values() for fault in _over("file", data, 10 << 20)]
    if not (body.get("content") or embeds or files or body.get("components")):
        faults.append("empty message")
    return faults


def reply_faults(kind: int, data: Json, interaction: int) -> list[str]:
    """`kind` is the callback type and `interaction` the type of the event it answers."""
    allowed = {2: (4, 5, 9), 3: (4, 5, 6, 7, 9), 4: (8,), 5: (4, 5, 6, 7)}[interaction]
    if kind not in allowed:
        return [f"callback type {kind} for interaction type {interaction}"]
    if kind == 8:
        return _choice_faults(data["choices"])
    if kind == 9:
        faults = _over("modal title", data["title"], 45) + _over("custom_id", data["custom_id"], 100)
        return faults + _component_faults(data["components"])
    return []
