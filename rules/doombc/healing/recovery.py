"""As game time passes, characteristics return, Wounds heal by the day, and Fatigue and Blood Loss clear."""

from bisect import bisect_right
from functools import partial

from msgspec.structs import replace

from rules import time
from rules.doombc import hooks
from rules.doombc.character import characteristics
from rules.doombc.character.sheet import CHARACTERISTICS, Care, Drain, Sheet, half_up
from rules.doombc.checks import d100
from rules.doombc.checks.steps import Tested
from rules.doombc.damage import wounds
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.healing import treatment
from rules.doombc.healing.steps import CareGiven, DaysRested
from rules.doombc.healing.treatment import DAY
from rules.figures import Figure
from rules.orders import RestKind
from rules.steps import RestSkipped
from rules.time import clock
from rules.work import Work

HOUR = 60
_HOURS_OF_SLEEP = 8
_CARED_FOR = 8 * HOUR
_GRADES: tuple[RestKind, ...] = ("active", "rest", "bed")
_CARING_FOR_THE_CRITICAL = -10


def _recover_each(drains: list[Drain], indexes: list[int], minutes: float) -> None:
    """Spend `minutes` on these drains in order."""
    for index in indexes:
        drain = drains[index]
        cost = drain.hours_per_point * HOUR
        available = round(minutes + drain.minutes, 6)
        points = min(drain.amount, int(available // cost))
        minutes = available - points * cost
        if points < drain.amount:
            drains[index] = replace(drain, amount=drain.amount - points, minutes=minutes)
            return
        drains[index] = replace(drain, amount=0)


def _cost(drains: list[Drain], points: int) -> float:
    """Return the minutes that the first so many points of these drains take."""
    minutes = 0.0
    for drain in drains:
        if points > 0:
            minutes += min(points, drain.amount) * drain.hours_per_point * HOUR - drain.minutes
        points -= drain.amount
    return minutes


def _share_out(sheet: Sheet, queues: list[list[int]], speeds: list[float], minutes: float) -> list[float]:
    """Return the minutes that each characteristic gets when every point goes to the lowest of them.

    They rise together like a water level, so the level is searched for and the points are not counted one by one.
    """
    drains = [[sheet.drains[index] for index in queue] for queue in queues]
    values = [sheet.value(name) for name in CHARACTERISTICS]

    def costs(level: int) -> list[float]:
        parts = zip(drains, values, speeds, strict=True)
        return [_cost(queue, level - value) / speed if queue else 0 for queue, value, speed in parts]

    levels = range(max(values) + sum(drain.amount for drain in sheet.drains) + 1)
    reached = bisect_right(levels, minutes, key=lambda level: sum(costs(level))) - 1
    shares = costs(reached)
    left = minutes - sum(shares)
    for place, higher in enumerate(costs(reached + 1)):
        more = min(left, higher - shares[place])
        shares[place] += more
        left -= more
    return shares


def _speed(work: Work[Sheet], name: str, kind: RestKind) -> float:
    """Return how many times as fast as usual a characteristic returns, which is 0 if it is locked."""
    seconds = clock.pace(EFFECTS, work, name, kind, time.HOUR)
    return time.HOUR / seconds if seconds else 0


def _recover_characteristics(work: Work[Sheet], minutes: float, speeds: list[float]) -> None:
    sheet = work.sheet
    drains = list(sheet.drains)
    free = [index for index, drain in enumerate(drains) if not drain.blocked_until]
    free.sort(key=lambda index: drains[index].hours_per_point)
    queues = [
        [index for index in free if speed and drains[index].characteristic == name]
        for name, speed in zip(CHARACTERISTICS, speeds, strict=True)
    ]
    shared = work.scene.house.get("recovery") == "total"
    shares = _share_out(sheet, queues, speeds, minutes) if shared else [minutes] * len(queues)
    for queue, share, speed in zip(queues, shares, speeds, strict=True):
        _recover_each(drains, queue, share * speed)
    work.change(drains=tuple(drain for drain in drains if drain.amount))


class Returning:
    """Characteristics come back over one stretch of rest, worked out only as far as healing needs to know T."""

    def __init__(self, work: Work[Sheet], kind: RestKind, rate: float, minutes: int) -> None:
        self.work = work
        self.rate = rate
        self.minutes_left = minutes
        self.before = work.sheet
        self.speeds = [_speed(work, name, kind) for name in CHARACTERISTICS] if work.sheet.drains else []

    def changes_toughness(self) -> bool:
        return any(drain.characteristic == "T" and not drain.blocked_until for drain in self.work.sheet.drains)

    def until(self, minutes_left: int) -> None:
        """Go on to the moment at which so many minutes of the stretch are left."""
        if self.work.sheet.drains and minutes_left < self.minutes_left:
            _recover_characteristics(self.work, (self.minutes_left - minutes_left) * self.rate, self.speeds)
            self.minutes_left = minutes_left

    def finish(self) -> None:
        """Go on to the end, and report what has come back. A second call reports nothing."""
        self.until(0)
        for name in CHARACTERISTICS if self.before.drains else ():
            if self.work.sheet.value(name) != self.before.value(name):
                characteristics.report_return(self.work, name, self.before.value(name))
        self.before = self.work.sheet


class Healing:
    """Wounds come back over one rest, a day at a time or, in a medic's care, every eight hours."""

    def __init__(self, work: Work[Sheet], medic: Sheet | None, returning: Returning) -> None:
        self.work = work
        self.returning = returning
        self.medic = medic
        self.periods = 0
        self.rolls: list[int] = []
        self.care_tests: list[Tested] = []

    def _care(self) -> Care | None:
        sheet = self.work.sheet
        if self.medic is None or sheet.care:
            return sheet.care if self.medic else None
        critical = treatment.heals_as(sheet) == "critical"
        figures = treatment.medicae_figures(self.medic, Figure("", _CARING_FOR_THE_CRITICAL if critical else 0))
        self.care_tests.append(d100.judge(self.medic, "I", figures, self.work.dice.roll(100, "care"), "medicae"))
        self.work.change(care=Care(DAY, self.care_tests[-1].passed, critical))
        return self.work.sheet.care

    def _amount(self, kind: RestKind, tended: bool) -> int:
        sheet = self.work.sheet
        bonus = sheet.bonus("T")
        severity = treatment.heals_as(sheet)
        kind = _GRADES[min(len(_GRADES) - 1, max(0, hooks.figure(sheet, "rest_grade", _GRADES.index(kind))))]
        table = {"active": (1, None, 0), "rest": (bonus // 2, 1, None), "bed": (bonus, half_up(bonus), 1)}
        column = ("light", "heavy", "critical").index("heavy" if tended and severity == "critical" else severity)
        if (amount := table[kind][column]) is not None:
            return amount
        self.rolls.append(self.work.dice.roll(d100.SIDES, "healing"))
        return 1 if d100.judge(sheet, "T", (), self.rolls[-1]).passed else 0

    def _pass(self, minutes: int, kind: RestKind) -> int:
        """Let time pass up to the next healing or the medic's next test.

        A mixed period counts as the kind that took most of it.
        """
        work = self.work
        given = self._care()
        tended = bool(given and given.passed)
        period = _CARED_FOR if given and tended and not given.critical else DAY
        rested = dict(work.sheet.rested)
        held = work.sheet.care
        spent = max(0, min(minutes, period - sum(rested.values()), held.minutes if held else minutes))
        rested[kind] = rested.get(kind, 0) + spent
        if sum(rested.values()) >= period:
            if self.returning.changes_toughness():  # each period heals by the T that it ends with
                self.returning.until(minutes - spent)
            longest = max(_GRADES, key=lambda each: rested.get(each, 0))
            work.sheet = wounds.healed(work.sheet, self._amount(longest, tended))
            self.periods = self.periods + 1
            rested = {}
        left = replace(held, minutes=held.minutes - spent) if held and held.minutes > spent else None
        work.change(rested=rested, care=left)
        return spent

    def go_on(self, minutes: int, kind: RestKind) -> None:
        work = self.work
        before = self.work.sheet
        while minutes and wounds.missing(work.sheet):
            minutes -= self._pass(minutes, kind)
        if not wounds.missing(work.sheet):
            work.change(rested={}, care=None)
        if tests := self.care_tests:
            work.note(CareGiven(tuple((each.roll, each.target) for each in tests), sum(each.passed for each in tests)))
        if self.periods:
            work.note(DaysRested(self.periods, tuple(self.rolls), cared_for=self.medic is not None))
            wounds.report_healing(work, before)


def _recover(work: Work[Sheet], kind: RestKind, rate: float, medic: Sheet | None, minutes: int) -> None:
    returning = Returning(work, kind, rate, minutes)
    if not returning.changes_toughness():
        returning.finish()
    clock.wear_off(EFFECTS, work, minutes, kind)
    locked = clock.pace(EFFECTS, work, "wounds", kind, time.DAY) is None
    if wounds.missing(work.sheet) and not locked and treatment.note_how_it_heals(work):
        Healing(work, medic, returning).go_on(minutes, kind)
    returning.finish()


def rest(work: Work[Sheet], minutes: int, kind: RestKind, rate: float, medic: Sheet | None = None) -> None:
    clock.lapse(EFFECTS, work, work.scene.now)
    EFFECTS.end(work, lambda effect: effect.until in ("fight_ends", "round_ends"))
    if work.sheet.horde:
        return
    if work.sheet.stance:
        work.change(stance=())
    if dangers := work.sheet.under.having("danger"):
        work.note(RestSkipped(dangers[0].reason))
        return
    if kind != "active" and minutes >= HOUR * hooks.figure(work.sheet, "hours_of_sleep", _HOURS_OF_SLEEP):
        EFFECTS.fire(work, "sleep", kind, *(f"locked:{name}" for name in work.sheet.under.locked((kind,))))
    clock.pass_time(EFFECTS, work, minutes, partial(_recover, work, kind, rate, medic), kind)
