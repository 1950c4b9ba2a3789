"""The critical tables are read from their TOML file here."""

from collections.abc import Iterable
from functools import cache

from rules.effects import Consequence
from rules.orders import RowRuling
from rules.packaged import load

LAST_ROW = 10


@cache
def _tables() -> dict[str, dict[str, dict[int, tuple[Consequence, ...]]]]:
    return load("rules.doombc.damage", "criticals.toml", dict[str, dict[str, dict[int, tuple[Consequence, ...]]]])


def row(damage_type: str, part: str, level: int) -> tuple[Consequence, ...]:
    return _tables()[damage_type][part][min(level, LAST_ROW)]


def ruling_for(rulings: Iterable[RowRuling], damage_type: str, part: str, level: int) -> RowRuling | None:
    return next((ruling for ruling in rulings if ruling.row == (damage_type, part, level)), None)
