"""A gun is a pistol, a rifle or a heavy weapon. Its line may say which, and otherwise its name does."""

from functools import lru_cache

from rules.doombc.notation import read_weapon
from rules.doombc.notation.gun_names import class_named
from rules.sheet import Gear


@lru_cache(maxsize=2048)
def gun_class(gear: Gear) -> str:
    """Return `pistol`, `rifle` or `heavy`, or an empty string for what is no gun."""
    weapon = read_weapon(gear.line)[1]
    if weapon.reach != "ranged":
        return ""
    return weapon.gun_class or class_named(gear.key.replace("_", " ") or gear.name)
