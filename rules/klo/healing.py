"""A rest clears boxes at the table's own rate, since the rules give none."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache, partial

from rules.dice import parse, roll
from rules.effects.forecast import WOUNDS, NoForecast, later_changes
from rules.errors import Refusal
from rules.klo import hit
from rules.klo.care_steps import BoxesMend, DaysHealed, HealingWaits
from rules.klo.effects.consequences import EFFECTS
from rules.klo.formulas import OFF
from rules.klo.sheet import LAST_BOX, Sheet, box_name, first_box
from rules.klo.steps import NothingHeals, Standing
from rules.odds.chances import Budget, sums, together
from rules.odds.question import showing
from rules.report import Health
from rules.steps import Step
from rules.time import MINUTES_IN_A_DAY, clock
from rules.work import Work

_LAST_WITHOUT_PENALTY = first_box(2) - 1
_FORECAST_BUDGET = 50_000


def _recover(work: Work[Sheet], rate: str, minutes: int) -> None:
    """Count the time toward full days. Rest before a wound does not heal it, and one who may be dead waits."""
    box = work.sheet.box
    if not box or work.sheet.awaits_verdict:
        return
    days, odd = divmod(work.sheet.rested + minutes, MINUTES_IN_A_DAY)
    work.change(rested=odd)
    cleared: list[int] = []
    while box and len(cleared) < days:
        cleared.append(min(box, max(0, roll(parse(rate), work.dice, "healing").total)))
        box -= cleared[-1]
    if cleared:
        work.note(DaysHealed(tuple(cleared)))
        hit.mark(work, box)


def rest(work: Work[Sheet], minutes: int) -> None:
    rate = work.scene.house.get("healing", OFF)
    was_hurt = bool(work.sheet.box)
    clock.lapse(EFFECTS, work, work.scene.now)
    if rate == OFF:
        clock.pass_time(EFFECTS, work, minutes)
    else:
        clock.pass_time(EFFECTS, work, minutes, partial(_recover, work, rate))
    if not work.sheet.dead and (was_hurt or work.sheet.box):
        work.note(Standing(work.sheet.box, work.sheet.penalty))
        work.steps += forecast(work.sheet, work.scene.house)


@lru_cache(maxsize=64)
def _mean_days(rate: str) -> tuple[Fraction, ...]:
    """Return the mean days that it takes to clear each number of boxes, or nothing if that cannot be told."""
    expression = parse(rate)
    budget = Budget(_FORECAST_BUDGET)
    try:
        thrown = together([sums(pool, budget) for pool in expression.pools], budget)
    except Refusal:
        return ()
    daily = thrown.map(lambda faces: min(LAST_BOX, roll(expression, showing(faces), "").total))
    gains = [(boxes, weight) for boxes, weight in daily.weighted if boxes > 0]
    if not gains:
        return ()
    days = [Fraction(0)]
    for marked in range(1, LAST_BOX + 1):
        later = sum(weight * days[max(0, marked - boxes)] for boxes, weight in gains)
        days.append(Fraction(daily.total + later, sum(weight for _, weight in gains)))
    return tuple(days)


def forecast(sheet: Sheet, house: Mapping[str, str]) -> list[Step]:
    rate = house.get("healing", OFF)
    if sheet.dead or not sheet.box:
        return []
    if rate == OFF:
        return [NothingHeals()]
    if sheet.awaits_verdict:
        return [HealingWaits()]
    if depends_on := tuple(effect for effect in sheet.effects if WOUNDS in later_changes(EFFECTS, effect)):
        return [NoForecast(depends_on)]
    days = _mean_days(rate)
    if not days:
        return []

    def minutes(boxes: int) -> int:
        return round(days[boxes]) * MINUTES_IN_A_DAY - sheet.rested if boxes > 0 else 0

    by_luck = bool(parse(rate).pools)
    return [BoxesMend(minutes(sheet.box), minutes(sheet.box - _LAST_WITHOUT_PENALTY), by_luck)]


def health(sheet: Sheet) -> Health:
    return Health(LAST_BOX - sheet.box, LAST_BOX, box_name(sheet.box))
