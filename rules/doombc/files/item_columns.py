"""This module says in which columns of a spreadsheet an item of a `doombc` sheet can stand."""

from collections.abc import Collection

from rules.changes import Item
from rules.doombc.character.spelling import STAT_LINE_ARMOUR
from rules.doombc.feature import FEATURES
from rules.doombc.files.columns import PLACES


def _columns_of(item: Item) -> tuple[str, ...]:
    if item.gear:
        return ("stats", "AP", *PLACES) if item.gear.key == STAT_LINE_ARMOUR else ()
    if item.kind == "trait" and item.own_words:
        return "stats", item.heading
    if item.kind == "trait":
        return "stats", "talents" if FEATURES["trait"][item.name].talent else "traits", item.name
    if item.kind == "skill":
        return ("stats", "skills") if item.own_words else ("stats", "skills", item.name)
    if item.kind == "unnatural":
        return "stats", "traits", f"unnatural {item.name}"
    return "stats", "PR" if item.kind == "psy_rating" else item.kind


def has_column_for(item: Item, columns: Collection[str]) -> bool:
    return any(key in columns for key in _columns_of(item))
