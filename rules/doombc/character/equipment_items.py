"""This module turns equipment into the items of a sheet and back, and keeps each piece once."""

from collections.abc import Iterable
from typing import cast

from rules.changes import Item
from rules.doombc.character.equipment import Equipment, Grade, Side, Variant
from rules.parsing.text import fold

KIND = "equipment"


def as_item(piece: Equipment) -> Item:
    remark = f"{piece.grade} {piece.variant}"
    return Item(KIND, piece.name, speciality=piece.side, remark=remark, own_words=piece.own_words)


def from_item(item: Item) -> Equipment:
    grade, _, variant = item.remark.partition(" ")
    return Equipment(item.name, cast(Grade, grade), cast(Side, item.speciality), cast(Variant, variant), item.own_words)


def identity(piece: Equipment) -> tuple[str, bool]:
    """Return what stays the same when a piece is given another grade."""
    return fold(piece.key), piece.own_words


def distinct(pieces: Iterable[Equipment]) -> tuple[Equipment, ...]:
    """Return each piece once, as it was last given."""
    return tuple({identity(piece): piece for piece in pieces}.values())
