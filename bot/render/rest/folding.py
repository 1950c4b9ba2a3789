"""A character's rest is split into events, and those that repeat are folded into one.

A rule set's renderer registers which of its steps are rolls, which name what is acting, and which move a figure.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import singledispatch
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from bot.service.attacks.steps import HitsSummed
from rules.effects.steps import EffectActs, EffectCounted
from rules.errors import Term
from rules.steps import DiceRolled, EffectEnded, EffectGained, Step
from rules.time.steps import EventBegins, EventEnds

UNTOLD: set[str] = set()
"""These effects only keep a rule's time, so their coming and going is left to Details."""


class Movement(NamedTuple):
    """A step has moved a figure. Its name is a term, or text that is the same in every language."""

    name: Term | str
    before: int
    after: int
    maximum: int | None = None


@singledispatch
def movements(step: Step) -> list[Movement]:
    return []


@singledispatch
def actor(step: Step) -> str:
    """Return the key of the effect whose action this step announces, if it does."""
    return ""


@singledispatch
def subject(step: Step) -> Hashable:
    """Return what a step is about. Of steps with one subject the last is told. A roll or a movement has none."""
    return repr(step)


@actor.register
def _(step: EffectActs) -> str:
    return step.effect.key


@subject.register
def _(step: DiceRolled | HitsSummed) -> Hashable:
    return None


@subject.register
def _(step: EffectGained | EffectEnded | EffectCounted) -> Hashable:
    return None if step.effect.key in UNTOLD else (type(step), step.effect.key, step.effect.part)


@dataclass
class Event:
    """This is what one effect did at one moment, or what it did alike at several. Recovery has no time."""

    first: int | None
    last: int | None
    heading: Step | None = None
    count: int = 1
    changes: dict[Term | str, int] = field(default_factory=dict)
    """Each figure that it moved has the sum of its changes here."""
    steps: dict[Hashable, Step] = field(default_factory=dict)

    def add(self, step: Step) -> None:
        for moved in movements(step):
            if moved.after != moved.before:
                self._move(moved.name, moved.after - moved.before)
        if isinstance(step, EffectEnded):  # which names the count that has ended it
            self.steps.pop((EffectCounted, step.effect.key, step.effect.part), None)
        if (key := subject(step)) is not None:
            if isinstance(step, EffectGained) and self.first is None:  # so that it stands after an earlier end
                self.steps.pop(key, None)
            self.steps[key] = step

    def _move(self, name: Term | str, change: int) -> None:
        self.changes[name] = self.changes.get(name, 0) + change

    def repeat(self, later: "Event") -> None:
        self.last = later.last
        self.count += 1
        for name, change in later.changes.items():
            self._move(name, change)
        for step in later.steps.values():
            self.add(step)

    @property
    def kind(self) -> Hashable:
        """Events are alike if the same effect changed the same things. All recovery is alike."""
        heading = actor(self.heading) if self.heading else ""
        return heading if self.first is None else (heading, frozenset(self.changes), frozenset(self.steps))

    @property
    def only_counts(self) -> bool:
        """It only moves a count or a level, whose last figure says more than the number of times."""
        return not (self.heading or self.changes) and all(map(_is_a_count, self.steps.values()))

    def only_ends(self, effect: str) -> bool:
        ended = [step.effect.key for step in self.steps.values() if isinstance(step, EffectEnded)]
        return ended == [effect] and len(self.steps) == 1 and not self.changes

    def hands_over_to(self, effect: str) -> bool:
        """Say whether this event is only the end of the effect that now acts, which is then told with it."""
        return self.only_ends(effect) and not self.heading


def _is_a_count(step: Step) -> bool:
    return isinstance(step, EffectCounted) or (isinstance(step, EffectGained) and step.effect.level > 0)


def _split(steps: Iterable[Step]) -> Iterator[Event]:
    event = Event(None, None)
    for step in steps:
        if isinstance(step, EventBegins | EventEnds):
            yield event
            seconds = step.seconds if isinstance(step, EventBegins) else None
            event = Event(seconds, seconds)
        elif not (acting := actor(step)):
            event.add(step)
        elif not event.hands_over_to(acting):
            yield event
            event = Event(event.first, event.first, step)
    yield event


def _drop_passing_levels(events: list[Event]) -> None:
    """An effect that wears off in stages ends at a level that was never told, so its end is told without one."""
    lowered: set[str] = set()
    for event in events:
        for key, step in event.steps.items():
            if isinstance(step, EffectGained) and event.first is None:
                lowered.add(step.effect.key)
            elif isinstance(step, EffectEnded) and step.effect.key in lowered:
                event.steps[key] = replace(step, effect=replace(step.effect, level=0))


def _drop_outdated_gains(events: list[Event]) -> None:
    """What has no time is told as the outcome, so a gain there must not be one that has ended or changed since."""
    met: set[tuple[str, str]] = set()
    for event in reversed(events):
        for key, step in reversed(list(event.steps.items())):
            if isinstance(step, EffectGained | EffectEnded):
                effect = (step.effect.key, step.effect.part)
                if effect in met and event.first is None and isinstance(step, EffectGained):
                    del event.steps[key]
                met.add(effect)


def _turning_points(events: list[Event]) -> set[int]:
    """Return the places of the events that nothing is folded across, since what follows must be read after them.

    They are those that happen once, and the last word on an effect that both comes and goes.
    """
    timed = {place: event for place, event in enumerate(events) if event.first is not None}
    times = Counter(event.kind for event in timed.values())
    last: dict[tuple[str, str], dict[type, int]] = {}
    for place, event in timed.items():
        for step in event.steps.values():
            if isinstance(step, EffectGained | EffectEnded):
                last.setdefault((step.effect.key, step.effect.part), {})[type(step)] = place
    once = {place for place, event in timed.items() if times[event.kind] == 1}
    return once | {max(places.values()) for places in last.values() if len(set(places.values())) > 1}


def _folded(events: list[Event]) -> Iterator[Event]:
    turning_points = _turning_points(events)
    alike: dict[Hashable, Event] = {}
    for place, event in enumerate(events):
        if place in turning_points:
            alike = {kind: earlier for kind, earlier in alike.items() if earlier.first is None}
            yield event
        elif event.kind in alike:
            alike[event.kind].repeat(event)
        else:
            alike[event.kind] = event
            yield event


def events_of(steps: Iterable[Step]) -> list[Event]:
    """Return the events that changed something, in the order in which each first came."""
    events = list(_split(steps))
    _drop_passing_levels(events)
    _drop_outdated_gains(events)
    for event in events:
        if event.heading and event.only_ends(actor(event.heading)):
            event.heading = None
    return list(_folded([event for event in events if event.changes or event.steps]))


def outcome_of(steps: Iterable[Step]) -> list[Movement]:
    """Return how each figure has moved from the start of the rest to its end."""
    whole: dict[Term | str, Movement] = {}
    for moved in chain.from_iterable(map(movements, steps)):
        whole[moved.name] = moved._replace(before=whole.get(moved.name, moved).before)
    return [moved for moved in whole.values() if moved.after != moved.before]
