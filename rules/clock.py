"""Durations running out, as turns and hours pass."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from rules.effects import Effect, anchored, is_over
from rules.steps import EffectGained
from rules.turns import Moment
from rules.work import Work


def _update(work: Work[Any], change: Callable[[Effect], Effect]) -> None:
    if work.sheet.effects:
        work.change(effects=tuple(map(change, work.sheet.effects)))


def anchor(work: Work[Any], first_turn: Moment) -> None:
    """Effects that began outside a fight count from its first turn."""
    _update(work, lambda effect: anchored(effect, first_turn))


def unanchor(work: Work[Any]) -> None:
    _update(work, lambda effect: replace(effect, ends=None) if effect.rounds is not None else effect)


def _run_out(work: Work[Any], which: Callable[[Effect], bool]) -> list[Effect]:
    ended = work.end(which)
    if any(effect.fatal for effect in ended):
        work.die("ran_out")
    return ended


def expire(work: Work[Any], now: Moment) -> list[Effect]:
    return _run_out(work, lambda effect: is_over(effect, now))


def count_from_latest_turn(work: Work[Any], now: Moment) -> None:
    """For a hit that lands late. Waiting must not dodge an effect, so one whose end has passed begins anew."""
    for place, step in enumerate(work.steps):
        if not (isinstance(step, EffectGained) and step.effect in work.sheet.effects):
            continue
        if (ends := step.effect.ends) and is_over(step.effect, now):
            had_turn = Moment(now.round, ends.key, "start").rank <= now.rank
            latest = now.round if had_turn else now.round - 1
            renewed = replace(step.effect, ends=replace(ends, round=latest + (step.effect.rounds or 1)))
            work.swap(step.effect, renewed)
            work.steps[place] = EffectGained(renewed)


def own_turn_starts(work: Work[Any]) -> None:
    _update(work, lambda effect: replace(effect, turns=effect.turns - 1) if effect.turns else effect)


def own_turn_ends(work: Work[Any]) -> list[Effect]:
    return work.end(lambda effect: effect.turns == 0)


def lapse(work: Work[Any]) -> list[Effect]:
    """Rounds and turns mean nothing once the fight is over or time passes."""
    return _run_out(work, lambda effect: effect.timed_in_turns)


def pass_time(work: Work[Any], minutes: int) -> list[Effect]:
    ended = work.end(lambda effect: effect.minutes is not None and effect.minutes <= minutes)
    _update(work, lambda effect: replace(effect, minutes=effect.minutes - minutes) if effect.minutes else effect)
    return ended
