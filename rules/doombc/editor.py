"""How `doombc` sheets are changed. This module is the rule set's `Editor`."""

from rules.doombc.editing import apply, read_changes
from rules.doombc.sheet_items import derived, is_removable, items
from rules.doombc.spelling import stat_line
from rules.doombc.updating import implied, to_take

__all__ = ["apply", "derived", "implied", "is_removable", "items", "read_changes", "stat_line", "to_take"]
