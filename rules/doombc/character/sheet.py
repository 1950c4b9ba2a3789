"""This module holds a `doombc` sheet and the figures that follow from it."""

from collections.abc import Hashable
from functools import cached_property
from typing import ClassVar, Literal, get_args

from msgspec import Struct

from rules.doombc import hooks
from rules.doombc.character.equipment import Equipment
from rules.doombc.character.innate import innate_weapons, unarmed_blow
from rules.doombc.contexts import Score
from rules.doombc.effects import DECLARED
from rules.doombc.feature import INCLUDED
from rules.effects import Declarations, Effect
from rules.figures import Figure, total
from rules.orders import BodyPart, Characteristic, DamageType, Location, RestKind, RowRuling
from rules.sheet import BaseSheet, Gear
from rules.steps import Cause
from rules.treatments import Prospect
from rules.work import Work

CHARACTERISTICS: tuple[Characteristic, ...] = get_args(Characteristic)
MAIN = CHARACTERISTICS[:9]
USUAL_VALUE = 30
UNNATURAL = "Unnatural "
"""With a characteristic after it, this is what a modifier changes to raise that Unnatural rating."""
_CHANGED_BY_EFFECTS = frozenset({"size", "fear", "natural_armour"})
LOCATIONS: tuple[Location, ...] = get_args(Location)
BODY_PART: dict[str, BodyPart] = {
    "head": "head",
    "torso": "torso",
    "right_arm": "arm",
    "left_arm": "arm",
    "right_leg": "leg",
    "left_leg": "leg",
}
Nature = Literal["bound", "unbound", "daemonic"]
Severity = Literal["light", "heavy", "critical"]


def tens_of(value: int) -> int:
    """Return the bonus that a characteristic of this value has by itself."""
    return value // 10


def half_up(number: int) -> int:
    return (number + 1) // 2


EDITION = 4
"""The edition goes up when a release carries out names that the one before only kept."""


class Ablative(Struct, frozen=True, omit_defaults=True):
    source: str
    amount: int
    size: int
    healable: bool = False


class Drain(Struct, frozen=True, omit_defaults=True):
    """A drain is characteristic damage that returns on the same terms."""

    characteristic: Characteristic
    amount: int
    hours_per_point: int = 1
    blocked_until: str = ""
    minutes: float = 0
    """These minutes are counted toward the next point."""
    source: str = ""
    """This is a key of `sources.toml`, unless the damage returns on the usual terms."""


class CriticalWound(Struct, frozen=True, omit_defaults=True):
    """This records a critical row that a character has suffered, with the table's own text for it."""

    type: DamageType
    location: Location
    level: int
    text: str = ""


class ForceField(Struct, frozen=True):
    rating: int
    overload: int


class Skill(Struct, frozen=True, omit_defaults=True):
    name: str
    """The name is the skill's key, or the table's own words."""
    rank: int = 0
    speciality: str = ""
    own_words: bool = False


class Care(Struct, frozen=True):
    """This is a medic's test, which holds for a day."""

    minutes: int
    passed: bool
    critical: bool


class Horde(Struct, frozen=True, omit_defaults=True):
    """This record makes a sheet a horde. Its Wounds are then its Magnitude."""

    psychological: int = 0
    period: int = 0
    """This is the round of `lost` or, negated, the entry outside a fight."""
    lost: int = 0
    tested: bool = False


class Death(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """This records how a sheet came to die, and what the killing blow changed, so that it can be taken back."""

    cause: Cause = "ruling"
    wounds: int = 0
    untreated: int = 0
    maxima: dict[Characteristic, int] = {}
    """`wounds`, `untreated` and `maxima` are the amounts that were lost or gained."""
    pools: tuple[Ablative, ...] | None = None
    drains: tuple[Drain, ...] | None = None
    criticals: tuple[CriticalWound, ...] | None = None
    """`pools`, `drains` and `criticals` are as they were before the blow, if it changed them."""
    gained: tuple[Effect, ...] = ()
    """The effects gained include the one that killed."""
    ended: tuple[Effect, ...] = ()
    tested: bool = False
    """An Astartes has had the one test for suspended animation."""


class Sheet(BaseSheet, frozen=True, kw_only=True, tag="doombc"):
    declarations: ClassVar[Declarations] = DECLARED

    wounds: int
    max_wounds: int
    maxima: dict[Characteristic, int]
    permanent: dict[str, int] = {}
    """This is what play has changed for good, by characteristic or trait: a loss is negative, Corruption gained
    positive.

    `maxima` and `traits` already count it. It is recorded so that a file's figures do not undo it.
    """
    unnatural: dict[Characteristic, int] = {}
    traits: dict[str, int] = {}
    """Each trait has its rating, which is 1 for a trait without one."""
    other_traits: tuple[str, ...] = ()
    """These traits are kept as written, and are not automated."""
    other_talents: tuple[str, ...] = ()
    remarks: dict[str, str] = {}
    """A remark is what stands in brackets after a trait that has no rating, as in `Hatred (Psykers)`."""
    skills: tuple[Skill, ...] = ()
    equipment: tuple[Equipment, ...] = ()
    """This is what the sheet lists under `Gear:`."""
    lists: tuple[Literal["talents", "skills"], ...] = ()
    """These lists were written under a heading, and so are complete."""
    edition: int = 0
    """This is the `EDITION` of the release that made the sheet, or last brought it up to date."""
    psy_rating: int = 0
    nature: Nature | None = None
    """This is the psyker's nature, if the sheet gives one."""
    patron: str = ""
    field: ForceField | None = None
    immune: tuple[str, ...] = ()
    pools: tuple[Ablative, ...] = ()
    drains: tuple[Drain, ...] = ()
    rulings: tuple[RowRuling, ...] = ()
    criticals: tuple[CriticalWound, ...] = ()
    """These are the latest critical effects since the character last had all their Wounds."""
    untreated: int = 0
    """These Wounds were lost since first aid was last tried."""
    rested: dict[RestKind, int] = {}
    """These minutes are counted toward the next day of healing."""
    reaction_spent: bool = False
    """The last Reaction of this round is spent."""
    reactions_used: int = 0
    acted: bool = False
    stance: tuple[str, ...] = ()
    """These modes of the last attack hold until the character's next turn."""
    counts: dict[str, int] = {}
    """The sheet's traits keep these counts during a fight."""
    care: Care | None = None
    infamy: int | None = None
    """These are the points in the character's pool, if there is one."""
    death: Death | None = None
    horde: Horde | None = None

    def maximum(self, characteristic: Characteristic) -> int:
        return self.maxima.get(characteristic, 0 if characteristic == "Cor" else USUAL_VALUE)

    def value(self, characteristic: Characteristic) -> int:
        """Return the character's own value, less damage."""
        value = self.maximum(characteristic)
        for drain in self.drains:
            if drain.characteristic == characteristic:
                value -= drain.amount
        return max(0, value)

    def raises(self, characteristic: Characteristic) -> list[Figure]:
        """Return what armour, effects and the table's own bonuses do to the value."""
        found = self.given(characteristic)
        if self.drains and (ignoring := self.under.ignored.get("characteristic_damage")):
            lost = self.maximum(characteristic) - self.value(characteristic)
            found += [Figure(ignoring.kind, lost, own_words=ignoring.own_words)] if lost else []
        if self.armour or self.equipment:
            found += hooks.SCORE["value"].figures(
                Score(self, characteristic), self.value(characteristic) + total(found)
            )
        return found

    def effective(self, characteristic: Characteristic) -> int:
        return max(0, self.value(characteristic) + total(self.raises(characteristic)))

    def unnatural_rating(self, characteristic: Characteristic) -> int:
        """Return the rating of an Unnatural characteristic, with what effects add."""
        own = self.unnatural.get(characteristic, 0)
        return own + total(self.under.figures(f"{UNNATURAL}{characteristic}")) if self.effects else own

    def is_unnatural(self, characteristic: Characteristic) -> bool:
        return characteristic in self.unnatural or self.unnatural_rating(characteristic) > 0

    @property
    def present_psy_rating(self) -> int:
        """This is the sheet's PR with what effects add."""
        return max(0, self.psy_rating + total(self.under.figures("PR"))) if self.effects else self.psy_rating

    def bonus(self, characteristic: Characteristic) -> int:
        return hooks.SCORE["bonus"].total(Score(self, characteristic), tens_of(self.effective(characteristic)))

    @property
    def held(self) -> dict[str, int]:
        """These are the sheet's traits, with those that come with them and the ratings that effects change."""
        held = self.traits
        if self.effects and not _CHANGED_BY_EFFECTS.isdisjoint(self.under.subjects):
            held = self._with_effects(held)
        if INCLUDED.keys().isdisjoint(held):
            return held
        for key, included in INCLUDED.items():
            if key in self.traits:
                held = {**included, **held}
        return held

    def _with_effects(self, traits: dict[str, int]) -> dict[str, int]:
        """Of several Fears only the highest counts."""
        changed = dict(traits)
        for key in _CHANGED_BY_EFFECTS:
            ratings = [traits.get(key, 0), *(figure.value for figure in self.under.figures(key))]
            changed[key] = max(ratings) if key == "fear" else sum(ratings)
            if not changed[key]:
                del changed[key]
        return changed

    def fits(self, piece: Equipment) -> bool:
        """Tell whether the character can use this piece. A marine's legs must be the Legion's."""
        return piece.name != "bionic_leg" or piece.variant == "legion" or not self.trait("astartes")

    def pieces(self, name: str) -> list[Equipment]:
        """Return the equipment of this kind that is at work: it fits, has healed in, and is not cut or switched off."""
        named = [piece for piece in self.equipment if piece.name == name and not piece.own_words and self.fits(piece)]
        if not (named and self.effects):
            return named
        idle = [effect.cause for effect in self.under.having("new_organ", "switched_off")]
        lost = [effect.part for effect in self.tagged("whole_limb_lost")]
        return [piece for piece in named if piece.key not in idle and piece.location not in lost]

    @cached_property
    def equipped(self) -> dict[str, int]:
        """This is the number of pieces at work, by kind."""
        return {piece.name: count for piece in self.equipment if (count := len(self.pieces(piece.name)))}

    @cached_property
    def prospects(self) -> dict[Hashable, Prospect]:
        """These are the chances that have been worked out for this sheet, by their test and its modifiers."""
        return {}

    @property
    def innate(self) -> tuple[Gear, ...]:
        return innate_weapons(self)

    @property
    def usual_weapon(self) -> int | None:
        """A natural weapon attacks unasked. An unarmed blow must be named, as a weapon may have been forgotten."""
        if not self.weapons and self.innate[0] != unarmed_blow("fist", trained=bool(self.flag("fights_unarmed"))):
            return 0
        return super().usual_weapon

    def in_own_words(self, talent: str) -> bool:
        return talent not in self.traits

    def flag(self, name: hooks.SheetFlag) -> str:
        """Return the key of the first trait that gives the sheet this flag, or an empty string."""
        return hooks.SHEET_FLAG[name].by(self)

    def trait(self, name: str) -> int:
        return self.held.get(name, 0)

    @property
    def ablative(self) -> int:
        return sum(pool.amount for pool in self.pools)

    @property
    def weakened(self) -> bool:
        return self.horde is not None and 2 * self.wounds < self.max_wounds

    @property
    def severity(self) -> Severity:
        if self.wounds < 0:
            return "critical"
        return "light" if self.max_wounds - self.wounds <= 2 * self.bonus("T") else "heavy"

    @property
    def bonuses(self) -> dict[str, int]:
        return {f"{characteristic}.b": self.bonus(characteristic) for characteristic in CHARACTERISTICS}

    @property
    def figures(self) -> dict[str, int]:
        """These are all the figures that dice may name."""
        return self.bonuses | {name: self.effective(name) for name in CHARACTERISTICS} | {"PR": self.present_psy_rating}


def set_count(work: Work[Sheet], name: str, count: int) -> None:
    if count != work.sheet.counts.get(name, 0):
        work.change(counts={key: each for key, each in (work.sheet.counts | {name: count}).items() if each})
