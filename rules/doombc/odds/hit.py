"""`hit.land` for all its dice at once: each stage takes the chances of every state to those of the next."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from rules.doombc import hooks
from rules.doombc.attack.strike import Strike
from rules.doombc.character.gear import DamageLine
from rules.doombc.character.sheet import Sheet
from rules.doombc.damage import crit_table, hit, soak, wounds
from rules.doombc.damage.damage_roll import Handful, count_damage, handfuls
from rules.doombc.damage.hit import Hit
from rules.doombc.damage.stages import Afflict, ExtremeRow, Harm, Row, SoakedHarm, Stage, Trigger
from rules.doombc.effects import cover
from rules.doombc.odds import reads
from rules.doombc.odds.body import DEAD, Bodies, Run
from rules.odds.chances import Budget, Chances, Faces, throws, together
from rules.odds.question import Question, showing
from rules.work import Work

Stages = tuple[Stage, ...]
Merit = tuple[int, bool, bool, bool]

_STAGE_WEIGHTS: dict[type[Stage], int] = {Row: 1, Trigger: 20}
_USUAL_STAGE_WEIGHT = 3
"""A stage outweighs the stages that it brings: a row brings none, harm brings a row, and a quality brings several."""
_ADVANCE_COST = 4
_VERDICT_COST = 8
_TAKING_COST = 10
_BITS_PER_UNIT_OF_COST = 1000
"""A state costs the budget more as the numbers of its chance grow longer."""


class Incoming(Stage, frozen=True):
    """This is a hit whose damage has yet to be rolled."""

    location: str
    strike: int
    """This is the strike's place among those that the landing knows."""


class State(Struct, frozen=True, gc=False):
    wounds: int
    ablative: int
    body: int
    breached: bool = False
    critical: bool = False
    swap_for: int = 0
    stages: Stages = ()


class Change(Struct, frozen=True, gc=False):
    """What one stage does, whatever the target's Wounds."""

    body: int
    stages: Stages = ()
    breached: bool = False
    swapped: bool = False
    critical: bool = False


class Lost(Struct, frozen=True, gc=False):
    """This is what losing Wounds leaves."""

    wounds: int
    ablative: int
    change: Change


def _still_to_come(stages: Stages) -> int:
    """Falls with every stage done. The highest goes first, so that none goes twice."""
    return sum(_STAGE_WEIGHTS.get(type(stage), _USUAL_STAGE_WEIGHT) for stage in stages)


def damage_throws(handful: Handful, swap_for: int, budget: Budget) -> Chances[Faces]:
    pool = handful.pool
    lowest = handful.lowest_face
    threshold = handful.extreme_from or handful.pool.sides + 1

    def gist(faces: Faces) -> tuple[object, ...]:
        kept = faces[: pool.keep]
        total = sum(max(face, lowest) for face in kept)
        extremes = sum(face >= threshold for face in kept)
        highs = sum(0 < handful.high_from <= face for face in kept)
        if not swap_for:
            return total, extremes > 0, highs > 0
        # The lowest kept die may be replaced, and in a pool that keeps its lowest, the next die may then be kept.
        next_die = faces[len(kept) :][:1] if pool.lowest else ()
        return total, min(2, extremes), min(2, highs), min((*kept, swap_for)), next_die

    return throws(pool, gist, budget)


def dealt(hand: list[Handful], faces: Faces) -> list[list[int]]:
    left = iter(faces)
    return [list(islice(left, each.pool.count)) for each in hand]


def damage_rolls(line: DamageLine, strike: Strike, swap_for: int, budget: Budget) -> Chances[Merit]:
    """Return the chances of each `DamageRoll.merit`."""
    hand = handfuls(line, strike)
    thrown = together([damage_throws(each, swap_for, budget) for each in hand], budget)
    once = thrown.map(lambda faces: count_damage(line, strike, hand, dealt(hand, faces), swap_for).merit)
    if not strike.rerolls_damage:
        return once
    budget.spend(len(once.weighted) ** 2)
    return once.then(lambda first: once.map(lambda second: max(first, second)))


class Landing:
    """Hits of one damage line on one target."""

    def __init__(
        self, question: Question[Sheet], line: DamageLine, budget: Budget, bodies: Bodies | None = None
    ) -> None:
        self.question = question
        self.line = line
        self.budget = budget
        self.bodies = bodies or Bodies(question, line.bypasses_daemons, budget, line)
        self._bypass = line.bypasses_daemons
        self._strikes: list[Strike] = []
        self._diceless = question.scene(showing(()))
        in_play = list(reads.in_play(question.target, line))
        self._resists = any(feature in in_play for feature, _ in hooks.BELOW_ZERO.rules)
        self._resists |= self.bodies.outlives_poison
        self._rolls = cache(self._roll)
        self._changes = cache(self._change)
        self._judges = cache(self._judge)
        self._losses = cache(self._lose)
        self._lost_at_once = cache(self._lose_at_once)
        self._resisted = cache(self._resist)
        self._taken = cache(self._take)
        self._borne = cache(self._bearing)
        self._rows = cache(self.bodies.row)
        self._foregone = cache(self.bodies.foregone)
        self._urgency = cache(_still_to_come)

    def start(self, strike: Strike) -> State:
        target = self.question.target
        swap_for = hit.swap_for(strike, Work(target, self._diceless))
        return State(target.wounds, target.ablative, self.bodies.first, swap_for=swap_for)

    def with_wounds(self, state: State, left: int, ablative: int) -> State:
        body = self.bodies.number(self.bodies.with_wounds(state.body, left, ablative))
        return replace(state, wounds=left, ablative=ablative, body=body)

    def hits(self, strike: Strike) -> Stages:
        bonuses = tuple(each for each in strike.bonuses if each.of != "evade")
        bare = replace(strike, locations=(), degrees=0, evade_modifier=0, bonuses=bonuses)
        found = []
        self._bypass = soak.bypasses(self.line, strike)
        self._resists |= any(bonus.of == "critical" for bonus in strike.bonuses)
        for index, location in enumerate(strike.locations):
            if (each := hit.aimed(bare, index)) not in self._strikes:
                self._strikes.append(each)
            found.append(Incoming(location, self._strikes.index(each)))
        return tuple(found)

    def land(self, states: Chances[State], hit: Stage) -> Chances[State]:
        return self.settle(states.then(lambda state: self.advance(state, hit)))

    def settle(self, states: Chances[State]) -> Chances[State]:
        """Go through all the stages that a hit has brought with it."""
        waiting: dict[Stages, list[tuple[Chances[State], int]]] = defaultdict(list)
        while True:
            self.budget.spend(len(states.weighted) * (1 + states.total.bit_length() // _BITS_PER_UNIT_OF_COST))
            alike: dict[Stages, list[tuple[State, int]]] = defaultdict(list)
            for each in states.weighted:
                alike[each[0].stages].append(each)
            for stages, weighted in alike.items():
                waiting[stages].append((Chances(weighted, states.total), 1))
            stages = max(waiting, key=self._urgency)
            states = Chances.joined(waiting.pop(stages))
            if not stages:
                return states.then(self._after_hit) if self.bodies.outlives_poison else states
            states = states.then(partial(self.advance, stage=stages[0], later=stages[1:]))

    def _after_hit(self, state: State) -> Chances[State]:
        return self.bodies.after_hit(state.body).map(lambda body: replace(state, body=body))

    def advance(self, state: State, stage: Stage, later: Stages = ()) -> Chances[State]:
        if self.bodies.is_down(state.body):
            return Chances.sure(replace(state, stages=()))
        if isinstance(stage, Harm):
            losses = self._losses(state.body, state.wounds, state.ablative, stage)
            self.budget.spend(_ADVANCE_COST + len(losses.weighted))
            return losses.map(lambda lost: _after(state, lost.wounds, lost.ablative, lost.change, later))
        changes = self._changes(state.body, stage, state.swap_for if isinstance(stage, Incoming) else 0)
        self.budget.spend(_ADVANCE_COST + len(changes.weighted))
        after = []
        for change, weight in changes.weighted:
            bearer = change.body if self._resists else self.bodies.first
            lost = self._lost_at_once(bearer, state.wounds, state.ablative, change.stages[0]) if change.stages else None
            if lost is None:
                after.append((_after(state, state.wounds, state.ablative, change, later), weight))
                continue
            # Losing Wounds at once, where that needs no dice, keeps states of equal Wounds together.
            body = lost.change.body if self._resists or lost.change.body == DEAD else change.body
            stages = lost.change.stages + change.stages[1:]
            critical = lost.change.critical
            whole = Change(body, stages, change.breached, change.swapped, critical)
            after.append((_after(state, lost.wounds, lost.ablative, whole, later), weight))
        return Chances(after, changes.total)

    def _hit(self, work: Work[Sheet], location: str, strike: int = 0) -> Hit:
        return Hit(work, self._strikes[strike], self.line, location)

    def _bearing(self, body: int, stages: Iterable[Stage]) -> Change:
        """Return the change without the stages that can alter nothing that is read."""
        kept: list[Stage] = []
        critical = False
        for stage in stages:
            if isinstance(stage, Row):
                critical = True
                stage = Row(stage.type, stage.location, min(stage.level, crit_table.LAST_ROW))
                foregone = self._foregone(stage.type, stage.location, stage.level, self._bypass)
                if foregone == "fatal" and not self.bodies.is_poisoned(body):
                    return Change(DEAD, critical=True)
                idle = foregone == "idle"
            elif isinstance(stage, Afflict):
                idle = not self.bodies.bears(stage.effect)
            else:
                idle = isinstance(stage, Trigger) and stage.quality not in self.bodies.acting
            if not idle:
                kept.append(stage)
        return Change(body, tuple(kept), critical=critical)

    def _lose(self, body: int, left: int, ablative: int, harm: Harm) -> Chances[Lost]:
        def act(run: Run) -> tuple[Stages, int, int]:
            run.sheet = self.bodies.with_wounds(body, left, ablative)
            return self._hit(run, harm.location).advance(harm), run.sheet.wounds, run.sheet.ablative

        if "wounds" in self.bodies.reads:
            outcomes = self.bodies.outcomes(body, act)
            return outcomes.map(lambda each: Lost(each[1][1], each[1][2], self._bearing(each[0], each[1][0])))
        ways = self._resistance(body, left, ablative, harm)
        return ways.map(lambda each: self._lost(each[0], left, ablative, harm, harm.amount - each[1]))

    def _lose_at_once(self, body: int, left: int, ablative: int, stage: Stage) -> Lost | None:
        """Return None unless the stage is a loss of Wounds that needs no dice and leaves the rest of the body alone."""
        if not isinstance(stage, Harm) or "wounds" in self.bodies.reads:
            return None
        spared = 0
        if self._resists:
            ((after, spared), _), *others = self._resistance(body, left, ablative, stage).weighted
            if others or after != body:
                return None
        return self._lost(body, left, ablative, stage, stage.amount - spared)

    def _resistance(self, body: int, left: int, ablative: int, harm: Harm) -> Chances[tuple[int, int]]:
        """Return the chances of each body, with how much of the harm it is spared."""
        if not (self._resists and (below := wounds.below_zero(left, ablative, harm.amount))):
            return Chances.sure((body, 0))
        self.budget.spend(1)
        return self._resisted(body, left < 0, below, harm.main)

    def _lost(self, body: int, left: int, ablative: int, harm: Harm, amount: int) -> Lost:
        left, ablative, dead, level = self._taken(left, ablative, amount)
        return Lost(left, ablative, self._borne(self.bodies.killed(body) if dead else body, harm.brings(level)))

    def _resist(self, body: int, already_below: bool, below: int, main: bool) -> Chances[tuple[int, int]]:
        def act(run: Run) -> int:
            run.sheet = self.bodies.with_wounds(body, -1 if already_below else 0, 0)
            return below - self._hit(run, "torso").resist(below, main)

        return self.bodies.outcomes(body, act)

    def _take(self, left: int, ablative: int, amount: int) -> tuple[int, int, bool, int]:
        """Return the Wounds and ablative Wounds that are left, whether that kills, and the critical level."""
        self.budget.spend(_TAKING_COST)
        work = Work(self.bodies.with_wounds(self.bodies.first, left, ablative), self._diceless)
        level = wounds.take(work, amount)
        return work.sheet.wounds, work.sheet.ablative, work.sheet.dead, level

    def _change(self, body: int, stage: Stage, swap_for: int) -> Chances[Change]:
        if hit.is_poison(self.line, stage.quality if isinstance(stage, Trigger) else ""):
            body = self.bodies.poisoned(body)
        if isinstance(stage, Incoming):
            strike = self._strikes[stage.strike]
            places = self.bodies.outcomes(body, lambda run: hit.locate(run, strike, stage.location))
            return places.then(lambda each: self._arrive(each[0], stage.strike, each[1], swap_for))
        if isinstance(stage, Row):
            return self._rows(body, stage.type, stage.location, stage.level, self._bypass).map(Change)
        if isinstance(stage, SoakedHarm):
            return self._soak(body, stage)
        location = stage.location if isinstance(stage, Trigger | ExtremeRow) else "torso"
        outcomes = self.bodies.outcomes(body, lambda run: self._hit(run, location).advance(stage), by_degree=True)
        return outcomes.map(lambda each: self._bearing(*each)).then(self._onward)

    def _soak(self, body: int, stage: SoakedHarm) -> Chances[Change]:
        """Further hits that differ only in their dice meet the same protection, so each total is judged once."""
        dice, _, rest = stage.line.partition(" ")
        judged = self._judges(body, replace(stage, line=f"1 {rest}"))
        damages = self.bodies.amounts(dice)
        self.budget.spend(len(damages.weighted))
        return damages.map(judged)

    def _judge(self, body: int, stage: SoakedHarm) -> Callable[[int], Change]:
        self.budget.spend(self.bodies.run_cost)
        first = self._hit(Work(self.bodies.sheets[body], self._diceless), stage.location)
        second = first.second(stage)
        protection = second.protection()

        @cache
        def judged(damage: int) -> Change:
            self.budget.spend(_VERDICT_COST)
            return Change(body, first.harm_of(second, protection, damage) if protection else ())

        return judged

    def _onward(self, change: Change) -> Chances[Change]:
        """Up to the next loss of Wounds, all that follows is the same whatever the Wounds, so it is done once."""
        if not change.stages or isinstance(change.stages[0], Harm):
            return Chances.sure(change)

        def joined(then: Change) -> Chances[Change]:
            stages = () if self.bodies.is_down(then.body) else then.stages + change.stages[1:]
            return self._onward(Change(then.body, stages, critical=change.critical or then.critical))

        return self._changes(change.body, change.stages[0], 0).then(joined)

    def _roll(self, number: int, swap_for: int) -> Chances[Merit]:
        return damage_rolls(self.line, self._strikes[number], swap_for, self.budget)

    def _arrive(self, body: int, number: int, location: str, swap_for: int) -> Chances[Change]:
        landed = self._hit(Work(self.bodies.sheets[body], self._diceless), location, number)
        protection = landed.protection()
        if protection is None:
            return Chances.sure(Change(body))
        rolls = self._rolls(number, swap_for)
        worn = body
        if protection.wears_above is not None:
            ((worn, _), _), *_ = self.bodies.outcomes(body, cover.wear).weighted
        fields = {
            each: self.bodies.outcomes(each, lambda run: self._hit(run, location, number).stopped())
            for each in {body, worn}
        }
        self.budget.spend(self.bodies.run_cost + _VERDICT_COST * len(rolls.weighted) * len(fields[body].weighted))

        def resolved(rolled: Merit) -> Chances[Change]:
            total, extreme, high_die, unswapped = rolled
            swapped = not unswapped
            verdict = landed.judge(protection, total, extreme, high_die)
            after = worn if protection.wears_cover(total) else body
            through = Change(after, self._bearing(after, verdict.stages).stages, verdict.breached, swapped)
            if not verdict.stages:
                return Chances.sure(through)
            return fields[after].map(
                lambda each: Change(each[0], swapped=swapped) if each[1] else replace(through, body=each[0])
            )

        return rolls.then(resolved)


def _after(state: State, left: int, ablative: int, change: Change, later: Stages) -> State:
    breached = state.breached or change.breached
    critical = state.critical or change.critical
    if change.body == DEAD:
        return State(left, ablative, DEAD, breached, critical)
    swap_for = 0 if change.swapped else state.swap_for
    return State(left, ablative, change.body, breached, critical, swap_for, change.stages + later)
