"""These steps tell of a hit, from its damage roll to its critical row."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.figures import Figure
from rules.infamy import Purchase
from rules.steps import OpenStep, Outcome, Step, Struck


class PoolChange(Struct, frozen=True, array_like=True):
    source: str
    before: int
    after: int


class Hurt(Outcome, frozen=True, tag="hurt"):
    """This is the outcome of one hit."""

    location: str
    wounds: int
    ablative: int

    def veiled(self) -> Step:
        return Struck(self.location)


class DamageUnseen(OpenStep, frozen=True, tag="damage-unseen"):
    """Players see this in place of a damage roll that would tell a figure of a hidden target, or degrees."""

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
    own_figures: bool = False
    """The line itself holds figures or degrees of the one who is hit."""

    def veiled(self) -> Step:
        """A swapped die passes for a rolled one, or the degrees would show what the target adds to the test."""
        if self.own_figures:
            return DamageUnseen("")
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
    """These rules changed AP, cover, Pen or T.b. Each has the figure that it left."""
    besides: tuple[Figure, ...] = ()
    """This is what soaks beside armour and T.b."""


class BreachChecked(Step, frozen=True, tag="breach"):
    breached: bool
    wounded: bool
    threshold: int


class SecondHit(Step, frozen=True, tag="second-hit"):
    """A quality deals damage of its own, which is soaked."""

    location: str
    type: str
    damage: int
    soak: int
    at_a_joint: bool = False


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


class Withstood(Step, frozen=True, tag="withstood"):
    """A row's test was passed, which spared the character these kinds of consequence."""

    characteristic: str
    kinds: tuple[str, ...]
    of: tuple[str, ...] = ()
    """These are the characteristics that would have been damaged."""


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
    """This is what the row can do, for the GM to waive."""
    used_level: int | None = None
    text: str = ""
    offers: tuple[Purchase, ...] = ()
    softened: bool = False
    """Something that the row's line tells of was waived or cancelled, so the line would not be true."""

    def for_sale(self) -> tuple[Purchase, ...]:
        return self.offers

    def unsold(self) -> Step:
        """A purchase may soften the row, which is still the same row."""
        return replace(self, offers=(), softened=False)

    def veiled(self) -> Step:
        """The row's line is left out with its level, since each row has a line of its own."""
        return CriticalSeen(self.type, self.location, self.extreme, self.text)

    def waivable(self) -> tuple[str, ...]:
        return self.kinds
