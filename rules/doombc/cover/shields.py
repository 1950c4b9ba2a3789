"""A character's hand shields add their AP to the places that they cover."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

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


class Held(NamedTuple):
    """This is a shield on one arm. It covers that arm's side, and one without figures covers nothing."""

    weapon: Weapon
    shield: Shield
    on_the_right: bool


def _is_a_shield(weapon: Weapon) -> bool:
    return weapon.shield is not None or weapon.damage.is_a("shield")


def is_shield(gear: Gear) -> bool:
    return _is_a_shield(read_weapon(gear.line)[1])


@lru_cache(maxsize=1024)
def _in_hands(lines: tuple[str, ...]) -> tuple[Held, ...]:
    """The two with the most AP count. The first is on the left arm unless its places say otherwise."""
    weapons = filter(_is_a_shield, (read_weapon(line)[1] for line in lines))
    shields = [(weapon, weapon.shield or Shield(0, ())) for weapon in weapons]
    shields.sort(key=lambda each: -each[1].points)
    held: list[Held] = []
    for weapon, shield in shields[:_MOST_COUNTED]:
        on_the_right = not held[0].on_the_right if held else shield.on_the_right
        turned = shield if shield.on_the_right == on_the_right else shield.in_the_other_hand()
        held.append(Held(weapon, turned, on_the_right))
    return tuple(held)


def carried(sheet: Sheet) -> tuple[Held, ...]:
    """Return the shields in hand that have figures."""
    return _in_hands(tuple(gear.line for gear in sheet.weapons if "AP" in gear.line))


def _injury(sheet: Sheet, held: Held) -> Effect | None:
    arm = "right_arm" if held.on_the_right else "left_arm"
    return next((injury for injury in sheet.under.having(_NO_WRIST) if injury.part == arm), None)


def disabled_by(sheet: Sheet, gear: Gear) -> Effect | None:
    """Return the injury that keeps this weapon from use, if it is a shield on a lost or useless arm."""
    if not (sheet.under.has(_NO_WRIST) and is_shield(gear)):
        return None
    weapon = read_weapon(gear.line)[1]
    in_hands = _in_hands(tuple(each.line for each in sheet.weapons))
    injuries = [_injury(sheet, held) for held in in_hands if held.weapon == weapon]
    return injuries[0] if injuries and all(injuries) else None


def reads(sheet: Sheet) -> tuple[str, ...]:
    """Return the effects and tags that decide what this sheet's shields cover, and whether they can parry."""
    if carried(sheet):
        return RAISED, _LOWERED, _USELESS, _NO_WRIST
    return (_NO_WRIST,) if any(map(is_shield, sheet.weapons)) else ()


def covered(sheet: Sheet, held: Held) -> Places:
    if sheet.under.has(_USELESS) or _injury(sheet, held):
        return ()
    shield = held.shield
    if not (shield.raised and sheet.under.has(RAISED)):
        return shield.always
    return *shield.always, *shield.raised[-1 if sheet.under.has(_LOWERED) else 0]


def _is_ranged(weapon: Gear | None) -> bool:
    return weapon is not None and read_weapon(weapon.line)[1].reach != "melee"


def met_by(blow: Blow) -> Iterator[tuple[int, bool]]:
    """Yield the AP of each shield in a hit's way, and whether it counts as Primitive armour against that hit."""
    strike = blow.strike
    for held in carried(blow.sheet):
        gets_past = strike.flanks or strike.source or blow.line.flag("flows_round")
        if not gets_past and blow.location in covered(blow.sheet, held):
            yield held.shield.points, held.weapon.damage.has("primitive") and not _is_ranged(strike.weapon)


def blinds(sheet: Sheet) -> bool:
    """Tell whether a shield without a window is before the character's face."""
    return any("head" in covered(sheet, held) and not held.shield.window for held in carried(sheet))
