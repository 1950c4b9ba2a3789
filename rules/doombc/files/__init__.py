"""This package is the rule set's `Format`, by which `doombc` sheets go into files and come out of them."""

from rules.doombc.files.columns import column, from_cells, least_stats, state, state_fields, to_cells
from rules.doombc.files.records import detail, from_record
from rules.doombc.files.soundness import check_strike, own_armour_keys, sound
from rules.doombc.foundry import from_actor

__all__ = [
    "check_strike",
    "column",
    "detail",
    "from_actor",
    "from_cells",
    "from_record",
    "least_stats",
    "own_armour_keys",
    "sound",
    "state",
    "state_fields",
    "to_cells",
]
