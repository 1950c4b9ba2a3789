"""A question about odds and its answer have these forms in any rule set."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Generic, TypeVar

from msgspec import Struct

from rules.dice import Dice
from rules.effects.effect import Effect
from rules.odds.chances import Chances
from rules.orders import RowRuling, Situation
from rules.sheet import BaseSheet, Gear
from rules.time.turns import Moment
from rules.work import Scene

S = TypeVar("S", bound=BaseSheet)
T = TypeVar("T")


class Sharing(Struct, Generic[S], frozen=True):
    """The attack is rolled against `main`, and `count` targets share its hits. The one in question is at `place`."""

    main: S
    place: int
    count: int


class Question(Struct, Generic[S], frozen=True, kw_only=True):
    target: S
    blow: str | Gear
    """This is a damage line that has landed, or the weapon of a whole attack."""
    attacker: S | None = None
    situation: Situation = Situation()
    reacts: bool = True
    house: dict[str, str] = {}
    rulings: tuple[RowRuling, ...] = ()
    beside: Gear | None = None
    """This is the weapon in the off hand."""
    now: Moment | None = None
    sharing: Sharing[S] | None = None
    inflicts: tuple[tuple[str, Effect], ...] = ()
    """These are the table's own effects that the blow names, by the spelling of each name."""

    def scene(self, dice: Dice) -> Scene:
        return Scene(dice, self.house, None, self.rulings)


class Share(Struct, frozen=True):
    """A share is the chance of one amount of harm, and the part of that chance in which the target falls."""

    chance: Fraction
    felling: Fraction


class Odds(Struct, frozen=True, kw_only=True):
    chances: dict[str, Fraction]
    """The chances are by event, in the order told."""
    mean_damage: Fraction
    spread: dict[int, Share]
    """The shares are by amount of harm, rising."""
    hits_to_fell: Fraction | None
    """This is the mean number of landed hits that fell the target. If it is None, a note says why."""
    amount_names: tuple[str, ...] = ()
    """The amounts have these names where they are classes, and not points."""
    notes: tuple[str, ...] = ()
    """The notes say what was assumed and what is left out."""
    measure: str = ""
    """This is what the amounts are of, if not the rule set's usual harm."""


def showing(faces: Iterable[int]) -> Dice:
    """Return dice that fall as given."""
    left = iter(faces)
    return Dice(lambda _: next(left))


def spread(ends: Chances[T], harm: Callable[[T], tuple[int, bool]]) -> dict[int, Share]:
    """`harm` gives an outcome's amount, and whether the target falls."""
    found = {key: Fraction(weight, ends.total) for key, weight in ends.map(harm).weighted}
    felling = {amount: found.get((amount, True), Fraction(0)) for amount, _ in sorted(found)}
    return {amount: Share(part + found.get((amount, False), 0), part) for amount, part in felling.items()}


def mean_hits(start: int, hit: Callable[[int], Chances[int | None]], states: Iterable[int]) -> Fraction | None:
    """Return how many hits take a target from `start` to its fall, the state None. Return None if it may never fall.

    `states` lists the worst first: a hit leaves a state as it is, or moves it to one listed earlier.
    """
    needed: dict[int | None, Fraction | None] = {None: Fraction(0)}
    for state in states:
        after = hit(state)
        moves = [(needed[to], weight) for to, weight in after.weighted if to != state]
        known = [(hits, weight) for hits, weight in moves if hits is not None]
        needed[state] = (
            Fraction(after.total + sum(hits * weight for hits, weight in known), sum(weight for _, weight in known))
            if known and len(known) == len(moves)
            else None
        )
    return needed[start]
