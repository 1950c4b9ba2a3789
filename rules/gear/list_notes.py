"""A reply says what was assumed or skipped in reading a list of gear."""

from rules.files.importing import FileNote, noted
from rules.gear.item import ItemReader
from rules.gear.lists import GearList


def assumptions(found: GearList, read_by: ItemReader) -> list[FileNote]:
    items = found.items
    begun = [f"{item.text} → {read_by.find.title(read_by.kind, item.gear)}" for item in items if item.by_start]
    guessed = [item.gear.name or item.text for item in items if item.melee_assumed]
    return [
        *noted("counted-once", [item.text for item in items if item.counted]),
        *noted("taken-as-melee", guessed),
        *noted("name-begun", begun),
        *noted("left-out", found.left_out),
    ]
