"""Effects' timers and periods run down by the turn in a fight, and from event to event in a rest."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from rules import time
from rules.effects import deadlines
from rules.effects.declaration import Trigger
from rules.effects.effect import Effect, anchored, is_over
from rules.effects.engine import Engine
from rules.effects.run import Run
from rules.steps import EffectGained
from rules.time import MINUTE, ROUND
from rules.time.steps import EventBegins, EventEnds
from rules.time.turns import Moment
from rules.work import Work

_SECONDS = "seconds"
"""This is the count of the seconds that are gone from an effect's current minute."""


def _update(work: Work[Any], change: Callable[[Effect], Effect]) -> None:
    if work.sheet.effects:
        work.change(effects=tuple(map(change, work.sheet.effects)))


# Rounds and turns in a fight


def anchor(work: Work[Any], first_turn: Moment) -> None:
    """Let effects that began outside a fight count from its first turn."""
    _update(work, lambda effect: anchored(effect, first_turn))


def unanchor(work: Work[Any]) -> None:
    _update(work, lambda effect: replace(effect, ends=None) if effect.rounds is not None else effect)


def expire(engine: Engine[Any], work: Work[Any], now: Moment) -> None:
    engine.run_out(work, lambda effect: is_over(effect, now))


def count_from_latest_turn(work: Work[Any], now: Moment) -> None:
    """Renew what a late hit has left, if its end has passed already: waiting must not dodge an effect."""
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


def own_turn_ends(engine: Engine[Any], work: Work[Any]) -> None:
    """End what lasted until this turn, and let a round pass for the bearer's minutes and periods."""
    engine.run_out(work, lambda effect: effect.turns == 0)
    if work.sheet.effects and not work.sheet.dead:
        _update(work, lambda effect: _less_minutes(effect, ROUND))
        _wait(engine, work, ROUND, "fight")
        _near_deadlines(engine, work, ROUND)
        _fire_due(engine, work, "fight")
        engine.run_out(work, lambda effect: effect.minutes == 0)


def lapse(engine: Engine[Any], work: Work[Any], now: Moment | None) -> None:
    """Leave the order of turns, as a fight ends or a rest begins. What runs on keeps the rounds that it has left."""

    def runs_on(effect: Effect) -> bool:
        return effect.rounds is not None and engine.declared.of(effect).runs_on

    def with_rounds_left(effect: Effect) -> Effect:
        if not (now and effect.ends and runs_on(effect)):
            return effect
        return replace(effect, rounds=max(0, effect.ends.round - now.round), ends=None)

    engine.run_out(work, lambda effect: effect.timed_in_turns and not runs_on(effect))
    _update(work, with_rounds_left)


# Timers and periods


def seconds_left(effect: Effect) -> int | None:
    """Return the time until an effect runs out, outside the order of turns. None means that it has no timer."""
    if effect.minutes is not None:
        return max(0, effect.minutes * MINUTE - effect.count(_SECONDS))
    rounds = effect.turns if effect.rounds is None else effect.rounds
    return None if rounds is None else rounds * ROUND


def _less_minutes(effect: Effect, seconds: int) -> Effect:
    if effect.minutes is None:
        return effect
    minutes, odd = divmod(effect.count(_SECONDS) + seconds, MINUTE)
    return replace(effect.with_count(_SECONDS, odd), minutes=max(0, effect.minutes - minutes))


def _less_time(effect: Effect, seconds: int) -> Effect:
    if effect.rounds is not None:
        return replace(effect, rounds=max(0, effect.rounds - seconds // ROUND), ends=None)
    if effect.turns is not None:
        return replace(effect, turns=max(0, effect.turns - seconds // ROUND))
    return _less_minutes(effect, seconds)


def period(engine: Engine[Any], work: Work[Any], every: str, effect: Effect | None = None) -> int:
    """Return a period in seconds, by the sheet's figures as they are now. It is at least one of its unit."""
    formula, unit = time.duration(every)
    return max(1, Run(engine, work, effect).amount(formula, "period")) * time.SECONDS_IN[unit]


class _Waiting(NamedTuple):
    """This is one periodic trigger of an effect on the sheet."""

    position: int
    """This is the effect's place on the sheet."""
    place: int
    trigger: Trigger
    in_progress: bool
    """Its whole minutes are kept in the effect's `progress`, and only the odd seconds in its counts."""

    def waited(self, effect: Effect) -> int:
        return effect.count(f"every {self.place}") + (effect.progress * MINUTE if self.in_progress else 0)

    def having_waited(self, effect: Effect, seconds: int) -> Effect:
        if self.in_progress:
            effect = replace(effect, progress=seconds // MINUTE)
            seconds %= MINUTE
        return effect.with_count(f"every {self.place}", seconds)


def _waiting(work: Work[Any], during: str) -> Iterator[_Waiting]:
    """Yield the periodic triggers whose time runs in a fight, or in such a rest."""
    under = work.sheet.under
    for held, place, trigger in under.triggers():
        if trigger.every and held.effect is held.source and under.selects(trigger, held.effect, (during,)):
            in_progress = trigger is held.declaration.periodic[0] and not held.declaration.levels
            yield _Waiting(work.sheet.effects.index(held.effect), place, trigger, in_progress)


def _due_in(engine: Engine[Any], work: Work[Any], waiting: _Waiting) -> int | None:
    """Return the seconds until a trigger fires, or None while its time does not run."""
    effect = work.sheet.effects[waiting.position]
    if named := engine.periods.get(waiting.trigger.every):
        seconds = named(work.sheet, effect)
        return None if seconds is None else max(0, seconds - waiting.waited(effect))
    periods = filter(None, (waiting.trigger.every, waiting.trigger.shortest))
    return max(0, max(period(engine, work, each, effect) for each in periods) - waiting.waited(effect))


def _wait(engine: Engine[Any], work: Work[Any], seconds: int, during: str) -> None:
    for waiting in list(_waiting(work, during)):
        if waiting.trigger.every in engine.periods and _due_in(engine, work, waiting) is None:
            continue
        effect = work.sheet.effects[waiting.position]
        work.swap(effect, waiting.having_waited(effect, waiting.waited(effect) + seconds))


def count_from_next_turn(work: Work[Any], kind: str) -> None:
    """Keep the turn that is ending out of the periods of an effect that was gained at its very end."""
    for waiting in list(_waiting(work, "fight")):
        effect = work.sheet.effects[waiting.position]
        if effect.key == kind:
            work.swap(effect, effect.with_count(f"every {waiting.place}", -ROUND))


def _fire_due(engine: Engine[Any], work: Work[Any], during: str, second: int | None = None) -> None:
    """In a rest, `second` is the time, and each trigger makes an event of its own."""
    while not work.sheet.dead:
        due = next((waiting for waiting in _waiting(work, during) if _due_in(engine, work, waiting) == 0), None)
        if due is None:
            return
        effect = work.sheet.effects[due.position]
        restarted = due.having_waited(effect, 0)
        work.swap(effect, restarted)
        with nullcontext() if second is None else _event(work, second):
            engine.pull(work, restarted, due.place, due.trigger)


def _near_deadlines(engine: Engine[Any], work: Work[Any], seconds: int) -> list[Effect]:
    """Let time pass for the deadlines, carry out those that it reaches, and return their effects."""
    reached = []
    for due in deadlines.pending(work.sheet):
        nearer = due.effect.with_count(deadlines.DEADLINE, max(0, due.seconds - seconds))
        work.swap(due.effect, nearer)
        if due.seconds <= seconds:
            reached.append((nearer, due.deadline))
    for effect, deadline in reached:
        if effect in work.sheet.effects:
            engine.carry_out(work, effect, deadline.then, f"{effect.kind} {effect.part} deadline")
    return [effect for effect, _ in reached]


# Rest


def _ends_as_event(engine: Engine[Any], effect: Effect) -> bool:
    declaration = engine.declared.of(effect)
    return bool(effect.gives or effect.fatal or declaration.includes or declaration.bars) or declaration.bears_on_rest


def next_event(engine: Engine[Any], work: Work[Any], during: str) -> int | None:
    """Return the seconds until an effect next acts, or ends and so changes how a rest goes."""
    timers = (seconds_left(effect) for effect in work.sheet.effects if _ends_as_event(engine, effect))
    periods = (_due_in(engine, work, waiting) for waiting in _waiting(work, during))
    limits_of_care = (due.seconds for due in deadlines.pending(work.sheet))
    return min((seconds for seconds in (*timers, *periods, *limits_of_care) if seconds is not None), default=None)


def foreseen_events(engine: Engine[Any], work: Work[Any], minutes: int, during: str) -> int:
    """Return how often the most frequent trigger would fire in such a rest, if nothing ended it but its timer."""
    counts = []
    for waiting in _waiting(work, during):
        if (due := _due_in(engine, work, waiting)) is not None:
            effect = work.sheet.effects[waiting.position]
            left = seconds_left(effect)
            seconds = minutes * MINUTE if left is None else min(left, minutes * MINUTE)
            counts.append(seconds // max(ROUND, due + waiting.waited(effect)))
    return max(counts, default=0)


@contextmanager
def _event(work: Work[Any], second: int) -> Iterator[None]:
    """Give the steps that are taken meanwhile, if there are any, their time in the rest."""
    place = len(work.steps)
    yield
    if len(work.steps) > place:
        work.steps.insert(place, EventBegins(second))
        work.note(EventEnds())


def _end_quietly(engine: Engine[Any], work: Work[Any], start: int, seconds: int) -> None:
    """End the effects that run out within a span and make no difference to it, each at its own time."""
    endings: dict[int, list[Effect]] = {}
    for effect in work.sheet.effects:
        left = seconds_left(effect)
        if left is not None and left <= seconds and not _ends_as_event(engine, effect):
            endings.setdefault(left, []).append(effect)
    for left in sorted(endings):
        with _event(work, start + left):
            engine.run_out(work, endings[left].__contains__)


def _pass_span(
    engine: Engine[Any], work: Work[Any], start: int, seconds: int, during: str, meanwhile: Callable[[], None]
) -> None:
    """Let time pass that has no event before its end."""
    _end_quietly(engine, work, start, seconds)
    _update(work, lambda effect: _less_time(effect, seconds))
    _wait(engine, work, seconds, during)
    meanwhile()
    with _event(work, start + seconds):
        work.deadlines_passed += [(start + seconds, effect) for effect in _near_deadlines(engine, work, seconds)]
    _fire_due(engine, work, during, start + seconds)
    with _event(work, start + seconds):
        engine.run_out(work, lambda effect: seconds_left(effect) == 0)


def pass_time(
    engine: Engine[Any],
    work: Work[Any],
    minutes: int,
    recover: Callable[[int], None] = lambda minutes: None,
    during: str = "rest",
    turning_point: Callable[[], int | None] = lambda: None,
    attend: Callable[[], int | None] = lambda: None,
) -> None:
    """Let a rest pass from event to event. `recover` is given the whole minutes between one event and the next.

    `turning_point` gives the minutes until recovery itself may end an effect, which is an event too.
    `attend` gives any care that is due, and returns the seconds until more will be.
    """
    passed = 0
    while passed < minutes * MINUTE and not work.sheet.dead:
        work.scene.budget.spend(len(work.sheet.effects), passed)
        with _event(work, passed):
            next_visit = attend()
        due = next_event(engine, work, during)
        span = minutes * MINUTE - passed
        if next_visit:
            span = min(span, next_visit)
        if due is not None:
            span = min(span, due)
        if turn := turning_point():
            span = min(span, turn * MINUTE - passed % MINUTE)
        whole = (passed + span) // MINUTE - passed // MINUTE
        _pass_span(engine, work, passed, span, during, partial(recover, whole) if whole else lambda: None)
        passed += span


def pace(engine: Engine[Any], work: Work[Any], to: str, rest: str, usual: int | None) -> int | None:
    """Return the seconds that one point of this takes to return in such a rest, or None if it does not return.

    Of several recovery rules the slowest counts, and with none the usual pace does.
    """
    rules = work.sheet.under.recovery(to, (rest,))
    if not all(rule.every for rule in rules):
        return None
    return max((period(engine, work, rule.every) for rule in rules), default=usual)


def next_lowering(engine: Engine[Any], work: Work[Any], rest: str) -> int | None:
    """Return the minutes until an effect that acts on losing a level next loses one."""
    if "lowered" not in work.sheet.under.moments:
        return None
    waits = []
    for held, _, trigger in work.sheet.under.triggers():
        if trigger.on == "lowered" and (seconds := pace(engine, work, held.effect.key, rest, None)):
            waits.append(max(1, seconds // MINUTE - held.effect.progress))
    return min(waits, default=None)


def wear_off(engine: Engine[Any], work: Work[Any], minutes: int, rest: str) -> None:
    """Lower the effects whose levels wear off in such a rest, and carry the odd minutes over."""
    for kind in sorted({effect.key for effect in work.sheet.effects if engine.declared.of(effect).levels}):
        seconds = pace(engine, work, kind, rest, None)
        held = [effect for effect in work.sheet.effects if effect.key == kind]
        if seconds and held:
            progress = min(held[0].progress, (seconds - 1) // MINUTE)  # it may have been made at a slower pace
            levels, odd = divmod((progress + minutes) * MINUTE, seconds)
            work.swap(held[0], replace(held[0], progress=odd // MINUTE))
            engine.lower_to(work, kind, sum(effect.level for effect in held) - levels)
