"""Listing the state in a Foundry file that no part of the reader takes."""

from msgspec import Struct, structs

from rules.doombc.foundry.notes import Notes
from rules.doombc.foundry.schema import Item, System
from rules.files.importing import Json
from rules.packaged import load

_DEEPEST = 4


class Known(Struct, frozen=True):
    passed_over: frozenset[str]
    item_states: tuple[str, ...]
    at_rest: dict[str, str]


_KNOWN = load("rules.doombc.foundry", "unread.toml", Known)
_READ = {field.encode_name for field in structs.fields(System)}


def _holds_state(node: object, depth: int = 0) -> bool:
    if isinstance(node, dict | list):
        members = node.values() if isinstance(node, dict) else node
        return depth < _DEEPEST and any(_holds_state(each, depth + 1) for each in members)
    return isinstance(node, int | float) and bool(node)


def note_actor_state(system: Json, notes: Notes) -> None:
    for name, value in system.items():
        if name in _KNOWN.at_rest and value != _KNOWN.at_rest[name]:
            notes.add("state-unread", f"{name} {value}")
        elif name not in _READ and name not in _KNOWN.passed_over and _holds_state(value):
            notes.add("state-unread", name)


def note_item_state(item: Item, notes: Notes) -> None:
    for path in _KNOWN.item_states:
        node: object = item.system
        for name in path.split("."):
            node = node.get(name) if isinstance(node, dict) else None
        if node:
            notes.add("state-unread", f"{path} ({item.short_name})")
