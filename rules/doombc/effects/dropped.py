"""A weapon that has been knocked from a hand stays on the sheet, and an effect says that it lies on the ground."""

from rules import limits
from rules.doombc.character.sheet import Sheet
from rules.doombc.notation import read_weapon
from rules.effects import Effect
from rules.sheet import Gear

KIND = "disarmed"
_BUILT_IN = ("claws", "fist", "bite", "kick", "headbutt", "shield")


def can_fall(gear: Gear) -> bool:
    weapon = read_weapon(gear.line)[1]
    return not (weapon.power or weapon.damage.is_a(*_BUILT_IN) or weapon.damage.flag("natural"))


def mark_of(gear: Gear) -> str:
    """Return what the effect keeps as its cause, to tell which weapon it is about."""
    return (gear.name or gear.key or gear.line)[: limits.NAME]


def marks(sheet: Sheet) -> list[str]:
    """Return the marks of the weapons that have been dropped, the latest first."""
    return [effect.cause for effect in reversed(sheet.of_kind(KIND))]


def effects_on(sheet: Sheet, gear: Gear) -> list[Effect]:
    return [effect for effect in sheet.of_kind(KIND) if effect.cause == mark_of(gear)]


def is_dropped(sheet: Sheet, gear: Gear) -> bool:
    """Of two weapons that are alike, one can be used until both are dropped."""
    if not sheet.has(KIND):
        return False
    if any(not effect.cause for effect in sheet.of_kind(KIND)):  # added by hand, it is about every weapon
        return can_fall(gear)
    alike = sum(mark_of(each) == mark_of(gear) for each in sheet.weapons)
    return 0 < alike <= len(effects_on(sheet, gear))


def in_hand(sheet: Sheet) -> list[Gear]:
    """Return the carried weapons that are not on the ground."""
    return [gear for gear in sheet.weapons if not is_dropped(sheet, gear)]
