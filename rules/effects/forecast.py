"""This module tells from its declaration what an effect may yet change, so that no forecast overlooks it."""

from collections.abc import Iterator
from typing import Any

from rules.effects import own
from rules.effects.consequence import OWN_EFFECT, Consequence, walk
from rules.effects.declaration import Declaration
from rules.effects.effect import Effect
from rules.effects.engine import Engine
from rules.steps import Step

WOUNDS = "wounds"
DEATH = "death"
HARM = "harm"
"""This consequence lands a hit. `WOUNDS` also stands for healing."""


class NoForecast(Step, frozen=True, tag="no-forecast"):
    """The time that wounds take to heal depends on what these effects have yet to do."""

    effects: tuple[Effect, ...]


def standing_changes(declaration: Declaration) -> set[str]:
    """Return the figures that an effect changes, or whose return it slows, for as long as it lasts."""
    modified = {to for modifier in declaration.modifiers for to in modifier.to}
    return modified.union(*(rule.to for rule in declaration.recovery))


def _in_a_rest(declaration: Declaration) -> Iterator[Consequence]:
    """A deadline is left out, since a rest does not pass one unasked."""
    for trigger in declaration.periodic:
        yield from trigger.then
    yield from declaration.afterwards


def later_changes(engine: Engine[Any], effect: Effect) -> set[str]:
    """Return all that an effect may change in a rest, by itself or through the effects that it leads to."""
    carried = own.declarations_of(effect)
    found = {DEATH} if effect.fatal else set()
    waiting = list(walk(_in_a_rest(engine.declared.of(effect))))
    seen = set[Declaration]()
    while waiting:
        each = waiting.pop()
        found.add(each.do)
        if kind := engine.kinds.get(each.do):
            found.update(*(each.of if word == "of" else (word,) for word in kind.changes))
        following = carried[each.text] if each.do == OWN_EFFECT else engine.declared.by_kind.get(each.do)
        if following and following not in seen:
            seen.add(following)
            found |= standing_changes(following)
            on_gaining = (first for trigger in following.triggers if trigger.on == "gain" for first in trigger.then)
            waiting += walk((*on_gaining, *_in_a_rest(following)))
    return found
