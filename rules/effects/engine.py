"""The engine gains and ends effects, and fires their triggers.

A rule set extends this with its own immunities and steps.
"""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from typing import Generic

from msgspec.structs import replace

from rules import limits, time
from rules.effects import kinds, own
from rules.effects.consequence import OWN_EFFECT, Consequence
from rules.effects.deadlines import DEADLINE, limit_of
from rules.effects.declaration import INSTANT, Trigger
from rules.effects.declarations import Declarations
from rules.effects.effect import Effect
from rules.effects.kinds import Act, Condition, Kind
from rules.effects.run import Run
from rules.effects.steps import EffectActs
from rules.sheet import S
from rules.steps import EffectGained
from rules.work import Work


class Engine(Generic[S]):
    def __init__(self, declared: Declarations, figures: Callable[[S], Mapping[str, int]]) -> None:
        self.declared = declared
        self.figures = figures
        """This gives the figures of a sheet that a formula may name."""
        self.kinds = kinds.KINDS | {OWN_EFFECT: Kind(own.impose_next)}
        self.conditions = dict(kinds.CONDITIONS)
        self.periods: dict[str, Callable[[S, Effect], int | None]] = {}
        """Each gives the seconds of a period that no formula can say, or None while its time does not run."""

    # Registering

    def consequence(self, name: str, *, changes: Iterable[str] = (), reads: Iterable[str] = ()) -> Callable[[Act], Act]:
        """Register the decorated function as a kind of consequence. `Kind` explains `changes` and `reads`."""

        def register(act: Act) -> Act:
            if self.kinds.get(name) != kinds.KINDS.get(name):
                raise ValueError(f"{name} is registered twice")
            self.kinds[name] = Kind(act, frozenset(changes), frozenset(reads))
            return act

        return register

    def condition(self, name: str) -> Callable[[Condition], Condition]:
        """Register the decorated function as a condition that an `if` can ask."""

        def register(ask: Condition) -> Condition:
            self.conditions[name] = ask
            return ask

        return register

    # What a rule set may do its own way

    def spares(self, work: Work[S], kind: str) -> bool:
        """Tell whether the character cannot gain this effect or suffer this consequence."""
        return not work.sheet.under.immune.isdisjoint((kind, *self.declared.tags(kind)))

    def afflict(self, work: Work[S], effect: Effect) -> None:
        """Add an effect unless the character is dead or immune to it."""
        if not work.sheet.dead and not self.spares(work, effect.key):
            self.impose(work, self.shortened(work, effect))

    def is_halved(self, work: Work[S], effect: Effect) -> Iterator[bool]:
        """Yield, for each thing that might halve the duration of an effect that is being gained, whether it does."""
        names = {effect.key, effect.cause, *self.declared.of(effect).tags}
        for held in work.sheet.under.acting:
            yield not names.isdisjoint(held.declaration.halves)

    def shortened(self, work: Work[S], effect: Effect) -> Effect:
        """Return an effect with the duration that it has on this character."""
        for _ in filter(None, self.is_halved(work, effect) if effect.rounds or effect.minutes else ()):
            rounds = effect.rounds and (effect.rounds + 1) // 2
            minutes = effect.minutes and (effect.minutes + 1) // 2
            effect = replace(effect, rounds=rounds, minutes=minutes)
        return effect

    def announce(self, work: Work[S], effect: Effect) -> None:
        work.note(EffectActs(effect))

    def remind(self, work: Work[S], consequence: Consequence) -> None:
        raise LookupError(f"this rule set has no consequence {consequence.do}")

    # Gaining

    def impose(self, work: Work[S], effect: Effect) -> None:
        """Add an effect whatever the character is immune to, as a GM may."""
        declaration = self.declared.of(effect)
        rolls_duration = bool(declaration.lasts) and not effect.timed
        if declaration.lasts == INSTANT and rolls_duration and not declaration.triggers:
            work.note(EffectGained(effect))
            self.carry_out(work, effect, declaration.afterwards, f"{effect.kind} afterwards", announced=False)
            return
        if declaration.lasts and not (declaration.separate or declaration.levels):
            # A second dose restarts the first, so that there is one after-effect.
            work.change(effects=tuple(held for held in work.sheet.effects if held.key != effect.key))
        elif effect.declared and not (declaration.separate or declaration.levels):
            work.change(effects=tuple(held for held in work.sheet.effects if not own.is_replaced_by(held, effect)))
        effect = self._completed(work, effect)
        if declaration.group:
            self.end(work, lambda held: self.declared.of(held).group == declaration.group and held.key != effect.key)
        effect = work.gain(effect)
        self._fire_own(work, effect, "gain")
        if work.sheet.effects != (effect,):
            names = self.declared.names(effect)
            self.end(work, lambda held: not names.isdisjoint(self.declared.enders(held)))
        if rolls_duration and not (effect.rounds or effect.minutes or effect.turns is not None):
            self.run_out(work, lambda held: held.key == effect.key and not (held.rounds or held.minutes or held.turns))

    def _completed(self, work: Work[S], effect: Effect) -> Effect:
        """Fill in what the declaration gives an effect that was not told otherwise."""
        declaration = self.declared.of(effect)
        run = Run(self, work, effect)
        if declaration.lasts not in ("", INSTANT) and not effect.timed:
            effect = self.shortened(work, run.lasting(effect, declaration.lasts, f"{effect.kind} lasts"))
        if declaration.until and not (effect.timed or effect.until):
            effect = replace(effect, until=declaration.until)
        if declaration.scopes and not effect.scope:
            scope = (word for part, word in declaration.scopes if part == "any" or effect.part.endswith(part))
            effect = replace(effect, scope=tuple(scope))
        return self.with_clocks(work, effect)

    def with_clocks(self, work: Work[S], effect: Effect) -> Effect:
        """Fix an effect's deadline and the limits of its counters by the sheet as it is now."""
        declaration = self.declared.of(effect)
        run = Run(self, work, effect)
        if declaration.deadline:
            if effect.timed or effect.until == "permanent":
                return effect
            formula, unit = time.duration(declaration.deadline.after)
            count = max(1, run.amount(formula, f"{effect.kind} deadline"))
            effect = effect.with_count(DEADLINE, count * time.SECONDS_IN[unit])
        for counter in declaration.counters:
            limit = max(1, run.amount(counter.limit, f"{effect.kind} {counter.name}"))
            effect = effect.with_count(limit_of(counter.name), limit)
        return effect

    def bring_along(self, work: Work[S], effect: Effect) -> None:
        """Add what an effect that has just been gained brings with it."""
        for kind in self.declared.of(effect).brings if work.sheet.under.has(effect.key) else ():
            self.afflict(work, Effect(kind=kind))

    def link(self, first: Work[S], effect: Effect, second: Work[S]) -> None:
        """Give the first character an effect and the second its counterpart, each naming the other as partner."""
        counterpart = self.declared.of(effect).counterpart
        assert counterpart, "both sides hold a link, so that either can end it"
        self.impose(first, replace(effect, partner=second.who))
        self.impose(second, Effect(kind=counterpart, partner=first.who))

    # Ending

    def end(self, work: Work[S], which: Callable[[Effect], bool]) -> list[Effect]:
        """End these effects before their time, so without their `afterwards`."""
        ended = work.end(which)
        self.after_ending(work, ended)
        return ended

    def run_out(self, work: Work[S], which: Callable[[Effect], bool]) -> None:
        """End these effects because their time is up."""
        ended = work.end(which)
        if fatal := next((effect for effect in ended if effect.fatal), None):
            work.killed_by = work.killed_by or fatal
            work.die("ran_out")
        self.after_ending(work, ended)
        for effect in ended:
            if afterwards := self.declared.of(effect).afterwards:
                self.carry_out(work, effect, afterwards, f"{effect.kind} afterwards")

    def after_ending(self, work: Work[S], ended: Sequence[Effect]) -> None:
        for effect in ended:
            self._fire_own(work, effect, "end")
            self._end_counterpart(work, effect)

    def _end_counterpart(self, work: Work[S], effect: Effect) -> None:
        counterpart = self.declared.of(effect).counterpart
        partner = work.other(effect.partner) if counterpart else None
        if partner is not None:
            self.end(partner, lambda held: held.key == counterpart and held.partner == work.who)

    def end_these(self, work: Work[S], effects: Container[Effect]) -> None:
        self.end(work, lambda effect: effect in effects)

    def end_caused_by(self, work: Work[S], cause: str) -> None:
        self.end(work, lambda effect: effect.cause == cause)

    def lower_to(self, work: Work[S], kind: str, level: int) -> None:
        """Bring an effect that has levels down to this level, unless it is lower already."""
        held = [effect for effect in work.sheet.effects if effect.key == kind]
        if kind in work.sheet.under.kept:
            level = max(1, level)
        if level <= 0:
            self.end(work, lambda effect: effect.key == kind)
        elif level < sum(effect.level for effect in held):
            work.change(effects=tuple(effect for effect in work.sheet.effects if effect.key != kind))
            self._fire_own(work, work.gain(replace(held[0], level=level)), "lowered")

    def unlink(self, work: Work[S]) -> None:
        """End a character's links on both sides, as it dies, leaves the fight or is deleted."""
        self.end(work, lambda effect: effect.partner is not None)

    def leave_fight(self, work: Work[S]) -> None:
        self.fire(work, "fight_end")
        self.end(work, lambda effect: effect.until in ("fight_ends", "round_ends"))
        self.unlink(work)

    # Triggers

    def fire(self, work: Work[S], moment: str, *facts: str) -> None:
        """Let every effect that waits for this moment act."""
        if moment not in work.sheet.under.moments:
            return
        latest: dict[Effect, Effect] = {}
        for held, place, trigger in list(work.sheet.under.triggers()):
            source = latest.get(held.source, held.source)
            if trigger.on != moment or work.sheet.dead or not self._still_held(work, source):
                continue
            if not work.sheet.under.selects(trigger, held.effect, facts):
                continue
            if held.effect is held.source:
                latest[held.source] = self.pull(work, source, place, trigger)
            else:
                self.pull(work, held.effect, place, trigger)

    def _still_held(self, work: Work[S], effect: Effect) -> bool:
        return effect in work.sheet.effects if self.declared.of(effect).separate else work.sheet.under.has(effect.key)

    def _fire_own(self, work: Work[S], effect: Effect, moment: str) -> None:
        """Fire the triggers of one effect and of those that it includes, whether or not it is still on the sheet."""
        for held in self.declared.index((effect,)).held:
            for place, trigger in enumerate(held.declaration.triggers):
                under = work.sheet.under
                waiting = trigger.on == moment and under.ignored.keys().isdisjoint(held.names)
                if waiting and under.selects(trigger, held.effect, ()):
                    self.pull(work, held.effect, place, trigger)

    def pull(self, work: Work[S], effect: Effect, place: int, trigger: Trigger) -> Effect:
        """Carry out one trigger, and return its effect as that leaves it."""
        path = f"{effect.kind} {trigger.on or 'every'} {place}"
        return self.carry_out(work, effect, trigger.then, path, trigger.announced, past_death=trigger.on == "end")

    def carry_out(
        self,
        work: Work[S],
        effect: Effect,
        consequences: Iterable[Consequence],
        path: str,
        announced: bool = True,
        past_death: bool = False,
    ) -> Effect:
        """Carry out consequences on an effect's behalf, and return the effect as they leave it."""
        if work.sheet.dead and not past_death:
            return effect
        work.depth += 1
        limits.at_most("chain", work.depth, limits.NESTING)
        if announced:
            self.announce(work, effect)
        run = Run(self, work, effect)
        run.past_death = past_death
        run.run(consequences, path)
        work.depth -= 1
        if work.sheet.dead and not past_death:
            work.killed_by = work.killed_by or effect
        return run.effect or effect

    def count(self, work: Work[S], effect: Effect, name: str, change: int) -> None:
        """Move one of an effect's counters, as a treatment does."""
        if change:
            step = Consequence("count", of=(name,), modifier=change)
            self.carry_out(work, effect, [step], f"{effect.kind} {name}", announced=False)
