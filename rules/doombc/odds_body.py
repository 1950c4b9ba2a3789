"""What critical rows and qualities do to a body, found by running the rules once for each way the dice can fall."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Hashable, Iterator
from functools import cache, partial
from typing import Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.chances import RULE_RUN, Budget, Chances, sums, together
from rules.dice import Dice, Pool, parse, roll
from rules.doombc import checks, crit_table
from rules.doombc.crit_table import Consequence
from rules.doombc.criticals import RowRun
from rules.doombc.sheet import BODY_PART, Sheet
from rules.doombc.steps import ChanceRolled, Figure, Tested
from rules.effects import Effect
from rules.odds import Question, showing
from rules.orders import Characteristic
from rules.steps import Step
from rules.work import Work

T = TypeVar("T")
DEAD = -1
_D100 = range(1, 101)
_CHANGE_A_HIT = frozenset({"lost_helmet", "corroded", "field_down", "blood_loss"})
_CHANGE_A_TEST = frozenset({"penalty", "fumbling"})
_SOAKING: tuple[Characteristic, ...] = ("T", "W")


def _bears(effect: Effect, sheet: Sheet) -> bool:
    """Whether it can change what a later hit does. Only Toughness is ever tested against death."""
    return effect.kind in _CHANGE_A_HIT or (effect.kind in _CHANGE_A_TEST and checks.applies(effect, sheet, "T"))


def _matters(each: Consequence, sheet: Sheet) -> bool:
    if each.do in ("characteristic_damage", "permanent_damage"):
        return any(name in each.of for name in _SOAKING)
    return each.do == "death" or _bears(Effect(kind=each.do, scope=each.of), sheet)


def _die_by_die(each: Consequence) -> list[Consequence]:
    """2d10 of characteristic damage is 1d10 twice, which has fewer ways to fall."""
    if each.do == "characteristic_damage" and isinstance(pool := parse(each.amount).root, Pool) and pool.keep is None:
        return [replace(each, amount=f"1d{pool.sides}")] * pool.count
    return [each]


def bands(verdict: Callable[[int], tuple[bool, ...]]) -> Chances[int]:
    """The first d100 result of each run that gets the same verdict. Verdicts must not fall as the roll rises."""
    found, first = [], 1
    while first <= 100:
        last = bisect_right(_D100, verdict(first), key=verdict)
        found.append((first, last - first + 1))
        first = last + 1
    return Chances(found, 100)


class Piece(Struct, frozen=True, cache_hash=True):
    """One consequence of a row. What cannot matter in it is waived, so that those dice are not rolled."""

    consequence: Consequence
    location: str
    waived: frozenset[str]


class Run(Work[Sheet]):
    """The rules with their dice fixed in advance. Past the end of `path`, each fork takes its first way."""

    def __init__(self, bodies: Bodies, sheet: Sheet, path: tuple[int, ...]) -> None:
        super().__init__(sheet, bodies.question.scene(Dice(lambda sides: self.choose(_die(sides)))))
        self.bodies = bodies
        self.path = path
        self.forks: list[Chances[int]] = []

    def choose(self, ways: Chances[int]) -> int:
        place = len(self.forks)
        self.forks.append(ways)
        return self.path[place] if place < len(self.path) else ways.weighted[0][0]

    def amount(self, notation: str, purpose: str) -> int:
        return self.choose(self.bodies.amounts(notation))

    def note(self, step: Step) -> None:
        """Once it is known what a d100 was for, the results that come to the same are made one way."""
        if len(self.forks) <= len(self.path):
            return
        if isinstance(step, ChanceRolled):
            self.forks[-1] = bands(lambda rolled: (rolled > step.percent,))
        elif isinstance(step, Tested):
            self.forks[-1] = self.bodies.test_bands(self.sheet, step)


@cache
def _die(sides: int) -> Chances[int]:
    return Chances.even(range(1, sides + 1))


class Bodies:
    """Numbers the target's sheets. Those that no later hit can tell apart, Wounds aside, share a number."""

    def __init__(self, question: Question[Sheet], bypass: bool, budget: Budget) -> None:
        self.question = question
        self.bypass = bypass
        self.budget = budget
        target = question.target
        bearing = sum(_bears(effect, target) for effect in target.effects)
        self.run_cost = RULE_RUN + bearing + len(target.armour) + len(target.drains)
        self.sheets: list[Sheet] = []
        self._numbers: dict[Hashable, int] = {}
        self._bands: dict[Hashable, Chances[int]] = {}
        self.amounts = cache(self._amounts)
        self._rows = cache(self._pieces)
        self._suffered = cache(self._suffer)
        self.first = self.number(target)

    def number(self, sheet: Sheet) -> int:
        if sheet.dead:
            return DEAD
        effects = tuple(effect for effect in sheet.effects if _bears(effect, sheet))
        key = (*map(sheet.value, _SOAKING), len(effects), frozenset(effects))
        if key not in self._numbers:
            self._numbers[key] = len(self.sheets)
            self.sheets.append(replace(sheet, effects=effects))
        return self._numbers[key]

    def test_bands(self, sheet: Sheet, test: Tested) -> Chances[int]:
        """Passed, failed, and failed by three degrees or more."""
        name = test.characteristic
        key = (name, test.target, *sheet.of_kind("fumbling"))
        if key not in self._bands:
            self.budget.spend(6 * self.run_cost)
            extra = [Figure("", test.target - checks.judge(sheet, name, (), 1).target)]

            def verdict(rolled: int) -> tuple[bool, bool]:
                result = checks.judge(sheet, name, extra, rolled)
                return not result.passed, not result.passed and result.degrees >= 3

            self._bands[key] = bands(verdict)
        return self._bands[key]

    def _amounts(self, notation: str) -> Chances[int]:
        expression = parse(notation)
        thrown = together([sums(pool, self.budget) for pool in expression.pools], self.budget)
        return thrown.map(lambda faces: max(0, roll(expression, showing(faces), "").total))

    def _runs(self, body: int, act: Callable[[Run], T]) -> Iterator[tuple[Chances[tuple[int, T]], int]]:
        waiting: list[tuple[tuple[int, ...], int, int]] = [((), 1, 1)]
        while waiting:
            path, weight, total = waiting.pop()
            self.budget.spend(2 * self.run_cost)
            run = Run(self, self.sheets[body], path)
            result = act(run)
            forks = run.forks[len(path) :]
            for fork in forks:
                (first, share), *others = fork.weighted
                waiting += [((*path, way), weight * other, total * fork.total) for way, other in others]
                path, weight, total = (*path, first), weight * share, total * fork.total
            yield Chances([((self.number(run.sheet), result), weight)], total), 1

    def outcomes(self, body: int, act: Callable[[Run], T]) -> Chances[tuple[int, T]]:
        """The body that `act` leaves, and what it returns, over all its dice."""
        return Chances.joined(list(self._runs(body, act)))

    def _pieces(self, damage_type: str, location: str, level: int) -> list[Piece]:
        """What matters in a row as the table has ruled it. Many rows share a piece, such as 1d10 of Toughness."""
        sheet, part = self.question.target, BODY_PART[location]
        ruling = crit_table.ruling_for((*sheet.rulings, *self.question.rulings), damage_type, part, level)
        pieces = []
        for consequence in crit_table.row(damage_type, part, (ruling and ruling.use_level) or level):
            inside = list(crit_table.walk([consequence]))
            kept = {each.do for each in inside if _matters(each, sheet)} - set(ruling.without if ruling else ())
            if kept and consequence.do != "lingering":
                waived = frozenset(each.do for each in inside) - kept
                pieces += [Piece(each, location, waived) for each in _die_by_die(consequence)]
        return pieces

    def _suffer(self, body: int, piece: Piece) -> Chances[int]:
        def act(run: Run) -> None:
            row = RowRun(run, piece.location, "", dict.fromkeys(piece.waived, "waived"), self.bypass)
            row.run([piece.consequence], "")

        return Chances.sure(DEAD) if body == DEAD else self.outcomes(body, act).map(lambda outcome: outcome[0])

    def row(self, body: int, damage_type: str, location: str, level: int) -> Chances[int]:
        bodies = Chances.sure(body)
        for piece in self._rows(damage_type, location, level):
            self.budget.spend(5 * len(bodies.weighted))
            bodies = bodies.then(partial(self._suffered, piece=piece))
        return bodies

    def foregone(self, damage_type: str, location: str, level: int) -> Literal["idle", "fatal"] | None:
        """What a row comes to, if that is the same for every body."""
        pieces = self._rows(damage_type, location, level)
        deaths = (self._suffered(self.first, piece) for piece in pieces if piece.consequence.do == "death")
        if any(after.weighted[0][0] == DEAD for after in deaths):
            return "fatal"
        return None if pieces else "idle"
