"""A menu names each item and effect of a sheet by a key, which stays the same while the others come and go."""

import zlib
from collections.abc import Iterable

from msgspec import json

from rules.changes import GEAR_KINDS, Item
from rules.effects import Effect
from rules.errors import Refusal
from rules.registry import EDITORS
from rules.sheet import BaseSheet

EQUIPMENT = "equipment"
"""This is the kind of the items that a sheet lists under `Gear:`."""
SPARE_ARMOUR = "spare_armour"


def _key(*parts: object) -> str:
    """The journal stores keys, so the way they are made must not change."""
    return f"{zlib.crc32(json.encode(parts)):08x}"


def item_key(item: Item) -> str:
    if item.gear:
        return _key(item.kind, item.gear.key, item.gear.name, item.gear.line)
    return _key(item.kind, item.name, item.speciality)


def effect_key(effect: Effect) -> str:
    return _key(effect.key, effect.part, effect.form, effect.cause)


def belongings(rules: str, sheet: BaseSheet) -> dict[str, Item]:
    """Return a sheet's weapons, armour and equipment by their keys. Two that are alike share one."""
    listed = EDITORS[rules].items(sheet)
    items = [item for item in listed if item.kind in GEAR_KINDS]
    items += [Item(SPARE_ARMOUR, gear=gear) for gear in sheet.spare_armour]
    items += [item for item in listed if item.kind == EQUIPMENT]
    return {item_key(item): item for item in items}


def require_held(keys: Iterable[str], held: Iterable[str]) -> None:
    if not set(keys) <= set(held):
        raise Refusal("no-longer-on-sheet")
