"""This module reads what a modification or a loaded round does to a Foundry weapon."""

import re

from msgspec.structs import replace

from rules.dice import parse
from rules.doombc.character.gear import Weapon
from rules.doombc.foundry import prose, unread
from rules.doombc.foundry.damage_types import FullType, leading_type
from rules.doombc.foundry.notes import Notes
from rules.doombc.foundry.qualities import known_key, requalified, with_attack_bonus, with_qualities
from rules.doombc.foundry.schema import TYPES, Ammo, Item, Trait
from rules.doombc.notation import words
from rules.files.importing import converted
from rules.parsing.splitting import split
from rules.parsing.text import halves

_RELIABILITY = {"very_unreliable": -2, "unreliable": -1, "reliable": 1, "very_reliable": 2}
_MOST_STEPS = 2
"""Reliability and Balance both go this far either way."""
_MOST_RANGE_TIMES = 100
_TAKES_AWAY = "убирает "
_ONE_DIE_LESS = "-1 кубик урона"
_NEW_TYPE = "вид урона на "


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


def _with_range(weapon: Weapon, times: float, added: int) -> Weapon:
    if weapon.reach != "ranged":
        return weapon
    return replace(weapon, metres=max(0, round(weapon.metres * min(times, _MOST_RANGE_TIMES)) + added))


def modified(weapon: Weapon, mod: Item, notes: Notes) -> Weapon:
    grants = converted(mod.system, Trait, mod.name).effects
    changed = _stronger(weapon, grants.damage_mod, grants.pen_mod)
    changed = requalified(changed, grants.add_props, grants.remove_props)
    if grants.reliability_mod:
        changed = _more_reliable(changed, grants.reliability_mod)
    if weapon.reach == "melee" and grants.balance_mod:
        changed = replace(changed, balance=within_steps((weapon.balance or 0) + grants.balance_mod))
    if weapon.reach == "ranged":
        semi = weapon.semi and weapon.semi + grants.rof_semi_mod
        full = weapon.full and weapon.full + grants.rof_full_mod
        changed = replace(changed, semi=semi, full=full)
    changed = _with_range(changed, grants.range_mult, grants.range_mod)
    changed = with_attack_bonus(changed, grants.attack_mod)
    notes.add("items" if changed == weapon else "fitted", mod.short_name)
    return changed


def _with_text(weapon: Weapon, ammo: Ammo, name: str, notes: Notes) -> Weapon:
    """Older rounds have their qualities and a lost die only in text, as in `Blast (3); убирает Accurate`."""
    for sentence in prose.sentences(ammo.special):
        written = [prose.written_quality(each) for each in split(sentence.removeprefix(_TAKES_AWAY), ",")]
        qualities = tuple(each for each in written if each and known_key(each.key))
        if sentence == _ONE_DIE_LESS:
            weapon = weapon if ammo.damage_dice_mod else _stronger(weapon, 0, 0, dice=-1)
        elif len(qualities) < len(written):
            notes.add("left-out", f"{name}: {sentence}")
        elif sentence.startswith(_TAKES_AWAY):
            weapon = requalified(weapon, (), qualities)
        else:
            weapon = requalified(weapon, qualities)
    return weapon


def _with_type(weapon: Weapon, ammo: Ammo) -> Weapon:
    """A round's field has no room for a subtype, which only its description gives."""
    kind = TYPES.get(ammo.damage_type_override)
    described = leading_type(ammo.description.partition(_NEW_TYPE)[2])
    if kind is None or (kind == weapon.damage.type and not described):
        return weapon
    full = described if described and described.type == kind else FullType(kind)
    return replace(weapon, damage=replace(weapon.damage, type=full.type, subtype=full.subtype))


def loaded(weapon: Weapon, item: Item, notes: Notes) -> tuple[Weapon, str]:
    """A round that the rules know goes by its key, as the file often holds only a part of what it does."""
    for name in halves(item.name):
        if weapon.reach == "ranged" and (key := words.ROUNDS.get(name)):
            return weapon, key
    ammo = converted(item.system, Ammo, item.name)
    changed = _stronger(weapon, ammo.damage_mod, ammo.penetration_mod, ammo.damage_dice_mod)
    changed = _with_text(_with_type(changed, ammo), ammo, item.short_name, notes)
    changed = requalified(changed, ammo.properties, ammo.remove_props)
    changed = _with_range(changed, ammo.range_multiplier, ammo.range_mod)
    changed = with_attack_bonus(changed, ammo.attack_mod)
    notes.add("items" if changed == weapon else "fitted", item.short_name)
    unread.note_item_state(item, notes)
    return changed, ""
