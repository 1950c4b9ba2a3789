"""This module holds a `klo` sheet and its Life Table."""

from typing import ClassVar

from rules.effects import Declarations
from rules.figures import Figure, total
from rules.klo.effects import DECLARED
from rules.parsing.text import fold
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
    attributes: dict[str, int] = {}
    """These are the table's further figures. One that is 0 is left out."""
    rested: int = 0
    """So many minutes of rest count toward the next full day of healing."""

    @property
    def penalty(self) -> int:
        return PENALTIES[rung_of(self.box)]

    @property
    def awaits_verdict(self) -> bool:
        """The GM has yet to say whether a mortal wound means death."""
        return rung_of(self.box) == MORTAL and not self.dead and not self.under.has("knocked_out")

    def base(self, stat: str) -> int:
        """Return a figure as it is written. An attribute is found however the table spells it by now."""
        if stat in STATS:
            return self.stats[stat]
        return sum(value for name, value in self.attributes.items() if fold(name) == fold(stat))

    @property
    def named_in_bonuses(self) -> list[str]:
        """These are all that the bonuses of its talents and effects are to, or are limited by."""
        given = [*self.gives.values(), *(effect.gives for effect in self.effects)]
        names = (name for bonuses in given for bonus in bonuses for name in (bonus.to, bonus.only, *bonus.but))
        return list(dict.fromkeys(filter(None, names)))

    def spellings(self, stat: str) -> list[str]:
        """Return each way in which its bonuses spell a figure, since the table may have respelt an attribute."""
        if stat in STATS:
            return [stat]
        modifiers = (each for effect in self.effects if effect.declared for each in effect.declared.modifiers)
        names = [*self.named_in_bonuses, *(name for each in modifiers for name in (*each.to, *each.of, *each.but))]
        return list(dict.fromkeys([stat, *(name for name in names if fold(name) == fold(stat))]))

    def bonuses(self, stat: str) -> list[Figure]:
        return [figure for name in self.spellings(stat) for figure in self.given(name)]

    def attribute_names(self, listed: tuple[str, ...]) -> list[str]:
        """Return the attributes that its table lists, and any others that it holds."""
        known = set(map(fold, listed))
        return [*listed, *(name for name in self.attributes if fold(name) not in known)]

    def value(self, stat: str) -> int:
        """Return a figure after wounds, whose penalty is only to the four of the rules."""
        if stat not in STATS:
            return self.base(stat)
        lowered = self.stats[stat] - self.penalty
        return max(0, lowered) if stat == "WYT" else lowered

    def effective(self, stat: str) -> int:
        """Return a figure with the table's own bonuses."""
        raised = self.base(stat) - (self.penalty if stat in STATS else 0) + total(self.bonuses(stat))
        return max(0, raised) if stat == "WYT" else raised
