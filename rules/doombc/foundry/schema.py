"""These are the parts of an actor or an item from Foundry's warhammer-dbc system that bear on a fight."""

import re
from typing import Any

from msgspec import Struct, field

from rules import limits
from rules.orders import Characteristic, DamageType, Location
from rules.parsing.text import halves, tidy

KEYS: dict[str, Characteristic] = {
    **{"ws": "WS", "bs": "BS", "s": "S", "t": "T", "ag": "A"},
    **{"int": "I", "per": "P", "wp": "W", "fel": "F", "inf": "Inf"},
}
TYPES: dict[str, DamageType] = {"impact": "I", "rending": "R", "blast": "X", "energy": "E", "chemical": "C"}
SUBTYPES = {"crushing": "Cr", "fragmentation": "Fr", "electrical": "El", "flame": "Fl", "laser": "Ls", "toxic": "Tx"}
PLACES: dict[str, Location] = {
    **{"head": "head", "body": "torso", "rightArm": "right_arm", "leftArm": "left_arm"},
    **{"rightLeg": "right_leg", "leftLeg": "left_leg"},
}
SYSTEM_ID = "warhammer-dbc"


class Part(Struct, frozen=True, rename="camel"):
    pass


class Score(Part, frozen=True):
    base: int
    advance: int = 0
    improvement: str = "none"
    granted_imp: str = "none"
    supernatural: int = 0
    total_fx: int = 0
    bonus_fx: int = 0


class Track(Part, frozen=True):
    value: int | None = None
    max: int | None = None
    critical: int = 0
    ablative: int = 0
    ablative_max: int = 0


class Loss(Part, frozen=True):
    """Characteristic damage that returns at a point every so many hours, or never if that is 0."""

    key: str
    amount: int
    hours: int = 0


class Limb(Part, frozen=True):
    lost: bool = False


class Skill(Part, frozen=True):
    rank: str = ""
    granted_rank: str = ""
    specialty: str = ""
    mod: int = 0


class Psyker(Part, frozen=True):
    rating: int = 0
    nature: str = field(default="", name="class")


class Points(Part, frozen=True):
    head: int = 0
    body: int = 0
    right_arm: int = 0
    left_arm: int = 0
    right_leg: int = 0
    left_leg: int = 0

    @property
    def points(self) -> tuple[int, ...]:
        """These are in the order of LOCATIONS."""
        return self.head, self.body, self.right_arm, self.left_arm, self.right_leg, self.left_leg


class System(Part, frozen=True):
    characteristics: dict[str, Score]
    wounds: Track
    char_damage: dict[str, int] = {}
    char_loss: dict[str, int] = {}
    char_loss_portions: tuple[Loss, ...] = ()
    fatigue: Track = Track()
    fate: Track = Track()
    corruption: Track = Track()
    size: int = 0
    race: str = ""
    alignment: str = ""
    patron_god: str = ""
    allegiance: str = ""
    psyker: Psyker = Psyker()
    initiative_mod: int = 0
    skills: dict[str, Skill] = {}
    group_skills: dict[str, tuple[Skill, ...]] = {}
    armor: Points = Points()
    armor_bonus: Points = Points()
    conditions: dict[str, Any] = {}
    helmet_off: bool = False
    armor_corrosion: Points = Points()
    piercing_wounds: Points = Points()
    lost_limbs: dict[str, Limb] = {}
    in_rage: bool = False
    incoming_damage_reduction: int = 0
    notes: Any = ""


class Bonus(Part, frozen=True):
    stat: str = ""
    value: int = 0


class Quality(Part, frozen=True):
    key: str = ""
    rating: int | float | str | None = None
    rating2: int | float | str | None = None


Qualities = tuple[Quality | str, ...]


class Grants(Part, frozen=True):
    """This is an item's `system.effects`."""

    char_bonus_stat: str = ""
    char_bonus_value: int = 0
    char_bonuses: tuple[Bonus, ...] = ()
    char_value_bonuses: tuple[Bonus, ...] = ()
    armour_all: int = 0
    size_mod: int = 0
    init_mod: int = 0
    fear_rating: int = 0
    ap_all: int = 0
    ap_head: int = 0
    ap_body: int = 0
    ap_arms: int = 0
    ap_legs: int = 0
    ap_vs_energy: int = 0
    ap_vs_impact: int = 0
    ap_vs_rending: int = 0
    ap_vs_blast: int = 0
    max_agility_mod: int = 0
    attack_mod: int = 0
    damage_mod: int = 0
    pen_mod: int = 0
    range_mod: int = 0
    range_mult: float = 1
    rof_semi_mod: int = 0
    rof_full_mod: int = 0
    reliability_mod: int = 0
    balance_mod: int = 0
    add_props: Qualities = ()
    remove_props: Qualities = ()

    @property
    def by_place(self) -> tuple[int, ...]:
        return self.ap_head, self.ap_body, self.ap_arms, self.ap_arms, self.ap_legs, self.ap_legs


class Trait(Part, frozen=True):
    """This is a trait, a talent, an implant, a modification or the like."""

    effects: Grants = Grants()
    rating: Any = 0
    specialization: Any = ""
    benefit: Any = ""
    effect: Any = ""
    """An implant has its rules here, where a trait has them in `benefit`."""
    ablative: bool = False
    ablative_charge: int = 0


class ArmourItem(Points, frozen=True):
    equipped: bool = False
    active: bool = True
    stacks: bool = False
    properties: Qualities = ()
    prop_ratings: dict[str, Any] = {}
    special: str = ""
    armor_type: str = ""
    strength_bonus: int = 0
    wp_bonus: int = 0
    max_agility: int = 100


class FieldItem(Part, frozen=True):
    equipped: bool = False
    rating_max: int = 0
    overload_threshold: int = 0


class WeaponItem(Part, frozen=True):
    """This is a weapon or a psychic power."""

    damage: int | str = ""
    damage_type: str = ""
    damage_subtype: str = ""
    penetration: int | str = 0
    weapon_class: str = ""
    weapon_type: str = ""
    profile_label: str = ""
    melee_category: str = ""
    grips: Any = ""
    notes: Any = ""
    weapon_props: Qualities = ()
    special: str = ""
    range: float | str = 0
    rof_single: bool | int = field(default=0, name="rof_single")
    rof_semi: int = field(default=0, name="rof_semi")
    rof_full: int = field(default=0, name="rof_full")
    balance: int | None = None
    attack_bonus: int = 0
    equipped: bool = False
    loaded_ammo_id: str = ""
    profiles: tuple[Any, ...] = ()
    shield_ap: int | None = field(default=None, name="shieldAP")
    shield_zones: str = ""
    shield_form: str = ""
    test_char: str = "wp"
    test_mod: int = 0
    resist_char: str = ""
    resist_mod: int = 0
    sustainable: bool = False
    shoot_subtype: str = ""
    discipline: str = ""
    effect: str = ""
    char_damage_formula: str = ""


class Ammo(Part, frozen=True):
    attack_mod: int = 0
    damage_mod: int = 0
    damage_dice_mod: int = 0
    penetration_mod: int = 0
    damage_type_override: str = ""
    range_mod: int = 0
    range_multiplier: float = 1
    description: str = ""
    properties: Qualities = ()
    remove_props: Qualities = ()
    special: str = ""


class Change(Part, frozen=True):
    key: str = ""
    value: Any = 0
    type: str = ""
    mode: Any = None
    """Older versions of Foundry number the kinds of change, and have no `type`."""


class Changes(Part, frozen=True):
    changes: tuple[Change, ...] = ()


class ActiveEffect(Part, frozen=True):
    name: str = ""
    disabled: bool = False
    system: Changes = Changes()
    changes: tuple[Change, ...] = ()


class Item(Part, frozen=True):
    id: str = field(default="", name="_id")
    name: str = ""
    type: str = ""
    system: dict[str, Any] = {}
    effects: tuple[ActiveEffect, ...] = ()
    flags: dict[str, Any] = {}

    def flag(self, name: str) -> Any:
        flags = self.flags.get(SYSTEM_ID)
        return flags.get(name) if isinstance(flags, dict) else None

    @property
    def migrated(self) -> bool:
        """Its bonuses have been copied into `effects`, and would count twice."""
        return bool(self.flag("migratedEffect"))

    @property
    def changes(self) -> list[Change]:
        return [
            each for effect in self.effects if not effect.disabled for each in effect.system.changes or effect.changes
        ]

    @property
    def switched_off(self) -> bool:
        inactive = bool(self.system.get("activatable")) and not self.system.get("active")
        return inactive or self.flag("toggleOn") is False

    @property
    def label(self) -> str:
        """Both names if they fit, so that either finds it on the sheet."""
        name = tidy(re.sub("[,，]", " ", self.name))
        return (name if len(name) <= limits.NAME else halves(name)[0])[: limits.NAME].strip()

    @property
    def short_name(self) -> str:
        return halves(self.label)[0]


class Actor(Part, frozen=True):
    type: str
    system: System
    items: tuple[Item, ...] = ()
    effects: tuple[ActiveEffect, ...] = ()


def as_quality(each: Quality | str) -> Quality:
    return Quality(each) if isinstance(each, str) else each


def without_blanks(node: Any) -> Any:
    """Foundry leaves null or empty text in a field that was never filled."""
    if isinstance(node, dict):
        return {key: without_blanks(value) for key, value in node.items() if value not in (None, "")}
    return [without_blanks(each) for each in node if each is not None] if isinstance(node, list) else node
