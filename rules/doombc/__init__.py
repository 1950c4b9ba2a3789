"""The `doombc` rule set: d100 tests, soak, negative Wounds and critical tables."""

from rules.doombc import features
from rules.doombc.ruleset import DoomBC
from rules.doombc.sheet import Sheet

__all__ = ["DoomBC", "Sheet", "features"]
