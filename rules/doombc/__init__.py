"""The `doombc` rule set has d100 tests, soak, negative Wounds and critical tables."""

from rules.doombc import features
from rules.doombc.character.sheet import Sheet
from rules.doombc.ruleset import DoomBC
from rules.packaged import import_all

import_all("rules.doombc.effects")
import_all("rules.doombc.manoeuvres")
import_all("rules.doombc.orders")
import_all("rules.doombc.actions")

__all__ = ["DoomBC", "Sheet", "features"]
