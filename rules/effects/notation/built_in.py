"""This module turns a built-in effect into the nearest effect that a line can say, for a GM to copy."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from rules.effects.consequence import Consequence
from rules.effects.declaration import INSTANT, NOTHING, Declaration, Modifier, Trigger
from rules.effects.effect import Effect
from rules.effects.index import HAS
from rules.effects.notation.dialect import HEAD_OF, MOMENTS, EffectNotation, as_bonuses, as_modifier
from rules.effects.notation.printing import standard_line
from rules.effects.notation.reading import read_effect
from rules.errors import Refusal

Loss = Literal["bonuses", "bars", "rolls", "ignores", "events", "ending", "levels", "rules"]
_OTHER_KIND: dict[tuple[str, ...], tuple[str, ...]] = {("melee",): ("shot",), ("shot",): ("melee",)}
_ON_GAINING = MOMENTS["at_once"]


class Copy(NamedTuple):
    declaration: Declaration
    left_out: tuple[Loss, ...]


class _Copying:
    """A part of an effect is kept only if its line reads back as that very part."""

    def __init__(self, notation: EffectNotation) -> None:
        self.notation = notation
        self.left_out: list[Loss] = []

    def read_back(self, part: Declaration) -> Declaration | None:
        try:
            return read_effect(self.notation, standard_line(self.notation, part))
        except Refusal:
            return None

    def _keeps(self, part: Declaration, loss: Loss) -> bool:
        kept = self.read_back(part) == part
        if not kept:
            self.left_out.append(loss)
        return kept

    def _as_typed(self, modifier: Modifier) -> Modifier:
        """A line names the characteristics or the kind of attack that count, and makes no rarer exception."""
        but = tuple(fact for fact in modifier.but if fact in self.notation.characteristics.keys)
        if kinds := _OTHER_KIND.get(tuple(fact for fact in modifier.but if (fact,) in _OTHER_KIND)):
            modifier = replace(modifier, of=modifier.of or kinds)
        if len(but) + bool(kinds) < len(modifier.but):
            self.left_out.append("rules")
        named = (name for word in modifier.of for name in self.notation.classes.get(word, (word,)))
        of = tuple(name for name in named if name not in but)
        return replace(modifier, of=of, but=() if of else but)

    def modifiers(self, modifiers: Iterable[Modifier]) -> Iterator[Modifier]:
        """A modifier for each level is given for one level."""
        for modifier in modifiers:
            for bonus in as_bonuses(self._as_typed(modifier)):
                single = replace(as_modifier(bonus), when=modifier.when)
                if single.to == ("tests",) and bonus.only and not self.notation.characteristics.get(bonus.only):
                    single = replace(single, to=single.of, of=())  # a line names a skill by itself
                if self._keeps(Declaration(modifiers=(single,)), "bonuses"):
                    yield single

    def bars(self, actions: Iterable[str]) -> Iterator[str]:
        return (action for action in actions if self._keeps(Declaration(bars=(action,)), "bars"))

    def immunities(self, keys: Iterable[str]) -> Iterator[str]:
        return (key for key in keys if self._keeps(Declaration(immune=(key,)), "ignores"))

    def _test(self, each: Consequence, characteristic: str) -> Iterator[Consequence]:
        """A line says what a failure does, and nothing of a pass or of what helps against this very threat."""
        if each.otherwise or each.badly:
            self.left_out.append("events")
        if each.about or each.do != "test":
            self.left_out.append("rules")
        if then := tuple(self.consequences(each.then)):
            yield Consequence("test", of=(characteristic,), modifier=each.modifier, then=then)

    def consequences(self, consequences: Iterable[Consequence]) -> Iterator[Consequence]:
        for each in consequences:
            if each.do in self.notation.usually_happen:
                yield from self.consequences(each.then)
            elif characteristic := each.of[0] if each.do == "test" else self.notation.tests.get(each.do):
                yield from self._test(each, characteristic)
            elif self._keeps(Declaration(afterwards=(plain := _plain(each),)), "events"):
                yield plain

    def triggers(self, triggers: Iterable[Trigger]) -> Iterator[Trigger]:
        for trigger in triggers:
            is_selective = trigger.of or trigger.when or any(not fact.startswith(HAS) for fact in trigger.but)
            if trigger.but:
                self.left_out.append("rules")
            if is_selective or trigger.shortest or not (trigger.every or trigger.on in HEAD_OF):
                self.left_out.append("events")
            elif then := tuple(self.consequences(trigger.then)):
                plain = Trigger(on=trigger.on, every=trigger.every, then=then)
                if self.read_back(Declaration(triggers=(plain,))):
                    yield plain
                else:
                    self.left_out.append("events")

    def duration(self, lasts: str) -> str:
        return lasts if lasts not in ("", INSTANT) and self._keeps(Declaration(lasts=lasts), "ending") else ""


def _plain(consequence: Consequence) -> Consequence:
    """Give a consequence its duration as a line does, and take off what only labels it."""
    counts = {"rounds": consequence.rounds, "turns": consequence.turns, "hours": consequence.hours}
    lasts = next((f"{count} {unit}" for unit, count in counts.items() if count), consequence.lasts)
    if lasts.startswith("1 "):
        lasts = lasts.removesuffix("s")
    of = () if consequence.do == "harm" and consequence.of == ("torso",) else consequence.of
    return replace(consequence, of=of, rounds="", turns="", hours="", lasts=lasts, cause="", draw="", always=False)


def _without_clause(notation: EffectNotation, kind: str) -> Iterator[Loss]:
    """Yield what the effect has of the things for which a line has no clause at all."""
    original = notation.declared.by_kind[kind]
    if original.rolls:
        yield "rolls"
    if original.ignores or original.discounts or original.halves:
        yield "ignores"
    if original.counters or original.deadline or original.brings:
        yield "events"
    if original.until or original.ended_by or original.recovery:
        yield "ending"
    if original.levels:
        yield "levels"
    ends_another = any(kind in other.ended_by for other in notation.declared.by_kind.values())
    further = (original.tags, original.includes, original.prolongs, original.keeps, original.holds, original.at_zero)
    placed = (original.group, original.counterpart, original.stopped_by, original.needs, original.needs_part)
    if any(further) or any(placed) or original.separate or ends_another or kind in notation.with_further_rules:
        yield "rules"


def as_own_effect(notation: EffectNotation, kind: str) -> Copy | None:
    """Return what a line can say of a built-in effect, or None if that would do nothing."""
    original = notation.declared.by_kind[kind]
    copying = _Copying(notation)
    parts = [held.declaration for held in notation.declared.index((Effect(kind=kind),)).held]
    triggers = [trigger for part in parts for trigger in part.triggers]
    is_instant = original.lasts == INSTANT
    # A medicine whose cure no line can say is not given as its after-effect alone.
    at_once = (each for each in original.afterwards if each.do not in notation.usually_happen)
    if is_instant and any(copying.consequences(at_once)):
        triggers.append(Trigger(on=_ON_GAINING, then=original.afterwards))
    # A level that is a penalty is given with the effect, so the declaration has no figure to copy.
    modifiers = (each for part in parts if not part.level_is_penalty for each in part.modifiers)
    sayable = Declaration(
        modifiers=tuple(copying.modifiers(modifiers)),
        bars=tuple(copying.bars(action for part in parts for action in part.bars)),
        immune=tuple(copying.immunities(key for part in parts for key in part.immune)),
        triggers=tuple(copying.triggers(triggers)),
        afterwards=() if is_instant else tuple(copying.consequences(original.afterwards)),
        lasts=copying.duration(original.lasts),
    )
    if replace(sayable, lasts="", afterwards=()) == NOTHING and not (sayable.lasts and sayable.afterwards):
        return None
    copy = copying.read_back(sayable)
    left_out = dict.fromkeys([*copying.left_out, *_without_clause(notation, kind)])
    return Copy(copy, tuple(sorted(left_out, key=lambda loss: loss == "rules"))) if copy else None
