"""Game time passing: characteristics return, Wounds heal by the day, Fatigue and Blood Loss clear."""

from collections.abc import Iterator
from heapq import heapify, heappop, heapreplace
from itertools import repeat

from msgspec.structs import replace

from rules import clock
from rules.doombc import characteristics, checks, conditions, hooks, wounds
from rules.doombc.care import DAY
from rules.doombc.sheet import CHARACTERISTICS, Drain, Sheet
from rules.doombc.steps import DaysRested, Triggered
from rules.orders import RestKind
from rules.steps import RestSkipped
from rules.work import Work

HOUR = 60
_NIGHT = 8 * HOUR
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


def _day_of_healing(work: Work[Sheet], kind: RestKind, rolls: list[int]) -> int:
    sheet = work.sheet
    bonus, kind = sheet.bonus("T"), _GRADES[min(len(_GRADES) - 1, hooks.REST_GRADE.total(sheet, _GRADES.index(kind)))]
    table = {"active": (1, None, 0), "rest": (bonus // 2, 1, None), "bed": (bonus, (bonus + 1) // 2, 1)}
    amount = table[kind][("light", "heavy", "critical").index(sheet.severity)]
    if amount is not None:
        return amount
    rolls.append(work.dice.roll(100, "healing"))
    return int(checks.judge(sheet, "T", (), rolls[-1]).passed)


def _heal_by_day(work: Work[Sheet], minutes: int, kind: RestKind) -> None:
    """A day of mixed kinds counts as the kind that took most of it."""
    before, rested = work.sheet, dict(work.sheet.rested)
    days, rolls = 0, list[int]()
    while minutes and wounds.missing(work.sheet):
        spent = min(minutes, DAY - sum(rested.values()))
        rested[kind] = rested.get(kind, 0) + spent
        minutes -= spent
        if sum(rested.values()) == DAY:
            longest = max(_GRADES, key=lambda each: rested.get(each, 0))
            work.sheet = wounds.healed(work.sheet, _day_of_healing(work, longest, rolls))
            days, rested = days + 1, {}
    work.change(rested=rested if wounds.missing(work.sheet) else {})
    if days:
        work.note(DaysRested(days, tuple(rolls)))
        wounds.report_healing(work, before)


def _until_next_rot(sheet: Sheet) -> int | None:
    rot = sheet.of_kind("gangrene")
    return max(0, 2 * max(1, sheet.bonus("T")) * HOUR - rot[0].progress) if rot else None


def _pass(work: Work[Sheet], minutes: int, kind: RestKind, rate: float) -> None:
    conditions.after_ending(work, clock.pass_time(work, minutes))
    _recover_characteristics(work, minutes * rate)
    _hourly(work, "blood_loss", minutes)
    if kind != "active":
        _hourly(work, "fatigue", minutes)
    _heal_by_day(work, minutes, kind)


def rest(work: Work[Sheet], minutes: int, kind: RestKind, rate: float) -> None:
    conditions.after_ending(work, clock.lapse(work))
    if dangers := work.sheet.of_kind("bleeding", "burning", "suffocating"):
        work.note(RestSkipped(dangers[0].kind))
        return
    if kind != "active" and minutes >= _NIGHT:
        conditions.lower_to(work, "fatigue", 0)
    while minutes and not work.sheet.dead:
        due = _until_next_rot(work.sheet)
        spent = minutes if due is None else min(minutes, due)
        _pass(work, spent, kind, rate)
        minutes -= spent
        for rot in work.sheet.of_kind("gangrene")[:1]:
            work.swap(rot, replace(rot, progress=0 if spent == due else rot.progress + spent))
            if spent == due:
                work.note(Triggered(effect="gangrene"))
                characteristics.damage(work, Drain("T", work.amount("1d10", "gangrene")))
