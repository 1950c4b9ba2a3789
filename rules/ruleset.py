"""A rule set provides a core, and parts that it may leave out. The service knows rule sets only so."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol, TypeVar

from msgspec import Struct

from rules.actions import Actions
from rules.bonuses import Bonus
from rules.dice import Dice, TypedDice
from rules.effects import Effect
from rules.effects.engine import Engine
from rules.effects.notation import EffectNotation
from rules.errors import Refusal, Term
from rules.follow_ups import FollowUps
from rules.orders import Adjustment, OwnStrike, Reaction, RestKind, Situation, Strike, Treatment
from rules.parsing.text import fold
from rules.parts import (
    Ablative,
    Ammunition,
    Auras,
    Care,
    Checks,
    Criticals,
    Hordes,
    Infamy,
    Offers,
    Part,
    Reactions,
    Tactics,
    Uses,
    Verdicts,
)
from rules.practice import Practice
from rules.report import Health
from rules.sheet import BaseSheet, Catalogue, Gear, GearKind, Look
from rules.steps import Misreading, Step
from rules.work import Scene, Work

S = TypeVar("S", bound=BaseSheet)


class HouseRule(Struct, frozen=True):
    """The first value is the default. With `highest`, any whole number from 1 to it will do."""

    values: tuple[str, ...]
    highest: int | None = None
    for_new_tables: str | None = None
    """A new table starts with this value in place of the default, which older ones keep."""
    formula: Callable[[str], str] | None = None
    """Reads any other value into its standard spelling."""

    def read(self, name: str, text: str) -> str:
        value = fold(text).replace(" ", "_")
        if self.formula and value not in self.values:
            return self.formula(text)
        if self.highest is None and value not in self.values:
            raise Refusal("house-rule-value", name=name, value=text, values=list(self.values))
        if self.highest is not None and value not in map(str, range(1, self.highest + 1)):
            raise Refusal("house-rule-number", name=name, value=text, highest=self.highest)
        return value


class RuleSet(Protocol[S]):
    """A rule set extends this. Methods that take a `Work` change its sheet and add to its steps."""

    key: str
    house_rules: Mapping[str, HouseRule]
    effects: Engine[S]
    actions: Actions[S]
    follow_ups: FollowUps[S] = FollowUps()
    practice: Practice
    plain_offers: Offers = Offers()
    """This is what any attack can be told in a rule set without `tactics`."""
    sheet_lists: Sequence[str] = ("talents",)
    """These are the headings of the lists in a stat line that a new level adds to."""
    equipment: Sequence[Term] = ()
    """These are the known names for a stat line's `Gear:`. A rule set without that list has none."""

    ablative: Ablative[S] | None = None
    ammunition: Ammunition | None = None
    auras: Auras[S] | None = None
    care: Care[S] | None = None
    checks: Checks[S] | None = None
    criticals: Criticals[S] | None = None
    hordes: Hordes[S] | None = None
    infamy: Infamy[S] | None = None
    reactions: Reactions[S] | None = None
    tactics: Tactics[S] | None = None
    verdicts: Verdicts[S] | None = None

    @property
    def parts(self) -> list[Part]:
        """Return the parts that this rule set has."""
        every = (
            self.ablative,
            self.ammunition,
            self.auras,
            self.care,
            self.checks,
            self.criticals,
            self.hordes,
            self.infamy,
            self.reactions,
            self.tactics,
            self.verdicts,
        )
        return [part for part in every if part is not None]

    @property
    def uses(self) -> Uses:
        """The commands and options that it takes beyond those of every rule set. Any other is refused by name."""

    @property
    def effect_kinds(self) -> Sequence[str]:
        """Return the effects that autocomplete offers."""
        return self.effects.declared.offered

    @property
    def topics(self) -> Sequence[str]:
        """This is what `/rules` explains, as `family-key`."""

    @property
    def damage_types(self) -> Sequence[str]:
        """These are the types that a hit can have at the table at hand."""

    @property
    def catalogue(self) -> Catalogue: ...

    def new_sheet(self, stats: str, scene: Scene) -> Work[S]: ...

    def stat_line(self, sheet: S) -> str:
        """Return a line that gives this sheet, unhurt and without its gear."""

    def unhurt(self, sheet: S, scene: Scene) -> S: ...

    def look(self, sheet: S) -> Look: ...

    def standing(self, sheet: S) -> Step:
        """Health in figures, for lists and the tracker."""

    def health(self, sheet: S, /) -> Health: ...

    def injuries(self, before: S, after: S, steps: Sequence[Step], /) -> list[Step]:
        """Return what a fight did beside the loss of health. `steps` are all that it took on this sheet."""
        return []

    def forecast(self, sheet: S, house: Mapping[str, str], /) -> list[Step]:
        """Return how long recovery should take."""
        return []

    def summary(self, sheet: S) -> dict[str, Any]:
        """Return the export's public fields."""

    def upgraded(self, sheet: S) -> S:
        """Return a sheet from a file or an earlier release as this one would have written it. Play never calls it."""
        return self.catalogue.with_current_gear(sheet)

    def misreadings(self, sheet: S) -> list[Misreading]:
        """Return what an earlier release misread on a stored sheet, whether or not `upgraded` can mend it."""
        return []

    def figures(self, sheet: S) -> dict[str, int]:
        """Return what dice may name."""

    def read_bonuses(self, text: str) -> tuple[Bonus, ...]: ...

    def effect_notation(self, house: Mapping[str, str], /) -> EffectNotation:
        """Return what the line of a table's own effect may name under these house rules."""

    def with_terms(self, effect: Effect, text: str) -> Effect:
        """Give an effect the figures that a GM has picked for it."""
        raise Refusal("unused", name="terms", rules=self.key)

    def read_gear(self, kind: GearKind, text: str) -> Gear: ...

    def equip(self, work: Work[S], kind: GearKind, gear: Gear) -> None: ...

    def read_damage(self, text: str) -> str:
        """Return the line as it is understood, in standard spelling."""

    def aim_damage(
        self, line: str, targets: int, attacker: S | None, situation: Situation, typed: TypedDice, dice: Dice, /
    ) -> Sequence[Strike]:
        """Return a landed hit for each target."""

    def obstacle(self, sheet: S, weapon: Gear | None, situation: Situation, /) -> str | None:
        """Return the kind of effect that forbids this attack or, with no weapon, any action."""

    def attack(
        self, work: Work[S], weapon: Gear, targets: Sequence[S], situation: Situation, typed: TypedDice, /
    ) -> Sequence[Strike]:
        """Return a strike for each target, or none on a miss. One without hits missed that target alone."""

    def adjust(self, strike: OwnStrike, adjustment: Adjustment) -> Strike: ...

    def land(self, work: Work[S], strike: OwnStrike, reaction: Reaction, in_fight: bool) -> None: ...

    def inflicts(self, strike: OwnStrike, before: S, work: Work[S], /) -> bool:
        """Tell whether a strike that has just landed on `before` leaves the own effects that its line names."""

    def heal(self, work: Work[S], amount: int | None, treat: Treatment) -> None: ...

    def add_effect(self, work: Work[S], effect: Effect) -> None: ...

    def initiative(self, work: Work[S], given: int | None) -> tuple[int, int]:
        """Initiative and its tie-break."""

    def rest(self, work: Work[S], minutes: int, kind: RestKind, rate: float) -> None: ...

    def start_turn(self, work: Work[S]) -> None:
        self.effects.fire(work, "turn_start")

    def end_turn(self, work: Work[S]) -> None:
        self.effects.fire(work, "turn_end")
        self.effects.fire(work, "turn_over")

    def leave_fight(self, work: Work[S]) -> None:
        self.effects.leave_fight(work)

    def revive(self, work: Work[S], /) -> None:
        """Bring a dead character back, by a GM's word."""
        work.change(dead=False)
