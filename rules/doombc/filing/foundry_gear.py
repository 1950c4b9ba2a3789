"""A Foundry actor's weapons and armour as lines."""

import re

from msgspec.structs import replace

from rules import limits
from rules.doombc.filing.actor import ArmourItem, Item, WeaponItem
from rules.doombc.gear import Armour, Weapon
from rules.doombc.notation import read_damage, read_weapon, words
from rules.errors import Refusal
from rules.importing import converted, noted
from rules.sheet import Gear
from rules.steps import Step
from rules.text import clean, tidy

_TYPES = {"impact": "I", "rending": "R", "blast": "X", "energy": "E", "chemical": "C"}


def item_name(text: str) -> str:
    return tidy(clean(text).replace(",", " "))[: limits.NAME].strip()


def _reach(item: WeaponItem) -> str:
    if item.weaponClass == "melee":
        return "melee"
    if item.weaponClass == "thrown":
        return "grenade" if any(each.key == "blast" for each in item.weaponProps) else "thrown"
    metres = re.match("[0-9]*", str(item.range))
    single = item.rof_single or not (item.rof_semi or item.rof_full)
    return f"{(metres and metres[0]) or 0}m {'S' if single else '-'}/{item.rof_semi or '-'}/{item.rof_full or '-'}"


def _weapon(name: str, item: WeaponItem, left_out: list[str]) -> Weapon:
    qualities: dict[str, str] = {}
    for quality in item.weaponProps:
        try:
            rating = "" if quality.rating in (None, 0, "0") else f"({quality.rating})"
            qualities |= read_damage(f"0 I 0 {quality.key}{rating}").qualities
        except Refusal:
            left_out.append(f"{quality.key} ({name})")
    if item.profiles:
        left_out.append(f"profiles ({name})")
    kind = _TYPES.get(item.damageType, item.damageType)
    weapon = read_weapon(f"{_reach(item)} {item.damage} {kind} Pen {item.penetration}")[1]
    return replace(weapon, damage=replace(weapon.damage, qualities=weapon.damage.qualities | qualities))


def _flat_bonus(weapon: Weapon) -> int:
    found = re.search(r"\+ ?([0-9]+)$", str(weapon.damage.dice))
    return int(found[1]) if found else 0


def weapons(items: list[Item], printed_from: int | None, notes: list[Step]) -> list[Gear]:
    """No field says whether melee damage has S.b in it. It is taken to if every such weapon adds `printed_from`."""
    read: list[tuple[bool, str, Weapon]] = []
    left_out: list[str] = []
    for item in items:
        name = item_name(item.name)
        try:
            figures = converted(item.system, WeaponItem)
            read.append((figures.equipped, name, _weapon(name, figures, left_out)))
        except Refusal:
            left_out.append(name)
    by_hand = [(name, weapon) for _, name, weapon in read if weapon.reach in ("melee", "thrown")]
    printed = printed_from is not None and all(_flat_bonus(weapon) >= printed_from for _, weapon in by_hand)
    notes += noted("strength-included" if printed else "strength-added", [name for name, _ in by_hand])
    notes += noted("no-subtype", [name for _, name, weapon in read if weapon.reach in ("ranged", "grenade")])
    notes += noted("left-out", left_out)
    carried = []
    for _, name, weapon in sorted(read, key=lambda each: not each[0]):  # the first is the one that attacks by default
        if printed and (name, weapon) in by_hand:
            weapon = replace(weapon, damage=replace(weapon.damage, qualities=weapon.damage.qualities | {"printed": ""}))
        carried.append(Gear(str(weapon), name=name))
    return carried


def piece(item: ArmourItem, left_out: list[str]) -> Armour:
    tags = {each: words.TAGS.get(each) or words.KEPT_TAGS.get(each) for each in item.properties}
    left_out += [each for each, tag in tags.items() if tag is None]
    best = item.quality.lower() == "best"
    return Armour(
        tuple(points + 1 if best and points > 0 else points for points in item.points),
        {tag: "" for tag in tags.values() if tag},
    )


def layered(pieces: list[tuple[str, Armour]], on_top: list[tuple[int, ...]]) -> list[Gear]:
    """Our pieces never add up, so AP that Foundry adds goes into the best piece at each location."""
    pieces = pieces or [("", Armour((0,) * 6))]
    points = [list(armour.points) for _, armour in pieces]
    for location, extras in enumerate(zip(*on_top, strict=True)):
        max(points, key=lambda each: each[location])[location] += sum(extras)
    return [
        Gear(str(replace(armour, points=tuple(max(0, each) for each in raised))), name=name)
        for (name, armour), raised in zip(pieces, points, strict=True)
        if any(raised)
    ]
