"""Steps that say how a printed block was read."""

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
