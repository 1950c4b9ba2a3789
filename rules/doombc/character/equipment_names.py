"""These are the names that a search for gear offers for a sheet's `Gear:` list."""

from rules.doombc.character.doses import DOSES
from rules.doombc.character.equipment import BIONICS, PAIRED, Equipment
from rules.doombc.effects import DECLARED
from rules.doombc.notation.equipment import WORDS
from rules.errors import Term


def equipment_names() -> list[Term]:
    pieces = [Equipment(name) for name in (*WORDS["carried"].keys, *BIONICS) if name not in PAIRED]
    for name in PAIRED:
        pieces += [Equipment(name, side="left"), Equipment(name, side="right")]
    doses = [kind for kind, declaration in DECLARED.by_kind.items() if not DOSES.isdisjoint(declaration.tags)]
    return [*(Term("equipment", piece.key) for piece in pieces), *(Term("effect", kind) for kind in doses)]
