"""This module turns equipment into the items of a sheet and back, and lists the names that a search offers."""

from collections.abc import Iterable
from typing import cast

from rules.changes import Item
from rules.doombc.character.doses import DOSES
from rules.doombc.character.equipment import BIONICS, PAIRED, Equipment, Grade, Side, Variant
from rules.doombc.effects import DECLARED
from rules.doombc.notation.equipment import WORDS
from rules.errors import Term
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


def equipment_names() -> list[Term]:
    pieces = [Equipment(name) for name in (*WORDS["carried"].keys, *BIONICS) if name not in PAIRED]
    for name in PAIRED:
        pieces += [Equipment(name, side="left"), Equipment(name, side="right")]
    doses = [kind for kind, declaration in DECLARED.by_kind.items() if not DOSES.isdisjoint(declaration.tags)]
    return [*(Term("equipment", piece.key) for piece in pieces), *(Term("effect", kind) for kind in doses)]
