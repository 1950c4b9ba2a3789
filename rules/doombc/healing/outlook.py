"""This module says when each damage to a characteristic will be back, or what it waits for."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from rules.dice import Dice
from rules.doombc.character import sources
from rules.doombc.character.sheet import CHARACTERISTICS, Drain, Sheet
from rules.doombc.healing import characteristic_recovery
from rules.doombc.healing.characteristic_recovery import MINUTE_DIGITS, Queued
from rules.effects import Effect
from rules.work import Scene, Work


class Outlook(NamedTuple):
    drain: Drain
    minutes: int | None
    """All of it is back after so much rest, if the sheet's effects stay as they are. None means that it waits."""
    meditated: int | None
    """This is the time in meditation, for one who has the talent and gains by it."""
    held_by: Effect | None


def _shared_cost(sheet: Sheet, waiting: list[list[Queued]], place: int, points: int) -> float:
    """Return the minutes until one characteristic has these points, when every point goes to the lowest."""
    level = sheet.value(CHARACTERISTICS[place]) + points
    return sum(
        characteristic_recovery.cost(queue, level - (other > place) - sheet.value(CHARACTERISTICS[other]))
        for other, queue in enumerate(waiting)
    )


def _times(work: Work[Sheet], meditating: bool) -> dict[int, int]:
    """Return the minutes until each drain is gone, by its place on the sheet."""
    waiting = characteristic_recovery.queues(work, "rest", meditating)
    found = {}
    for place, queue in enumerate(waiting):
        points = 0
        for queued in queue:
            points += queued.drain.amount
            shared = characteristic_recovery.is_shared(work)
            minutes = (
                _shared_cost(work.sheet, waiting, place, points)
                if shared
                else characteristic_recovery.cost(queue, points)
            )
            found[queued.place] = max(1, ceil(round(minutes, MINUTE_DIGITS)))
    return found


def outlooks(sheet: Sheet, house: Mapping[str, str]) -> list[Outlook]:
    if not sheet.drains:
        return []
    work = Work(sheet, Scene(Dice(lambda sides: 1), house))  # a pace rolls no dice
    at_rest = _times(work, meditating=False)
    meditated = _times(work, meditating=True) if sheet.flag("meditates") else {}
    sooner = {place: minutes for place, minutes in meditated.items() if minutes < at_rest[place]}
    return [
        Outlook(drain, at_rest.get(place), sooner.get(place), sources.holder(sheet, drain, ("rest",)))
        for place, drain in enumerate(sheet.drains)
    ]
