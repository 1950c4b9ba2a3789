"""A character's hand shields add their AP to the places that they cover."""

from collections.abc import Iterator
from functools import lru_cache

from rules.doombc.character.gear import Weapon
from rules.doombc.character.sheet import Sheet
from rules.doombc.character.shield import Places, Shield
from rules.doombc.contexts import Blow
from rules.doombc.notation import read_weapon
from rules.effects import Effect
from rules.sheet import Gear

RAISED = "raises_shield"
_LOWERED = "lowers_shield"
_USELESS = "defenceless"
_NO_WRIST = "holds_no_shield"
_MOST_COUNTED = 2
Carried = tuple[tuple[Shield, bool], ...]
"""Each shield comes with whether it is Primitive."""


@lru_cache(maxsize=1024)
def _among(lines: tuple[str, ...]) -> Carried:
    weapons = (read_weapon(line)[1] for line in lines)
    found = [(weapon.shield, weapon.damage.has("primitive")) for weapon in weapons if weapon.shield]
    found = sorted(found, key=lambda each: -each[0].points)[:_MOST_COUNTED]
    if len(found) == _MOST_COUNTED and found[0][0].on_the_right == found[1][0].on_the_right:
        second, primitive = found[1]
        found[1] = second.in_the_other_hand(), primitive
    return tuple(found)


def carried(sheet: Sheet) -> Carried:
    """Return the two shields with the most AP, one in each hand."""
    return _among(tuple(gear.line for gear in sheet.weapons if "AP" in gear.line))


def _is_a_shield(weapon: Weapon) -> bool:
    return weapon.shield is not None or weapon.damage.is_a("shield")


def is_shield(gear: Gear) -> bool:
    return _is_a_shield(read_weapon(gear.line)[1])


def _injury(sheet: Sheet, on_the_right: bool) -> Effect | None:
    arm = "right_arm" if on_the_right else "left_arm"
    return next((injury for injury in sheet.under.having(_NO_WRIST) if injury.part == arm), None)


def disabled_by(sheet: Sheet, gear: Gear) -> Effect | None:
    """Return the injury that keeps this weapon from use, if it is a shield on a lost or useless arm.

    A shield is on the left arm unless its places say otherwise, and the second of two is on the other arm.
    """
    if not (sheet.under.has(_NO_WRIST) and is_shield(gear)):
        return None
    weapon = read_weapon(gear.line)[1]
    held = [each for each in (read_weapon(each.line)[1] for each in sheet.weapons) if _is_a_shield(each)]
    held.sort(key=lambda each: -each.shield.points if each.shield else 0)
    sides = [bool(each.shield and each.shield.on_the_right) for each in held]
    if len(sides) >= _MOST_COUNTED:
        sides[1] = not sides[0]
    injuries = [_injury(sheet, side) for each, side in zip(held, sides, strict=True) if each == weapon]
    return injuries[0] if injuries and all(injuries) else None


def reads(sheet: Sheet) -> tuple[str, ...]:
    """Return the effects and tags that decide what this sheet's shields cover, and whether they can parry."""
    if carried(sheet):
        return RAISED, _LOWERED, _USELESS, _NO_WRIST
    return (_NO_WRIST,) if any(map(is_shield, sheet.weapons)) else ()


def covered(sheet: Sheet, shield: Shield) -> Places:
    if sheet.under.has(_USELESS) or _injury(sheet, shield.on_the_right):
        return ()
    if not (shield.raised and sheet.under.has(RAISED)):
        return shield.always
    return *shield.always, *shield.raised[-1 if sheet.under.has(_LOWERED) else 0]


def _is_ranged(weapon: Gear | None) -> bool:
    return weapon is not None and read_weapon(weapon.line)[1].reach != "melee"


def met_by(blow: Blow) -> Iterator[tuple[int, bool]]:
    """Yield the AP of each shield in a hit's way, and whether it counts as Primitive armour against that hit."""
    strike = blow.strike
    for shield, primitive in carried(blow.sheet):
        gets_past = strike.flanks or strike.source or blow.line.flag("flows_round")
        if not gets_past and blow.location in covered(blow.sheet, shield):
            yield shield.points, primitive and not _is_ranged(strike.weapon)


def blinds(sheet: Sheet) -> bool:
    """Tell whether a shield without a window is before the character's face."""
    return any("head" in covered(sheet, shield) and not shield.window for shield, _ in carried(sheet))
