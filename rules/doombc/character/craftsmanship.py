"""Gear is of poor, common, good or best craftsmanship. A line that names no grade is common."""

from collections.abc import Container
from typing import NamedTuple

from rules.doombc.character.sheet import ForceField


class Grade(NamedTuple):
    """This is what a grade adds to each kind of gear."""

    reliability: int = 0
    melee_tests: int = 0
    melee_damage: int = 0
    agility_tests: int = 0
    weak_spot_shots: int = 0
    armour: int = 0
    weak_spot_armour: int = 0
    overload: int = 0


GRADES = {
    "poor_quality": Grade(reliability=-1, melee_tests=-10, agility_tests=-10, overload=10),
    "good_quality": Grade(reliability=1, melee_tests=5, weak_spot_shots=-10, overload=-5),
    "best_quality": Grade(
        reliability=2, melee_tests=10, melee_damage=1, weak_spot_shots=-10, armour=1, weak_spot_armour=2, overload=-10
    ),
}
_COMMON = Grade()


def grade_of(keys: Container[str]) -> Grade:
    """Return the grade among these qualities or tags."""
    return next((grade for key, grade in GRADES.items() if key in keys), _COMMON)


def graded_field(field: ForceField, keys: Container[str]) -> ForceField:
    """A field that never overloads stays so. Any other overloads on at least a 1, and at most up to its rating."""
    if not field.overload:
        return field
    return ForceField(field.rating, max(1, min(field.rating, field.overload + grade_of(keys).overload)))
