"""An effect is one copy on a sheet, which knows when it ends."""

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
    form: str = ""
    """This is one of its declaration's forms, or nothing for the usual one."""
    secret_timer: bool = False
    """Its duration follows from the sheet's figures, and so is as secret as they are."""
    secret_level: bool = False
    """Its level was set to one of the sheet's figures, and so is as secret as they are."""
    rounds: int | None = None
    ends: Moment | None = None
    """This is where `rounds` run out. Outside a fight there is no such point yet."""
    turns: int | None = None
    """This many more of the bearer's own turns begin under the effect."""
    minutes: int | None = None
    until: Until | None = None
    progress: int = 0
    """These minutes or turns are counted toward the effect's next change."""
    gives: tuple[Bonus, ...] = ()
    dice: str = ""
    """The effect deals these dice each time, where they are not the usual ones."""
    fatal: bool = False
    """Its bearer dies when it runs out."""
    partner: int | None = None
    """The effect links its bearer to the character with this id."""
    declared: Declaration | None = None
    """This is the sheet's own copy of what a table's own effect does, so that the library may change later."""
    leads_to: tuple[tuple[str, Declaration], ...] = ()
    """These are copies of all the own effects that can follow from it, by name."""
    counts: tuple[tuple[str, int], ...] = ()
    """These are the effect's counters, and the seconds that its timers have counted, by name."""
    terms: tuple[tuple[str, int], ...] = ()
    """These are the figures that the GM has picked in place of the declaration's usual ones."""

    @property
    def key(self) -> str:
        """The key is the effect's kind, kept apart from the built-in kinds if it is in the table's own words."""
        return f"own:{self.kind}" if self.own_words else self.kind

    @property
    def reason(self) -> str:
        """A step or a refusal names the effect by this key."""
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
