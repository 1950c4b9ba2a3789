"""The report of a fight needs this from every rule set."""

from msgspec import Struct

from rules.sheet import BaseSheet


class Health(Struct, frozen=True, array_like=True):
    """Wounds, or unmarked boxes."""

    left: int
    maximum: int
    label: str
    measure: str = ""
    """This names what is measured, if it is not the rule set's usual health."""


def dangers_of(sheet: BaseSheet) -> tuple[str, ...]:
    """Return the kinds of its conditions that go on doing harm until somebody sees to them."""
    held = {effect.key for effect in sheet.under.having("danger")}
    return tuple(kind for kind in sheet.declarations.words.keys if kind in held)
