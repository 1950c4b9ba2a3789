"""A character's hand shields add their AP to the places that they cover."""

from collections.abc import Iterator
from functools import lru_cache

from rules.doombc.character.sheet import Sheet
from rules.doombc.character.shield import Places, Shield
from rules.doombc.contexts import Blow
from rules.doombc.notation import read_weapon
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


def reads(sheet: Sheet) -> tuple[str, ...]:
    """Return the effects and tags that decide what this sheet's shields cover."""
    return (RAISED, _LOWERED, _USELESS, _NO_WRIST) if carried(sheet) else ()


def covered(sheet: Sheet, shield: Shield) -> Places:
    arm = "right_arm" if shield.on_the_right else "left_arm"
    if sheet.under.has(_USELESS) or any(lost.part == arm for lost in sheet.under.having(_NO_WRIST)):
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
