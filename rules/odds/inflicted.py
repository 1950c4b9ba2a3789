"""An own effect comes once its strike has landed, so odds hold unless it then harms or another strike follows."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from rules.effects import Effect, own
from rules.effects.consequence import OWN_EFFECT, leaves, walk
from rules.effects.declaration import INSTANT, Declaration
from rules.effects.engine import Engine
from rules.odds.question import Odds

_ON_FELLING = ("fell_as_now", "fell_too_large", "never_falls")
_HARMLESS_KINDS = ("end", "timer", "remind", "run_out")


def _at_once(engine: Engine[Any], effect: Effect) -> Iterator[str]:
    """Yield each kind of consequence that can follow at once from gaining the effect."""
    carried = own.declarations_of(effect)
    waiting: list[Declaration] = [engine.declared.of(effect)]
    seen = set[Declaration]()
    while waiting:
        declaration = waiting.pop()
        if declaration in seen:
            continue
        seen.add(declaration)
        consequences = [each for trigger in declaration.triggers if trigger.on == "gain" for each in trigger.then]
        if declaration.lasts:  # its duration may come to nothing, which is its end
            consequences += declaration.afterwards if _may_end_at_once(declaration) else ()
        waiting += (carried[each.text] for each in walk(consequences) if each.do == OWN_EFFECT)
        for kind in (*leaves(consequences), *declaration.brings, *declaration.includes):
            if kind in engine.declared.by_kind:
                waiting.append(engine.declared.by_kind[kind])
            elif kind != OWN_EFFECT:
                yield kind


def _may_end_at_once(declaration: Declaration) -> bool:
    """Only a sum of numbers and dice is sure to be above 0."""
    formula = declaration.lasts.rpartition(" ")[0]
    return declaration.lasts == INSTANT or not set(formula) <= set("0123456789d+") or formula.startswith("0")


def with_inflicted(
    engine: Engine[Any], odds: Odds, effects: Sequence[Effect], strikes: int = 1, on_any_hit: bool = False
) -> Odds:
    """Keep only the figures that the inflicted effects cannot change, and say so."""
    if not effects:
        return odds
    notes = [note for note in odds.notes if note not in _ON_FELLING]
    harms = any(kind not in _HARMLESS_KINDS for effect in effects for kind in _at_once(engine, effect))
    if not harms and strikes == 1:
        return replace(odds, hits_to_fell=None, notes=("inflicts", *notes))
    sure = ("hit", "land") if on_any_hit else ("hit", "land", "wound")
    chances = {event: chance for event, chance in odds.chances.items() if event in sure}
    return replace(odds, chances=chances, spread={}, hits_to_fell=None, notes=("inflicts_unfollowed", *notes))
