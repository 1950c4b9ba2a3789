"""A `doombc` sheet and the figures that follow from it."""

from typing import Literal, get_args

from msgspec import Struct

from rules.doombc import hooks
from rules.doombc.contexts import Score
from rules.orders import BodyPart, Characteristic, Location, RestKind, RowRuling
from rules.sheet import BaseSheet

CHARACTERISTICS: tuple[Characteristic, ...] = get_args(Characteristic)
MAIN = CHARACTERISTICS[:9]
USUAL_VALUE = 30
LOCATIONS: tuple[Location, ...] = get_args(Location)
BODY_PART: dict[str, BodyPart] = {
    "head": "head",
    "torso": "torso",
    "right_arm": "arm",
    "left_arm": "arm",
    "right_leg": "leg",
    "left_leg": "leg",
}
Severity = Literal["light", "heavy", "critical"]


def half_up(number: int) -> int:
    return (number + 1) // 2


class Ablative(Struct, frozen=True, omit_defaults=True):
    source: str
    amount: int
    size: int
    healable: bool = False


class Drain(Struct, frozen=True, omit_defaults=True):
    """Characteristic damage that returns on the same terms."""

    characteristic: Characteristic
    amount: int
    hours_per_point: int = 1
    blocked_until: str = ""
    minutes: float = 0
    """Counted toward the next point."""


class ForceField(Struct, frozen=True):
    rating: int
    overload: int


class Sheet(BaseSheet, frozen=True, kw_only=True, tag="doombc"):
    wounds: int
    max_wounds: int
    maxima: dict[Characteristic, int]
    unnatural: dict[Characteristic, int] = {}
    traits: dict[str, int] = {}
    """By rating; a trait without one is 1."""
    other_traits: tuple[str, ...] = ()
    """Kept from a pasted block, not automated."""
    field: ForceField | None = None
    immune: tuple[str, ...] = ()
    pools: tuple[Ablative, ...] = ()
    drains: tuple[Drain, ...] = ()
    rulings: tuple[RowRuling, ...] = ()
    untreated: int = 0
    """Wounds lost since first aid was last tried."""
    rested: dict[RestKind, int] = {}
    """Minutes counted toward the next day of healing."""
    reaction_spent: bool = False
    acted: bool = False

    def maximum(self, characteristic: Characteristic) -> int:
        return self.maxima.get(characteristic, USUAL_VALUE)

    def value(self, characteristic: Characteristic) -> int:
        lost = sum(drain.amount for drain in self.drains if drain.characteristic == characteristic)
        return max(0, self.maximum(characteristic) - lost)

    def bonus(self, characteristic: Characteristic) -> int:
        return hooks.BONUS.total(Score(self, characteristic), self.value(characteristic) // 10)

    def trait(self, name: str) -> int:
        return self.traits.get(name, 0)

    @property
    def ablative(self) -> int:
        return sum(pool.amount for pool in self.pools)

    @property
    def fatigue(self) -> int:
        return self.level("fatigue") + self.fixed_fatigue

    @property
    def fixed_fatigue(self) -> int:
        return 1 if self.has("gangrene") else 0

    @property
    def severity(self) -> Severity:
        if self.wounds < 0:
            return "critical"
        return "light" if self.max_wounds - self.wounds <= 2 * self.bonus("T") else "heavy"

    @property
    def bonuses(self) -> dict[str, int]:
        return {f"{characteristic}.b": self.bonus(characteristic) for characteristic in CHARACTERISTICS}
