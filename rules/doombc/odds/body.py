"""What rows and qualities do to a body is found by running the rules once for each way that the dice can fall."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import groupby
from typing import Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.dice import Dice, Pool, parse, roll
from rules.doombc import hooks
from rules.doombc.character.gear import DamageLine
from rules.doombc.character.sheet import BODY_PART, CHARACTERISTICS, Ablative, Sheet
from rules.doombc.checks import d100
from rules.doombc.checks.steps import Tested
from rules.doombc.damage import crit_table, criticals, hit
from rules.doombc.damage.criticals import RowRun
from rules.doombc.effects import DECLARED
from rules.doombc.effects.consequences import BADLY_FROM
from rules.doombc.odds import reads
from rules.effects import Consequence, Effect, own
from rules.effects.consequence import at_once, leaves, walk
from rules.odds.chances import RULE_RUN, Budget, Chances, sums, together
from rules.odds.question import Question, showing
from rules.steps import Step
from rules.work import Work

T = TypeVar("T")
DEAD = -1
_POISONED_HIT = "poisoned hit"
"""This count marks a body while a hit is under way that it would outlive."""
_PIECE_COST = 5


def _die_by_die(each: Consequence) -> list[Consequence]:
    """2d10 of characteristic damage is 1d10 twice, which has fewer ways to fall."""
    if each.do == "characteristic_damage" and isinstance(pool := parse(each.amount).root, Pool) and pool.keep is None:
        return [replace(each, amount=f"1d{pool.sides}")] * pool.count
    return [each]


def bands(verdict: Callable[[int], tuple[int, ...]]) -> Chances[int]:
    """Return the first d100 result of each run that gets the same verdict. Verdicts must not fall as the roll rises."""
    found = []
    first = 1
    while first <= d100.SIDES:
        last = bisect_right(d100.FACES, verdict(first), key=verdict)
        found.append((first, last - first + 1))
        first = last + 1
    return Chances(found, d100.SIDES)


@lru_cache(maxsize=2048)
def _test_bands(target: int, failing_from: frozenset[int], by_degree: bool) -> Chances[int]:
    """Return a roll for each run that comes to the same, whichever of the effects that can fail a test apply to it."""

    def grade(rolled: int, passed: bool) -> tuple[bool, int]:
        degrees = d100.degrees_of(rolled, target, passed)
        return passed, degrees if by_degree else not passed and degrees >= BADLY_FROM

    def verdict(rolled: int) -> Hashable:
        forced = sum(rolled >= lowest for lowest in failing_from)
        return grade(rolled, d100.passes(rolled, target)), forced and (forced, grade(rolled, False))

    runs = (list(rolls) for _, rolls in groupby(d100.FACES, verdict))
    return Chances([(rolls[0], len(rolls)) for rolls in runs], len(d100.FACES))


class Piece(Struct, frozen=True, cache_hash=True):
    """A piece is one consequence of a row. What cannot matter in it is waived, so that those dice are not rolled."""

    consequence: Consequence
    location: str
    waived: frozenset[str]
    bypass: bool = False
    whole: tuple[str, int] | None = None
    """These are the type and level of a row whose consequences hang together, to be played instead."""


class Run(Work[Sheet]):
    """A run plays the rules with their dice fixed in advance. Past the end of `path`, each fork takes its first way."""

    in_play = False

    def __init__(self, bodies: Bodies, sheet: Sheet, path: tuple[int, ...], by_degree: bool = False) -> None:
        super().__init__(sheet, bodies.question.scene(Dice(lambda sides: self.choose(_die(sides)))))
        self.bodies = bodies
        self.path = path
        self.by_degree = by_degree
        self.forks: list[Chances[int]] = []

    def choose(self, ways: Chances[int]) -> int:
        place = len(self.forks)
        self.forks.append(ways)
        return self.path[place] if place < len(self.path) else ways.weighted[0][0]

    def amount(self, notation: str, purpose: str) -> int:
        return self.choose(self.bodies.amounts(notation))

    def percentile(self, purpose: str, *thresholds: int) -> int:
        return self.choose(_bands_over(thresholds))

    def note(self, step: Step) -> None:
        """Once it is known what test a d100 was for, the results that come to the same are made one way."""
        if isinstance(step, Tested) and len(self.forks) > len(self.path):
            self.forks[-1] = self.bodies.test_bands(self.sheet, step, self.by_degree)


@cache
def _bands_over(thresholds: tuple[int, ...]) -> Chances[int]:
    return bands(lambda rolled: (sum(rolled > each for each in thresholds),))


@cache
def _die(sides: int) -> Chances[int]:
    return Chances.even(range(1, sides + 1))


def _gist(effect: Effect) -> Hashable:
    """Scoped and separate effects stack unless they are alike to the end, so their durations count."""
    declaration = DECLARED.of(effect)
    if declaration.separate or reads.is_scoped(declaration):
        return effect
    return effect.key, effect.part, effect.level, effect.counts


class Bodies:
    """This class numbers the target's sheets. Those that no later hit can tell apart share a number."""

    def __init__(
        self,
        question: Question[Sheet],
        bypass: bool,
        budget: Budget,
        *lines: DamageLine,
        also: Sequence[str] = (),
        coming: Sequence[Effect] = (),
    ) -> None:
        """`coming` are the own effects that the hits may leave."""
        self.question = question
        self.bypass = bypass
        self.budget = budget
        also = (*also, *reads.of_inflicted(coming))
        carried = (each for effect in coming for each in own.declarations_of(effect).items())
        possible = (Effect(kind=name, own_words=True, declared=declaration) for name, declaration in carried)
        target = replace(question.target, effects=(*question.target.effects, *possible))
        self.reads, self.acting = reads.reads_of(target, *lines, also=also)
        self._characteristics = [name for name in CHARACTERISTICS if name in self.reads]
        self._lasting = reads.lasting(target, *lines)
        read_then, _ = reads.reads_of(target, *lines, also=also, gained=self._lasting)
        self._characteristics_then = [name for name in self._characteristics if name in read_then]
        """Only these tell apart the bodies that have all the lasting effects, as Grav's target once it is Prone."""
        self._deaths_vary = any(
            feature.reads and any(rule.hook in (hooks.IMMUNE, hooks.ESCAPES_DEATH) for rule in feature.rules)
            for feature in reads.in_play(target, *lines)
        )
        held = [DECLARED.of(effect) for effect in target.effects]
        self._deaths_vary |= any("death" in each.immune for each in held)
        read = [*held, *(each for kind, each in DECLARED.by_kind.items() if kind in self.reads)]
        consequences = [each for declaration in read for each in reads.in_a_hit(declaration)]
        self._counts_degrees = any("DoF" in each.amount or "DoS" in each.amount for each in consequences)
        self._brings_what_is_read = any(not self.reads.isdisjoint(each.brings) for each in read)
        self.outlives_poison = bool(target.flag("outlives_poison"))
        self.run_cost = RULE_RUN + sum(map(self.bears, target.effects)) + len(target.armour) + len(target.drains)
        self.sheets: list[Sheet] = []
        self._numbers: dict[Hashable, int] = {}
        self.amounts = cache(self._amounts)
        self._rows = cache(self._pieces)
        self._suffered = cache(self._suffer)
        self.after_hit = cache(self._after_hit)
        self.first = self.number(question.target)

    def bears(self, effect: Effect) -> bool:
        return bool(effect.gives) or reads.bears(effect.key, effect.scope, self.reads)

    def number(self, sheet: Sheet) -> int:
        if sheet.dead and _POISONED_HIT not in sheet.counts:
            return DEAD
        effects = tuple(filter(self.bears, sheet.effects))
        gists = frozenset(map(_gist, effects))
        wounds = (sheet.wounds, sheet.ablative) if "wounds" in self.reads else ()
        settled = self._lasting.issubset(effect.key for effect in effects)
        key = (
            *map(sheet.value, self._characteristics_then if settled else self._characteristics),
            gists,
            sheet.dead,
            wounds,
            sheet.reaction_spent,
            sheet.reactions_used,
            *sheet.counts.items(),
        )
        if key not in self._numbers:
            self._numbers[key] = len(self.sheets)
            self.sheets.append(replace(sheet, effects=effects))
        return self._numbers[key]

    def with_wounds(self, body: int, left: int, ablative: int) -> Sheet:
        return replace(self.sheets[body], wounds=left, pools=(Ablative("", ablative, ablative),))

    def is_down(self, body: int) -> bool:
        """Tell whether a body is dead, if only until the end of a hit of poison."""
        return body == DEAD or self.sheets[body].dead

    def is_poisoned(self, body: int) -> bool:
        return body != DEAD and _POISONED_HIT in self.sheets[body].counts

    def poisoned(self, body: int) -> int:
        """Return the body as it is once the hit under way has turned out to be poison."""
        if not self.outlives_poison:
            return body
        return self.number(replace(self.sheets[body], counts=self.sheets[body].counts | {_POISONED_HIT: 1}))

    def killed(self, body: int) -> int:
        return self.number(replace(self.sheets[body], dead=True)) if self.is_poisoned(body) else DEAD

    def _after_hit(self, body: int) -> Chances[int]:
        def act(run: Run) -> None:
            run.change(counts={name: count for name, count in run.sheet.counts.items() if name != _POISONED_HIT})
            if run.sheet.dead:
                hit.outlive_poison(run)

        return self.outcomes(body, act).map(lambda each: each[0]) if self.is_poisoned(body) else Chances.sure(body)

    def test_bands(self, sheet: Sheet, test: Tested, by_degree: bool = False) -> Chances[int]:
        """Return a test's bands: passed, failed, and failed by three degrees or more, or else each degree apart."""
        return _test_bands(test.target, sheet.under.failing_from, by_degree or self._counts_degrees)

    def _amounts(self, notation: str) -> Chances[int]:
        expression = parse(notation)
        thrown = together([sums(pool, self.budget) for pool in expression.pools], self.budget)
        return thrown.map(lambda faces: max(0, roll(expression, showing(faces), "").total))

    def _runs(
        self, body: int, act: Callable[[Run], T], by_degree: bool
    ) -> Iterator[tuple[Chances[tuple[int, T]], int]]:
        waiting: list[tuple[tuple[int, ...], int, int]] = [((), 1, 1)]
        while waiting:
            path, weight, total = waiting.pop()
            self.budget.spend(2 * self.run_cost)
            run = Run(self, self.sheets[body], path, by_degree)
            result = act(run)
            forks = run.forks[len(path) :]
            for fork in forks:
                (first, share), *others = fork.weighted
                waiting += [((*path, way), weight * other, total * fork.total) for way, other in others]
                path = (*path, first)
                weight = weight * share
                total = total * fork.total
            yield Chances([((self.number(run.sheet), result), weight)], total), 1

    def outcomes(self, body: int, act: Callable[[Run], T], by_degree: bool = False) -> Chances[tuple[int, T]]:
        """Return the body that `act` leaves, and what it returns, over all its dice."""
        return Chances.joined(list(self._runs(body, act, by_degree)))

    def _pieces(self, damage_type: str, location: str, level: int, bypass: bool) -> list[Piece]:
        """Return what matters in a row as the table has ruled it.

        Many rows share a piece, such as 1d10 of Toughness.
        """
        sheet = self.question.target
        part = BODY_PART[location]
        ruling = crit_table.ruling_for((*sheet.rulings, *self.question.rulings), damage_type, part, level)
        row = crit_table.row(damage_type, part, (ruling and ruling.use_level) or level)
        mattering = [each for each in at_once(row) if reads.matters(each, self.reads)]
        linked = any(each.amount == "metres" or each.rounds == "same" for each in mattering)
        if self._brings_what_is_read or linked:
            waived = frozenset(leaves(row)) - {each.do for each in mattering}
            return [Piece(Consequence("row"), location, waived, bypass, (damage_type, level))]
        pieces = []
        for consequence in row:
            inside = list(walk([consequence]))
            kept = {each.do for each in inside if each in mattering} - set(ruling.without if ruling else ())
            if kept:
                waived = frozenset(each.do for each in inside) - kept
                pieces += [Piece(each, location, waived, bypass) for each in _die_by_die(consequence)]
        return pieces

    def _suffer(self, body: int, piece: Piece) -> Chances[int]:
        def act(run: Run) -> None:
            if piece.whole:
                damage_type, level = piece.whole
                criticals.apply(run, damage_type, piece.location, level, bypass=piece.bypass, waived=piece.waived)
            else:
                row = RowRun(run, piece.location, "", dict.fromkeys(piece.waived, "waived"), piece.bypass)
                row.run([piece.consequence], "")

        return Chances.sure(body) if self.is_down(body) else self.outcomes(body, act).map(lambda outcome: outcome[0])

    def row(self, body: int, damage_type: str, location: str, level: int, bypass: bool | None = None) -> Chances[int]:
        bodies = Chances.sure(body)
        for piece in self._rows(damage_type, location, level, self.bypass if bypass is None else bypass):
            self.budget.spend(_PIECE_COST * len(bodies.weighted))
            bodies = bodies.then(partial(self._suffered, piece=piece))
        return bodies

    def foregone(
        self, damage_type: str, location: str, level: int, bypass: bool | None = None
    ) -> Literal["idle", "fatal"] | None:
        """Return what a row comes to, if that is the same for every body."""
        pieces = self._rows(damage_type, location, level, self.bypass if bypass is None else bypass)
        deaths = (self._suffered(self.first, piece) for piece in pieces if piece.consequence.do == "death")
        if not self._deaths_vary and any(after.weighted[0] == (DEAD, after.total) for after in deaths):
            return "fatal"
        return None if pieces else "idle"
