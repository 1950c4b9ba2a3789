"""This module tells what a fight has left on a sheet, and plays the rules of rest to see when it mends."""

from collections.abc import Mapping, Sequence
from itertools import count
from math import ceil

from msgspec.structs import replace

from rules.dice import Dice
from rules.doombc.character.sheet import CHARACTERISTICS, Sheet
from rules.doombc.character.steps import CharacteristicChanged
from rules.doombc.damage import wounds
from rules.doombc.damage.steps import Critical
from rules.doombc.healing import recovery
from rules.doombc.healing.outlook import outlooks, unsettling
from rules.doombc.healing.steps import DaysRested
from rules.doombc.infamy.steps import InfamySpent
from rules.effects import Effect
from rules.effects.forecast import WOUNDS, NoForecast, standing_changes
from rules.orders import Characteristic, RestKind
from rules.report import Health
from rules.steps import Step
from rules.time import HOURS_IN_A_DAY, MINUTES_IN_AN_HOUR
from rules.time.budget import Budget, OverBudget
from rules.work import Scene, Work

HORIZON = 90
"""Days beyond which nothing is forecast."""
_STRIDE = 61
"""Steps through all the faces of a d100, spread so evenly that a run of tests passes about as often as it should."""
_OF_HEALING = frozenset({WOUNDS, "T", "Unnatural T", "rest_grade"})
"""The pace at which Wounds heal follows from these figures."""
_EVENTS = 50
"""A forecast plays no more events than this."""


class WoundsMend(Step, frozen=True, tag="wounds-mend"):
    """Days until all are back. None is more than the horizon."""

    bed: int | None
    rest: int | None
    by_luck: bool
    """Some days of rest heal only on a test."""


class CharacteristicsMend(Step, frozen=True, tag="characteristics-mend"):
    hours: int | None
    blocked: tuple[str, ...] = ()
    """This is what some of the damage waits for, which the hours leave out."""
    held_by: tuple[str, ...] = ()
    """These effects keep some of the damage from returning, and the hours leave that out too."""
    depends_on: tuple[Effect, ...] = ()
    """What these effects have yet to do leaves the rest of it without a date."""


def health(sheet: Sheet) -> Health:
    return Health(sheet.wounds, sheet.max_wounds, str(sheet.wounds), "magnitude" if sheet.horde else "")


def _lost_for_good(before: Sheet, after: Sheet, name: Characteristic) -> int:
    """Count from the sheet's record of such losses, since an edit also lowers a characteristic and is no injury."""
    return max(0, before.permanent.get(name, 0) - after.permanent.get(name, 0))


def _yet_to_return(sheet: Sheet, name: Characteristic) -> int:
    return sheet.maximum(name) - sheet.value(name)


def injuries(before: Sheet, after: Sheet, steps: Sequence[Step]) -> list[Step]:
    found: list[Step] = []
    for step in steps:
        if isinstance(step, Critical):
            found.append(step)
        elif isinstance(step, InfamySpent) and step.use == "never_die":  # it cancels the row just before it
            found.pop()
    for name in CHARACTERISTICS:
        for_good = _lost_for_good(before, after, name)
        lost = for_good + _yet_to_return(after, name) - _yet_to_return(before, name)
        if lost > 0:
            now = after.value(name)
            found.append(CharacteristicChanged(name, now + lost, now, after.maximum(name), bool(for_good)))
    return found


def _rested(sheet: Sheet, hours: int, kind: RestKind, house: Mapping[str, str]) -> Work[Sheet]:
    faces = count(50, _STRIDE)
    work = Work(sheet, Scene(Dice(lambda sides: next(faces) % sides + 1), house, budget=Budget(_EVENTS)))
    recovery.rest(work, hours * MINUTES_IN_AN_HOUR, kind, 1)
    return work


def _days_to_heal(work: Work[Sheet]) -> int | None:
    days = sum(step.days for step in work.steps if isinstance(step, DaysRested))
    return None if wounds.missing(work.sheet) else days


def _bears_on_healing(sheet: Sheet, effect: Effect) -> bool:
    changed = standing_changes(sheet.declarations.of(effect)).union(bonus.to for bonus in effect.gives)
    return not _OF_HEALING.isdisjoint(changed)


def _wounds_forecast(sheet: Sheet, house: Mapping[str, str]) -> Step:
    if depends_on := unsettling(sheet, _OF_HEALING):
        return NoForecast(depends_on)
    sheet = replace(sheet, effects=tuple(effect for effect in sheet.effects if _bears_on_healing(sheet, effect)))
    try:
        in_bed, resting = (_rested(sheet, HORIZON * HOURS_IN_A_DAY, kind, house) for kind in ("bed", "rest"))
    except OverBudget:
        return NoForecast(sheet.effects)
    by_luck = any(step.rolls for step in resting.steps if isinstance(step, DaysRested))
    return WoundsMend(_days_to_heal(in_bed), _days_to_heal(resting), by_luck)


def _characteristics_forecast(sheet: Sheet, house: Mapping[str, str]) -> Step:
    returns = outlooks(sheet, house)
    holding = dict.fromkeys(each.held_by for each in returns if each.held_by)
    held_by = tuple(dict.fromkeys(effect.reason for effect in holding))
    blocked = tuple(dict.fromkeys(drain.blocked_until for drain in sheet.drains if drain.blocked_until))
    if depends_on := unsettling(sheet, CHARACTERISTICS):
        return CharacteristicsMend(0, blocked, held_by, tuple(each for each in depends_on if each not in holding))
    hours = ceil(max(each.minutes or 0 for each in returns) / MINUTES_IN_AN_HOUR)
    return CharacteristicsMend(hours if hours <= HORIZON * HOURS_IN_A_DAY else None, blocked, held_by)


def forecast(sheet: Sheet, house: Mapping[str, str]) -> list[Step]:
    """It holds once Bleeding and the deadlines have been seen to, and without first aid or a medic's care."""
    found = []
    if not sheet.horde and wounds.missing(sheet):
        found.append(_wounds_forecast(sheet, house))
    if not sheet.horde and sheet.drains:
        found.append(_characteristics_forecast(sheet, house))
    return found
