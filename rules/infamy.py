"""This module says what a player can buy with Infamy points, in a rule set that has them."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

Use = Literal["surge", "heal", "recover"]
Benefit = Literal["reroll", "success", "never_die", "slaanesh"]
Way = Literal["escape", "protection", "suspended_animation"]


class Purchase(Struct, frozen=True, array_like=True):
    """A change to a result after it is seen. The result is played again, and the rules then take the price."""

    benefit: Benefit
    place: str
    """Names one test or one critical row of the result."""


class Rescue(Struct, frozen=True):
    """A rescue is a way to cheat a death."""

    way: Way
    chance: Fraction
    costs: tuple[tuple[str, str], ...] = ()
    """This is what it changes, and by how much."""
