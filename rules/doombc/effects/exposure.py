"""A lasting hazard acts at a pace and with a modifier that follow from its effect and from the sheet as it is now.

The effect's level is the heat or the intensity, its scope has the circumstances, and its counts the GM's figures.
"""

from rules.doombc.character.sheet import Sheet
from rules.doombc.effects.engine import is_immune
from rules.doombc.hazards import protection
from rules.effects import Effect
from rules.figures import Figure, total
from rules.time import HOUR, MINUTE, ROUND

MODIFIER = "modifier"
MINUTES = "minutes"
"""An effect keeps the GM's modifier and the GM's period under these names."""
BREATH_USED = "breath used"
ROUNDS_TO_LIVE = "rounds to live"
"""These count the minutes of breath that are gone, and then the rounds that are left."""

HEAT = {
    30: (15, 8 * HOUR),
    35: (10, 4 * HOUR),
    40: (5, 2 * HOUR),
    45: (0, HOUR),
    50: (-5, 30 * MINUTE),
    55: (-10, 5 * MINUTE),
    60: (-15, MINUTE),
    65: (-20, ROUND),
}
"""From each of these temperatures up, heat has this modifier and this period."""
_RADIATION = (8 * HOUR, 4 * HOUR, 2 * HOUR, HOUR, 30 * MINUTE, 15 * MINUTE, 5 * MINUTE, MINUTE, ROUND, ROUND)
"""These are the periods of the intensities from 1 up."""
_STRONGEST_DOSE = 5
_USUAL_MINUTES = 60
_CIRCUMSTANCES = {"held_breath": -30, "short_of_water": -10, "thirst": -20, "hunger": -20}
_THREATS = {"bad_air": "suffocating", "no_air": "suffocating", "decompression": "vacuum"}


def threat(kind: str) -> str:
    """Return the name by which immunities, rerolls and bonuses know this hazard."""
    return _THREATS.get(kind, kind)


def resists(sheet: Sheet, kind: str) -> bool:
    return is_immune(sheet, kind) or is_immune(sheet, threat(kind))


def protector(sheet: Sheet, effect: Effect) -> str:
    """Return the armour or the trait that keeps this hazard off for now, if there is one."""
    if threat(effect.kind) == "vacuum":
        return protection.void_suit(sheet)
    return sheet.flag("breathes_water") if "underwater" in effect.scope else ""


def is_radiation(effect: Effect) -> bool:
    return effect.kind == "rad"


def intensity(sheet: Sheet, effect: Effect) -> int:
    """Return the intensity of radiation that gets past the shielding."""
    outside = min(protection.STRONGEST_RADIATION, effect.level)
    return max(0, outside + total(protection.shielding(sheet, effect.scope)))


def dose(sheet: Sheet, effect: Effect) -> int:
    return _STRONGEST_DOSE if intensity(sheet, effect) == protection.STRONGEST_RADIATION else 1


def _heat(effect: Effect) -> tuple[int, int]:
    return HEAT[max((degrees for degrees in HEAT if degrees <= effect.level), default=min(HEAT))]


def figures(effect: Effect) -> list[Figure]:
    """Return the modifiers of the T test against this hazard."""
    by_heat = [Figure("heat", _heat(effect)[0])] if effect.kind == "heat" else []
    by_circumstance = [Figure(word, _CIRCUMSTANCES[word]) for word in effect.scope if word in _CIRCUMSTANCES]
    return [*by_heat, *by_circumstance, Figure("", effect.count(MODIFIER))]


def period(sheet: Sheet, effect: Effect) -> int | None:
    """Return the seconds from one harm to the next, or None while the hazard can do nothing."""
    if resists(sheet, effect.kind) or protector(sheet, effect):
        return None
    match effect.kind:
        case "vacuum":
            return ROUND
        case "rad":
            left = intensity(sheet, effect)
            return _RADIATION[left - 1] if left else None
        case "heat":
            return _heat(effect)[1]
        case "no_air":
            return ROUND if effect.count(ROUNDS_TO_LIVE) else MINUTE
    return max(1, effect.count(MINUTES) or _USUAL_MINUTES) * MINUTE
