"""This module finds what is wrong with a declaration, be it built in, typed by a table or read from a file."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules import limits, time
from rules.dice import parse
from rules.effects.consequence import Consequence, walk
from rules.effects.declaration import INSTANT, Declaration
from rules.effects.engine import Engine
from rules.effects.run import names_in, with_figures
from rules.errors import Refusal

_ROLLED = ("DoF", "DoS", "level", "same")


def _formula_faults(formula: str, known: Mapping[str, int]) -> Iterator[str]:
    if any(name not in known for name in names_in(formula)):
        yield formula
        return
    try:
        parse(with_figures(formula, known.__getitem__))
    except Refusal:
        yield formula


def _duration_faults(text: str, known: Mapping[str, int]) -> Iterator[str]:
    try:
        yield from _formula_faults(time.duration(text).formula, known)
    except ValueError:
        yield text


def _is_malformed(each: Consequence, declaration: Declaration) -> bool:
    if each.do == "count":
        return each.of not in [(counter.name,) for counter in declaration.counters]
    if each.do == "roll":
        return not each.amount or any(case.do != "case" or len(case.faces) != 2 for case in each.then)
    needed = {"if": each.of, "test": each.of, "lower": each.of and each.amount, "timer": each.lasts}
    needed |= dict.fromkeys(("lower_to", "raise_to"), needed["lower"])
    return not needed.get(each.do, True)


def faults(engine: Engine[Any], declaration: Declaration, sheet: Any) -> Iterator[str]:
    """Yield each word of a declaration that means nothing in this rule set. The sheet gives the figures' names."""
    declared = engine.declared.by_kind
    counters = [counter.name for counter in declaration.counters]
    known = dict.fromkeys((*engine.figures(sheet), *_ROLLED, *counters, *declaration.figures()), 1)
    consequences = list(walk(declaration.consequences()))
    reminded = [each for outer in consequences if outer.do == "remind" for each in walk(outer.then)]
    periods = [each.every for each in declaration.periodic if each.every not in engine.periods]
    periods += [each.every for each in declaration.recovery if each.every]

    yield from (kind for kind in (*declaration.includes, *declaration.brings) if kind not in (*declared, "scope"))
    periods += [each.shortest for each in declaration.periodic if each.shortest]
    if declaration.counterpart and declaration.counterpart not in declared:
        yield declaration.counterpart
    yield from (each.on or "on" for each in declaration.triggers if bool(each.on) == bool(each.every))
    yield from (str(each.amount) for each in declaration.modifiers if abs(each.amount) > limits.NUMBER)
    if declaration.lasts not in ("", INSTANT):
        yield from _duration_faults(declaration.lasts, known)
    for period in periods:
        found = list(_duration_faults(period, known))
        rolls_dice = not found and parse(with_figures(time.duration(period).formula, known.__getitem__)).pools
        yield from [period] if rolls_dice else found
    if declaration.deadline:
        yield from _duration_faults(declaration.deadline.after, known)
    for counter in declaration.counters:
        yield from _formula_faults(counter.limit, known)
    for each in consequences:
        understood = each.do in engine.kinds or each.do in declared or each.do == "case" or each in reminded
        if not understood or _is_malformed(each, declaration):
            yield each.do
        for formula in filter(None, (each.amount, each.rounds, each.turns, each.hours)):
            yield from _formula_faults(formula, known)
        if each.lasts:
            yield from _duration_faults(each.lasts, known)
