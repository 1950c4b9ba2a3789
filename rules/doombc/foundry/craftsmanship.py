"""This module reads an item's `system.quality`. Foundry keeps an item's figures without it, so it counts once."""

from rules.doombc.foundry.notes import Notes
from rules.doombc.foundry.schema import Item
from rules.doombc.notation.craftsmanship import grade_named


def grade_of_item(item: Item, notes: Notes) -> str:
    """Return the grade's key. Drukhari gear has another table, so its grade is noted and not counted."""
    grade = grade_named(str(item.system.get("quality") or "common"))
    if grade == "common_quality":
        return ""
    if grade and not item.system.get("drukhari"):
        return grade
    notes.add("craft", item.short_name)
    return ""
