"""Foundry's medical gear and bionics are known by their names, since no field says what they are."""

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


def _read(name: str) -> list[Equipment]:
    try:
        return read_equipment(name)
    except Refusal:
        return []


def known(item: Item, notes: Notes) -> list[Equipment]:
    """Return the pieces that an item is, if the rules know it. A limb that names no side is none."""
    if item.type not in (*CARRIED, "implant"):
        return []
    side = item.flag("bodySide") or ""
    spellings = (each for name in halves(item.name) for each in (f"{side} {name}", name))
    pieces = next(filter(None, map(_read, spellings)), [])
    grade = cast(Grade, grade_of_item(item, notes)) if pieces else ""
    return [replace(piece, grade=piece.grade or grade) for piece in pieces]
