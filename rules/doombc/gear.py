"""Damage lines, weapons and armour as values. `str()` gives the standard spelling, which reads back the same."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from rules.dice import Expression
from rules.doombc import hooks
from rules.doombc.sheet import LOCATIONS
from rules.orders import DamageType

PARENT_TYPE: dict[str, DamageType] = {"Cr": "I", "Fr": "X", "El": "E", "Fl": "E", "Ls": "E", "Tx": "C"}
Reach = Literal["ranged", "melee", "thrown", "grenade"]
Namer = Callable[[str], str]
_LOWER_CASE = frozenset({"unsoakable", "ignores_armour", "direct", "printed", "minor", "not_living"})


def english(key: str) -> str:
    words = key.replace("_", " ")
    return words if key in _LOWER_CASE else words.title().replace(" Of ", " of ")


def _listed(rated: dict[str, str], name: Namer) -> list[str]:
    return [f"{name(key)}({rating})" if rating else name(key) for key, rating in rated.items()]


class DamageLine(Struct, frozen=True):
    dice: Expression
    type: DamageType = "I"
    subtype: str = ""
    pen: int = 0
    qualities: dict[str, str] = {}
    """Each with its rating as written, which may be empty or dice."""

    def has(self, *qualities: str) -> bool:
        return not self.qualities.keys().isdisjoint(qualities)

    def rating(self, quality: str) -> int:
        return int(self.qualities.get(quality) or 0)

    @property
    def full_type(self) -> str:
        return f"{self.type}({self.subtype})" if self.subtype else self.type

    @property
    def covers_area(self) -> bool:
        return bool(hooks.AREA.by(self))

    @property
    def bypasses_daemons(self) -> bool:
        return bool(hooks.BYPASSES_DAEMONS.by(self))

    def spelt(self, name: Namer) -> str:
        pen = f" Pen {self.pen}" if self.pen else ""
        return f"{self.dice} {self.full_type}{pen} {', '.join(_listed(self.qualities, name))}".strip()

    def __str__(self) -> str:
        return self.spelt(english)


class Weapon(Struct, frozen=True):
    damage: DamageLine
    reach: Reach
    metres: int = 0
    single: bool = True
    semi: int = 0
    full: int = 0

    @property
    def profile(self) -> str:
        return f"{self.metres}m {'S' if self.single else '-'}/{self.semi or '-'}/{self.full or '-'}"

    def __str__(self) -> str:
        return f"{self.profile if self.reach == 'ranged' else self.reach} {self.damage}"


class Armour(Struct, frozen=True):
    points: tuple[int, ...]
    """In the order of LOCATIONS."""
    tags: dict[str, str] = {}
    against: dict[str, int] = {}
    """Extra AP against a type or a subtype."""

    def at(self, location: str) -> int:
        return self.points[LOCATIONS.index(location)]

    def spelt(self, name: Namer) -> str:
        head, torso, right_arm, left_arm, right_leg, left_leg = self.points
        even = right_arm == left_arm and right_leg == left_leg
        figures = "/".join(map(str, (head, torso, right_arm, right_leg) if even else self.points))
        extras = [*_listed(self.tags, name), *(f"{kind}{points:+}" for kind, points in self.against.items())]
        return f"{figures} {', '.join(extras)}".strip()

    def __str__(self) -> str:
        return self.spelt(english)
