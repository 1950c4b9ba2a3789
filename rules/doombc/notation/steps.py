"""Steps that say how a printed block was read."""

from rules.orders import Characteristic
from rules.steps import Remark


class SizeConverted(Remark, frozen=True, tag="size-converted"):
    """The block is of an edition in which a human has Size 4."""

    printed: int
    size: int


class RatingMissing(Remark, frozen=True, tag="rating-missing"):
    """A trait that needs a rating has none, and is only kept as text."""

    text: str
    name: str


class NameNearlyKnown(Remark, frozen=True, tag="name-nearly-known"):
    """A name that is one typo away from a known one is only kept as text."""

    text: str
    suggestion: str


class NotRead(Remark, frozen=True, tag="not-read"):
    text: str


class WeaponWithoutRange(Remark, frozen=True, tag="weapon-without-range"):
    """A gun was left out, because it lacks its range or its rate of fire."""

    text: str


class TakenAsMelee(Remark, frozen=True, tag="taken-as-melee"):
    """A weapon without a range, whose name is not known, was taken for a melee weapon."""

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


class SideMissing(Remark, frozen=True, tag="side-missing"):
    """A bionic limb was named without its side, and so is only kept as text."""

    name: str
