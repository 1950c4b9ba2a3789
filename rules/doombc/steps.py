"""The steps of `doombc`."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.doombc.character.sheet import Severity, Skill
from rules.doombc.effects import DECLARED
from rules.effects import Consequence, Effect
from rules.figures import Figure
from rules.infamy import Purchase
from rules.orders import Characteristic
from rules.sheet import Gear
from rules.steps import OpenStep, Outcome, Remark, Step, Struck, visible

_DEEDS = ("attack", "dodge", "parry", "spray", "medicae", "smother")
"""The purposes of the tests that a character is seen to make. That any other was made can tell of a talent."""
_ASKED_FOR = ("test", "test again")
"""How the purpose of the die ends in a test that someone asked for by command."""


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


class DamageUnseen(OpenStep, frozen=True, tag="damage-unseen"):
    """Players see this in place of a damage roll that would tell the degrees of an attack at a hidden target."""

    line: str

    def without_foreign(self) -> Step:
        return DamageUnseen("")

    def while_waiting(self) -> Step:
        return self


class DamageRolled(Step, frozen=True, tag="damage-rolled"):
    line: str
    working: str
    total: int
    typed: bool = False
    swapped: bool = False
    doubled: bool = False
    bonuses: tuple[Figure, ...] = ()
    """The names of what the working adds."""
    tells_degrees: bool = False
    """Whether or not a die was swapped for the degrees, a reader could tell that from the dice or the total."""

    def veiled(self) -> Step:
        """A swapped die passes for a rolled one, or the degrees would show what the target adds to the test."""
        if self.tells_degrees or (self.swapped and self.typed):
            return DamageUnseen(self.line)
        return replace(self, swapped=False)

    def without_foreign(self) -> Step:
        """The total takes the place of the line's dice, since the two together would tell the attacker's bonuses."""
        total = str(self.total)
        _dice, _, type_and_qualities = self.line.partition(" ")
        line = f"{total} {type_and_qualities}".strip()
        return replace(self, line=line, working=total, swapped=False, bonuses=())

    def while_waiting(self) -> Step:
        return self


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
    stays_with_its_hit = True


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
    """A hidden character's test. Its roll is left out, since with the outcome it would tell the target number."""

    characteristic: Characteristic
    purpose: str
    passed: bool
    skill: Skill | None = None


class AttackRolled(Step, frozen=True, tag="attack-rolled"):
    """An open character's test against a hidden one, without the degrees and whatever that one adds to it."""

    characteristic: Characteristic
    purpose: str
    value: int
    modifiers: tuple[Figure, ...]
    roll: int
    passed: bool | None
    """It is None while the change waits."""
    typed: bool
    forced_by: str
    skill: Skill | None

    @property
    def target(self) -> int:
        return self.value + sum(modifier.value for modifier in self.modifiers)

    def while_waiting(self) -> Step:
        return replace(self, passed=None)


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

    def veiled(self) -> Step | None:
        if self.purpose not in _DEEDS and not self.draw.endswith(_ASKED_FOR):
            return None
        return TestSeen(self.characteristic, self.purpose, self.passed, self.skill and replace(self.skill, rank=0))

    def without_foreign(self) -> Step:
        """Every attack takes this form, or the form itself would tell that the target has something to hide."""
        own = tuple(figure for figure in self.modifiers if not figure.foreign)
        if own == self.modifiers and self.purpose != "attack":
            return self
        forced_by = "" if self.forced_by == "jam" else self.forced_by  # named only where the test would have passed
        return AttackRolled(
            self.characteristic,
            self.purpose,
            self.value,
            own,
            self.roll,
            self.passed,
            self.typed,
            forced_by,
            self.skill,
        )


class ChanceRolled(Step, frozen=True, tag="chance"):
    percent: int
    roll: int


class Spared(Step, frozen=True, tag="spared"):
    kind: str
    why: Literal["immune", "waived", "ruling", "slaanesh"]


class Reminder(OpenStep, frozen=True, tag="reminder"):
    """Something that needs a map, with its dice already rolled."""

    consequence: Consequence


class Mind(Step, frozen=True, tag="mind"):
    """An effect that may bear on this attack, depending on the hand used or the actions spent."""

    effect: Effect

    def veiled(self) -> Step:
        return Mind(visible(self.effect))


class Triggered(Step, frozen=True, tag="triggered"):
    """A quality or a condition acts; the steps after it say how."""

    quality: str = ""
    effect: str = ""
    rating: str = ""

    def veiled(self) -> Step | None:
        """That a quality acts can tell that armour was breached, so players see only what comes of it."""
        return self if "seen_to_act" in DECLARED.tags(self.effect) else None


class BleedingRolled(Step, frozen=True, tag="bleeding"):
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
    plain_to_see: bool = False
    """Players see what comes of it on a hidden character, so they are told its cause too."""

    def veiled(self) -> Step | None:
        return replace(self, rating="") if self.plain_to_see else None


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


class NothingHealed(Step, frozen=True, tag="nothing-healed"):
    pass


class QualitiesKept(Remark, frozen=True, tag="qualities-kept"):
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
