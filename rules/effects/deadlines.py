"""An effect's deadline is the time within which a treatment can still prevent something."""

from typing import NamedTuple

from rules.effects.declaration import Deadline
from rules.effects.effect import Effect
from rules.sheet import BaseSheet

DEADLINE = "deadline"
"""An effect keeps the seconds until its deadline under this name, among its counts."""


class Due(NamedTuple):
    effect: Effect
    deadline: Deadline
    seconds: int


def pending(sheet: BaseSheet) -> list[Due]:
    """Return the deadlines that are running on a sheet, the nearest first."""
    found = [
        Due(effect, deadline, effect.count(DEADLINE))
        for effect in sheet.effects
        if effect.counts and effect.count(DEADLINE) and (deadline := sheet.declarations.of(effect).deadline)
    ]
    return sorted(found, key=lambda due: due.seconds)
