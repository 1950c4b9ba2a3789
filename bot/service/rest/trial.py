"""A rest is tried out on copies of the sheets, and cut short for all before a death or a deadline that begins in it."""

import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from bot.service.draft import Draft
from bot.service.preparing import NeedsPreparing
from bot.service.rest.steps import Stop, WouldDie, WouldPassDeadline, deadline_of
from rules import limits
from rules.dice import Dice, Draw, Source
from rules.effects import Effect, deadlines
from rules.effects.steps import EffectActs
from rules.errors import Refusal
from rules.parts import Verdicts
from rules.sheet import BaseSheet
from rules.steps import Step
from rules.time import HOUR, MINUTE
from rules.time.budget import Budget, OverBudget, weight
from rules.time.steps import EventBegins
from rules.work import Scene, Work

_AT_ONCE = 100
"""A rest with no more events than this is worked out in its transaction, while other tables wait."""
_IN_A_REPLAY = 2_000
"""A replay cannot leave its transaction, so it has a limit of its own."""
_SAMPLE = 300
"""Of a rest that looks too eventful, about this many events are tried out before it is refused."""
_MARGIN = 0.8
"""A refusal advises this share of the time that seems to fit, since other dice can bring more events."""


@dataclass(frozen=True)
class Plan:
    """A plan holds all that a rest depends on. Two plans of one request are equal while the table is as it was."""

    party: Sequence[int]
    sheets: Mapping[int, BaseSheet]
    """These are the sheets of the party, of their partners and of the medic."""
    house: Mapping[str, str]
    minutes: int
    despite: Collection[tuple[int, str]]
    known: Sequence[Draw]
    scene: Scene = field(compare=False)
    source: Source = field(compare=False)
    rest: Callable[[Work[Any], int], None] = field(compare=False)
    """This lets one character rest for so many minutes."""
    foresee: Callable[[Work[Any], int], int] = field(compare=False)
    """This tells how many events one character can expect in so many minutes."""
    verdicts: Verdicts[Any] | None = field(compare=False)


@dataclass
class RestTrial:
    """This is what would come of a rest of so many minutes."""

    plan: Plan
    minutes: int
    dice: Dice
    works: dict[int, Work[Any]] = field(default_factory=dict)
    """These are the sheets of those who rest, and of any partners whom their effects reached."""
    stops: dict[int, list[Stop]] = field(default_factory=dict)
    """This would befall these characters in its last minute or, once it is cut short, in the next."""


def _too_eventful(seconds_rested: int, count: int) -> Refusal:
    return Refusal("rest-too-eventful", hours=int(_MARGIN * seconds_rested / count / HOUR))


def _minute(seconds: int) -> int:
    """Return the minute of the rest that a moment lies in, counted from 1."""
    return max(1, (seconds + MINUTE - 1) // MINUTE)


def _last_minute(steps: Sequence[Step]) -> int:
    return _minute(next((step.seconds for step in reversed(steps) if isinstance(step, EventBegins)), 0))


def _last_to_act(steps: Sequence[Step]) -> Effect | None:
    """Return the effect that was acting as the last of these steps was taken."""
    latest = next((step for step in reversed(steps) if isinstance(step, EffectActs | EventBegins)), None)
    return latest.effect if isinstance(latest, EffectActs) else None


def _death(plan: Plan, work: Work[Any]) -> tuple[WouldDie, int] | None:
    """Return how a character died or was mortally wounded, and in which minute."""
    if work.sheet.dead:
        return WouldDie(work.killed_by), _last_minute(work.steps)
    for place, step in enumerate(work.steps):
        if plan.verdicts and plan.verdicts.called_for_by(step):
            before = work.steps[:place]
            return WouldDie(_last_to_act(before), for_verdict=True), _last_minute(before)
    return None


def _stops(plan: Plan, work: Work[Any]) -> Iterator[tuple[Stop, int]]:
    """Yield what a rest must not pass unasked, each with its minute. A running deadline was asked about before it."""
    if death := _death(plan, work):
        yield death
    running = {deadline_of(due.effect) for due in deadlines.pending(plan.sheets[work.who])}
    for seconds, effect in work.deadlines_passed:
        deadline = work.sheet.declarations.of(effect).deadline
        if deadline and deadline_of(effect) not in running:
            yield WouldPassDeadline(effect, deadline.threat), _minute(seconds)


def _try_out(trial: RestTrial, budget: Budget) -> None:
    """Fill in a trial. Once there is a reason to stop, the others need only be followed as far as that minute."""
    plan = trial.plan

    def work_on(character_id: int) -> Work[Any] | None:
        if character_id not in trial.works and character_id in plan.sheets:
            trial.works[character_id] = Work(plan.sheets[character_id], scene, character_id)
        return trial.works.get(character_id)

    scene = replace(plan.scene, dice=trial.dice, work_on=work_on, budget=budget)
    for done, character_id in enumerate(plan.party):
        work = work_on(character_id)
        assert work is not None
        trial.dice.scope = f"character {character_id} "
        try:
            plan.rest(work, trial.minutes)
        except OverBudget as error:
            raise _too_eventful(done * trial.minutes * MINUTE + error.seconds, len(plan.party)) from error
        for stop, minute in _stops(plan, work):
            if minute > trial.minutes or (character_id, stop.cause) in plan.despite:
                continue
            if minute < trial.minutes:
                trial.minutes = minute
                trial.stops.clear()
            trial.stops.setdefault(character_id, []).append(stop)


def _longest_trial(plan: Plan, new_budget: Callable[[], Budget]) -> RestTrial:
    """Return the longest trial that has no death or new deadline but those that the GM has accepted.

    Each try meets the dice of the one before, and the dice that lie beyond the stop stay unused in the result.
    """
    minutes = plan.minutes
    known = plan.known
    stops: dict[int, list[Stop]] = {}
    while minutes:
        trial = RestTrial(plan, minutes, Dice(plan.source, known))
        _try_out(trial, new_budget())
        if not trial.stops:
            trial.stops = stops
            return trial
        stops = trial.stops
        minutes = trial.minutes - 1
        known = [*trial.dice.draws, *trial.dice.unused]
    return RestTrial(plan, 0, Dice(plan.source, known), stops=stops)


def _foreseen(plan: Plan, sheets: Mapping[int, BaseSheet], minutes: int) -> float:
    """Return the part of the budget that these sheets of the party can be expected to use."""
    resting = (sheets[each] for each in plan.party)
    return sum(plan.foresee(Work(sheet, plan.scene), minutes) * weight(len(sheet.effects)) for sheet in resting)


def _refuse_if_hopeless(plan: Plan, budget: Budget) -> None:
    """Refuse a rest that has too many events ahead, unless its beginning brings a death or ends their cause."""
    events = _foreseen(plan, plan.sheets, plan.minutes)
    if events <= budget.limit:
        return
    sample = RestTrial(plan, max(1, int(plan.minutes * _SAMPLE / events)), Dice(plan.source, plan.known))
    _try_out(sample, budget)
    sheets = {character_id: work.sheet for character_id, work in sample.works.items()}
    if any(sheets[each].dead for each in plan.party):
        return
    if budget.events + _foreseen(plan, sheets, plan.minutes - sample.minutes) > budget.limit:
        raise _too_eventful(int(plan.minutes * MINUTE * budget.limit / events), 1)


def _prepare(plan: Plan) -> RestTrial | Refusal:
    """A refusal is handed back, so that it is raised at its table and worded for it."""
    hand_over_the_interpreter = partial(time.sleep, 0)
    new_budget = partial(Budget, limits.REST_EVENTS, hand_over_the_interpreter)
    try:
        _refuse_if_hopeless(plan, new_budget())
        return _longest_trial(plan, new_budget)
    except Refusal as refusal:
        return refusal


def work_out(draft: Draft, plan: Plan) -> RestTrial:
    prepared = draft.prepared
    if isinstance(prepared, Refusal):
        raise prepared
    if isinstance(prepared, RestTrial) and prepared.plan == plan:
        return prepared
    if draft.replayed:
        return _longest_trial(plan, partial(Budget, _IN_A_REPLAY))
    try:
        return _longest_trial(plan, partial(Budget, _AT_ONCE))
    except Refusal as refusal:
        if not isinstance(refusal.__cause__, OverBudget):
            raise
        raise NeedsPreparing(partial(_prepare, plan)) from None
