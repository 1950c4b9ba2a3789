"""Game time passing: characteristics return, Wounds heal by the day, Fatigue and Blood Loss clear."""

from collections.abc import Iterator
from heapq import heapify, heappop, heapreplace
from itertools import repeat

from msgspec.structs import replace

from rules import clock
from rules.aftermath import DANGERS
from rules.doombc import care, characteristics, checks, conditions, death, hooks, wounds
from rules.doombc.care import DAY
from rules.doombc.sheet import CHARACTERISTICS, Care, Drain, Sheet, half_up
from rules.doombc.steps import CareGiven, DaysRested, Tested, Triggered
from rules.figures import Figure
from rules.orders import RestKind
from rules.steps import RestSkipped
from rules.work import Work

HOUR = 60
_HOURS_OF_SLEEP = 8
_CARED_FOR = 8 * HOUR
_GRADES: tuple[RestKind, ...] = ("active", "rest", "bed")


def _recover_each(drains: list[Drain], indexes: list[int], minutes: float) -> None:
    """Spend `minutes` on these drains in order."""
    for index in indexes:
        drain = drains[index]
        cost, available = drain.hours_per_point * HOUR, round(minutes + drain.minutes, 6)
        points = min(drain.amount, int(available // cost))
        minutes = available - points * cost
        if points < drain.amount:
            drains[index] = replace(drain, amount=drain.amount - points, minutes=minutes)
            return
        drains[index] = replace(drain, amount=0)


def _share_out(sheet: Sheet, queues: list[list[int]], minutes: float) -> list[float]:
    """The minutes that each characteristic gets when every point goes to the lowest of them."""
    costs = [_point_costs([sheet.drains[index] for index in queue]) for queue in queues]
    shares = [0.0] * len(queues)
    lowest = [(sheet.value(name), place) for place, name in enumerate(CHARACTERISTICS)]
    heapify(lowest)
    while lowest and minutes > 0:
        value, place = lowest[0]
        if (cost := next(costs[place], None)) is None:
            heappop(lowest)
            continue
        shares[place] += min(minutes, cost)
        minutes -= cost
        heapreplace(lowest, (value + 1, place))
    return shares


def _point_costs(drains: list[Drain]) -> Iterator[float]:
    for drain in drains:
        yield drain.hours_per_point * HOUR - drain.minutes
        yield from repeat(drain.hours_per_point * HOUR, drain.amount - 1)


def _recover_characteristics(work: Work[Sheet], minutes: float) -> None:
    sheet, drains = work.sheet, list(work.sheet.drains)
    rotting = sheet.has("gangrene")
    free = [
        i for i, drain in enumerate(drains) if not drain.blocked_until and not (rotting and drain.characteristic == "T")
    ]
    free.sort(key=lambda index: drains[index].hours_per_point)
    queues = [[index for index in free if drains[index].characteristic == name] for name in CHARACTERISTICS]
    shared = work.scene.house.get("recovery") == "total"
    shares = _share_out(sheet, queues, minutes) if shared else [minutes] * len(queues)
    for queue, share in zip(queues, shares, strict=True):
        _recover_each(drains, queue, share)
    work.change(drains=tuple(drain for drain in drains if drain.amount))
    for name in CHARACTERISTICS:
        if work.sheet.value(name) != sheet.value(name):
            characteristics.report_return(work, name, sheet.value(name))


def _hourly(work: Work[Sheet], kind: str, minutes: int) -> None:
    """One level an hour, with the odd minutes carried over."""
    for effect in work.sheet.of_kind(kind)[:1]:
        hours, progress = divmod(effect.progress + minutes, HOUR)
        work.swap(effect, replace(effect, progress=progress))
        conditions.lower_to(work, kind, work.sheet.level(kind) - hours)


class Healing:
    """Wounds coming back over one rest, a day at a time or, in a medic's care, every eight hours."""

    def __init__(self, work: Work[Sheet], medic: Sheet | None) -> None:
        self.work = work
        self.medic = medic
        self.periods = 0
        self.rolls: list[int] = []
        self.care_tests: list[Tested] = []

    def _care(self) -> Care | None:
        sheet = self.work.sheet
        if self.medic is None or sheet.care:
            return sheet.care if self.medic else None
        critical = care.heals_as(sheet) == "critical"
        figures = care.medicae_figures(self.medic, Figure("", -10 if critical else 0))
        self.care_tests.append(checks.judge(self.medic, "I", figures, self.work.dice.roll(100, "care"), "medicae"))
        self.work.change(care=Care(DAY, self.care_tests[-1].passed, critical))
        return self.work.sheet.care

    def _amount(self, kind: RestKind, tended: bool) -> int:
        sheet = self.work.sheet
        bonus, severity = sheet.bonus("T"), care.heals_as(sheet)
        kind = _GRADES[min(len(_GRADES) - 1, hooks.REST_GRADE.total(sheet, _GRADES.index(kind)))]
        table = {"active": (1, None, 0), "rest": (bonus // 2, 1, None), "bed": (bonus, half_up(bonus), 1)}
        column = ("light", "heavy", "critical").index("heavy" if tended and severity == "critical" else severity)
        if (amount := table[kind][column]) is not None:
            return amount
        self.rolls.append(self.work.dice.roll(100, "healing"))
        return 1 if checks.judge(sheet, "T", (), self.rolls[-1]).passed else 0

    def _pass(self, minutes: int, kind: RestKind) -> int:
        """Up to the next healing or the medic's next test. A mixed period counts as the kind that took most of it."""
        work, given = self.work, self._care()
        tended = bool(given and given.passed)
        period = _CARED_FOR if given and tended and not given.critical else DAY
        rested, held = dict(work.sheet.rested), work.sheet.care
        spent = max(0, min(minutes, period - sum(rested.values()), held.minutes if held else minutes))
        rested[kind] = rested.get(kind, 0) + spent
        if sum(rested.values()) >= period:
            longest = max(_GRADES, key=lambda each: rested.get(each, 0))
            work.sheet = wounds.healed(work.sheet, self._amount(longest, tended))
            self.periods, rested = self.periods + 1, {}
        left = replace(held, minutes=held.minutes - spent) if held and held.minutes > spent else None
        work.change(rested=rested, care=left)
        return spent

    def go_on(self, minutes: int, kind: RestKind) -> None:
        work, before = self.work, self.work.sheet
        while minutes and wounds.missing(work.sheet):
            minutes -= self._pass(minutes, kind)
        if not wounds.missing(work.sheet):
            work.change(rested={}, care=None)
        if tests := self.care_tests:
            work.note(CareGiven(tuple((each.roll, each.target) for each in tests), sum(each.passed for each in tests)))
        if self.periods:
            work.note(DaysRested(self.periods, tuple(self.rolls), cared_for=self.medic is not None))
            wounds.report_healing(work, before)


def _until_next_rot(sheet: Sheet) -> int | None:
    rot = sheet.of_kind("gangrene")
    return max(0, 2 * max(1, sheet.bonus("T")) * HOUR - rot[0].progress) if rot else None


def _pass(work: Work[Sheet], minutes: int, kind: RestKind, rate: float, medic: Sheet | None) -> None:
    conditions.after_ending(work, clock.pass_time(work, minutes))
    _recover_characteristics(work, minutes * rate)
    _hourly(work, "blood_loss", minutes)
    if kind != "active":
        _hourly(work, "fatigue", minutes)
    if wounds.missing(work.sheet) and care.note_how_it_heals(work):
        Healing(work, medic).go_on(minutes, kind)


def rest(work: Work[Sheet], minutes: int, kind: RestKind, rate: float, medic: Sheet | None = None) -> None:
    conditions.after_ending(work, clock.lapse(work))
    work.end(lambda effect: effect.until == "fight_ends")
    if work.sheet.horde:
        return
    if work.sheet.stance:
        work.change(stance=())
    if dangers := work.sheet.of_kind(*DANGERS):
        work.note(RestSkipped(dangers[0].kind))
        return
    if kind != "active" and minutes >= HOUR * hooks.HOURS_OF_SLEEP.total(work.sheet, _HOURS_OF_SLEEP):
        conditions.lower_to(work, "fatigue", 0)
    while minutes and not work.sheet.dead:
        due = _until_next_rot(work.sheet)
        spent = minutes if due is None else min(minutes, due)
        _pass(work, spent, kind, rate, medic)
        minutes -= spent
        for rot in work.sheet.of_kind("gangrene")[:1]:
            work.swap(rot, replace(rot, progress=0 if spent == due else rot.progress + spent))
            if spent == due:
                work.note(Triggered(effect="gangrene"))
                before = work.sheet
                characteristics.damage(work, Drain("T", work.amount("1d10", "gangrene")))
                death.blame(work, before, before.of_kind("gangrene"))
