"""A figure is a named number in a working."""

from collections.abc import Iterable

from msgspec import Struct


class Figure(Struct, frozen=True, array_like=True, omit_defaults=True):
    reason: str
    value: int
    of: str = ""
    """This is what it changes, where a working has several things that can change."""
    own_words: bool = False
    """`reason` is the table's own text."""
    foreign: bool = False
    """It comes from the other side's sheet, and is as secret as that sheet."""


def total(figures: Iterable[Figure], of: str = "") -> int:
    return sum(figure.value for figure in figures if figure.of == of) if figures else 0
