"""This module reads a Foundry weapon or psychic power as a line, with its modifications and its round."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from rules import limits
from rules.doombc.character.gear import DamageLine, Weapon
from rules.doombc.character.innate import UNARMED_BLOWS
from rules.doombc.character.melee_types import MELEE_TYPES
from rules.doombc.foundry import damage_types, fittings, formulas, powers, shields, unread, weapon_text
from rules.doombc.foundry.craftsmanship import grade_of_item
from rules.doombc.foundry.notes import Notes
from rules.doombc.foundry.qualities import requalified, with_attack_bonus, with_qualities
from rules.doombc.foundry.schema import Item, WeaponItem
from rules.doombc.notation import read_weapon
from rules.doombc.notation.craftsmanship import regraded
from rules.doombc.notation.gun_names import GUN_CLASSES, classed, is_plainly_two_handed
from rules.files.importing import converted
from rules.packaged import load
from rules.parsing.text import fold, halves
from rules.sheet import Gear

_WITHOUT_DAMAGE = {
    "blast",
    "spray",
    "snare",
    "blinding",
    "smoke",
    "haywire",
    "hallucinogenic",
    "concussive",
    "toxic",
    "grav",
}
"""A weapon with one of these is of use although it has no damage."""
_TWO_HANDS = "2р"
"""A weapon's main grip stands first among its grips."""
_BURSTING_TYPES = ("grenade", "explosive")
_TYPE_BY_NAME = {
    fold(name): melee_type
    for name, melee_type in load("rules.doombc.foundry", "melee_names.toml", dict[str, str]).items()
}


def _unqualified(item: WeaponItem, damage: DamageLine, qualities: set[str]) -> Weapon:
    if item.weapon_class == "melee":
        return Weapon(damage, "melee", balance=None if item.balance is None else fittings.within_steps(item.balance))
    if item.weapon_class == "thrown" and item.weapon_type != "rocket":  # the packs class a launcher's missiles so
        bursts = item.weapon_type in _BURSTING_TYPES or not qualities.isdisjoint(("blast", "smoke"))
        return Weapon(damage, "grenade" if bursts or damage.type not in ("I", "R") else "thrown")
    digits = re.match("[0-9]{1,9}", str(item.range))
    metres = min(limits.NUMBER, int(digits[0])) if digits else 0
    single = bool(item.rof_single or not (item.rof_semi or item.rof_full))
    return Weapon(damage, "ranged", metres, single, item.rof_semi, item.rof_full)


def _melee_type(item: Item, figures: WeaponItem) -> str:
    """The label may give a subtype of the category. The bestiary gives neither, so there the name decides."""
    if labelled := MELEE_TYPES.get(figures.profile_label) or MELEE_TYPES.get(figures.melee_category):
        return labelled
    for name in item.name.split("/"):  # it may be given in two languages
        if listed := _TYPE_BY_NAME.get(fold(name.strip())):
            return listed
    named = {MELEE_TYPES.get(word) for word in re.findall(r"[^\W\d]+", item.name.partition("(")[0])} - {None}
    # A creature's fists are more often natural weapons than unarmed blows.
    return str(named.pop()) if len(named) == 1 and named.isdisjoint(UNARMED_BLOWS) else ""


def _weapon(item: Item, figures: WeaponItem, notes: Notes) -> Weapon:
    text = weapon_text.read(figures)
    keys = {quality.key[:1].lower() + quality.key[1:] for quality in text.qualities}
    dice = figures.damage
    if not str(dice).strip("-–— ") and figures.weapon_class != "melee" and keys & _WITHOUT_DAMAGE:
        dice = 0
        notes.add("no-damage", item.short_name)
    damage = formulas.damage_line(dice, damage_types.type_of(item.name, figures, keys), figures.penetration)
    if text.added:
        damage = formulas.plus(damage, text.added)
    if text.has_more:
        notes.add("more-in-text", item.short_name)
    weapon = requalified(_unqualified(figures, damage, keys), text.qualities)
    weapon = classed(weapon, item.label, GUN_CLASSES.get(figures.weapon_class) or "")
    if weapon.reach == "melee":
        weapon = replace(weapon, damage=weapon.damage.with_melee_type(_melee_type(item, figures)))
        if str(figures.grips).startswith(_TWO_HANDS) and not is_plainly_two_handed(weapon, item.label):
            weapon = with_qualities(weapon, weapon.damage.qualities | {"two_handed": ""})
    return with_attack_bonus(weapon, figures.attack_bonus)


def read(
    item: Item, notes: Notes, mods: Iterable[Item] = (), others: Iterable[Item] = (), with_heads: bool = False
) -> Gear:
    """`others` are the actor's items, among which its round is. With `with_heads`, its other profiles are read too."""
    figures = converted(item.system, WeaponItem)
    weapon = powers.read(item, figures, notes) if item.type == "psychicPower" else _weapon(item, figures, notes)
    weapon = shields.fitted(weapon, item, figures, notes, stowed=bool(others) and not figures.equipped)
    for mod in mods:
        weapon = fittings.modified(weapon, mod, notes)
    special_round = ""
    for ammo in (each for each in others if each.id and each.id == figures.loaded_ammo_id):
        weapon, special_round = fittings.loaded(weapon, ammo, notes)
    if grade := grade_of_item(item, notes):
        weapon = with_qualities(weapon, regraded(weapon.damage.qualities, grade))
    line = limits.retypable(str(weapon))
    read_weapon(line)  # refuses figures that no weapon can have, such as a negative Pen
    if figures.profiles and not with_heads:
        notes.add("other-profiles", item.short_name)
    unread.note_item_state(item, notes)
    return Gear(line, name=item.label, round=special_round, jammed=item.system.get("jammed") is True)


def other_heads(item: Item) -> list[Item]:
    """Return a melee weapon's other profiles, such as a halberd's hook, each as a weapon of its own."""
    figures = converted(item.system, WeaponItem)
    if figures.weapon_class != "melee" or not all(map(_is_a_head, figures.profiles)):
        return []
    shared = {**item.system, "profiles": [], "special": "", "meleeCategory": "", "damageSubtype": "", "weaponProps": []}
    return [
        replace(
            item,
            name=" / ".join(f"{half} ({profile['label']})" for half in halves(item.name) if half),
            system={**shared, **profile, "profileLabel": profile["label"]},
        )
        for profile in figures.profiles[: limits.GEAR]
    ]


def _is_a_head(profile: object) -> bool:
    return isinstance(profile, dict) and bool(profile.get("damage") and MELEE_TYPES.get(str(profile.get("label"))))
