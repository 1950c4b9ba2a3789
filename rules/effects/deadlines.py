"""An effect's deadline is the time within which a treatment can still prevent something."""

from typing import NamedTuple

from rules.effects.declaration import Deadline
from rules.effects.effect import Effect
from rules.sheet import BaseSheet

DEADLINE = "deadline"
"""An effect keeps the seconds until its deadline under this name, among its counts."""


class Tally(NamedTuple):
    """A counter of the effect has begun to run toward its limit, as failed tries at setting a limb do."""

    counter: str
    reached: int
    limit: int


class Due(NamedTuple):
    effect: Effect
    deadline: Deadline
    seconds: int
    tallies: tuple[Tally, ...] = ()


def limit_of(name: str) -> str:
    """Return the name under which an effect keeps a counter's limit."""
    return f"{name} limit"


def _tallies(sheet: BaseSheet, effect: Effect) -> tuple[Tally, ...]:
    names = (counter.name for counter in sheet.declarations.of(effect).counters)
    return tuple(Tally(name, effect.count(name), effect.count(limit_of(name))) for name in names if effect.count(name))


def pending(sheet: BaseSheet) -> list[Due]:
    """Return the deadlines that are running on a sheet, the nearest first."""
    found = [
        Due(effect, deadline, effect.count(DEADLINE), _tallies(sheet, effect))
        for effect in sheet.effects
        if effect.counts and effect.count(DEADLINE) and (deadline := sheet.declarations.of(effect).deadline)
    ]
    return sorted(found, key=lambda due: due.seconds)
