"""The steps of `doombc`."""

from typing import Literal

from msgspec import Struct

from rules.doombc.crit_table import Consequence
from rules.doombc.sheet import Severity
from rules.effects import Effect
from rules.figures import Figure as Figure
from rules.orders import Characteristic
from rules.steps import OpenStep, Outcome, Remark, Step, Struck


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

    @property
    def target(self) -> int:
        return self.value + sum(modifier.value for modifier in self.modifiers)

    def veiled(self) -> Step:
        return TestSeen(self.characteristic, self.purpose, self.roll, self.passed, self.typed)


class ChanceRolled(OpenStep, frozen=True, tag="chance"):
    percent: int
    roll: int


class Spared(Step, frozen=True, tag="spared"):
    kind: str
    why: Literal["immune", "waived", "ruling"]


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


class NotRead(Remark, frozen=True, tag="not-read"):
    text: str


class BonusInferred(Remark, frozen=True, tag="bonus-inferred"):
    characteristic: Characteristic
    unnatural: int


class SoakDiffers(Remark, frozen=True, tag="soak-differs"):
    printed: int
    computed: int
