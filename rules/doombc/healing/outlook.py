"""This module says when each damage to a characteristic will be back, or what it waits for."""

from collections.abc import Collection, Mapping
from math import ceil
from typing import NamedTuple

from rules.dice import Dice
from rules.doombc.character import sources
from rules.doombc.character.sheet import CHARACTERISTICS, Drain, Sheet
from rules.doombc.effects import exposure
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.healing import characteristic_recovery
from rules.doombc.healing.characteristic_recovery import MINUTE_DIGITS, Queued
from rules.effects import Effect
from rules.effects.forecast import DEATH, WOUNDS, later_changes
from rules.work import Scene, Work


class Outlook(NamedTuple):
    drain: Drain
    minutes: int | None
    """All of it is back after so much rest. None means that it waits, or that nobody can tell."""
    meditated: int | None
    """This is the time in meditation, for one who has the talent and gains by it."""
    held_by: Effect | None
    depends_on: tuple[Effect, ...]
    """What these effects have yet to do leaves it without a date."""


def unsettling(sheet: Sheet, figures: Collection[str]) -> tuple[Effect, ...]:
    """Return the effects that may yet change these figures. Any hit may, through a critical row."""

    def may_change(effect: Effect) -> bool:
        if "hazard" in sheet.declarations.of(effect).tags:
            return bool(exposure.period(sheet, effect))
        return not later_changes(EFFECTS, effect).isdisjoint((*figures, WOUNDS, DEATH))

    return tuple(filter(may_change, sheet.effects))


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
    found = []
    for place, drain in enumerate(sheet.drains):
        held_by = sources.holder(sheet, drain, ("rest",))
        rivals = CHARACTERISTICS if characteristic_recovery.is_shared(work) else (drain.characteristic,)
        if place in at_rest and (depends_on := unsettling(sheet, rivals)):
            found.append(Outlook(drain, None, None, held_by, depends_on))
        else:
            found.append(Outlook(drain, at_rest.get(place), sooner.get(place), held_by, ()))
    return found
