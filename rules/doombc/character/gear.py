"""Damage lines, weapons and armour are plain values. `str()` gives the standard spelling, which reads back the same."""

import re
from collections.abc import Callable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rules import limits
from rules.dice import Dice, Expression, parse, roll
from rules.doombc import hooks
from rules.doombc.character import melee_types
from rules.doombc.character.craftsmanship import grade_of
from rules.doombc.character.sheet import LOCATIONS, ForceField
from rules.doombc.character.shield import Shield
from rules.doombc.feature import SPELLINGS
from rules.effects import inflicting
from rules.orders import Characteristic, DamageType

PARENT_TYPE: dict[str, DamageType] = {"Cr": "I", "Fr": "X", "El": "E", "Fl": "E", "Ls": "E", "Tx": "C"}
Reach = Literal["ranged", "melee", "thrown", "grenade", "power"]
Namer = Callable[[str], str]
_LOWER_CASE = frozenset(
    {"unsoakable", "ignores_armour", "direct", "printed", "minor", "not_living", "stacks", "ignores_natural_armour"}
)
_SMALL_WORDS = re.compile(r"(?<= )(?:Of|And|The|For|A|By)(?= )")
_OTHERWISE_SPELT = {"tech_use": "Tech-Use", "common_quality": "Comm.Q"}


def english(key: str) -> str:
    if spelling := SPELLINGS.get(key) or _OTHERWISE_SPELT.get(key):
        return spelling
    words = key.replace("_", " ")
    return words if key in _LOWER_CASE else _SMALL_WORDS.sub(lambda found: found[0].lower(), words.title())


def split_rating(rating: str) -> tuple[str, str]:
    """Return a rating, and the dice that follow it if there are any."""
    first, _, dice = rating.partition(", ")
    return first, dice


def _listed(rated: dict[str, str], name: Namer) -> list[str]:
    return [f"{name(key)}({rating})" if rating else name(key) for key, rating in rated.items()]


class DamageLine(Struct, frozen=True):
    dice: Expression
    type: DamageType = "I"
    subtype: str = ""
    pen: int = 0
    qualities: dict[str, str] = {}
    """Each quality has its rating as written, which may be empty, be dice, or name PR."""
    pen_by_pr: str = ""
    """This formula stands in place of `pen`."""
    dice_by_pr: bool = False
    """The line's first die is thrown PR times, as in `PRd10`."""
    inflicts: tuple[str, ...] = ()
    """These are the names of the table's own effects that a hit leaves."""

    @property
    def deals_nothing(self) -> bool:
        return str(self.dice) == "0"

    @property
    def names(self) -> tuple[str, ...]:
        """The line needs these figures of its wielder."""
        by_pr = self.dice_by_pr or self.pen_by_pr or any("PR" in rating for rating in self.qualities.values())
        return (*self.dice.names, "PR") if by_pr else self.dice.names

    def at_psy_rating(self, rating: int) -> "DamageLine":
        """Return the line with numbers for Pen, ratings and the count of dice. A PR that is added keeps its name."""
        if len(self.names) == len(self.dice.names):
            return self

        def value(text: str) -> int:
            return min(limits.NUMBER, max(0, roll(parse(text), Dice(int), "", {"PR": rating}).total))

        qualities = {key: str(max(1, value(text))) if "PR" in text else text for key, text in self.qualities.items()}
        pen = value(self.pen_by_pr or str(self.pen))
        dice = parse(f"{rating}{str(self.dice).removeprefix('1')}") if self.dice_by_pr else self.dice
        return replace(self, dice=dice, pen=pen, pen_by_pr="", dice_by_pr=False, qualities=qualities)

    def has(self, *qualities: str) -> bool:
        return not self.qualities.keys().isdisjoint(qualities)

    def flag(self, name: hooks.LineFlag) -> str:
        """Return the key of the first quality that gives the line this flag, or an empty string."""
        return hooks.LINE_FLAG[name].by(self) if self.qualities else ""

    def rating(self, quality: str) -> int:
        return int(split_rating(self.qualities.get(quality) or "0")[0])

    @property
    def melee_type(self) -> str:
        """This is the key of the weapon's type, such as `mace`, or an empty string."""
        return next((key for key in self.qualities if key in melee_types.KEYS), "")

    def with_melee_type(self, key: str) -> "DamageLine":
        """Return the line with this type in place of its own, or with none for an empty key."""
        others = {name: rating for name, rating in self.qualities.items() if name not in melee_types.KEYS}
        return replace(self, qualities={key: "", **others} if key else others)

    def is_a(self, *types: str) -> bool:
        """Return whether the weapon is of one of these types, or of a subtype of one."""
        return any(each in types for each in melee_types.counts_as(self.melee_type))

    @property
    def full_type(self) -> str:
        return f"{self.type}({self.subtype})" if self.subtype else self.type

    @property
    def covers_area(self) -> bool:
        return bool(self.flag("area"))

    @property
    def bypasses_daemons(self) -> bool:
        return bool(self.flag("bypasses_daemons") or self.flag("bypasses_with_a_psyker"))

    def spelt(self, name: Namer, text: Namer = str) -> str:
        """`name` spells a quality, and `text` the table's own words."""
        listed = _listed(self.qualities, name)
        listed += inflicting.spelt(self.inflicts, name("inflicts"), text) if self.inflicts else []
        pen = f" Pen {self.pen_by_pr or self.pen}" if self.pen_by_pr or self.pen else ""
        dice = f"PR{str(self.dice).removeprefix('1')}" if self.dice_by_pr else self.dice
        return f"{dice} {self.full_type}{pen} {', '.join(listed)}".strip()

    def __str__(self) -> str:
        return self.spelt(english)


class Power(Struct, frozen=True):
    characteristic: Characteristic
    modifier: int
    form: Literal["bolt", "barrage", "storm"]
    skill: str = ""
    """This is the key of the skill that is tested, if it is not the bare characteristic."""


class Weapon(Struct, frozen=True):
    damage: DamageLine
    reach: Reach
    metres: int = 0
    single: bool = True
    semi: int = 0
    full: int = 0
    balance: int | None = None
    power: Power | None = None
    others: tuple[str, ...] = ()
    """These are the qualities that the bot does not know, as they were written."""
    shield: Shield | None = None
    gun_class: str = ""
    """A line gives this only where the gun's name does not."""

    @property
    def profile(self) -> str:
        return f"{self.metres}m {'S' if self.single else '-'}/{self.semi or '-'}/{self.full or '-'}"

    def spelt(self, name: Namer, word: Namer = str, others: Namer = str) -> str:
        """`name` spells a quality, `word` a reach or a power's form, and `others` what is not known."""
        if power := self.power:
            tested = english(power.skill) if power.skill else power.characteristic
            head = f"{word('power')} {tested}{power.modifier:+} {word(power.form)}"
        else:
            head = self.profile if self.reach == "ranged" else word(self.reach)
        damage = self.damage
        if self.reach == "melee" and damage.melee_type:
            head = f"{head} {name(damage.melee_type).lower()}"
            damage = damage.with_melee_type("")
        tail = [*map(others, self.others), *([] if self.balance is None else [f"Bl {self.balance}"])]
        tail += [self.shield.spelt(word)] if self.shield else []
        tail += [word(self.gun_class)] if self.gun_class else []
        gap = ", " if damage.qualities or damage.inflicts else " "
        return f"{head} {damage.spelt(name, others)}" + (gap + ", ".join(tail) if tail else "")

    def __str__(self) -> str:
        return self.spelt(english)


class Armour(Struct, frozen=True):
    points: tuple[int, ...]
    """The points are in the order of LOCATIONS."""
    tags: dict[str, str] = {}
    against: dict[str, int] = {}
    """The piece has this extra AP against a type or a subtype."""
    raises: dict[Characteristic, int] = {}
    max_agility: int | None = None
    field: ForceField | None = None

    def flag(self, name: hooks.ArmourFlag) -> str:
        """Return the key of the first tag that gives the piece this flag, or an empty string."""
        return hooks.ARMOUR_FLAG[name].by(self) if self.tags else ""

    def at(self, location: str) -> int:
        points = self.points[LOCATIONS.index(location)]
        return points + grade_of(self.tags).armour if points and self.tags else points

    def spelt(self, name: Namer) -> str:
        head, torso, right_arm, left_arm, right_leg, left_leg = self.points
        even = right_arm == left_arm and right_leg == left_leg
        figures = "/".join(map(str, (head, torso, right_arm, right_leg) if even else self.points))
        extras = [*_listed(self.tags, name), *(f"{kind}{points:+}" for kind, points in self.against.items())]
        extras += [f"{characteristic}{points:+}" for characteristic, points in self.raises.items()]
        extras += [] if self.max_agility is None else [f"Max.A {self.max_agility}"]
        extras += [] if self.field is None else [f"Field {self.field.rating}/{self.field.overload}"]
        return f"{figures} {', '.join(extras)}".strip()

    def __str__(self) -> str:
        return self.spelt(english)
