"""Exact chances are whole-number weights, and a budget keeps a question small."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from fractions import Fraction
from itertools import product
from math import comb, lcm, prod
from typing import Generic, TypeVar

from rules.dice import Pool
from rules.errors import Refusal

T = TypeVar("T", covariant=True)
U = TypeVar("U")
Faces = tuple[int, ...]

BUDGET = 1_200_000
"""The budget is in units of about one outcome carried through one stage."""
RULE_RUN = 20
"""This is what it costs to put one outcome through the rules."""


class Budget:
    """A budget counts work, not time, so a question gets the same answer on any machine."""

    def __init__(self, units: int = BUDGET) -> None:
        self.left = units

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise Refusal("odds-too-large")


class Chances(Generic[T]):
    """These are outcomes, each with a chance of `weight / total`. An outcome may be listed more than once."""

    __slots__ = ("total", "weighted")

    def __init__(self, weighted: Sequence[tuple[T, int]], total: int) -> None:
        self.weighted = weighted
        self.total = total

    @staticmethod
    def sure(outcome: U) -> Chances[U]:
        return Chances([(outcome, 1)], 1)

    @staticmethod
    def even(outcomes: Iterable[U]) -> Chances[U]:
        weighted = [(outcome, 1) for outcome in outcomes]
        return Chances(weighted, len(weighted)).map(lambda outcome: outcome)

    @staticmethod
    def joined(parts: Sequence[tuple[Chances[U], int]], total: int = 1) -> Chances[U]:
        """Return the outcomes of all the parts, of which each counts for `weight / total`."""
        common = lcm(*{part.total for part, _ in parts})
        merged: dict[U, int] = defaultdict(int)
        for part, share in parts:
            scale = share * (common // part.total)
            for outcome, weight in part.weighted:
                merged[outcome] += weight * scale
        return Chances(list(merged.items()), common * total)

    def map(self, change: Callable[[T], U]) -> Chances[U]:
        merged: dict[U, int] = defaultdict(int)
        for outcome, weight in self.weighted:
            merged[change(outcome)] += weight
        return Chances(list(merged.items()), self.total)

    def then(self, follow: Callable[[T], Chances[U]]) -> Chances[U]:
        return Chances.joined([(follow(outcome), weight) for outcome, weight in self.weighted], self.total)

    def mean(self, measure: Callable[[T], int]) -> Fraction:
        """Return the mean, which for a yes or no is the chance of yes."""
        return Fraction(sum(weight * measure(outcome) for outcome, weight in self.weighted), self.total)


def throws(pool: Pool, gist: Callable[[Faces], Hashable], budget: Budget) -> Chances[Faces]:
    """Return one throw to stand for all that have the same gist. Faces are sorted so that the kept dice come first.

    Throws are built up a face at a time, so `gist` also sees their beginnings.
    """
    faces = range(1, pool.sides + 1)
    begun: list[tuple[Faces, int]] = [((), 1)]
    whole: dict[Hashable, tuple[Faces, int]] = {}
    budget.spend(pool.count**2 * pool.sides // 2)
    for face in faces if pool.lowest else reversed(faces):
        budget.spend(sum(pool.count - len(start) + 1 for start, _ in begun) * (2 + pool.count // 8))
        unfinished: dict[Hashable, tuple[Faces, int]] = {}
        for start, weight in begun:
            left = pool.count - len(start)
            for count in range(left + 1):
                longer = start + (face,) * count
                found = whole if count == left else unfinished
                key = len(longer), gist(longer)
                first, so_far = found.get(key, (longer, 0))
                found[key] = first, so_far + weight * comb(left, count)
        begun = list(unfinished.values())
    return Chances(list(whole.values()), pool.sides**pool.count)


def sums(pool: Pool, budget: Budget) -> Chances[Faces]:
    """Return a throw for each total of the kept dice."""
    return throws(pool, lambda faces: sum(faces[: pool.keep]), budget)


def together(pools: Sequence[Chances[Faces]], budget: Budget) -> Chances[Faces]:
    """Return every combination of the pools' throws, paid for as each is to go through the rules."""
    dice = sum(len(pool.weighted[0][0]) for pool in pools)
    budget.spend(prod(len(pool.weighted) for pool in pools) * (RULE_RUN + 3 * dice))
    weighted = [
        (tuple(face for faces, _ in combination for face in faces), prod(weight for _, weight in combination))
        for combination in product(*(pool.weighted for pool in pools))
    ]
    return Chances(weighted, prod(pool.total for pool in pools))
