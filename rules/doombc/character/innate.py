"""These are the blows that a character has without carrying a weapon."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from rules.doombc import hooks
from rules.packaged import load
from rules.sheet import Catalogue, Gear

if TYPE_CHECKING:
    from rules.doombc.character.sheet import Sheet

UNARMED_BLOWS = ("fist", "kick", "headbutt")
_TRAINED = "_unarmed_warrior"
"""This ends the catalogue's key of a blow as an Unarmed Warrior strikes it."""


@cache
def unarmed_blow(key: str, trained: bool) -> Gear:
    lines = load("rules.doombc", "catalogue.toml", Catalogue).weapon
    return Gear(lines[key + _TRAINED if trained else key], key)


def is_trained_blow(gear: Gear) -> bool:
    return gear.key.endswith(_TRAINED)


def natural_weapons(sheet: Sheet) -> list[Gear]:
    return [gear for given in hooks.NATURAL_WEAPONS.results(sheet) for gear in given]


def innate_weapons(sheet: Sheet) -> tuple[Gear, ...]:
    """Return the weapons that the sheet's traits give it, and then the unarmed blows that it does not list itself."""
    natural = natural_weapons(sheet)
    taken = {gear.key.removesuffix(_TRAINED) for gear in (*sheet.weapons, *natural)}
    trained = bool(sheet.flag("fights_unarmed"))
    return (*natural, *(unarmed_blow(key, trained) for key in UNARMED_BLOWS if key not in taken))
