"""Damaged characteristics come back, each point at the pace that its source and the sheet's effects allow."""

from bisect import bisect_right
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from rules import time
from rules.doombc.character import characteristics, sources
from rules.doombc.character.sheet import CHARACTERISTICS, Drain, Sheet
from rules.doombc.effects.engine import EFFECTS
from rules.orders import RestKind
from rules.time import MINUTES_IN_AN_HOUR, clock
from rules.work import Work

MINUTE_DIGITS = 4
"""Minutes are rounded to so many digits, which drops the error of floating point."""
_STORED_DIGITS = 8
MEDITATION = "meditation"
_MEDITATED_POINT = 20
"""A point takes this many minutes of meditation."""


class Queued(NamedTuple):
    """This is damage that is free to return."""

    place: int
    drain: Drain
    pace: float
    """A point takes this many minutes."""

    @property
    def speed(self) -> float:
        """A drain keeps its progress at its own rate, which passes this many times as fast as the clock."""
        return self.drain.hours_per_point * MINUTES_IN_AN_HOUR / self.pace

    @property
    def waited(self) -> float:
        """Rounding gives back the very minutes that were spent, so a rest in pieces loses none."""
        return round(self.drain.minutes / self.speed, MINUTE_DIGITS)

    def minutes_for(self, points: int) -> float:
        return min(points, self.drain.amount) * self.pace - self.waited if points > 0 else 0


def pace(work: Work[Sheet], drain: Drain, kind: RestKind, meditating: bool = False) -> float | None:
    """Return the minutes that a point of this damage takes in such a rest, or None if it does not return."""
    source = sources.terms(drain)
    name = drain.characteristic
    if drain.blocked_until or sources.holder(work.sheet, drain, (kind,)) or (kind == "active" and not source.active):
        return None
    if meditating and source.meditation:
        rules = work.sheet.under.recovery(name, (MEDITATION,))
        if not any(MEDITATION in rule.of for rule in rules):
            return _MEDITATED_POINT
    by_effects = (clock.pace(EFFECTS, work, name, kind, time.HOUR) or time.HOUR) / time.MINUTE
    return by_effects if drain.hours_per_point == 1 else max(by_effects, drain.hours_per_point * MINUTES_IN_AN_HOUR)


def queues(work: Work[Sheet], kind: RestKind, meditating: bool = False) -> list[list[Queued]]:
    """Return each characteristic's damage in the order of its return, the quickest first."""
    paces = ((place, drain, pace(work, drain, kind, meditating)) for place, drain in enumerate(work.sheet.drains))
    free = [Queued(place, drain, minutes) for place, drain, minutes in paces if minutes]
    free.sort(key=lambda queued: (queued.pace, queued.drain.hours_per_point))
    return [[queued for queued in free if queued.drain.characteristic == name] for name in CHARACTERISTICS]


def _spend(drains: list[Drain], queue: list[Queued], minutes: float) -> None:
    for queued in queue:
        drain = queued.drain
        available = round(minutes + queued.waited, MINUTE_DIGITS)
        points = min(drain.amount, int(available // queued.pace))
        minutes = available - points * queued.pace
        if points < drain.amount:
            drains[queued.place] = replace(
                drain, amount=drain.amount - points, minutes=round(minutes * queued.speed, _STORED_DIGITS)
            )
            return
        drains[queued.place] = replace(drain, amount=0)


def cost(queue: list[Queued], points: int) -> float:
    """Return the minutes that the first so many points of a queue take."""
    minutes = 0.0
    for queued in queue:
        minutes += queued.minutes_for(points)
        points -= queued.drain.amount
    return minutes


def next_rise_from_zero(work: Work[Sheet], kind: RestKind, rate: float, meditating: bool) -> int | None:
    """Return the least minutes until a characteristic that is at 0 has a point again."""
    sheet = work.sheet
    if not any(effect.until == "restored" for effect in sheet.effects):
        return None
    waiting = (queue for queue in queues(work, kind, meditating) if queue)
    waits = (cost(queue, 1) for queue in waiting if sheet.value(queue[0].drain.characteristic) == 0)
    return min((max(1, ceil(minutes / rate)) for minutes in waits), default=None)


def _share_out(sheet: Sheet, waiting: list[list[Queued]], minutes: float) -> list[float]:
    """Return the minutes that each characteristic gets when every point goes to the lowest of them.

    They rise together like a water level, so the level is searched for and the points are not counted one by one.
    """
    values = [sheet.value(name) for name in CHARACTERISTICS]

    def costs(level: int) -> list[float]:
        return [cost(queue, level - value) if queue else 0 for queue, value in zip(waiting, values, strict=True)]

    levels = range(max(values) + sum(drain.amount for drain in sheet.drains) + 1)
    reached = bisect_right(levels, minutes, key=lambda level: sum(costs(level))) - 1
    shares = costs(reached)
    left = minutes - sum(shares)
    for place, higher in enumerate(costs(reached + 1)):
        more = min(left, higher - shares[place])
        shares[place] += more
        left -= more
    return shares


def is_shared(work: Work[Sheet]) -> bool:
    """Tell whether the table's characteristics return one at a time, and not side by side."""
    return work.scene.house.get("recovery") == "total"


def restore_points(work: Work[Sheet], minutes: float, kind: RestKind, meditating: bool = False) -> None:
    """Give back what these minutes return, without reporting it."""
    waiting = queues(work, kind, meditating)
    drains = list(work.sheet.drains)
    shares = _share_out(work.sheet, waiting, minutes) if is_shared(work) else [minutes] * len(waiting)
    for queue, share in zip(waiting, shares, strict=True):
        _spend(drains, queue, share)
    work.change(drains=tuple(drain for drain in drains if drain.amount))


class CharacteristicRecovery:
    """Characteristics come back over one stretch of rest, worked out only as far as healing needs to know T."""

    def __init__(self, work: Work[Sheet], kind: RestKind, rate: float, minutes: int, meditating: bool = False) -> None:
        self.work = work
        self.kind = kind
        self.rate = rate
        self.meditating = meditating
        self.minutes_left = minutes
        self.before = work.sheet

    def changes_toughness(self) -> bool:
        return any(
            drain.characteristic == "T" and pace(self.work, drain, self.kind) for drain in self.work.sheet.drains
        )

    def until(self, minutes_left: int) -> None:
        """Go on to the moment at which so many minutes of the stretch are left."""
        if self.work.sheet.drains and minutes_left < self.minutes_left:
            restore_points(self.work, (self.minutes_left - minutes_left) * self.rate, self.kind, self.meditating)
            self.minutes_left = minutes_left

    def finish(self) -> None:
        """Go on to the end, and report what has come back. A second call reports nothing."""
        self.until(0)
        for name in CHARACTERISTICS if self.before.drains else ():
            if self.work.sheet.value(name) != self.before.value(name):
                characteristics.report_return(self.work, name, self.before.value(name))
        self.before = self.work.sheet
