"""This package reads `doombc` as people write it."""

from rules.doombc.notation.armour import read_armour
from rules.doombc.notation.block import read_sheet_text
from rules.doombc.notation.lines import (
    damage_of,
    is_power,
    range_of,
    read_damage,
    read_weapon,
    standard_spelling,
)
from rules.doombc.notation.stats import Stats

__all__ = [
    "Stats",
    "damage_of",
    "is_power",
    "range_of",
    "read_armour",
    "read_damage",
    "read_sheet_text",
    "read_weapon",
    "standard_spelling",
]
