"""This module reads what an item's active effects change."""

import re
from collections import Counter
from dataclasses import dataclass, field

from rules.doombc.character.gear import PARENT_TYPE
from rules.doombc.foundry.schema import PLACES, SUBTYPES, TYPES, Bonus, Change, Item
from rules.errors import Refusal
from rules.files.importing import whole

_CHARACTERISTIC = re.compile(r"characteristics\.(\w+)\.(bonus|total)(?:Fx)?")
_AGAINST = {f"absorption.vsType.{name}": str(kind) for name, kind in TYPES.items()}
_AGAINST |= {f"absorption.vsSubtype.{name}": f"{PARENT_TYPE[key]}({key})" for name, key in SUBTYPES.items()}
_AP = {f"{key}.{place}": index for key in ("armorBonus", "armour") for index, place in enumerate(PLACES)}
"""Older effects use the second key, and name a characteristic's figure without `Fx`."""
_SINGLE = {
    "sizeMod": "size",
    "sizeModNoSpd": "size",
    "initiative": "initiative",
    "incomingDamageReduction": "soak",
    "fearRating": "fear",
}
_NOT_OF_A_SHEET = ("speed", "movement.", "encumbrance.")
_SIGNS = {"add": 1, "subtract": -1}
_ADDING_MODE = 2


@dataclass
class Changes:
    bonuses: list[Bonus] = field(default_factory=list)
    values: list[Bonus] = field(default_factory=list)
    """These two are added to characteristics."""
    points: list[int] = field(default_factory=lambda: [0] * len(PLACES))
    against: Counter[str] = field(default_factory=Counter)
    single: Counter[str] = field(default_factory=Counter)
    """Size, initiative, soak and Fear."""
    unread: list[str] = field(default_factory=list)


def _amount(change: Change, key: str) -> int | None:
    """Returns nothing for a formula, and for a change that multiplies or overrides."""
    kind = change.type or ("add" if change.mode in (None, _ADDING_MODE) else "")
    sign = 1 if key == "fearRating" else _SIGNS.get(kind)
    try:
        return sign * whole(str(change.value)) if sign else None
    except Refusal:
        return None


def changes_of(item: Item) -> Changes:
    found = Changes()
    for change in item.changes:
        key = change.key.removeprefix("system.")
        amount = _amount(change, key)
        if amount == 0 or not key or key.startswith(_NOT_OF_A_SHEET):
            continue
        if amount is None:
            found.unread.append(key)
        elif target := _CHARACTERISTIC.fullmatch(key):
            (found.bonuses if target[2] == "bonus" else found.values).append(Bonus(target[1], amount))
        elif key in _AP:
            found.points[_AP[key]] += amount
        elif key in _AGAINST:
            found.against[_AGAINST[key]] += amount
        elif key in _SINGLE:
            found.single[_SINGLE[key]] += amount
        else:
            found.unread.append(key)
    return found
