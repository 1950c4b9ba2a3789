"""This module says what keeps a character from making an attack, unless a GM overrides it."""

from rules.doombc import hooks
from rules.doombc.attack.manoeuvre import MANOEUVRES, narrowed
from rules.doombc.attack.modes import modes_of
from rules.doombc.attack.options import AIMING
from rules.doombc.character.gear import Weapon
from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import circumstances, d100
from rules.doombc.contexts import Wielding
from rules.doombc.cover import shields
from rules.doombc.effects import dropped, engine, recharge
from rules.doombc.hordes import magnitude
from rules.doombc.notation import read_weapon
from rules.orders import Situation
from rules.sheet import JAMMED, Gear

_IMPLIED_MODES = {"reckless": ("charge", "all_out")}


def actions_in(manner: str) -> tuple[str, ...]:
    """Return the actions that a mode, a manoeuvre or a word of `situation` comes to."""
    return manner, *_IMPLIED_MODES.get(manner, ())


def _mode_of(weapon: Weapon, situation: Situation) -> tuple[str, ...]:
    """Return the mode that was asked for or else the usual one, if the weapon has any that fits."""
    if situation.mode:
        return (situation.mode,)
    manoeuvre = MANOEUVRES.get(situation.manoeuvre or "")
    return (narrowed(manoeuvre, modes_of(manoeuvre.weapon(weapon))) if manoeuvre else modes_of(weapon))[:1]


def _actions(sheet: Sheet, weapon: Weapon, situation: Situation) -> list[str]:
    """Return the actions that an attack consists of, any of which an effect may bar."""
    if manoeuvre := MANOEUVRES.get(situation.manoeuvre or ""):
        if manoeuvre.actions is not None:
            return [*manoeuvre.actions, manoeuvre.key]
        situation = manoeuvre.situation(sheet, situation)
    aiming = [action for option, action in AIMING.items() if getattr(situation, option)]
    manners = [*circumstances.read(situation.situation), *filter(None, [situation.manoeuvre])]
    further = [action for manner in manners for action in actions_in(manner)]
    if weapon.power:
        return ["attack", "power", *aiming, *further]
    kind = "melee" if weapon.reach == "melee" else "shoot"
    return ["attack", *aiming, kind, *_mode_of(weapon, situation), *further]


def obstacle(sheet: Sheet, gear: Gear | None, situation: Situation) -> str | None:
    if barring := engine.barred(sheet, "act"):
        return barring.reason
    if magnitude.broken(sheet):
        return "broken"
    if gear is None:
        return None
    if gear.jammed:
        return JAMMED
    weapon = read_weapon(gear.line)[1]
    for reason in hooks.UNUSABLE.results(Wielding(sheet, weapon.damage, weapon.reach)):
        return reason
    if not sheet.effects:
        return None
    if dropped.is_dropped(sheet, gear):
        return dropped.KIND
    if injury := shields.disabled_by(sheet, gear):
        return injury.reason
    if recharge.is_under_way(sheet, gear):
        return recharge.RECHARGING
    if barring := engine.barred(sheet, *_actions(sheet, weapon, situation)):
        return barring.reason
    if not (weapon.power or weapon.damage.is_a("kick", "headbutt", "bite") or d100.usable_arms(sheet)):
        return sheet.under.having("disables_arm")[-1].reason
    return None
