"""Effects on a sheet, and when they end."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from rules.bonuses import Bonus
from rules.effects.consequence import Until
from rules.effects.declaration import Declaration
from rules.time.turns import Moment


class Effect(Struct, frozen=True, kw_only=True, omit_defaults=True, cache_hash=True):
    kind: str
    own_words: bool = False
    """`kind` is the table's own text, and only `gives` and `declared` are automated."""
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
    partner: int | None = None
    """The id of the character that it links its bearer to."""
    declared: Declaration | None = None
    """The sheet's own copy of what a table's own effect does, so that the library may change later."""
    counts: tuple[tuple[str, int], ...] = ()
    """Its counters, and the seconds that its timers have counted, by name."""

    @property
    def key(self) -> str:
        """Its kind, kept apart from the built-in kinds if it is in the table's own words."""
        return f"own:{self.kind}" if self.own_words else self.kind

    @property
    def reason(self) -> str:
        """The key by which a step or a refusal names it."""
        return "own" if self.own_words else self.kind

    def count(self, name: str) -> int:
        return dict(self.counts).get(name, 0)

    def with_count(self, name: str, count: int) -> Self:
        counts = dict(self.counts) | {name: count}
        return replace(self, counts=tuple(sorted(each for each in counts.items() if each[1])))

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
