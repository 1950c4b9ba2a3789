"""A feature can use the clauses of an effect, with the same selectors and facts. docs/effects.md lists the facts."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from rules.doombc import hooks
from rules.doombc.checks import d100
from rules.doombc.contexts import Gaining, Threat
from rules.doombc.damage import soak
from rules.doombc.effects import DECLARED
from rules.doombc.feature import Hook, Number, Question, Rule
from rules.effects.declaration import Selector
from rules.effects.index import HAS, Facts

Words = str | tuple[str, ...]
FactsOf = Callable[[Any], Facts]
Modifiable = hooks.SheetFigure | hooks.TestFigure | hooks.AttackFigure | hooks.BlowFigure
Flag = hooks.SheetFlag | hooks.LineFlag | hooks.ArmourFlag

_FIGURES: dict[Modifiable, tuple[Number[Any], FactsOf]] = {
    **{name: (hook, lambda sheet: ()) for name, hook in hooks.SHEET.items()},
    **{name: (hook, d100.facts) for name, hook in hooks.TEST.items()},
    **{name: (hook, attrgetter("facts")) for name, hook in hooks.ATTACK.items()},
    **{name: (hook, soak.facts) for name, hook in hooks.BLOW.items()},
}
_FLAGS: dict[Flag, Question[Any]] = dict(
    (*hooks.SHEET_FLAG.items(), *hooks.LINE_FLAG.items(), *hooks.ARMOUR_FLAG.items())
)


def _several(words: Words) -> tuple[str, ...]:
    return (words,) if isinstance(words, str) else words


def _selected(rule: Rule, facts_of: FactsOf, of: Words, when: Words, but: Words) -> Rule:
    """Limit a rule to the cases that a selector picks. Odds learn from its `has:` facts what it reads."""
    selector = Selector(of=_several(of), when=_several(when), but=_several(but))
    words = (*selector.of, *selector.when, *selector.but)
    if not words:
        return rule
    hook: Hook[Any] = rule.hook

    def selects(context: object) -> bool:
        return hook.bearer(context).under.selects(selector, None, facts_of(context))

    reads = frozenset(word.removeprefix(HAS) for word in words if word.startswith(HAS))
    return rule._replace(when=selects, reads=reads)


def modifier(
    to: Modifiable,
    amount: int | Callable[[Any], int] | None = None,
    *,
    of: Words = (),
    when: Words = (),
    but: Words = (),
) -> Rule:
    """Add to a figure. Without an amount, the feature's rating is added."""
    hook, facts_of = _FIGURES[to]
    return _selected(hook.add(amount), facts_of, of, when, but)


def roll_rule(rule: hooks.RollRule, *, of: Words = (), when: Words = (), but: Words = ()) -> Rule:
    """Reroll a failed test, take the better of two rolls, or pass without rolling."""
    return _selected(hooks.ROLL[rule].yes(), d100.facts, of, when, but)


def _threat_facts(threat: Threat) -> Facts:
    circumstances = {"bypass": threat.bypass, "from_row": threat.from_row}
    return threat.kind, *DECLARED.tags(threat.kind), *(fact for fact, holds in circumstances.items() if holds)


def immune(*kinds: str, when: Words = (), but: Words = ()) -> Rule:
    """Keep these effects, tags and consequences off the bearer."""
    return _selected(hooks.IMMUNE.yes(), _threat_facts, kinds, when, but)


def halves(*kinds: str) -> Rule:
    """Halve the duration of the effects that have these kinds, tags or causes."""
    return _selected(hooks.HALVES_DURATION.yes(), _threat_facts, kinds, (), ())


def sets_rounds(*kinds: str, to: int) -> Rule:
    """Make the effects of these kinds and tags last this many rounds, when they are gained for some rounds."""
    return _selected(hooks.DURATION.set(to), _threat_facts, kinds, (), ())


def _gaining_facts(gaining: Gaining) -> Facts:
    return gaining.kind, *DECLARED.tags(gaining.kind)


def shrugs_off(*kinds: str, by: Callable[[Gaining, str], bool]) -> Rule:
    """Let the bearer try to avoid the effects of these kinds and tags. `by` makes the try and tells if it succeeds."""
    return _selected(hooks.SHRUGS_OFF.do(by), _gaining_facts, kinds, (), ())


def lifts_bar(action: str, *, of: str) -> Rule:
    """Allow an action that one kind of effect bars."""
    return hooks.LIFTS_BAR.yes(lambda barred: barred.action == action and barred.kind == of)


def flag(name: Flag) -> Rule:
    """Give a sheet, a damage line or a piece of armour a property that the rules ask for by name."""
    return _FLAGS[name].yes()
