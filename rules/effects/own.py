"""A table's own effect comes onto a sheet with a copy of what it does, and of every own effect that it leads to."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from rules.effects.consequence import OWN_EFFECT, Consequence, walk
from rules.effects.declaration import Declaration
from rules.effects.effect import Effect
from rules.effects.run import Run
from rules.effects.steps import EffectKeptOff
from rules.work import Work


def named_in(declaration: Declaration) -> Iterator[str]:
    """Yield the name of an own effect for each place where the declaration leads to one."""
    return (each.text for each in walk(declaration.consequences()) if each.do == OWN_EFFECT)


def copy_of(name: str, declaration_of: Callable[[str], Declaration]) -> Effect:
    """Make the effect of this name, which then needs nothing more from the library."""
    declaration = declaration_of(name)
    further: dict[str, Declaration] = {}
    waiting = list(named_in(declaration))
    while waiting:
        following = waiting.pop(0)
        if following not in further:
            further[following] = declaration_of(following)
            waiting += named_in(further[following])
    return Effect(kind=name, own_words=True, declared=declaration, leads_to=tuple(further.items()))


def declarations_of(effect: Effect) -> Mapping[str, Declaration]:
    """Return, by name, all the declarations that an effect carries."""
    return dict(effect.leads_to) | ({effect.kind: effect.declared} if effect.declared else {})


def is_replaced_by(held: Effect, new: Effect) -> bool:
    """A sheet holds an own effect once. An equal copy without a timer stays, so that its periods run on."""
    return held.key == new.key and (held.timed or replace(held, progress=0, counts=()) != new)


def afflict(run: Run[Any], effect: Effect) -> None:
    """Add an own effect, unless another effect makes its bearer immune to it."""
    work: Work[Any] = run.work
    if effect.key in work.sheet.under.immune:
        work.note(EffectKeptOff(effect.kind))
    else:
        run.engine.afflict(work, effect)


def impose_next(run: Run[Any], each: Consequence, path: str) -> None:
    """Leave the own effect that a consequence names, unless its duration comes to nothing."""
    assert run.effect is not None, "only an effect leads to an own effect"
    effect = copy_of(each.text, dict(run.effect.leads_to).__getitem__)
    if each.lasts:
        effect = run.lasting(effect, each.lasts, path)
        if not (effect.rounds or effect.minutes or effect.turns):
            return
    afflict(run, effect)
