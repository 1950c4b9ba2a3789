"""This module reads what a modification or a loaded round does to a Foundry weapon."""

import re

from msgspec.structs import replace

from rules.dice import parse
from rules.doombc.character.gear import Weapon
from rules.doombc.foundry.notes import Notes
from rules.doombc.foundry.qualities import requalified, with_attack_bonus, with_qualities
from rules.doombc.foundry.schema import TYPES, Ammo, Item, Trait
from rules.doombc.notation import words
from rules.files.importing import converted
from rules.parsing.text import halves

_RELIABILITY = {"very_unreliable": -2, "unreliable": -1, "reliable": 1, "very_reliable": 2}
_MOST_STEPS = 2
"""Reliability and Balance both go this far either way."""
_MOST_RANGE_TIMES = 100


def within_steps(level: int) -> int:
    return max(-_MOST_STEPS, min(_MOST_STEPS, level))


def _stronger(weapon: Weapon, damage: int, pen: int, dice: int = 0) -> Weapon:
    stem, flat = re.findall(r"^(.*?)((?<=[^*/(])[+-][0-9]+)?$", str(weapon.damage.dice))[0]
    if dice and (pool := re.match(r"([0-9]+)(d[0-9]+.*)", stem)):
        stem = f"{max(1, int(pool[1]) + dice)}{pool[2]}"
    total = int(flat or 0) + damage
    expression = parse(f"{stem}{total:+}" if total else stem)
    return replace(weapon, damage=replace(weapon.damage, dice=expression, pen=max(0, weapon.damage.pen + pen)))


def _more_reliable(weapon: Weapon, steps: int) -> Weapon:
    held = weapon.damage.qualities
    level = within_steps(steps + sum(_RELIABILITY.get(key, 0) for key in held))
    others = {key: rating for key, rating in held.items() if key not in _RELIABILITY}
    return with_qualities(weapon, others | {key: "" for key, each in _RELIABILITY.items() if each == level})


def modified(weapon: Weapon, mod: Item, notes: Notes) -> Weapon:
    grants = converted(mod.system, Trait, mod.name).effects
    changed = _stronger(weapon, grants.damage_mod, grants.pen_mod)
    changed = requalified(changed, grants.add_props, grants.remove_props)
    if grants.reliability_mod:
        changed = _more_reliable(changed, grants.reliability_mod)
    if weapon.reach == "melee" and grants.balance_mod:
        changed = replace(changed, balance=within_steps((weapon.balance or 0) + grants.balance_mod))
    if weapon.reach == "ranged":
        metres = max(0, round(weapon.metres * min(grants.range_mult, _MOST_RANGE_TIMES)) + grants.range_mod)
        semi = weapon.semi and weapon.semi + grants.rof_semi_mod
        full = weapon.full and weapon.full + grants.rof_full_mod
        changed = replace(changed, metres=metres, semi=semi, full=full)
    changed = with_attack_bonus(changed, grants.attack_mod)
    notes.add("items" if changed == weapon else "fitted", mod.short_name)
    return changed


def loaded(weapon: Weapon, item: Item, notes: Notes) -> tuple[Weapon, str]:
    """A round that the rules know goes by its key, as the file often holds only a part of what it does."""
    for name in halves(item.name):
        if weapon.reach == "ranged" and (key := words.ROUNDS.get(name)):
            return weapon, key
    ammo = converted(item.system, Ammo, item.name)
    changed = _stronger(weapon, ammo.damage_mod, ammo.penetration_mod, ammo.damage_dice_mod)
    changed = requalified(changed, ammo.properties, ammo.remove_props)
    if (kind := TYPES.get(ammo.damage_type_override, changed.damage.type)) != changed.damage.type:
        changed = replace(changed, damage=replace(changed.damage, type=kind, subtype=""))
    changed = with_attack_bonus(changed, ammo.attack_mod)
    notes.add("items" if changed == weapon else "fitted", item.short_name)
    if ammo.special:
        notes.add("left-out", f"{item.short_name}: {ammo.special}")
    return changed, ""
