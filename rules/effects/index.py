"""An index is what a sheet's effects come to together.

It is worked out once for each set of effects, and then only read.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules.effects.declaration import NOTHING, Declaration, Modifier, Recovery, Roll, RollRule, Selector, Trigger
from rules.effects.effect import Effect
from rules.figures import Figure

Facts = tuple[str, ...]
HAS = "has:"
"""With a kind or a tag after it, this is the fact that the bearer has such an effect."""
_ANSWERS_KEPT = 256
_SLEEP = "sleep"


class Held(NamedTuple):
    effect: Effect
    declaration: Declaration
    source: Effect
    """This is the effect on the sheet: this one, or the one that includes it."""

    @property
    def names(self) -> tuple[str, ...]:
        return self.effect.key, *self.declaration.tags


def _own_words(word: str, effect: Effect) -> tuple[str, ...]:
    """Return the facts that a selector's word stands for. A scope may be tied to the effect's body part."""
    if word == "scope":
        return *effect.scope, *(f"{each} {effect.part}" for each in effect.scope)
    return (effect.part,) if word == "part" else (word,)


def _included(held: Held) -> Iterator[str]:
    for word in held.declaration.includes:
        yield from held.effect.scope if word == "scope" else (word,)


def _with_included(effects: tuple[Effect, ...], declared: Mapping[str, Declaration]) -> list[Held]:
    found = [Held(effect, effect.declared or declared.get(effect.key, NOTHING), effect) for effect in effects]
    opened = set[tuple[str, Facts]]()
    for held in found:  # the list grows, since an included effect may include another
        if (held.effect.key, held.effect.scope) not in opened:
            opened.add((held.effect.key, held.effect.scope))
            for kind in _included(held):
                found.append(Held(Effect(kind=kind, level=1), declared.get(kind, NOTHING), held.source))
            if (kind := held.declaration.holds) and (level := held.effect.count(kind)):
                found.append(Held(Effect(kind=kind, level=level), declared.get(kind, NOTHING), held.source))
    return found


class Index:
    def __init__(self, effects: tuple[Effect, ...], declared: Mapping[str, Declaration]) -> None:
        self.held = _with_included(effects, declared)
        self.names = frozenset(name for held in self.held for name in held.names)
        self.ignored = {name: held.source for held in self.held for name in held.declaration.ignores}
        """Each ignored name has the effect that ignores it."""
        self.immune = frozenset(name for held in self.held for name in held.declaration.immune)
        self.kept = frozenset(kind for held in self.held for kind in held.declaration.keeps)
        """The last level of each of these kinds cannot be lost."""
        self._facts = frozenset(HAS + name for name in self.names)
        self._answers: dict[tuple[str, Facts], tuple[Figure, ...]] = {}

        acting = [held for held in self.held if self._acts(held)]
        self._bars: dict[str, list[Effect]] = {}
        self.levels: dict[str, int] = {}
        """This is the summed level of each kind that acts."""
        for held in sorted(acting, key=lambda each: effects.index(each.source)):
            self.levels[held.effect.key] = self.levels.get(held.effect.key, 0) + held.effect.level
            for word in held.declaration.bars:
                for action in _own_words(word, held.effect):
                    self._bars.setdefault(action, []).append(held.source)

        order = {kind: place for place, kind in enumerate(declared) if kind in self.names}
        self._in_order = sorted(self.held, key=lambda held: order.get(held.effect.key, len(declared)))
        """An ignored effect is among these, since rest and sleep still take it away."""
        self.acting = [held for held in self._in_order if self._acts(held)]
        self._rolls = [(held, rule) for held in self.acting for rule in held.declaration.rolls]
        self.roll_rules = {rule.rule for _, rule in self._rolls}
        self.moments = frozenset(
            trigger.on for held in self.held for trigger in held.declaration.triggers if self._fires(held, trigger)
        )
        self._given = [(effect, bonus) for effect in effects for bonus in effect.gives]
        discounts = (each for held in acting for each in held.declaration.discounts)
        discounted = {kind for kind, up_to in discounts if self.level(kind) <= up_to}
        counting = (held for held in self.acting if held.effect.key not in discounted)
        self._modifiers = [(held, each) for held in counting for each in held.declaration.modifiers]
        self.subjects = {bonus.to for _, bonus in self._given} | {to for _, each in self._modifiers for to in each.to}
        """Some effect here changes each of these figures."""

    def _acts(self, held: Held) -> bool:
        return not self.ignored or self.ignored.keys().isdisjoint(held.names)

    def _fires(self, held: Held, trigger: Trigger) -> bool:
        return trigger.on == _SLEEP or self._acts(held)

    def has(self, *names: str) -> bool:
        """Tell whether any effect is of one of these kinds or has one of these tags."""
        return not self.names.isdisjoint(names)

    def having(self, *names: str) -> list[Effect]:
        """Return the effects on the sheet that are of these kinds, have these tags, or include one that does."""
        if self.names.isdisjoint(names):
            return []
        return list(dict.fromkeys(held.source for held in self.held if not set(names).isdisjoint(held.names)))

    def level(self, kind: str) -> int:
        """Return the summed level of a kind, with the levels that other effects include."""
        return sum(held.effect.level for held in self.held if held.effect.key == kind)

    def selects(self, selector: Selector, effect: Effect | None, facts: Facts) -> bool:
        """Tell whether a clause counts in this case. The clause of a talent or a quality belongs to no effect."""
        known = self._facts.union(facts)
        if not known.issuperset(selector.when) or not known.isdisjoint(selector.but):
            return False
        if effect is None:
            return not selector.of or not known.isdisjoint(selector.of)
        return not selector.of or any(fact in known for word in selector.of for fact in _own_words(word, effect))

    def bar(self, *actions: str) -> Effect | None:
        """Return the effect that bars the first of these actions that is barred."""
        for action in actions:
            if action in self._bars:
                return self._bars[action][0]
        return None

    def barring(self, action: str) -> list[Effect]:
        """Return every effect that bars this action, for a talent that lifts only some of the bars."""
        return self._bars.get(action, [])

    def figures(self, to: str, facts: Facts = ()) -> tuple[Figure, ...]:
        """Return what each effect adds to this figure in this case."""
        if to not in self.subjects:
            return ()
        answer = self._answers.get((to, facts))
        if answer is None:
            answer = (*self._given_figures(to, facts), *self._declared_figures(to, facts))
            if len(self._answers) < _ANSWERS_KEPT:
                self._answers[to, facts] = answer
        return answer

    def _given_figures(self, to: str, facts: Facts) -> Iterator[Figure]:
        for effect, bonus in self._given:
            if bonus.counts(to, facts):
                yield Figure(effect.kind, bonus.amount, own_words=effect.own_words)

    def _declared_figures(self, to: str, facts: Facts) -> Iterator[Figure]:
        """A modifier counts once however many copies of its effect there are, but their levels add up."""
        amounts: dict[tuple[str, bool], int] = {}
        counted = set[tuple[str, Modifier]]()
        for held, modifier in self._modifiers:
            effect = held.effect
            if to not in modifier.to or not self.selects(modifier, effect, facts):
                continue
            if modifier.per_level or (effect.key, modifier) not in counted:
                counted.add((effect.key, modifier))
                name = (modifier.name, False) if modifier.name else (effect.kind, effect.own_words)
                amounts[name] = amounts.get(name, 0) + modifier.amount * (effect.level if modifier.per_level else 1)
        for (reason, own_words), amount in amounts.items():
            if amount:
                yield Figure(reason, amount, own_words=own_words)

    def roll_rule(self, rule: Roll, facts: Facts, roll: int | None = None) -> Effect | None:
        """Return the first effect that has this rule for such a test. A `fail` rule is asked about one roll."""
        for held, each in self._rolls:
            reached = each.rule == rule and (roll is None or roll >= _lowest(held.effect, each))
            if reached and self.selects(each, held.effect, facts):
                return held.source
        return None

    @property
    def failing_from(self) -> frozenset[int]:
        """From each of these rolls up, some test fails whatever its target is."""
        return frozenset(_lowest(held.effect, each) for held, each in self._rolls if each.rule == "fail")

    def triggers(self) -> Iterator[tuple[Held, int, Trigger]]:
        """Yield each trigger with its place in the declaration, once for a kind unless its copies are separate."""
        seen = set[str]()
        for held in self._in_order:
            if held.effect.key not in seen or held.declaration.separate:
                seen.add(held.effect.key)
                for place, trigger in enumerate(held.declaration.triggers):
                    if self._fires(held, trigger):
                        yield held, place, trigger

    def recovery(self, to: str, facts: Facts) -> list[Recovery]:
        """Return the recovery rules that hold for this in such a rest."""
        return [
            rule
            for held in self._in_order
            for rule in held.declaration.recovery
            if to in rule.to and self.selects(rule, held.effect, facts)
        ]

    def recovery_blocker(self, to: str, facts: Facts) -> Effect | None:
        """Return the first effect that keeps this from returning at all in such a rest."""
        for held in self._in_order:
            for rule in held.declaration.recovery:
                if to in rule.to and not rule.every and self.selects(rule, held.effect, facts):
                    return held.source
        return None

    def locked(self, facts: Facts) -> list[str]:
        """Return what does not return at all in such a rest."""
        named = (to for held in self._in_order for rule in held.declaration.recovery for to in rule.to)
        return [to for to in named if not all(rule.every for rule in self.recovery(to, facts))]


def _lowest(effect: Effect, rule: RollRule) -> int:
    return effect.level if rule.lowest == "level" else rule.lowest
