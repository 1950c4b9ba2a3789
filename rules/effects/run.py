"""A run carries out a list of consequences on one sheet."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Generic

from msgspec.structs import replace

from rules import limits, time
from rules.dice import parse, roll
from rules.dice.source import PERCENTILE
from rules.effects.consequence import Consequence
from rules.effects.effect import Effect
from rules.effects.index import HAS
from rules.sheet import S
from rules.work import Work

if TYPE_CHECKING:
    from rules.effects.engine import Engine

_NAME = re.compile(r"\((?P<count>[A-Za-z.]+)\)(?=d[0-9])|(?<!\w)(?P<name>[A-Za-z][A-Za-z._]*)(?![\w.])")
"""This pattern finds a name in a formula. In brackets before a die, as in `(DoF)d10`, it is the number of dice."""


def names_in(formula: str) -> list[str]:
    return [found["count"] or found["name"] for found in _NAME.finditer(formula)]


def with_figures(formula: str, value_of: Callable[[str], int]) -> str:
    """Put the figures in place of the names in a formula."""

    def figure(found: re.Match[str]) -> str:
        if found["count"]:
            return str(max(1, min(limits.DICE, value_of(found["count"]))))
        value = value_of(found["name"])
        return str(value) if value >= 0 else f"({value})"

    return _NAME.sub(figure, formula)


class Run(Generic[S]):
    """Each die's purpose is its place in the list, so that leaving one consequence out leaves the others' dice."""

    def __init__(self, engine: Engine[S], work: Work[S], effect: Effect | None = None) -> None:
        self.engine = engine
        self.work = work
        self.effect = effect
        """This is the effect whose consequences these are. A critical row has none."""
        self.location = effect.part if effect else ""
        self.rolled = {"DoF": 0, "DoS": 0}
        """Later formulas may name these figures, such as `DoF`."""
        self.past_death = False
        """The run goes on even if the character is dead."""

    def run(self, consequences: Iterable[Consequence], path: str) -> None:
        for index, consequence in enumerate(consequences):
            self.carry_out(consequence, consequence.draw or f"{path}.{index}")

    def carry_out(self, each: Consequence, path: str) -> None:
        if self.past_death or not self.work.sheet.dead:
            self.dispatch(each, path)

    def dispatch(self, each: Consequence, path: str) -> None:
        if kind := self.engine.kinds.get(each.do):
            kind.act(self, each, path)
        elif each.do in self.engine.declared.by_kind:
            self.inflict(each, path)
        else:
            self.remind(each, path)

    def inflict(self, each: Consequence, path: str) -> None:
        """Leave the effect that a consequence names, unless its level or its duration comes to nothing."""
        effect = self.effect_of(each, path)
        timed = each.rounds or each.hours or each.lasts
        if timed and not (effect.rounds or effect.minutes or effect.turns is not None) and each.rounds != "0":
            return
        if each.amount and not effect.level:
            return
        if each.always:
            self.engine.impose(self.work, effect)
        else:
            self.engine.afflict(self.work, effect)
        self.engine.bring_along(self.work, effect)

    def spared(self, each: Consequence) -> bool:
        """Tell whether an immunity stops a consequence that is no effect, and note it if so."""
        return not each.always and self.engine.spares(self.work, each.do)

    def remind(self, each: Consequence, path: str) -> None:
        """Tell the GM of a consequence that the bot cannot carry out."""
        self.engine.remind(self.work, self.rolled_ahead(each, path))

    def rolled_ahead(self, each: Consequence, path: str) -> Consequence:
        dice = self.work.dice
        return replace(
            each,
            amount=str(roll(parse(self.formula(each.amount)), dice, path).total) if each.amount else "",
            faces=(dice.roll(PERCENTILE, path),) if each.do == "chance" else (),
            then=tuple(self.rolled_ahead(child, f"{path}.{index}") for index, child in enumerate(each.then)),
        )

    def holds(self, each: Consequence) -> bool | None:
        """Tell whether the condition of an `if` holds. None means that only the GM can say."""
        condition = each.of[0]
        if condition.startswith(HAS):
            return self.work.sheet.under.has(condition.removeprefix(HAS))
        name, _, argument = condition.partition(":")
        ask = self.engine.conditions.get(name)
        return ask(self, argument) if ask else None

    def _value(self, name: str) -> int:
        if name in self.rolled:
            return self.rolled[name]
        if self.effect and name == "level":
            return self.effect.level
        if self.effect and any(counter.name == name for counter in self.engine.declared.of(self.effect).counters):
            return self.effect.count(name)
        if self.effect and name in (terms := self.engine.declared.of(self.effect).figures(self.effect.terms)):
            return terms[name]
        return self.engine.figures(self.work.sheet)[name]

    def formula(self, text: str) -> str:
        return with_figures(text, self._value)

    def amount(self, text: str, purpose: str) -> int:
        """Work out a formula, rolling its dice in the open. The result is never below 0."""
        if text in self.rolled:
            return self.rolled[text]
        formula = self.formula(text)
        expression = parse(formula)
        if expression.pools:
            return self.work.amount(formula, purpose)
        return max(0, roll(expression, self.work.dice, purpose).total)

    def reads_the_sheet(self, formula: str) -> bool:
        return any(name not in self.rolled and name != "level" for name in names_in(formula))

    def lasting(self, effect: Effect, duration: str, purpose: str) -> Effect:
        """Give an effect a new timer of this duration."""
        formula, unit = time.duration(duration)
        count = self.amount(formula, purpose)
        effect = replace(effect.with_count("seconds", 0), rounds=None, ends=None, turns=None, minutes=None)
        if self.reads_the_sheet(formula):
            effect = replace(effect, secret_timer=True)
        if unit == "turn":
            return replace(effect, turns=count)
        if unit == "round":
            return replace(effect, rounds=count)
        return replace(effect, minutes=count * time.SECONDS_IN[unit] // time.MINUTE)

    def effect_of(self, each: Consequence, path: str) -> Effect:
        """Make the effect that a consequence leaves, rolling its level and its duration."""
        if each.rounds:
            self.rolled["same"] = self.amount(each.rounds, path)
        declaration = self.engine.declared.by_kind[each.do]
        placed = "on_limb" in declaration.tags or "this_arm" in each.of or declaration.needs_part
        effect = Effect(
            kind=each.do,
            level=self.amount(each.amount, path) if each.amount else each.modifier,
            part=self.location if placed else "",
            scope=each.of,
            cause=each.cause,
            rounds=self.rolled["same"] if each.rounds else None,
            turns=self.amount(each.turns, path) if each.turns else None,
            minutes=self.amount(each.hours, path) * time.HOUR // time.MINUTE if each.hours else None,
            until=each.until,
        )
        return self.lasting(effect, each.lasts, path) if each.lasts else effect

    def update(self, changed: Effect) -> None:
        """Change the effect whose consequences these are, if it is still on the sheet."""
        if self.effect and self.effect in self.work.sheet.effects:
            self.work.swap(self.effect, changed)
        self.effect = changed
