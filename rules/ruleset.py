"""What a rule set provides: a core, and parts that it may leave out. The service knows rule sets only so."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Protocol, TypeVar

from msgspec import Struct

from rules.actions import Actions
from rules.bonuses import Bonus
from rules.dice import Dice, TypedDice
from rules.effects import Effect
from rules.effects.engine import Engine
from rules.errors import Refusal, Term
from rules.figures import Figure
from rules.infamy import Rescue, Use, Way
from rules.orders import Adjustment, Mode, Reaction, RestKind, RowRuling, Situation, Strike, Treatment
from rules.parsing.text import fold
from rules.report import Health
from rules.sheet import BaseSheet, Catalogue, Gear, GearKind, Look
from rules.steps import Step
from rules.work import Scene, Work

S = TypeVar("S", bound=BaseSheet)
Read = TypeVar("Read", bound=BaseSheet, contravariant=True)


class HouseRule(Struct, frozen=True):
    """The first value is the default. With `highest`, any whole number from 1 to it will do."""

    values: tuple[str, ...]
    highest: int | None = None
    for_new_tables: str | None = None
    """Where a new table starts with another value than the default, which older ones keep."""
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


class Offers(Struct, frozen=True):
    """What an attack with one weapon can be told."""

    modes: tuple[Mode, ...] = ()
    """The usual one first."""
    words: tuple[str, ...] = ()
    """For `situation`."""
    options: tuple[str, ...] = ()
    targets: int = 1
    """The most that it can be aimed at."""
    pairs: bool = False
    """Whether it can be one of two weapons."""


class Core(Protocol[S]):
    """What every rule set has. Methods that take a `Work` change its sheet and add to its steps."""

    key: str
    house_rules: Mapping[str, HouseRule]
    damage_types: Sequence[str]
    effects: Engine[S]
    actions: Actions[S]

    @property
    def uses(self) -> Mapping[str, Collection[str]]:
        """The commands and options that it takes beyond those of every rule set. Any other is refused by name."""

    @property
    def effect_kinds(self) -> Sequence[str]:
        """The effects that autocomplete offers."""
        return self.effects.declared.offered

    @property
    def topics(self) -> Sequence[str]:
        """What `/rules` explains, as `family-key`."""

    @property
    def catalogue(self) -> Catalogue: ...

    def new_sheet(self, stats: str, scene: Scene) -> Work[S]: ...

    def stat_line(self, sheet: S) -> str:
        """A line that gives this sheet, unhurt and without its gear."""

    def unhurt(self, sheet: S, scene: Scene) -> S: ...

    def look(self, sheet: S) -> Look: ...

    def standing(self, sheet: S) -> Step:
        """Health in figures, for lists and the tracker."""

    def health(self, sheet: S, /) -> Health: ...

    def injuries(self, before: S, after: S, steps: Sequence[Step], /) -> list[Step]:
        """What a fight did beside the loss of health. `steps` are all that it took on this sheet."""
        return []

    def forecast(self, sheet: S, house: Mapping[str, str], /) -> list[Step]:
        """How long recovery should take."""
        return []

    def summary(self, sheet: S) -> dict[str, Any]:
        """The export's public fields."""

    def upgraded(self, sheet: S) -> S:
        """A stored sheet as this release understands it."""
        return sheet

    def figures(self, sheet: S) -> dict[str, int]:
        """What dice may name."""

    def read_bonuses(self, text: str) -> tuple[Bonus, ...]: ...

    def read_gear(self, kind: GearKind, text: str) -> Gear: ...

    def equip(self, work: Work[S], kind: GearKind, gear: Gear) -> None: ...

    def read_damage(self, text: str) -> str:
        """The line as it is understood, in standard spelling."""

    def aim_damage(
        self, line: str, targets: int, attacker: S | None, situation: Situation, typed: TypedDice, dice: Dice, /
    ) -> list[Strike]:
        """A landed hit for each target."""

    def obstacle(self, sheet: S, weapon: Gear | None, situation: Situation, /) -> str | None:
        """The kind of effect that forbids this attack or, with no weapon, any action."""

    def attack(
        self, work: Work[S], weapon: Gear, targets: Sequence[S], situation: Situation, typed: TypedDice, /
    ) -> list[Strike]:
        """A strike for each target, or none on a miss. One without hits missed that target alone."""

    def adjust(self, strike: Strike, adjustment: Adjustment) -> Strike: ...

    def land(self, work: Work[S], strike: Strike, reaction: Reaction, in_fight: bool) -> None: ...

    def heal(self, work: Work[S], amount: int | None, treat: Treatment) -> None: ...

    def add_effect(self, work: Work[S], effect: Effect) -> None: ...

    def initiative(self, work: Work[S], given: int | None) -> tuple[int, int]:
        """Initiative and its tie-break."""

    def rest(self, work: Work[S], minutes: int, kind: RestKind, rate: float) -> None: ...


class Criticals(Protocol[S]):
    """Tables of critical rows, which a GM may rule on."""

    key: str
    consequences: Mapping[str, str] = {}
    """Folded words for what a GM may drop from a critical row, and the kind that each means."""

    def row_rulings(self, sheet: S) -> tuple[RowRuling, ...]:
        return ()

    def with_row_rulings(self, sheet: S, rulings: tuple[RowRuling, ...]) -> S:
        raise Refusal("unused", name="/crit", rules=self.key)


class Reactions(Protocol[Read]):
    """Answers that a hit waits for: the target's before it lands, and the GM's after."""

    def reactions(self, sheet: Read, strike: Strike) -> list[Reaction]:
        """How the target may evade, best first."""
        return []

    def is_harmless(self, work: Work[Any], strike: Strike) -> bool:
        """Whether the strike can do nothing to this sheet, whatever the dice, so that no reaction is worth asking."""
        return False

    def awaits_verdict(self, sheet: Read) -> bool:
        """Whether the GM has yet to say dead or unconscious."""
        return False


class Care(Protocol[S]):
    """Rolled care, and orders such as those for ablative pools."""

    key: str

    def treat(self, medic: Work[S], patient: Work[S], treat: Treatment) -> None:
        """The two are one object for a character who treats themselves."""
        raise Refusal("unused", name="medic", rules=self.key)

    def treatments(self, sheet: S, /) -> list[Treatment]:
        """What a medic could do for this patient now."""
        return []

    def rest_in_care(self, work: Work[S], minutes: int, kind: RestKind, rate: float, medic: S) -> None:
        raise Refusal("unused", name="medic", rules=self.key)

    def skill_names(self, sheet: S | None) -> list[Term | str | tuple[Term, str]]:
        """What `/test` offers, the sheet's own first: a skill, one in the table's words, or one with its speciality."""
        return []

    def pool_sources(self, sheet: S) -> list[str]:
        return []


class Conditions(Protocol[S]):
    """What happens by itself as effects end and turns pass."""

    effects: Engine[S]

    def after_ending(self, work: Work[S], ended: Sequence[Effect]) -> None:
        self.effects.after_ending(work, ended)

    def start_turn(self, work: Work[S]) -> None:
        self.effects.fire(work, "turn_start")

    def end_turn(self, work: Work[S]) -> None:
        self.effects.fire(work, "turn_end")
        self.effects.fire(work, "turn_over")

    def leave_fight(self, work: Work[S]) -> None:
        self.effects.leave_fight(work)


class Tactics(Protocol[S]):
    """The ways in which an attack can be made, and what it means for the attacker."""

    key: str
    rounds: Sequence[str] = ()
    situation_words: Mapping[str, Sequence[str]] = {}
    """By command: all that `situation` takes, each with its usual number if it has one."""

    def offers(self, sheet: S, weapon: Gear, /) -> Offers:
        return Offers()

    def target_number(self, attacker: S, weapon: Gear, target: S, situation: Situation, /) -> list[Figure]:
        """The parts that add up to it. A `foreign` one is from the target's sheet."""
        return []

    def target_numbers_with_two(
        self, attacker: S, weapons: tuple[Gear, Gear], targets: Sequence[S], situation: Situation, /
    ) -> list[list[Figure]]:
        raise Refusal("one-weapon-only", rules=self.key)

    def lasting_mode(self, situation: Situation, /) -> Mode | None:
        """The mode of an attack that is made again at the same target."""
        return situation.mode

    def lasting_words(self, situation: Situation, /) -> list[str]:
        """Those of its words that still hold when the attack is made again, spelt as in `Offers`."""
        return []

    def attack_with_two(
        self, work: Work[S], weapons: tuple[Gear, Gear], targets: Sequence[S], situation: Situation, typed: TypedDice, /
    ) -> list[Strike | None]:
        """The main hand's strike at the first target and the off hand's at the last. None is a miss."""
        raise Refusal("one-weapon-only", rules=self.key)

    def after_strike(self, work: Work[S], strike: Strike, before: S, after: S | None, late: bool, /) -> None:
        """For the attacker. `after` is the target as the strike left it, or None while it waits."""
        return

    def loaded(self, weapon: Gear, text: str, /) -> Gear:
        """With this special ammunition, or without any."""
        raise Refusal("unused", name="round", rules=self.key)


class Fortune(Protocol[S]):
    """A pool of points to spend, and ways back from death."""

    key: str

    def with_infamy_pool(self, sheet: S, npc: bool, /) -> S:
        """With the pool that such a character has. The same object if nothing changes."""
        return sheet

    def without_pool(self, sheet: S, /) -> S:
        return sheet

    def uses_of_a_point(self, sheet: S, /) -> list[Use]:
        return []

    def spend_point(self, work: Work[S], use: Use, /) -> None:
        raise Refusal("unused", name="/infamy", rules=self.key)

    def set_points(self, work: Work[S], points: int | None, /) -> None:
        """None fills a pool that the sheet has."""
        raise Refusal("unused", name="/infamy", rules=self.key)

    def rescues(self, sheet: S, /) -> list[Rescue]:
        return []

    def rescue(self, work: Work[S], way: Way, /) -> None:
        raise Refusal("rescue-unavailable")

    def revive(self, work: Work[S], /) -> None:
        """By a GM's word."""
        work.change(dead=False)


class Hordes(Protocol[S]):
    """Crowds that fight as one sheet."""

    key: str

    def is_horde(self, sheet: S, /) -> bool:
        return False

    def as_horde(self, sheet: S, magnitude: int, /) -> S:
        raise Refusal("unused", name="magnitude", rules=self.key)

    def check_aim(self, target: S, situation: Situation, /) -> None:
        """Refuse what means nothing against this target."""
        return

    def attack_as_horde(
        self, work: Work[S], weapon: Gear, targets: Sequence[S], situation: Situation, typed: TypedDice, /
    ) -> list[tuple[int, Strike]]:
        """Each strike, with its target's place."""
        raise Refusal("unused", name="magnitude", rules=self.key)

    def has_fled(self, sheet: S, /) -> bool:
        return False


class RuleSet(
    Core[S], Fortune[S], Hordes[S], Tactics[S], Criticals[S], Reactions[S], Care[S], Conditions[S], Protocol[S]
):
    """A rule set extends this, and writes the core and the parts that it has. The others do nothing, or refuse."""
