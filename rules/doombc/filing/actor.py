"""The parts of an actor file from Foundry's warhammer-dbc system that bear on wounds."""

from typing import Any

from msgspec import Struct


class Part(Struct, frozen=True, rename="camel"):
    pass


class Score(Part, frozen=True):
    base: int
    advance: int = 0
    improvement: str = "none"
    supernatural: int = 0
    total_fx: int = 0
    bonus_fx: int = 0


class Track(Part, frozen=True):
    value: int | None = None
    max: int | None = None
    critical: int = 0


class Skill(Part, frozen=True):
    rank: str = ""
    granted_rank: str = ""


class Points(Part, frozen=True):
    head: int = 0
    body: int = 0
    right_arm: int = 0
    left_arm: int = 0
    right_leg: int = 0
    left_leg: int = 0

    @property
    def points(self) -> tuple[int, ...]:
        """In the order of LOCATIONS."""
        return self.head, self.body, self.right_arm, self.left_arm, self.right_leg, self.left_leg


class System(Part, frozen=True):
    characteristics: dict[str, Score]
    wounds: Track
    char_damage: dict[str, int] = {}
    fatigue: Track = Track()
    corruption: Track = Track()
    size: int = 0
    race: str = ""
    skills: dict[str, Skill] = {}
    armor: Points = Points()
    armor_bonus: Points = Points()


class Bonus(Part, frozen=True):
    stat: str = ""
    value: int = 0


class Grants(Part, frozen=True):
    """An item's `system.effects`."""

    char_bonus_stat: str = ""
    char_bonus_value: int = 0
    char_bonuses: tuple[Bonus, ...] = ()
    char_value_bonuses: tuple[Bonus, ...] = ()
    armour_all: int = 0
    size_mod: int = 0
    ap_all: int = 0
    ap_head: int = 0
    ap_body: int = 0
    ap_arms: int = 0
    ap_legs: int = 0


class Trait(Part, frozen=True):
    effects: Grants = Grants()
    rating: Any = 0


class ArmourItem(Points, frozen=True):
    equipped: bool = False
    stacks: bool = False
    properties: tuple[str, ...] = ()
    armor_type: str = ""
    strength_bonus: int = 0
    quality: str = ""


class FieldItem(Part, frozen=True):
    equipped: bool = False
    rating_max: int = 0
    overload_threshold: int = 0


class Quality(Part, frozen=True):
    key: str
    rating: int | str | None = None


class WeaponItem(Struct, frozen=True):
    """Its keys mix two styles."""

    damage: int | str = ""
    damageType: str = ""
    penetration: int = 0
    weaponClass: str = ""
    weaponProps: tuple[Quality, ...] = ()
    range: float | str = 0
    rof_single: bool | int = 0
    rof_semi: int = 0
    rof_full: int = 0
    equipped: bool = False
    profiles: tuple[Any, ...] = ()


class Change(Part, frozen=True):
    key: str = ""
    value: Any = 0


class Changes(Part, frozen=True):
    changes: tuple[Change, ...] = ()


class ActiveEffect(Part, frozen=True):
    disabled: bool = False
    system: Changes = Changes()
    changes: tuple[Change, ...] = ()


class Item(Part, frozen=True):
    name: str = ""
    type: str = ""
    system: dict[str, Any] = {}
    effects: tuple[ActiveEffect, ...] = ()
    flags: dict[str, Any] = {}

    @property
    def migrated(self) -> bool:
        """Its bonuses have been copied into `effects`, and would count twice."""
        flags = self.flags.get("warhammer-dbc")
        return isinstance(flags, dict) and bool(flags.get("migratedEffect"))


class Actor(Part, frozen=True):
    type: str
    system: System
    items: tuple[Item, ...] = ()


def without_blanks(node: Any) -> Any:
    """Foundry leaves null or empty text in a field that was never filled."""
    if isinstance(node, dict):
        return {key: without_blanks(value) for key, value in node.items() if value not in (None, "")}
    return [without_blanks(each) for each in node if each is not None] if isinstance(node, list) else node
