"""This module infers whether an actor's weapons have S.b in their damage already, and which weapon comes first."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from rules.dice import Dice, roll
from rules.doombc.character.gear import Weapon
from rules.doombc.character.sheet import Sheet
from rules.doombc.foundry import formulas
from rules.doombc.foundry.notes import Notes
from rules.doombc.foundry.qualities import with_qualities
from rules.doombc.foundry.schema import Item
from rules.doombc.notation import read_weapon
from rules.errors import Refusal
from rules.sheet import Gear

_SAYS_WITHOUT = "без S.b"
_NATURAL = "Естественное"
"""The bestiary gives this type to a weapon copied from a printed block. The system's own types are English keys."""


class Bearer(NamedTuple):
    sheet: Sheet
    type: str
    newer: bool


def _by_hand(weapon: Weapon) -> bool:
    return weapon.reach in ("melee", "thrown")


def _has_room_for_strength(weapon: Weapon, sheet: Sheet) -> bool:
    flat = re.search(r"\+([0-9]+)$", str(weapon.damage.dice))
    return (int(flat[1]) if flat else 0) >= sheet.bonus("S")


def _holds_strength(item: Item, weapon: Weapon, bearer: Bearer, whole_block_printed: bool) -> bool:
    if _SAYS_WITHOUT in f"{item.system.get('notes')} {item.system.get('special')}":
        return False
    has_room = _has_room_for_strength(weapon, bearer.sheet)
    if bearer.type == "daemon":
        return has_room or not bearer.newer or "S.b" in weapon.damage.dice.names
    return whole_block_printed or (has_room and item.system.get("weaponType") == _NATURAL)


def _printed(weapon: Weapon) -> Weapon:
    return with_qualities(weapon, weapon.damage.qualities | {"printed": ""})


def _force(weapon: Weapon, sheet: Sheet) -> tuple[bool, int]:
    """Returns whether it is a usual attack, and its mean damage plus Pen.

    An attack is not usual if it is thrown, takes a psychic test, or needs a charge or a grapple.
    """
    with suppress(Refusal):
        damage = weapon.damage.at_psy_rating(sheet.psy_rating)
        mean = roll(damage.dice, Dice(lambda sides: (sides + 1) // 2), "", sheet.figures).total
        by_hand = sheet.bonus("S") if weapon.reach == "melee" and not damage.has("printed") else 0
        is_limited = damage.has("charge_only") or damage.has("grapple_only")
        return weapon.reach in ("melee", "ranged") and not is_limited, mean + by_hand + damage.pen
    return False, 0


def carried(read_items: Sequence[tuple[Item, Gear]], bearer: Bearer, notes: Notes) -> tuple[Gear, ...]:
    """The best comes first, since that one attacks by default. A character prefers what it has in its hands."""
    sheet = bearer.sheet
    weapons = [(item, gear, read_weapon(gear.line)[1]) for item, gear in read_items]
    room = [_has_room_for_strength(weapon, sheet) for _, _, weapon in weapons if _by_hand(weapon)]
    printed = bearer.type == "daemon" or (bearer.type != "character" and bool(room) and all(room))
    ranked: list[tuple[tuple[object, ...], Gear]] = []
    for item, gear, weapon in weapons:
        if _by_hand(weapon) and _holds_strength(item, weapon, bearer, printed):
            notes.add("strength-included", item.short_name)
            weapon = _printed(weapon)
        elif _by_hand(weapon):
            notes.add("strength-added", item.short_name)
            if bearer.type == "daemon":  # only S.b was taken out of the book's total, and its talents are still in it
                weapon = _printed(replace(weapon, damage=formulas.plus(weapon.damage, "S.b")))
        elif printed and weapon.reach == "ranged" and sheet.trait("mighty_shot"):
            weapon = _printed(weapon)
        usual, force = _force(weapon, sheet)
        in_hand = bearer.type != "daemon" and bool(item.system.get("equipped"))
        ranked.append(((usual, in_hand, force), replace(gear, line=str(weapon))))
    return tuple(dict.fromkeys(gear for _, gear in sorted(ranked, key=lambda each: each[0], reverse=True)))
