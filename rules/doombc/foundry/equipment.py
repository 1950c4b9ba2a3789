"""Foundry's medical gear and bionics are known by their names, and a limb also by its category."""

import re
from typing import cast

from msgspec.structs import replace

from rules.doombc.character.equipment import Equipment, Grade
from rules.doombc.foundry.craftsmanship import grade_of_item
from rules.doombc.foundry.notes import Notes
from rules.doombc.foundry.schema import Item
from rules.doombc.notation.equipment import read_equipment
from rules.errors import Refusal
from rules.parsing.text import halves

CARRIED = ("gear", "tool", "drug")
"""Items of these types are listed under `Gear:`."""
_IMPLANTED = ("implant", "cybernetic")
_LIMBS = {"arm": re.compile(r"\barms?\b|\bрук", re.IGNORECASE), "leg": re.compile(r"\blegs?\b|\bног", re.IGNORECASE)}
_LEGION = re.compile("legion|легион", re.IGNORECASE)
_STANDARD = re.compile("standard|стандарт", re.IGNORECASE)


def _named(item: Item, side: str) -> list[Equipment]:
    """A side in the name wins over the item's own."""
    for name in halves(item.name):
        if pieces := read_equipment(f"{side} {name}") or read_equipment(name):
            return pieces
    return []


def _limb(item: Item, side: str, notes: Notes) -> list[Equipment]:
    """The packs have many models of each limb, such as `Bionic Leg (Tracked)`, and all follow the limb's rules."""
    category = str(item.system.get("category"))
    about = f"{category} {item.name} {item.system.get('installed', '')}"
    limb = next((limb for limb, named in _LIMBS.items() if named.search(about)), "")
    if not (limb and category.startswith("bionic")):
        return []
    is_legion = _LEGION.search(item.name)
    pieces = read_equipment(f"bionic {side} {limb} {'legion' if is_legion else ''}")
    if not (is_legion or _STANDARD.search(item.name)):
        notes.add("more-in-text", item.short_name)
    return pieces


def known(item: Item, notes: Notes) -> list[Equipment]:
    """Return the pieces that an item is, if the rules know it. A limb without a side is refused."""
    if item.type not in (*CARRIED, *_IMPLANTED):
        return []
    side = str(item.flag("bodySide") or "")
    try:
        pieces = _named(item, side) or _limb(item, side, notes)
    except Refusal:
        if item.type in CARRIED:  # It is a spare, and not part of the body.
            return []
        raise
    grade = cast(Grade, grade_of_item(item, notes)) if pieces else ""
    return [replace(piece, grade=piece.grade or grade) for piece in pieces]
