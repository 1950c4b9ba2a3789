"""The first release's functions for a Foundry actor's gear, kept for outside callers."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.doombc.filing import foundry_armour, foundry_weapons
from rules.doombc.filing.actor import ArmourItem, Item, Notes
from rules.doombc.gear import Armour
from rules.doombc.sheet import Sheet
from rules.errors import Refusal
from rules.sheet import Gear
from rules.steps import Step


def item_name(text: str) -> str:
    return Item(name=text).label


def weapons(items: list[Item], printed_from: int | None, notes: list[Step]) -> list[Gear]:
    """Melee damage is taken to include S.b if every such weapon adds `printed_from`."""
    told, read = Notes(), []
    for item in items:
        try:
            read.append((item, foundry_weapons.read(item, told)))
        except Refusal:
            told.add("left-out", item.short_name)
    bearer = Sheet(wounds=1, max_wounds=1, maxima={"S": 10 * (printed_from or 0)})
    carried = foundry_weapons.carried(read, "character" if printed_from is None else "minion", bearer, told)
    notes += told.steps
    return list(carried)


def piece(item: ArmourItem, left_out: list[str]) -> Armour:
    told = Notes()
    armour = foundry_armour.unmodified(item, "", told)
    left_out += [name for note in told.steps for name in note.names]
    return replace(armour, raises={})


def layered(pieces: list[tuple[str, Armour]], on_top: Sequence[tuple[int, ...]]) -> list[Gear]:
    worn = [Gear(str(armour), name=name) for name, armour in pieces if any(armour.points)]
    return worn + foundry_armour.layer("", map(sum, zip(*on_top, strict=True)))
