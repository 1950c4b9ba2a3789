"""`hit.land` for all its dice at once: each stage takes the chances of every state to those of the next."""

from collections import defaultdict
from functools import cache, partial
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.chances import Budget, Chances, Faces, throws, together
from rules.dice import Pool
from rules.doombc import characteristics, checks, conditions, crit_table, soak, wounds
from rules.doombc.damage_roll import EXTRA_DIE, extreme_from, roll_damage, thrown_pools
from rules.doombc.gear import DamageLine
from rules.doombc.hit import HITS_ON_THE_SPOT, location_at, qualities_triggered
from rules.doombc.odds_body import DEAD, Bodies, Run, bands
from rules.doombc.sheet import Ablative, Drain, Sheet
from rules.effects import Effect
from rules.odds import Question, showing
from rules.orders import Strike
from rules.work import Work

_HARMING = ("toxic", "rad", "corrosive")
"""The qualities that can take Wounds or life. The others leave conditions."""
_EXTREME_ROWS = Chances.even(range(1, 6))


class Stage(Struct, frozen=True, gc=False, cache_hash=True):
    """Something that has yet to happen to the target."""

    do: Literal["hit", "row", "extreme", "quality"]
    location: str
    type: str = ""
    number: int = 0
    """A row's level, or which strike a hit belongs to."""
    quality: str = ""


class State(Struct, frozen=True, gc=False):
    wounds: int
    ablative: int
    body: int
    breached: bool = False
    critical: bool = False
    swap_for: int = 0
    stages: tuple[Stage, ...] = ()


class Change(Struct, frozen=True, gc=False):
    """What one stage does, whatever the target's Wounds."""

    body: int
    damage: int = 0
    type: str = ""
    location: str = ""
    breached: bool = False
    swapped: bool = False
    stages: tuple[Stage, ...] = ()


def _still_to_come(stages: tuple[Stage, ...]) -> int:
    """Falls with every stage done, as a quality brings at most one row. The highest goes first, so none goes twice."""
    return len(stages) + sum(stage.do == "quality" for stage in stages)


def _damage_throws(line: DamageLine, pool: Pool, minor: bool, swap_for: int, budget: Budget) -> Chances[Faces]:
    floor, threshold = line.rating("proven"), extreme_from(line, pool.sides, minor) or pool.sides + 1

    def gist(faces: Faces) -> tuple[object, ...]:
        kept = faces[: pool.keep]
        total, extremes = sum(max(face, floor) for face in kept), sum(face >= threshold for face in kept)
        if not swap_for:
            return total, extremes > 0
        # The lowest kept die may be replaced, and in a pool that keeps its lowest, the next die may then be kept.
        return total, min(2, extremes), min((*kept, swap_for)), faces[len(kept) :][: pool.lowest]

    return throws(pool, gist, budget)


class Landing:
    """Hits of one damage line on one target."""

    def __init__(self, question: Question[Sheet], line: DamageLine, budget: Budget) -> None:
        self.question = question
        self.line = line
        self.budget = budget
        self.bodies = Bodies(question, line.bypasses_daemons, budget)
        self._strikes: list[Strike] = []
        self._true_grit = question.target.trait("true_grit")
        self._diceless = question.scene(showing(()))
        self._row_stages = cache(self._row_stage)
        self._rolls = cache(self._roll)
        self._changes = cache(self._change)
        self._losses = cache(self._lose)
        self._rows = cache(self.bodies.row)

    def start(self, strike: Strike) -> State:
        target, swaps = self.question.target, self.question.house.get("swap_die") == "on"
        return State(target.wounds, target.ablative, self.bodies.first, swap_for=strike.degrees * swaps)

    def hits(self, strike: Strike) -> tuple[Stage, ...]:
        aimed = replace(strike, locations=(), degrees=0, evade_modifier=0)
        stray = replace(aimed, weak_spot=None)
        self._strikes += [each for each in (aimed, stray) if each not in self._strikes]
        first, later = self._strikes.index(aimed), self._strikes.index(stray)
        return tuple(
            Stage("hit", location, number=first if index < HITS_ON_THE_SPOT else later)
            for index, location in enumerate(strike.locations)
        )

    def land(self, states: Chances[State], hit: Stage) -> Chances[State]:
        return self.settle(states.then(lambda state: self.advance(state, hit)))

    def settle(self, states: Chances[State]) -> Chances[State]:
        """Go through all the stages that a hit has brought with it."""
        waiting: dict[tuple[Stage, ...], list[tuple[Chances[State], int]]] = defaultdict(list)
        while True:
            self.budget.spend(len(states.weighted) * (1 + states.total.bit_length() // 1000))
            alike: dict[tuple[Stage, ...], list[tuple[State, int]]] = defaultdict(list)
            for each in states.weighted:
                alike[each[0].stages].append(each)
            for stages, weighted in alike.items():
                waiting[stages].append((Chances(weighted, states.total), 1))
            stages = max(waiting, key=_still_to_come)
            states = Chances.joined(waiting.pop(stages))
            if not stages:
                return states
            states = states.then(partial(self.advance, stage=stages[0], later=stages[1:]))

    def advance(self, state: State, stage: Stage, later: tuple[Stage, ...] = ()) -> Chances[State]:
        if state.body == DEAD:
            return Chances.sure(state)
        changes = self._changes(state.body, stage, state.swap_for if stage.do == "hit" else 0)
        self.budget.spend(4 + len(changes.weighted))
        grit = self.bodies.sheets[state.body].bonus("T") if self._true_grit else 0
        was_critical, after = state.critical or stage.do == "extreme", []
        for change, weight in changes.weighted:
            left, ablative, body, critical = state.wounds, state.ablative, change.body, was_critical
            stages, swap_for = change.stages + later, 0 if change.swapped else state.swap_for
            if change.damage and body != DEAD:
                left, ablative, level = self._losses(left, ablative, grit, change.damage)
                if level:
                    critical, row = True, self._row_stages(change.type, change.location, level)
                    body, stages = (DEAD, ()) if row is None else (body, row + stages)
            if body == DEAD:
                stages, swap_for = (), 0
            breached = state.breached or change.breached
            after.append((State(left, ablative, body, breached, critical, swap_for, stages), weight))
        return Chances(after, changes.total)

    def _row_stage(self, damage_type: str, location: str, level: int) -> tuple[Stage, ...] | None:
        """No stage for a row that cannot matter, and None for one that kills outright."""
        foregone = self.bodies.foregone(damage_type, location, level)
        return None if foregone == "fatal" else () if foregone else (Stage("row", location, damage_type, level),)

    def _lose(self, left: int, ablative: int, toughness_bonus: int, damage: int) -> tuple[int, int, int]:
        """On a sheet that has nothing but what losing Wounds depends on."""
        self.budget.spend(10)
        pools, traits = (Ablative("", ablative, ablative),), {"true_grit": self._true_grit}
        sheet = Sheet(wounds=left, max_wounds=1, maxima={"T": 10 * toughness_bonus}, pools=pools, traits=traits)
        work = Work(sheet, self._diceless)
        level = wounds.lose(work, damage)
        return work.sheet.wounds, work.sheet.ablative, min(level, crit_table.LAST_ROW)

    def _change(self, body: int, stage: Stage, swap_for: int) -> Chances[Change]:
        location = stage.location
        match stage.do:
            case "hit" if location == "random":
                places = Chances.even(map(location_at, range(1, 101)))
                return places.then(lambda place: self._changes(body, replace(stage, location=place), swap_for))
            case "hit":
                return self._hit(body, stage.number, location, swap_for)
            case "row":
                return self._rows(body, stage.type, location, stage.number).map(Change)
            case "extreme":
                return _EXTREME_ROWS.then(lambda row: self._rows(body, stage.type, location, row)).map(Change)
            case "quality":
                found = self.bodies.outcomes(body, lambda run: self._quality(run, stage.quality, location))
                wounded = "torso" if stage.quality == "toxic" else location
                amounts = self.bodies.amounts
                return found.then(lambda each: amounts(each[1]).map(lambda more: Change(each[0], more, "C", wounded)))

    def _roll(self, number: int, swap_for: int) -> Chances[tuple[int, bool, bool]]:
        """The total, whether it is Extreme, and whether a die was swapped."""
        line, strike, budget = self.line, self._strikes[number], self.budget
        pools = [_damage_throws(line, pool, strike.minor, swap_for, budget) for pool in thrown_pools(line)]
        pools.append(_damage_throws(line, Pool(strike.extra_dice, EXTRA_DIE), strike.minor, 0, budget))

        def rolled(faces: Faces) -> tuple[int, bool, bool]:
            result = roll_damage(line, strike, showing(faces), swap_for)
            return result.step.total, result.extreme, result.step.swapped

        return together(pools, budget).map(rolled)

    def _hit(self, body: int, number: int, location: str, swap_for: int) -> Chances[Change]:
        sheet, line, house = self.bodies.sheets[body], self.line, self.question.house
        if line.subtype == "Tx" and sheet.trait("not_living"):
            return Chances.sure(Change(body))
        protection = soak.protection(sheet, line, self._strikes[number], location, house.get("breach") == "pen_first")
        rolls = self._rolls(number, swap_for)
        field = self.bodies.outcomes(body, _field_holds) if sheet.field else Chances.sure((body, False))
        self.budget.spend(self.bodies.run_cost + 8 * len(rolls.weighted) * len(field.weighted))

        def resolved(rolled: tuple[int, bool, bool]) -> Chances[Change]:
            total, extreme, swapped = rolled
            unsoaked = max(0, total - protection.soak.total)
            breached = protection.breach_above is not None and total > protection.breach_above
            extreme = extreme and house.get("extreme_damage") != "off"
            qualities = qualities_triggered(line, location, breached, unsoaked > 0 or extreme)
            if not (unsoaked or extreme or qualities):
                return Chances.sure(Change(body, breached=breached, swapped=swapped))
            stages = [Stage("extreme", location, line.type)] * extreme
            stages += [Stage("quality", location, quality=name) for name in qualities if name in _HARMING]
            through = Change(body, unsoaked or int(extreme), line.type, location, breached, swapped, tuple(stages))
            return field.map(
                lambda each: Change(each[0], swapped=swapped) if each[1] else replace(through, body=each[0])
            )

        return rolls.then(resolved)

    def _quality(self, run: Run, quality: str, location: str) -> str:
        """The chemical damage that it adds, as a number or dice."""
        rating, bypass = self.line.qualities[quality], self.line.bypasses_daemons
        if quality == "corrosive":
            amount = run.amount(rating, quality)
            if eaten := min(amount, soak.armour_points(run.sheet, location)):
                conditions.afflict(run, Effect(kind="corroded", part=location, level=eaten), bypass)
            return str(amount - eaten)
        if conditions.is_immune(run.sheet, "poisoned" if quality == "toxic" else quality, bypass):
            return "0"
        if quality == "rad":
            characteristics.damage(run, Drain("T", run.amount(rating, quality)))
            return "0"
        return "0" if checks.roll_test(run, "T", -10 * int(rating or 0), draw=quality).passed else "1d10"


def _field_holds(run: Run) -> bool:
    field = run.sheet.field
    if field is None or run.sheet.has("field_down"):
        return False
    rolled = run.choose(bands(lambda each: (each > field.overload, each > field.rating)))
    if rolled <= field.overload:
        run.gain(Effect(kind="field_down"))
    return rolled <= field.rating
