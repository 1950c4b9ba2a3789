"""A gun is a pistol, a rifle or a heavy weapon. Its line may say which, and otherwise its name does.

The class also says how many hands a gun takes, as the type, the name or the line does for a melee weapon.
"""

from functools import lru_cache

from rules.doombc.notation import read_weapon
from rules.doombc.notation.gun_names import class_named, is_plainly_two_handed
from rules.sheet import Gear


@lru_cache(maxsize=2048)
def gun_class(gear: Gear) -> str:
    """Return `pistol`, `rifle` or `heavy`, or an empty string for what is no gun."""
    weapon = read_weapon(gear.line)[1]
    if weapon.reach != "ranged":
        return ""
    return weapon.gun_class or class_named(gear.key.replace("_", " ") or gear.name)


def takes_two_hands(gear: Gear) -> bool:
    weapon = read_weapon(gear.line)[1]
    if weapon.reach != "melee":
        return gun_class(gear) in ("rifle", "heavy")
    return bool(weapon.damage.flag("two_handed")) or is_plainly_two_handed(weapon, gear.key or gear.name)
