"""Effects on a sheet, and when they end."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.bonuses import Bonus
from rules.packaged import vocabularies
from rules.turns import Moment

EFFECT_WORDS = vocabularies("rules")["effects"]
"""Every kind of effect that has a name in the three languages."""

Until = Literal["treated", "first_aid", "permanent", "freed", "restored", "fight_ends"]


class Effect(Struct, frozen=True, kw_only=True, omit_defaults=True):
    kind: str
    own_words: bool = False
    """`kind` is the table's own text, and nothing is automated."""
    level: int = 0
    part: str = ""
    scope: tuple[str, ...] = ()
    cause: str = ""
    rounds: int | None = None
    ends: Moment | None = None
    """Where `rounds` run out. Outside a fight there is no such point yet."""
    turns: int | None = None
    """How many more of the bearer's own turns begin under it."""
    minutes: int | None = None
    until: Until | None = None
    progress: int = 0
    """Minutes or turns counted toward the effect's next change."""
    gives: tuple[Bonus, ...] = ()
    dice: str = ""
    """What it deals each time, where that is not the usual."""
    fatal: bool = False
    """Its bearer dies when it runs out."""

    @property
    def timed_in_turns(self) -> bool:
        return self.rounds is not None or self.turns is not None

    @property
    def timed(self) -> bool:
        return self.timed_in_turns or self.minutes is not None


def anchored(effect: Effect, began: Moment | None) -> Effect:
    """N rounds end at the end of the turn in which they began, N rounds later, whoever's turn that was."""
    if effect.rounds is None or effect.ends is not None or began is None:
        return effect
    return replace(effect, ends=Moment(began.round + effect.rounds, began.key, "end"))


def is_over(effect: Effect, now: Moment) -> bool:
    return effect.ends is not None and effect.ends.rank <= now.rank
