"""The steps of `doombc`."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.doombc.crit_table import Consequence
from rules.doombc.sheet import Severity, Skill
from rules.effects import Effect
from rules.figures import Figure as Figure
from rules.fortune import Purchase
from rules.orders import Characteristic
from rules.sheet import Gear
from rules.steps import OpenStep, Outcome, Remark, Step, Struck


def _own(figures: tuple[Figure, ...]) -> tuple[Figure, ...]:
    return tuple(figure for figure in figures if not figure.foreign)


class PoolChange(Struct, frozen=True, array_like=True):
    source: str
    before: int
    after: int


class Hurt(Outcome, frozen=True, tag="hurt"):
    """The outcome of one hit."""

    location: str
    wounds: int
    ablative: int

    def veiled(self) -> Step:
        return Struck(self.location)


class DamageRolled(OpenStep, frozen=True, tag="damage-rolled"):
    line: str
    working: str
    total: int
    typed: bool = False
    swapped: bool = False
    doubled: bool = False
    bonuses: tuple[Figure, ...] = ()
    """The names of what the working adds."""

    def without_foreign(self) -> Step:
        return replace(self, bonuses=_own(self.bonuses))


class Soaked(Step, frozen=True, tag="soaked"):
    total: int
    way: Literal["usual", "unsoakable", "ignores_armour", "warp_weapon"] = "usual"
    armour: int = 0
    cover: int = 0
    pen: int = 0
    bonus: int = 0
    changes: tuple[Figure, ...] = ()
    """Each rule that changed AP, cover, Pen or T.b, and the figure that it left."""
    besides: tuple[Figure, ...] = ()
    """What soaks beside armour and T.b."""

    def without_foreign(self) -> Step:
        return replace(self, changes=_own(self.changes))


class BreachChecked(Step, frozen=True, tag="breach"):
    breached: bool
    wounded: bool
    threshold: int


class NotLiving(Step, frozen=True, tag="not-living"):
    pass


class FieldHeld(OpenStep, frozen=True, tag="field-held"):
    pass


class FieldRolled(Step, frozen=True, tag="field-rolled"):
    roll: int
    rating: int
    held: bool

    def veiled(self) -> Step | None:
        return FieldHeld() if self.held else None


class GritHeld(Step, frozen=True, tag="true-grit"):
    before: int
    after: int


class WoundsChanged(Step, frozen=True, tag="wounds"):
    before: int
    after: int
    maximum: int
    pools: tuple[PoolChange, ...] = ()


class Standing(Step, frozen=True, tag="standing"):
    wounds: int
    maximum: int
    ablative: int
    infamy: tuple[int, int] | None = None


class PoolsChanged(Step, frozen=True, tag="pools"):
    pools: tuple[PoolChange, ...]


class ExtremeScratch(Step, frozen=True, tag="extreme-scratch"):
    pass


class CriticalSeen(OpenStep, frozen=True, tag="critical-seen"):
    type: str
    location: str
    extreme: bool
    text: str = ""


class Critical(Step, frozen=True, tag="critical"):
    type: str
    location: str
    level: int
    extreme: bool
    kinds: tuple[str, ...]
    """What the row can do, for the GM to waive."""
    used_level: int | None = None
    text: str = ""
    offers: tuple[Purchase, ...] = ()

    def for_sale(self) -> tuple[Purchase, ...]:
        return self.offers

    def unsold(self) -> Step:
        return replace(self, offers=())

    def veiled(self) -> Step:
        return CriticalSeen(self.type, self.location, self.extreme, self.text)

    def waivable(self) -> tuple[str, ...]:
        return self.kinds


class TestSeen(OpenStep, frozen=True, tag="test-seen"):
    characteristic: Characteristic
    purpose: str
    roll: int
    passed: bool
    typed: bool = False
    skill: Skill | None = None


class Tested(Step, frozen=True, tag="tested"):
    characteristic: Characteristic
    purpose: str
    value: int
    modifiers: tuple[Figure, ...]
    roll: int
    passed: bool
    degrees: int
    typed: bool = False
    forced_by: str = ""
    """What decided the test whatever the target was."""
    skill: Skill | None = None
    draw: str = ""
    """The purpose of its die."""
    offers: tuple[Purchase, ...] = ()

    def for_sale(self) -> tuple[Purchase, ...]:
        return self.offers

    def unsold(self) -> Step:
        return replace(self, offers=())

    @property
    def target(self) -> int:
        return self.value + sum(modifier.value for modifier in self.modifiers)

    def veiled(self) -> Step:
        return TestSeen(
            self.characteristic,
            self.purpose,
            self.roll,
            self.passed,
            self.typed,
            self.skill and replace(self.skill, rank=0),
        )

    def without_foreign(self) -> Step:
        return self if _own(self.modifiers) == self.modifiers else self.veiled()


class ChanceRolled(OpenStep, frozen=True, tag="chance"):
    percent: int
    roll: int


class Spared(Step, frozen=True, tag="spared"):
    kind: str
    why: Literal["immune", "waived", "ruling", "slaanesh"]


class Reminder(OpenStep, frozen=True, tag="reminder"):
    """Something that needs a map, with its dice already rolled."""

    consequence: Consequence


class Mind(OpenStep, frozen=True, tag="mind"):
    """An effect that may bear on this attack, depending on the hand used or the actions spent."""

    effect: Effect


class Triggered(OpenStep, frozen=True, tag="triggered"):
    """A quality or a condition acts; the steps after it say how."""

    quality: str = ""
    effect: str = ""
    rating: str = ""


class BleedingRolled(OpenStep, frozen=True, tag="bleeding"):
    roll: int
    blood_loss: int
    sides: int = 10


class CharacteristicHurt(OpenStep, frozen=True, tag="characteristic-hurt"):
    characteristic: Characteristic


class CharacteristicChanged(Step, frozen=True, tag="characteristic"):
    characteristic: Characteristic
    before: int
    after: int
    maximum: int
    permanent: bool = False
    hours_per_point: int = 1
    blocked_until: str = ""

    def veiled(self) -> Step | None:
        return CharacteristicHurt(self.characteristic) if self.after < self.before else None


class Unblocked(Step, frozen=True, tag="unblocked"):
    conditions: tuple[str, ...]


class HitsScored(OpenStep, frozen=True, tag="hits"):
    hits: int


class Jammed(OpenStep, frozen=True, tag="jammed"):
    pass


class Evaded(OpenStep, frozen=True, tag="evaded"):
    cancelled: int
    left: int


class FirstAid(Step, frozen=True, tag="first-aid"):
    severity: Severity


class DaysRested(Step, frozen=True, tag="days-rested"):
    days: int
    rolls: tuple[int, ...] = ()
    """The T+0 tests that some days needed."""
    cared_for: bool = False
    """`days` then counts the times of healing, which may be eight hours apart."""


class NotRead(Remark, frozen=True, tag="not-read"):
    text: str


class BlockNote(Remark, frozen=True, tag="block-note"):
    """Something in a pasted block that may not mean what it was read as."""

    why: str
    text: str
    instead: str = ""


class BonusInferred(Remark, frozen=True, tag="bonus-inferred"):
    characteristic: Characteristic
    unnatural: int


class SoakDiffers(Remark, frozen=True, tag="soak-differs"):
    printed: int
    computed: int


class TraitActs(Step, frozen=True, tag="trait-acts"):
    """The steps after it say how, if more is to be said."""

    key: str
    rating: str = ""
    tested: bool = False
    """It calls for a test. Players see that roll, so they are told its cause too."""

    def veiled(self) -> Step | None:
        return replace(self, rating="") if self.tested else None


class FigureChanged(Step, frozen=True, tag="figure-changed"):
    figure: Figure
    before: int

    def without_foreign(self) -> Step:
        return replace(self, figure=replace(self.figure, reason="attacker")) if self.figure.foreign else self


class Rerolled(Step, frozen=True, tag="rerolled"):
    by: str


class PromptHidden(OpenStep, frozen=True, tag="prompt-hidden"):
    pass


class Prompted(Step, frozen=True, tag="prompted"):
    """A feature that the bot only reminds of has its moment."""

    family: Literal["trait", "quality"]
    key: str
    value: int = 0
    plain_to_see: bool = True

    def veiled(self) -> Step:
        return self if self.plain_to_see else PromptHidden()


class Deflected(Step, frozen=True, tag="deflected"):
    roll: int
    needed: int
    moved: bool


class TalentLacking(Remark, frozen=True, tag="talent-lacking"):
    why: str


class SkillsUnlisted(Step, frozen=True, tag="skills-unlisted"):
    keys: tuple[str, ...]


class TraitsMissing(Remark, frozen=True, tag="traits-missing"):
    key: str
    line: str


class Phenomena(OpenStep, frozen=True, tag="phenomena"):
    roll: int
    perils: bool


class RoundFired(OpenStep, frozen=True, tag="round-fired"):
    key: str


class HandUsed(OpenStep, frozen=True, tag="hand-used"):
    weapon: Gear
    off_hand: bool


class CareGiven(Step, frozen=True, tag="care-given"):
    """The medic's daily tests, as roll and target."""

    tests: tuple[tuple[int, int], ...]
    passed: int

    def without_foreign(self) -> Step:
        return replace(self, tests=())


class NothingHealed(OpenStep, frozen=True, tag="nothing-healed"):
    pass


class QualitiesKept(OpenStep, frozen=True, tag="qualities-kept"):
    """Known by name, and not automated."""

    family: Literal["quality", "tag"]
    keys: tuple[str, ...]
    others: tuple[str, ...] = ()


class NamesKept(Remark, frozen=True, tag="names-kept"):
    """Talents, traits or skills that are not automated."""

    names: tuple[str, ...]


class PassedUnrolled(Step, frozen=True, tag="passed-unrolled"):
    by: str


class WeaponClash(OpenStep, frozen=True, tag="weapon-clash"):
    """A power field meets a weapon that has none."""

    roll: int
    breaks: bool
    parried: bool
    """The weapon at risk is the one that was parried."""
