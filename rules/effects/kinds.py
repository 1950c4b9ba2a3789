"""Every rule set has these kinds of consequence, and an `if` can always ask these conditions."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from rules.effects.consequence import Consequence
from rules.effects.deadlines import limit_of
from rules.effects.effect import Effect, anchored
from rules.effects.run import Run
from rules.effects.steps import EffectCounted, EffectReminds
from rules.steps import EffectGained

Act = Callable[[Run[Any], Consequence, str], None]
"""An act carries out a consequence. It is given the run, the consequence and the purpose for its dice."""
Condition = Callable[[Run[Any], str], bool]
"""A condition is given the run and what follows the colon, as in `level:2`."""


class Kind(NamedTuple):
    act: Act
    changes: frozenset[str] = frozenset()
    """Odds are told that the kind may change these effects and figures.

    `of` stands for those that the consequence names.
    """
    reads: frozenset[str] = frozenset()
    """Odds are told that the kind looks at these things that a hit can change."""


def _own(run: Run[Any]) -> Effect:
    assert run.effect is not None, "only an effect has such a consequence"
    return run.effect


def _if(run: Run[Any], each: Consequence, path: str) -> None:
    holds = run.holds(each)
    if holds is None:
        run.remind(each, path)
    else:
        run.run(each.then if holds else each.otherwise, path)


def _roll(run: Run[Any], each: Consequence, path: str) -> None:
    face = run.amount(each.amount, path)
    for case in each.then:
        if case.faces[0] <= face <= case.faces[1]:
            run.run(case.then, path)
            return


def _end(run: Run[Any], each: Consequence, path: str) -> None:
    """End the effects of the kinds or tags named, or else the effect itself."""
    declared = run.engine.declared

    def is_meant(effect: Effect) -> bool:
        if each.of:
            return not {effect.key, *declared.of(effect).tags}.isdisjoint(each.of)
        return effect == run.effect if declared.of(effect).separate else effect.key == _own(run).key

    kept = run.work.sheet.under.kept
    for kind in sorted(kept.intersection(effect.key for effect in run.work.sheet.effects if is_meant(effect))):
        run.engine.lower_to(run.work, kind, 0)
    run.engine.end(run.work, lambda effect: is_meant(effect) and effect.key not in kept)


def _run_out(run: Run[Any], each: Consequence, path: str) -> None:
    """End the effect itself as if its time were up, so that its `afterwards` follow."""
    run.engine.run_out(run.work, lambda effect: effect.key == _own(run).key)


def _end_caused(run: Run[Any], each: Consequence, path: str) -> None:
    run.engine.end(run.work, lambda effect: effect.cause in each.of)


def _lower(run: Run[Any], each: Consequence, path: str) -> None:
    amount = run.amount(each.amount, path)
    for kind in each.of:
        run.engine.lower_to(run.work, kind, run.work.sheet.level(kind) - amount)


def _lower_to(run: Run[Any], each: Consequence, path: str) -> None:
    """Bring a level down to `amount`, unless it is locked. The levels that other effects include cannot fall."""
    level = run.amount(each.amount, path)
    for kind in each.of:
        sheet = run.work.sheet
        if kind not in sheet.under.locked(()):
            for held in sheet.effects:
                if held.key == kind and run.reads_the_sheet(each.amount):
                    run.work.swap(held, replace(held, secret_level=True))
            run.engine.lower_to(run.work, kind, level - (sheet.under.level(kind) - sheet.level(kind)))


def _raise_to(run: Run[Any], each: Consequence, path: str) -> None:
    level = run.amount(each.amount, path)
    secret = run.reads_the_sheet(each.amount)
    for kind in each.of:
        if (missing := level - run.work.sheet.under.level(kind)) > 0:
            run.engine.afflict(run.work, Effect(kind=kind, level=missing, secret_level=secret))


def _timer(run: Run[Any], each: Consequence, path: str) -> None:
    """Set the effect's own timer, as when its duration depends on a test."""
    run.update(anchored(run.lasting(_own(run), each.lasts, path), run.work.scene.now))
    run.work.note(EffectGained(_own(run)))


def _count(run: Run[Any], each: Consequence, path: str) -> None:
    """Add to a counter, and take off `modifier` if that is negative."""
    effect = _own(run)
    (name,) = each.of
    (counter,) = (counter for counter in run.engine.declared.of(effect).counters if counter.name == name)
    limit = effect.count(limit_of(name)) or max(1, run.amount(counter.limit, f"{effect.kind} {name}"))
    added = each.modifier or run.amount(each.amount or "1", path)
    count = max(0, effect.count(name) + added)
    run.update(effect.with_count(limit_of(name), limit).with_count(name, count))
    shown = "shows_count" in run.engine.declared.of(effect).tags
    run.work.note(EffectCounted(_own(run), count, limit, shown, counter=name))
    if effect.count(name) < limit <= count:
        run.run(counter.then, f"{effect.kind} {name}")


def _remind(run: Run[Any], each: Consequence, path: str) -> None:
    if each.text:
        run.work.note(EffectReminds(_own(run), each.text, tells_of_sheet="sheet" in each.about))
    for index, child in enumerate(each.then):
        run.remind(child, f"{path}.{index}")


def _partner(run: Run[Any], each: Consequence, path: str) -> None:
    """Carry out the children on the effect's partner, who must name its bearer too."""
    partner = run.work.other(_own(run).partner)
    if partner is not None and any(effect.partner == run.work.who for effect in partner.sheet.effects):
        theirs = Run(run.engine, partner, run.effect)
        theirs.rolled = run.rolled
        theirs.run(each.then, path)


def _death(run: Run[Any], each: Consequence, path: str) -> None:
    if not run.spared(each):
        run.work.die("ran_out")


_NAMED = frozenset({"of"})
KINDS = {
    "if": Kind(_if),
    "roll": Kind(_roll),
    "end": Kind(_end, changes=_NAMED),
    "run_out": Kind(_run_out),
    "end_caused": Kind(_end_caused),
    "lower": Kind(_lower, changes=_NAMED),
    "lower_to": Kind(_lower_to, changes=_NAMED),
    "raise_to": Kind(_raise_to, changes=_NAMED),
    "timer": Kind(_timer),
    "count": Kind(_count),
    "remind": Kind(_remind),
    "partner": Kind(_partner),
    "death": Kind(_death),
}
CONDITIONS: dict[str, Condition] = {
    "level": lambda run, least: run.work.sheet.under.level(_own(run).key) >= int(least),
    "cause": lambda run, cause: _own(run).cause == cause,
    "form": lambda run, form: _own(run).form == form,
    "in_fight": lambda run, _: run.work.scene.now is not None,
}
