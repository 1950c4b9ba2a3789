"""A declaration says what an effect does, as a plain value.

It is read from TOML, and a sheet can keep a copy of a table's own.
"""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from rules.effects.consequence import Consequence, Until

INSTANT = "instant"
"""This is the duration of an effect that acts when it is gained and does not stay."""
Roll = Literal["reroll", "better", "pass", "fail"]


class Selector(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A selector says in which cases a clause counts.

    A case is a set of facts, such as `T`, `poisoned` and `has:prone`.
    """

    of: tuple[str, ...] = ()
    """One of these must be a fact. `scope` and `part` stand for the effect's own."""
    when: tuple[str, ...] = ()
    """All of these must be facts."""
    but: tuple[str, ...] = ()
    """None of these may be a fact."""


class Modifier(Selector, frozen=True, kw_only=True):
    to: tuple[str, ...]
    """The modifier changes these figures, such as `S`, `tests` or `to_be_hit`."""
    amount: int
    per_level: bool = False
    name: str = ""
    """The working calls the modifier this, where that is not the effect's name."""


class RollRule(Selector, frozen=True, kw_only=True):
    rule: Roll
    lowest: int | Literal["level"] = 1
    """This is the lowest roll that a `fail` rule fails."""


class Trigger(Selector, frozen=True, kw_only=True):
    on: str = ""
    """The trigger fires at this moment."""
    every: str = ""
    """The trigger fires at this period instead, such as `8 hours`, or at one that the engine has under this name."""
    shortest: str = ""
    """This is the least that a period which depends on the sheet can be."""
    announced: bool = True
    """The working names the effect before telling what it does."""
    then: tuple[Consequence, ...]


class Recovery(Selector, frozen=True, kw_only=True):
    to: tuple[str, ...]
    """This is what returns or wears off in a rest: characteristics, `wounds`, or an effect that has levels."""
    every: str = ""
    """One point takes this long. Without it, nothing returns."""
    locked: bool = False
    """No remedy restores the characteristic either."""


class Counter(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    limit: str
    """The limit is a formula, which is worked out once, when the effect is gained."""
    then: tuple[Consequence, ...]
    """These happen when the count reaches the limit."""


class Setting(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A setting is a figure of an effect that its formulas may name."""

    name: str
    usual: int
    between: tuple[int, int] | None = None
    """A GM may pick another figure in this range."""


class Deadline(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    after: str
    """This duration is worked out once, when the effect is gained. An effect that has a timer has no deadline."""
    met_by: tuple[str, ...]
    """These treatments can still prevent what follows."""
    threat: str
    """This is the key of the `threat-` message that says what follows."""
    then: tuple[Consequence, ...]


class Declaration(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    words: tuple[str, ...] = ()
    """Users may type these words for the effect, beside its key."""
    tags: tuple[str, ...] = ()
    """The effect belongs to these classes. Code asks for a tag, never for an effect's name."""

    modifiers: tuple[Modifier, ...] = ()
    rolls: tuple[RollRule, ...] = ()
    bars: tuple[str, ...] = ()
    """The bearer cannot take these actions. `scope` stands for those that the effect itself lists."""
    immune: tuple[str, ...] = ()
    """The bearer cannot gain these effects, tags and consequences."""
    ignores: tuple[str, ...] = ()
    """The bearer keeps these effects and tags, but they do nothing meanwhile."""
    includes: tuple[str, ...] = ()
    """The bearer counts as having these effects meanwhile, each at one level. `scope` stands for its own."""
    prolongs: tuple[str, ...] = ()
    """These effects cannot be removed by hand meanwhile."""
    discounts: tuple[tuple[str, int], ...] = ()
    """Each pair is an effect, and the level up to which its modifiers do not count meanwhile."""
    halves: tuple[str, ...] = ()
    """The effects of these kinds, tags and causes that are gained meanwhile last half as long, rounded up."""
    holds: str = ""
    """The bearer counts as having as many levels of this effect as the copy has counted under that name."""
    recovery: tuple[Recovery, ...] = ()
    keeps: tuple[str, ...] = ()
    """The bearer cannot lose the last level of these effects meanwhile."""

    triggers: tuple[Trigger, ...] = ()
    counters: tuple[Counter, ...] = ()
    terms: tuple[Setting, ...] = ()
    deadline: Deadline | None = None
    lasts: str = ""
    """The effect lasts this long unless it is given a duration, such as `3d10 rounds`."""
    until: Until | None = None
    """This ends the effect, unless it is given a duration."""
    afterwards: tuple[Consequence, ...] = ()
    """These happen when its time runs out, and not when something else ends it."""
    on_giver: str = ""
    """Whoever gives it to another from the panel gains this effect."""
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
    """The partner holds this effect. Each names the other, and they end together."""

    at_zero: tuple[str, ...] = ()
    """These characteristics impose the effect while they are at 0."""
    by_hand: Literal["offered", "accepted", "refused"] = "offered"
    """This says whether `/effect add` takes it, and whether autocomplete offers it."""
    stopped_by: tuple[str, ...] = ()
    """An immunity to any of these keeps the effect off, even when it is added by hand."""
    needs: str = ""
    """It is refused to one who lacks this effect, and acts on the body part where that is."""
    forms: tuple[str, ...] = ()
    """One of these may follow its name, as a poison's quality does."""
    needs_part: str = ""
    """The effect must be on this body part, or on `any`."""
    level_is_penalty: bool = False
    """Its level is kept as a negative number."""
    scopes: tuple[tuple[str, str], ...] = ()
    """Each pair is a body part, or `any`, and the scope that the effect has there unless it is given one."""

    @property
    def runs_on(self) -> bool:
        """Tell whether the rounds that it has left outlast a fight. The rounds of a plain condition do not."""
        return bool(self.lasts or self.afterwards)

    @property
    def bears_on_rest(self) -> bool:
        """Tell whether a rest goes differently after its end, which is then an event in that rest."""
        return bool(self.runs_on or self.modifiers or self.recovery or self.ignores or self.periodic)

    @property
    def periodic(self) -> list[Trigger]:
        return [trigger for trigger in self.triggers if trigger.every]

    def figures(self, picked: tuple[tuple[str, int], ...] = ()) -> dict[str, int]:
        """Return the figure of each of its terms, which is the usual one unless another was picked."""
        return {term.name: term.usual for term in self.terms} | dict(picked)

    def consequences(self) -> Iterator[Consequence]:
        """Yield the outermost consequences of all its clauses."""
        for trigger in self.triggers:
            yield from trigger.then
        for counter in self.counters:
            yield from counter.then
        if self.deadline:
            yield from self.deadline.then
        yield from self.afterwards


NOTHING = Declaration()
"""An effect that is only a label has this declaration."""
