"""This module holds a `klo` sheet and its Life Table."""

from typing import ClassVar

from rules.effects import Declarations
from rules.figures import total
from rules.klo.effects import DECLARED
from rules.sheet import BaseSheet

STATS = ("Atak", "Obrona", "IN", "WYT")
CLASSES = ("", "L", "S", "C", "K", "Ś")
"""The classes are listed by rung, and rung 0 is bare points."""
BOXES_ADDED = (0, 1, 3, 6, 9, 12)
PENALTIES = (0, 0, 1, 2, 3, 3)
MORTAL = 5
LAST_BOX = 15


def rung_of(box: int) -> int:
    return (box + 2) // 3


def first_box(rung: int) -> int:
    return 3 * rung - 2


def box_name(box: int) -> str:
    return f"{CLASSES[rung_of(box)]}{(box - 1) % 3 + 1}" if box else "0"


class Sheet(BaseSheet, frozen=True, kw_only=True, tag="klo"):
    declarations: ClassVar[Declarations] = DECLARED

    stats: dict[str, int]
    box: int = 0
    talents: tuple[str, ...] = ()
    """Talents are in the table's own words."""

    @property
    def penalty(self) -> int:
        return PENALTIES[rung_of(self.box)]

    def value(self, stat: str) -> int:
        lowered = self.stats[stat] - self.penalty
        return max(0, lowered) if stat == "WYT" else lowered

    def effective(self, stat: str) -> int:
        """Return a figure with the table's own bonuses."""
        raised = self.stats[stat] - self.penalty + total(self.given(stat))
        return max(0, raised) if stat == "WYT" else raised
