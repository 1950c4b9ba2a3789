"""A consequence is something that happens once, in a critical row or at one of an effect's moments."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

Until = Literal["treated", "first_aid", "permanent", "freed", "restored", "fight_ends", "round_ends"]
OWN_EFFECT = "own_effect"
"""This kind of consequence leaves the table's own effect that its `text` names."""
BRANCHING = frozenset({"test", "chance", "roll", "case", "if", "lingering"})
"""These do nothing themselves, and only decide which of their children happen."""


class Consequence(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    do: str
    """This is a kind of effect, a registered kind of consequence, or something that only the GM can place on a map."""
    of: tuple[str, ...] = ()
    """This is what it concerns: characteristics, a damage type, a condition or an event."""
    amount: str = ""
    """This is a formula, or `metres` for the knockback just rolled."""
    modifier: int = 0
    percent: int = 0
    faces: tuple[int, ...] = ()
    """These are the lowest and highest result of a `case`, or the die rolled for a `chance` in a reminder."""
    rounds: str = ""
    """This is a formula, or `same` for the duration already rolled."""
    turns: str = ""
    hours: str = ""
    until: Until | None = None
    then: tuple[Consequence, ...] = ()
    """These happen if the test fails, the chance comes up or the condition holds."""
    otherwise: tuple[Consequence, ...] = ()
    badly: tuple[Consequence, ...] = ()
    """These happen besides `then`, at three or more degrees of failure."""
    lasts: str = ""
    """This is a duration in any unit, such as `2d10 minutes`."""
    about: tuple[str, ...] = ()
    """This is what a test is about, for the modifiers and roll rules that select on it."""
    text: str = ""
    """These are the words of a reminder, or a damage line without its dice."""
    cause: str = ""
    """The cause marks the effect that it leaves, so that `end_caused` can find it."""
    always: bool = False
    """No immunity stops it."""
    draw: str = ""
    """This is the purpose of its dice, which is otherwise its place in the declaration."""

    @property
    def children(self) -> tuple[Consequence, ...]:
        return *self.then, *self.otherwise, *self.badly


def leaves(consequences: Iterable[Consequence]) -> Iterator[str]:
    """Yield the kinds of thing that these can do in the end."""
    for consequence in consequences:
        if consequence.do in BRANCHING:
            yield from leaves(consequence.children)
        else:
            yield consequence.do


def walk(consequences: Iterable[Consequence]) -> Iterator[Consequence]:
    """Yield these and all that is inside them."""
    for consequence in consequences:
        yield consequence
        yield from walk(consequence.children)


def at_once(consequences: Iterable[Consequence]) -> Iterator[Consequence]:
    """Yield these and all that is inside them, without what lingers to act later."""
    for consequence in consequences:
        if consequence.do != "lingering":
            yield consequence
            yield from at_once(consequence.children)
