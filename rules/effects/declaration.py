"""What an effect does, as a plain value. It is read from TOML, and a sheet can keep a copy of a table's own."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from rules.effects.consequence import Consequence, Until

INSTANT = "instant"
"""The duration of an effect that acts when it is gained and does not stay."""
Roll = Literal["reroll", "better", "pass", "fail"]


class Selector(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Says in which cases a clause counts. A case is a set of facts, such as `T`, `poisoned` and `has:prone`."""

    of: tuple[str, ...] = ()
    """One of these must be a fact. `scope` and `part` stand for the effect's own."""
    when: tuple[str, ...] = ()
    """All of these must be facts."""
    but: tuple[str, ...] = ()
    """None of these may be a fact."""


class Modifier(Selector, frozen=True, kw_only=True):
    to: tuple[str, ...]
    """The figures that it changes, such as `S`, `tests` or `to_be_hit`."""
    amount: int
    per_level: bool = False
    name: str = ""
    """What the working calls it, where that is not the effect's name."""


class RollRule(Selector, frozen=True, kw_only=True):
    rule: Roll
    lowest: int | Literal["level"] = 1
    """The lowest roll that a `fail` rule fails."""


class Trigger(Selector, frozen=True, kw_only=True):
    on: str = ""
    """The moment at which it fires."""
    every: str = ""
    """The period at which it fires instead, such as `8 hours`."""
    shortest: str = ""
    """The least that a period which depends on the sheet can be."""
    announced: bool = True
    """The working names the effect before telling what it does."""
    then: tuple[Consequence, ...]


class Recovery(Selector, frozen=True, kw_only=True):
    to: tuple[str, ...]
    """What returns or wears off in a rest: characteristics, `wounds`, or an effect that has levels."""
    every: str = ""
    """The time that one point takes. Without it, nothing returns."""


class Counter(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    limit: str
    """A formula, which is worked out once, when the effect is gained."""
    then: tuple[Consequence, ...]
    """These happen when the count reaches the limit."""


class Declaration(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    words: tuple[str, ...] = ()
    """What users may type for it, beside its key."""
    tags: tuple[str, ...] = ()
    """The classes that it belongs to. Code asks for a tag, never for an effect's name."""

    modifiers: tuple[Modifier, ...] = ()
    rolls: tuple[RollRule, ...] = ()
    bars: tuple[str, ...] = ()
    """The actions that its bearer cannot take. `scope` stands for those that the effect itself lists."""
    immune: tuple[str, ...] = ()
    """The effects, tags and consequences that its bearer cannot gain."""
    ignores: tuple[str, ...] = ()
    """The effects and tags that its bearer keeps, but which do nothing meanwhile."""
    includes: tuple[str, ...] = ()
    """The effects that its bearer counts as having while it lasts, each at one level."""
    recovery: tuple[Recovery, ...] = ()

    triggers: tuple[Trigger, ...] = ()
    counters: tuple[Counter, ...] = ()
    lasts: str = ""
    """Its duration unless it is given one, such as `3d10 rounds`."""
    until: Until | None = None
    """What ends it, unless it is given a duration."""
    afterwards: tuple[Consequence, ...] = ()
    """These happen when its time runs out, and not when something else ends it."""
    ended_by: tuple[str, ...] = ()
    """Gaining one of these effects or tags ends it."""
    brings: tuple[str, ...] = ()
    """These effects are gained with it, and then go their own way."""

    group: str = ""
    """A sheet holds only one effect of a group, the newest."""
    levels: bool = False
    """Gaining it again adds to its level."""
    separate: bool = False
    """Each copy has its own timer and fires its own triggers."""
    counterpart: str = ""
    """The effect that its partner holds. Each names the other, and they end together."""

    at_zero: tuple[str, ...] = ()
    """The characteristics that impose it while they are at 0."""
    by_hand: Literal["offered", "accepted", "refused"] = "offered"
    """Whether `/effect add` takes it, and whether autocomplete offers it."""
    needs_part: str = ""
    """The body part that it must be on, or `any`."""
    level_is_penalty: bool = False
    """Its level is kept as a negative number."""
    scopes: tuple[tuple[str, str], ...] = ()
    """Pairs of a body part, or `any`, and the scope that it has there unless it is given one."""

    @property
    def runs_on(self) -> bool:
        """Whether the rounds that it has left outlast a fight. The rounds of a plain condition do not."""
        return bool(self.lasts or self.afterwards)

    @property
    def bears_on_rest(self) -> bool:
        """Whether a rest goes differently after its end, which is then an event in that rest."""
        return bool(self.runs_on or self.modifiers or self.recovery or self.ignores or self.periodic)

    @property
    def periodic(self) -> list[Trigger]:
        return [trigger for trigger in self.triggers if trigger.every]

    def consequences(self) -> Iterator[Consequence]:
        """Yield the outermost consequences of all its clauses."""
        for trigger in self.triggers:
            yield from trigger.then
        for counter in self.counters:
            yield from counter.then
        yield from self.afterwards


NOTHING = Declaration()
"""What an effect does that is only a label."""
