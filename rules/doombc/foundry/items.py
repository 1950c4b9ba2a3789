"""This module reads a Foundry item on its own, as an entry of a library."""

from rules.doombc.character.gear import Armour
from rules.doombc.character.sheet import LOCATIONS
from rules.doombc.foundry import armour, weapons
from rules.doombc.foundry.notes import Notes
from rules.doombc.foundry.schema import Item, without_blanks
from rules.errors import Refusal
from rules.files.importing import Json, converted
from rules.sheet import GearKind
from rules.steps import Step


def from_item(document: Json) -> tuple[GearKind, str, list[Step]]:
    item = converted(without_blanks({key: document.get(key) for key in ("name", "type", "system", "effects")}), Item)
    notes = Notes()
    if item.type == "armor":
        return "armour", armour.piece(item, notes).line, [*notes.steps]
    if item.type == "forcefield":
        field = armour.force_field(item, notes)
        return "armour", str(Armour((0,) * len(LOCATIONS), field=field)), [*notes.steps]
    if item.type not in ("weapon", "psychicPower"):
        raise Refusal("library-item-type", type=item.type)
    return "weapon", weapons.read(item, notes).line, [*notes.steps]
