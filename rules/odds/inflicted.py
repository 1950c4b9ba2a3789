"""An own effect comes once its strike has landed. Odds follow what it does at once, as play does."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from msgspec.structs import replace

from rules.effects import Effect, inflicting, own
from rules.effects.consequence import OWN_EFFECT, Consequence, walk
from rules.effects.declaration import INSTANT, Declaration
from rules.effects.engine import Engine
from rules.effects.forms import DOSE
from rules.errors import Refusal
from rules.odds.question import Odds, Question
from rules.parsing.text import spelling
from rules.sheet import BaseSheet

S = TypeVar("S", bound=BaseSheet)
_OUTLASTING = "2 rounds"
_ON_FELLING = ("fell_as_now", "fell_too_large", "never_falls")


def _may_be_over(duration: str) -> bool:
    """Only a sum of numbers and dice is sure to be above 0."""
    formula = duration.rpartition(" ")[0]
    return duration == INSTANT or not set(formula) <= set("0123456789d+") or formula.startswith("0")


def _unrolled(duration: str) -> str:
    """A duration that outlasts the attack makes no difference to it, so its dice need not be rolled."""
    return _OUTLASTING if duration and not _may_be_over(duration) else duration


def _without_timers(consequences: Iterable[Consequence]) -> tuple[Consequence, ...]:
    return tuple(replace(each, lasts=_unrolled(each.lasts), then=_without_timers(each.then)) for each in consequences)


def _untimed(declaration: Declaration) -> Declaration:
    triggers = tuple(replace(trigger, then=_without_timers(trigger.then)) for trigger in declaration.triggers)
    return replace(declaration, lasts=_unrolled(declaration.lasts), triggers=triggers)


def left_by(question: Question[Any], line: str) -> list[Effect]:
    """Return the effects that a damage line inflicts, in order."""
    copies = dict(question.inflicts)
    effects = filter(None, (copies.get(spelling(name)) for name in inflicting.names_in(line)))
    return [replace(effect, declared=effect.declared and _untimed(effect.declared)) for effect in effects]


def at_once(engine: Engine[Any], effects: Iterable[Effect]) -> Iterator[Consequence]:
    """Yield each consequence that can follow at once from gaining these effects."""

    def following(declaration: Declaration, effect: Effect, path: tuple[Declaration, ...]) -> Iterator[Consequence]:
        first = [each for trigger in declaration.triggers if trigger.on == "gain" for each in trigger.then]
        for each in walk((*first, *(declaration.afterwards if _may_be_over(declaration.lasts) else ()))):
            yield each
            is_own = each.do == OWN_EFFECT
            left = own.declarations_of(effect)[each.text] if is_own else engine.declared.by_kind.get(each.do)
            if left and left not in path:
                yield from following(left, effect, (*path, left))

    for effect in effects:
        yield from following(engine.declared.of(effect), effect, ())


def _can_be_followed(engine: Engine[Any], effects: Iterable[Effect]) -> bool:
    """Odds count harm, and never healing. A drug or a poison has rules that no hit otherwise meets."""
    return not any(each.do == "heal" or DOSE in engine.declared.tags(each.do) for each in at_once(engine, effects))


def with_inflicted(
    engine: Engine[S], question: Question[S], count: Callable[[Question[S]], Odds], on_any_hit: bool = False
) -> Odds:
    """Count the odds. If the inflicted effects cannot be followed, keep only the chances that they cannot change."""
    if not question.inflicts:
        return count(question)
    try:
        if _can_be_followed(engine, (effect for _, effect in question.inflicts)):
            found = count(question)
            return replace(found, notes=("inflicts", *found.notes))
    except Refusal as refusal:
        if refusal.code != "odds-too-large":
            raise
    found = count(replace(question, inflicts=()))
    sure = ("hit", "land") if on_any_hit else ("hit", "land", "wound")
    chances = {event: chance for event, chance in found.chances.items() if event in sure}
    notes = ("inflicts_unfollowed", *(note for note in found.notes if note not in _ON_FELLING))
    return replace(found, chances=chances, spread={}, hits_to_fell=None, notes=notes)
