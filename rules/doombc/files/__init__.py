"""This package is the rule set's `Format`, by which `doombc` sheets go into files and come out of them."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.files.columns import column, from_cells, least_stats, state, state_fields, to_cells
from rules.doombc.files.records import detail, from_record
from rules.doombc.files.soundness import check_strike, own_armour_keys, sound
from rules.files.importing import Json
from rules.work import Scene, Work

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


def from_actor(document: Json, scene: Scene) -> Work[Sheet]:
    from rules.doombc import foundry  # only a process that meets such a file loads its readers

    return foundry.from_actor(document, scene)
