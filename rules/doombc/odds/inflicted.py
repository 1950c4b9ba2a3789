"""The engine plays an inflicted effect for each way that its dice can fall, and odds land the hits that it deals."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

from msgspec.structs import replace

from rules.doombc.attack.strike import Strike
from rules.doombc.character.gear import DamageLine
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.notation import read_damage
from rules.doombc.odds.body import DEAD, Bodies, Run
from rules.doombc.odds.hit import Landing, State
from rules.effects import Effect, own
from rules.effects.run import Run as EffectRun
from rules.odds.chances import Chances
from rules.odds.inflicted import at_once

_RUN_COST = 60
"""Gaining an effect costs the budget this much more than another run of the rules."""


def lines_of(effects: Sequence[Effect]) -> Iterator[DamageLine]:
    """Yield the damage lines that these effects may land at once, whatever their dice."""
    return (read_damage(f"1 {each.text}") for each in at_once(EFFECTS, effects) if each.do == "harm")


class Inflicting:
    """One damage line leaves these effects on one target."""

    def __init__(self, bodies: Bodies, effects: Sequence[Effect], on_any_hit: bool) -> None:
        self.bodies = bodies
        self.effects = effects
        self.on_any_hit = on_any_hit
        self.acts_at_once = any(at_once(EFFECTS, effects))
        self._critical = False
        """A hit of the run that is under way has been critical."""
        self._landings = cache(lambda line: Landing(bodies.question, read_damage(line), bodies.budget, bodies))
        self._hits = cache(self._hit)
        self._gained = cache(self._gain)

    def after(self, states: Chances[State], before: int) -> Chances[State]:
        """Return the states once a strike has landed on a target who had so many Wounds and ablative Wounds."""

        def inflicted(state: State) -> Chances[State]:
            if state.body == DEAD or not (self.on_any_hit or state.wounds + state.ablative < before):
                return Chances.sure(state)
            ends = self._gained(State(state.wounds, state.ablative, state.body))
            self.bodies.budget.spend(len(ends.weighted))
            return ends.map(lambda end: replace(end, breached=state.breached, critical=state.critical or end.critical))

        return states.then(inflicted)

    def _gain(self, state: State) -> Chances[State]:
        def act(run: Run) -> tuple[int, int, bool]:
            self.bodies.budget.spend(_RUN_COST)
            self._critical = False
            run.sheet = self.bodies.with_wounds(state.body, state.wounds, state.ablative)
            run.land_harm = partial(self._harm, run)
            for effect in self.effects:
                own.afflict(EffectRun(EFFECTS, run), effect)
            return run.sheet.wounds, run.sheet.ablative, self._critical

        outcomes = self.bodies.outcomes(state.body, act)
        return outcomes.map(lambda each: State(each[1][0], each[1][1], each[0], critical=each[1][2]))

    def _hit(self, state: State, line: str, locations: tuple[str, ...], past_fields: bool) -> Chances[State]:
        landing = self._landings(line)
        (hit,) = landing.hits(Strike(line=line, locations=locations, minor=True, past_fields=past_fields))
        return landing.land(Chances.sure(state), hit).map(lambda end: replace(end, breached=False))

    def _harm(self, run: Run, strike: Strike) -> None:
        """Fork once on all that the hit can come to, and not on each of its dice."""
        sheet = run.sheet
        start = State(sheet.wounds, sheet.ablative, self.bodies.number(sheet))
        ends = self._hits(start, strike.line, strike.locations, strike.past_fields)
        places = Chances([(place, weight) for place, (_, weight) in enumerate(ends.weighted)], ends.total)
        end, _ = ends.weighted[run.choose(places)]
        self._critical |= end.critical
        after = self.bodies.with_wounds(start.body if end.body == DEAD else end.body, end.wounds, end.ablative)
        # A body stands for sheets with other timers, and the effects that are being gained still need theirs.
        built_in = (effect for effect in after.effects if not effect.own_words)
        effects = (*built_in, *(effect for effect in sheet.effects if effect.own_words))
        run.sheet = replace(after, effects=effects, dead=end.body == DEAD)
