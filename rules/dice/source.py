"""This is where dice come from. Every draw has a purpose and is recorded, so a command can be played again."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from msgspec import Struct

from rules import limits
from rules.errors import Refusal
from rules.parsing.text import clean

Source = Callable[[int], int]
"""A source gives a result from 1 to the number of sides."""
PERCENTILE = 100
SHARED_DAMAGE = "shared damage"
"""This is the purpose of one roll for all under a blast. The hit on each of them records it again."""


class Draw(Struct, frozen=True, array_like=True):
    purpose: str
    sides: int
    value: int
    typed: bool = False


class RealDice:
    """These results of real dice are waiting to be used: a d100, and the other dice in order."""

    def __init__(self, percentile: int | None, others: str | None) -> None:
        self.percentile = [] if percentile is None else [percentile]
        self.others = _results(others)

    def take(self, sides: int) -> int | None:
        waiting = self.percentile if sides == PERCENTILE else self.others
        return waiting.pop(0) if waiting else None


def _results(text: str | None) -> list[int]:
    words = re.findall(r"[^ ,;+\[\]]+", clean(text or ""))
    limits.at_most("line", len(text or ""), limits.LINE)
    for word in words:
        if not re.fullmatch("[0-9]+", word):
            raise Refusal("rolled-unreadable", word=word)
    return [limits.number(word) for word in words]


class Dice:
    """These dice draw from `replay` where purpose and size match, and otherwise from `source`."""

    def __init__(self, source: Source, replay: Iterable[Draw] = ()) -> None:
        self._source = source
        self._waiting: dict[tuple[str, int], list[Draw]] = {}
        self._real: RealDice | None = None
        self.draws: list[Draw] = []
        self.scope = ""
        """The scope prefixes each purpose, so that changing one hit leaves the dice of the others alone."""
        for draw in replay:
            self._waiting.setdefault((draw.purpose, draw.sides), []).append(draw)

    @contextmanager
    def within(self, prefix: str) -> Iterator[None]:
        """Add this prefix to the scope of the draws that are made meanwhile."""
        outer = self.scope
        self.scope = outer + prefix
        try:
            yield
        finally:
            self.scope = outer

    def supply(self, purpose: str, draws: Sequence[Draw]) -> None:
        """Use results that are already known for the next draws of this purpose."""
        purpose = self.scope + purpose
        for sides in {draw.sides for draw in draws}:
            known = [Draw(purpose, sides, draw.value, draw.typed) for draw in draws if draw.sides == sides]
            self._waiting.setdefault((purpose, sides), [])[: len(known)] = known

    @contextmanager
    def real(self, percentile: int | None, others: str | None) -> Iterator[RealDice]:
        """Use typed results for the next draws, whatever their purposes. What was not used stays in the result."""
        self._real = RealDice(percentile, others)
        try:
            yield self._real
        finally:
            self._real = None

    def draw(self, sides: int, purpose: str) -> Draw:
        purpose = self.scope + purpose
        waiting = self._waiting.get((purpose, sides)) if self._waiting else None
        draw = waiting.pop(0) if waiting else None
        if self._real and (draw is None or draw.typed) and (value := self._real.take(sides)) is not None:
            if not 1 <= value <= sides:
                raise Refusal("rolled-impossible", value=value, sides=sides)
            draw = draw or Draw(purpose, sides, value, True)
        draw = draw or Draw(purpose, sides, self._source(sides))
        self.draws.append(draw)
        return draw

    def roll(self, sides: int, purpose: str) -> int:
        return self.draw(sides, purpose).value

    @property
    def unused(self) -> list[Draw]:
        return [draw for waiting in self._waiting.values() for draw in waiting]


class TypedDice:
    """The results of real dice are dealt out to hits in order."""

    def __init__(self, text: str | None) -> None:
        self._values = _results(text)
        self._given = len(self._values)
        self._room = 0
        self._largest = 0
        self.takes_any_surplus = False
        """This is set against a hidden target, where refusing dice that were not needed would tell how well a roll
        does.
        """

    @property
    def left(self) -> int:
        """This many results are not dealt yet."""
        return len(self._values)

    def deal(self, sides: Sequence[int]) -> tuple[Draw, ...]:
        self.allow(sides)
        dealt = tuple(Draw("", size, value, True) for size, value in zip(sides, self._values, strict=False))
        del self._values[: len(dealt)]
        for draw in dealt:
            if not 1 <= draw.value <= draw.sides:
                raise Refusal("rolled-impossible", value=draw.value, sides=draw.sides)
        return dealt

    def allow(self, sides: Sequence[int]) -> None:
        """Count dice that better luck would have used: refusing them after the roll would be a free reroll."""
        self._room += len(sides)
        self._largest = max([self._largest, *sides])

    def finish(self) -> None:
        if self._given > self._room:
            raise Refusal("rolled-surplus", given=self._given, needed=self._room)
        for value in self._values:
            if not 1 <= value <= self._largest:
                raise Refusal("rolled-impossible", value=value, sides=self._largest)
