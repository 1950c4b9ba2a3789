"""What the report of a fight needs from every rule set."""

from msgspec import Struct

from rules.sheet import BaseSheet

DANGERS = ("bleeding", "burning", "suffocating")
"""Conditions that go on doing harm until somebody sees to them."""


class Health(Struct, frozen=True, array_like=True):
    """Wounds, or unmarked boxes."""

    left: int
    maximum: int
    label: str
    measure: str = ""
    """What it is of, if not the rule set's usual health."""


def dangers_of(sheet: BaseSheet) -> tuple[str, ...]:
    return tuple(kind for kind in DANGERS if sheet.has(kind))
