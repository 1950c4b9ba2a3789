"""A gun is a pistol, a rifle or a heavy weapon. Its line may say which, and otherwise its name does.

The class also says how many hands a gun takes, as the type or the line does for a melee weapon.
"""

from functools import lru_cache

from rules.doombc.character.melee_types import TWO_HANDED
from rules.doombc.notation import read_weapon
from rules.doombc.notation.gun_names import class_named
from rules.sheet import Gear

_TWO_HANDED_IN_THE_CATALOGUE = ("poleaxe", "hellblade")


@lru_cache(maxsize=2048)
def gun_class(gear: Gear) -> str:
    """Return `pistol`, `rifle` or `heavy`, or an empty string for what is no gun."""
    weapon = read_weapon(gear.line)[1]
    if weapon.reach != "ranged":
        return ""
    return weapon.gun_class or class_named(gear.key.replace("_", " ") or gear.name)


@lru_cache(maxsize=2048)
def takes_two_hands(gear: Gear) -> bool:
    weapon = read_weapon(gear.line)[1]
    if weapon.reach != "melee":
        return gun_class(gear) in ("rifle", "heavy")
    line = weapon.damage
    return bool(line.flag("two_handed")) or line.is_a(*TWO_HANDED) or gear.key in _TWO_HANDED_IN_THE_CATALOGUE
