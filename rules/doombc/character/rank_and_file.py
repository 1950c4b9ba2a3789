"""The catalogue's rank and file are `minor`. An earlier release's copies are known by their characteristics."""

from functools import cache

from msgspec.structs import replace

from rules.doombc.character.sheet import Sheet
from rules.doombc.notation.stats import read_stats
from rules.orders import Characteristic
from rules.packaged import load
from rules.sheet import Catalogue

_MINOR = "minor"


@cache
def _characteristics() -> list[dict[Characteristic, int]]:
    templates = load("rules.doombc", "catalogue.toml", Catalogue).npc.values()
    blocks = (read_stats(template.stats) for template in templates)
    return [stats.values for stats in blocks if _MINOR in stats.traits]


def is_rank_and_file(sheet: Sheet) -> bool:
    return sheet.maxima in _characteristics()


def marked(sheet: Sheet) -> Sheet:
    return replace(sheet, traits=sheet.traits | {_MINOR: 1})
