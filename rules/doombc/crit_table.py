"""The critical tables as data."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache

from msgspec import Struct

from rules.effects import Until
from rules.orders import RowRuling
from rules.packaged import load

LAST_ROW = 10
BRANCHING = frozenset({"test", "chance", "roll", "case", "if", "lingering"})


class Consequence(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    do: str
    """A kind of effect, a word of BRANCHING, or something that only the GM can place on a map."""
    of: tuple[str, ...] = ()
    """What it concerns: characteristics, a damage type, a condition or an event."""
    amount: str = ""
    """Dice, or `metres` for the knockback just rolled."""
    modifier: int = 0
    percent: int = 0
    faces: tuple[int, ...] = ()
    """The lowest and highest result of a `case`, or the die rolled for a `chance` in a reminder."""
    rounds: str = ""
    """Dice, `DoF` for the test just failed, or `same` for the duration already rolled in the row."""
    turns: str = ""
    hours: str = ""
    until: Until | None = None
    then: tuple[Consequence, ...] = ()
    """If the test fails, the chance comes up or the condition holds."""
    otherwise: tuple[Consequence, ...] = ()
    badly: tuple[Consequence, ...] = ()
    """Besides `then`, at three or more degrees of failure."""

    @property
    def children(self) -> tuple[Consequence, ...]:
        return *self.then, *self.otherwise, *self.badly


@cache
def _tables() -> dict[str, dict[str, dict[int, tuple[Consequence, ...]]]]:
    return load("rules.doombc", "criticals.toml", dict[str, dict[str, dict[int, tuple[Consequence, ...]]]])


def row(damage_type: str, part: str, level: int) -> tuple[Consequence, ...]:
    return _tables()[damage_type][part][min(level, LAST_ROW)]


def leaves(consequences: Iterable[Consequence]) -> Iterator[str]:
    """The kinds of thing that these can do in the end."""
    for consequence in consequences:
        if consequence.do in BRANCHING:
            yield from leaves(consequence.children)
        else:
            yield consequence.do


def walk(consequences: Iterable[Consequence]) -> Iterator[Consequence]:
    for consequence in consequences:
        yield consequence
        yield from walk(consequence.children)


def ruling_for(rulings: Iterable[RowRuling], damage_type: str, part: str, level: int) -> RowRuling | None:
    return next((ruling for ruling in rulings if ruling.row == (damage_type, part, level)), None)


def at_once(consequences: Iterable[Consequence]) -> Iterator[Consequence]:
    """As `walk`, without what lingers to act later."""
    for consequence in consequences:
        if consequence.do != "lingering":
            yield consequence
            yield from at_once(consequence.children)
