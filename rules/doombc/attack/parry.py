"""This module says what a character parries with, and what that adds to the test."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.doombc import hooks
from rules.doombc.attack.strike import Strike
from rules.doombc.character.gear import DamageLine, Weapon
from rules.doombc.character.gun_classes import gun_class
from rules.doombc.character.innate import is_trained_blow, unarmed_blow
from rules.doombc.character.sheet import Sheet
from rules.doombc.cover import shields
from rules.doombc.effects import dropped
from rules.doombc.notation import read_damage, read_weapon
from rules.figures import Figure, total
from rules.sheet import Gear

_BY_BALANCE = {-1: -10, 0: 0, 1: 10, 2: 15}
_GUN_BALANCE = -1
_UNARMED_AGAINST_A_WEAPON = Figure("unarmed_parry", -20)
_WEAPON_AGAINST_UNARMED = Figure("against_unarmed", 20)


class Guard(NamedTuple):
    """A guard is one way to parry a strike."""

    gear: Gear
    weapon: Weapon | None
    """This is None for a gun, which is no melee weapon."""
    figures: tuple[Figure, ...]


def is_unarmed(sheet: Sheet, gear: Gear, line: DamageLine) -> bool:
    """Return whether a weapon suffers for being bare flesh, as it does not for an Unarmed Warrior."""
    if not line.is_a("fist", "kick", "headbutt") or line.flag("natural"):
        return False
    return not (sheet.flag("fights_unarmed") or is_trained_blow(gear))


def _protects_the_hand(fist: DamageLine, parried: DamageLine) -> bool:
    stopped = ("R", "E") if fist.has("power_field") else ("R",)
    return fist.is_a("armoured_fist") and parried.type in stopped


def _against(strike: Strike, sheet: Sheet, gear: Gear, line: DamageLine) -> list[Figure]:
    """Return what it adds that only one of the two sides is armed."""
    if strike.unarmed:
        is_a_weapon = not line.is_a("fist") or line.flag("natural")
        return [_WEAPON_AGAINST_UNARMED] if is_a_weapon else []
    parried = read_damage(strike.line)
    if _is_a_bare_blow(parried) or not is_unarmed(sheet, gear, line) or _protects_the_hand(line, parried):
        return []
    return [_UNARMED_AGAINST_A_WEAPON]


def _is_a_bare_blow(line: DamageLine) -> bool:
    return line.is_a("fist", "kick", "headbutt") and not line.flag("natural")


def _with_weapon(sheet: Sheet, gear: Gear, strike: Strike | None) -> Iterator[Guard]:
    weapon = read_weapon(gear.line)[1]
    if (weapon.balance or 0) in _BY_BALANCE:
        figures = [Figure("balance", _BY_BALANCE[weapon.balance or 0]), *hooks.LINE["parry"].figures(weapon.damage)]
        figures += _against(strike, sheet, gear, weapon.damage) if strike else []
        yield Guard(gear, weapon, tuple(figures))


def _is_in_the_hand(gear: Gear) -> bool:
    weapon = read_weapon(gear.line)[1]
    return weapon.reach == "melee" and not weapon.damage.is_a("kick", "headbutt", "bite")


def _guards(sheet: Sheet, strike: Strike | None) -> Iterator[Guard]:
    """A sheet that lists no melee weapon parries with a natural weapon, or else with a gun, or else bare-handed."""
    held = [gear for gear in dropped.in_hand(sheet) if _is_in_the_hand(gear) and not shields.disabled_by(sheet, gear)]
    for gear in held:
        yield from _with_weapon(sheet, gear, strike)
    natural = (gear for gear in sheet.innate if read_weapon(gear.line)[1].damage.flag("natural"))
    if claws := next((guard for gear in natural for guard in _with_weapon(sheet, gear, strike)), None):
        yield claws
    if held or claws:
        return
    guns = [gear for gear in dropped.in_hand(sheet) if read_weapon(gear.line)[1].reach == "ranged"]
    if not guns or (strike and _is_a_bare_blow(read_damage(strike.line))):
        yield from _with_weapon(sheet, unarmed_blow("fist", bool(sheet.flag("fights_unarmed"))), strike)
        return
    for gun in guns:
        if gun_class(gun) != "heavy":
            yield Guard(gun, None, (Figure("balance", _BY_BALANCE[_GUN_BALANCE]),))


def guard(sheet: Sheet, strike: Strike | None = None) -> Guard | None:
    """Return the character's best way to parry this strike, or None if nothing that they hold can parry."""
    return max(_guards(sheet, strike), key=lambda each: total(each.figures), default=None)
