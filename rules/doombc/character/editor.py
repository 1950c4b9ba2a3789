"""This module is the rule set's `Editor`, by which `doombc` sheets are changed."""

from rules.doombc.character.editing import apply, read_changes
from rules.doombc.character.sheet_items import derived, is_removable, items
from rules.doombc.character.spelling import stat_line
from rules.doombc.character.updating import implied, loss_marks, to_take, with_losses

__all__ = [
    "apply",
    "derived",
    "implied",
    "is_removable",
    "items",
    "loss_marks",
    "read_changes",
    "stat_line",
    "to_take",
    "with_losses",
]
