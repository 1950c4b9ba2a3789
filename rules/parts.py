"""A rule set may have these parts or leave them out. Each is an attribute of `RuleSet`, which is None if left out."""

from collections.abc import Collection, Mapping, Sequence
from typing import Protocol, TypeVar

from msgspec import Struct

from rules.dice import TypedDice
from rules.errors import Term
from rules.figures import Figure
from rules.infamy import Rescue, Use, Way
from rules.orders import OwnStrike, Reaction, RestKind, RowRuling, Situation, Strike, Treatment
from rules.sheet import BaseSheet, Gear
from rules.steps import Step
from rules.treatments import Case, Method, Prospect
from rules.work import Work

S = TypeVar("S", bound=BaseSheet)
Read = TypeVar("Read", bound=BaseSheet, contravariant=True)
Uses = Mapping[str, Collection[str]]
"""Commands, each with the options that it takes."""


def joined_uses(*several: Uses) -> Uses:
    """Return every command that any of these names, with all the options that they give it."""
    joined: dict[str, list[str]] = {}
    for uses in several:
        for command, options in uses.items():
            joined.setdefault(command, []).extend(options)
    return joined


class Offers(Struct, frozen=True):
    """This is what an attack with one weapon can be told."""

    modes: tuple[str, ...] = ()
    """The usual mode comes first."""
    words: tuple[str, ...] = ()
    """These are the words for `situation`."""
    options: tuple[str, ...] = ()
    targets: int = 1
    """The weapon can be aimed at this many at most."""
    pairs: bool = False
    """This says whether it can be one of two weapons."""
    manoeuvres: dict[str, tuple[str, ...]] = {}
    """Each has the modes that it goes with, the usual one first."""
    shares: dict[str, int] = {}
    """In each of these modes, up to so many targets share the hits of one roll against the first."""
    arcs: dict[tuple[str, str], int] = {}
    """A manoeuvre in a mode can be aimed at so many, where that is not `targets`."""
    rare: tuple[str, ...] = ()
    """These of the words are seldom needed."""
    modifiers: tuple[int, ...] = ()
    """These are the modifiers to list at once, where they are the usual circumstance."""
    mode_names: dict[str, str] = {}
    """With this weapon, each of these modes is worded as the `mode-` message that it leads to."""


class Part(Protocol):
    uses: Uses = {}
    """The commands and options that it brings."""


class Ablative(Part, Protocol[Read]):
    """Pools that take damage before the character does."""

    def sources(self, sheet: Read, /) -> list[str]: ...


class Ammunition(Part, Protocol):
    """Special rounds that a weapon can be loaded with."""

    rounds: Sequence[str]

    def loaded(self, weapon: Gear, text: str, /) -> Gear:
        """Return the weapon with this special ammunition, or without any."""


class Auras(Part, Protocol[S]):
    """This is what fighters do to one another by their mere presence."""

    def concern(self, sheet: S, /) -> bool:
        """Say whether this character has an aura, or is under one."""

    def expose(self, work: Work[S], allies: Sequence[S], foes: Sequence[S], /) -> None:
        """Give a fighter the effects that are due from the living of both sides, and end those that no longer are."""


class Care(Part, Protocol[S]):
    """Treatment and rest under a medic, who rolls for them."""

    room: str = ""
    """This house rule, if there is one, says what operating room the party has."""

    def treat(self, medic: Work[S] | None, patient: Work[S], treat: Treatment, method: Method = ..., /) -> None:
        """The two are one object for a character who treats themselves. Without a medic, the treatment just works."""

    def cases(self, sheet: S, /) -> list[Case]:
        """Return all that could be done for this patient now, part by part, the most urgent first."""

    def operations_by_choice(self, sheet: S, /) -> list[Case]:
        """Return the further operations that could be made on this character's sound parts."""

    def prospect(
        self, medic: S, patient: S, treat: Treatment, method: Method = ..., house: Mapping[str, str] = ..., /
    ) -> Prospect:
        """Return the exact chance of a treatment, or refuse it as `treat` would. One who treats themselves is both."""

    def has_ailment(self, sheet: S, /) -> bool:
        """Tell whether the sheet has anything but lost health that time or care has yet to mend."""

    def is_in_peril(self, sheet: S, /) -> bool:
        """Tell whether poison or the surroundings may soon kill this character, though no treatment applies."""

    def harms(self, treat: Treatment, /) -> bool:
        """Tell whether a treatment needs the consent of the patient's player."""

    def treatments(self, sheet: S, /) -> list[Treatment]:
        """Return what a medic could do for this patient now."""

    def rest(self, work: Work[S], minutes: int, kind: RestKind, rate: float, medic: S, /) -> None: ...


class Checks(Part, Protocol[Read]):
    """Tests of skills and characteristics."""

    def power_names(self, sheet: Read, /) -> list[str]:
        """Return what `/power` offers: the sheet's powers that are a test and no attack."""

    def skill_names(self, sheet: Read | None, /) -> list[Term | str | tuple[Term, str]]:
        """Return what `/test` offers, the sheet's own first: skills, the table's own, and specialities."""


class Criticals(Part, Protocol[S]):
    """Tables of critical rows, which a GM may rule on."""

    consequences: Mapping[str, str]
    """Folded words for what a GM may drop from a critical row, and the kind that each means."""

    def row_rulings(self, sheet: S, /) -> tuple[RowRuling, ...]: ...

    def with_row_rulings(self, sheet: S, rulings: tuple[RowRuling, ...], /) -> S: ...


class Hordes(Part, Protocol[S]):
    """Crowds that fight as one sheet."""

    def is_horde(self, sheet: S, /) -> bool: ...

    def as_horde(self, sheet: S, magnitude: int, /) -> S: ...

    def check_aim(self, target: S, situation: Situation, /) -> None:
        """Refuse what means nothing against this target."""

    def attack(
        self, work: Work[S], weapon: Gear, targets: Sequence[S], situation: Situation, typed: TypedDice, /
    ) -> Sequence[tuple[int, Strike]]:
        """Return each strike of a horde, with its target's place."""

    def has_fled(self, sheet: S, /) -> bool: ...

    def takes_effect(self, kind: str, /) -> bool:
        """Say whether a horde can come under this built-in effect."""


class Infamy(Part, Protocol[S]):
    """Infamy is a pool of points to spend, with ways back from death."""

    def with_pool(self, sheet: S, npc: bool, /) -> S:
        """Return the sheet with the pool that such a character has. It is the same object if nothing changes."""

    def without_pool(self, sheet: S, /) -> S: ...

    def spend_point(self, work: Work[S], use: Use, /) -> None: ...

    def set_points(self, work: Work[S], points: int | None, /) -> None:
        """None fills a pool that the sheet has."""

    def rescues(self, sheet: S, /) -> list[Rescue]: ...

    def rescue(self, work: Work[S], way: Way, /) -> None: ...


class Reactions(Part, Protocol[S]):
    """The target's answers to a hit, which waits for one before it lands."""

    def available(self, sheet: S, strike: OwnStrike, /) -> list[Reaction]:
        """Return how the target may evade, best first."""

    def evade(self, work: Work[S], strike: OwnStrike, reaction: Reaction, in_fight: bool, /) -> Strike:
        """Return what the reaction leaves of the strike, without landing it."""

    def dives(self, sheet: S, strike: OwnStrike, /) -> Sequence[str]:
        """Return the keys of where a Dodge of this strike may take the target, such as behind a material."""

    def diving(self, strike: OwnStrike, way: str, /) -> Strike:
        """Return the strike as it is when its target's Dodge is such a dive."""

    def is_harmless(self, work: Work[S], strike: OwnStrike, /) -> bool:
        """Tell whether the strike can do nothing to this sheet, whatever the dice."""


class Tactics(Part, Protocol[S]):
    """These are the ways in which an attack can be made, and what it means for the attacker."""

    surprise: str = ""
    """Those who are surprised at the start of a fight gain this kind of effect."""
    materials: Mapping[str, int] = {}
    """These are the keys of what cover is made of, each with its armour points."""
    situation_words: Mapping[str, Sequence[str]]
    """Each command has all that `situation` takes, each with its usual number if it has one."""

    def offers(self, sheet: S, weapon: Gear, /) -> Offers: ...

    def covers_an_arc(self, manoeuvre: str | None, /) -> bool:
        """Say whether each attacker of a group makes it at all the targets, and not at one of them."""

    def is_shield(self, weapon: Gear, /) -> bool: ...

    def weapon_for(self, sheet: S, manoeuvre: str, /) -> int | None:
        """Return the place of the weapon for a manoeuvre when none is named, if any will do."""

    def target_number(self, attacker: S, weapon: Gear, target: S, situation: Situation, /) -> list[Figure]:
        """Return the parts that add up to the target number. A `foreign` one is from the target's sheet."""

    def target_numbers_with_two(
        self, attacker: S, weapons: tuple[Gear, Gear], targets: Sequence[S], situation: Situation, /
    ) -> list[list[Figure]]: ...

    def lasting_mode(self, situation: Situation, /) -> str | None:
        """Return the mode of an attack that is made again at the same target."""

    def lasting_words(self, situation: Situation, /) -> list[str]:
        """Return those of its words that still hold when the attack is made again, spelt as in `Offers`."""

    def attack_with_two(
        self, work: Work[S], weapons: tuple[Gear, Gear], targets: Sequence[S], situation: Situation, typed: TypedDice, /
    ) -> Sequence[Strike | None]:
        """Return the main hand's strike at the first target and the off hand's at the last. None is a miss."""

    def is_affected_by_attack(self, target: S, attacker: S, situation: Situation, /) -> bool:
        """Say whether anything may follow for the target from being attacked, whether or not it is hit."""

    def be_attacked(self, work: Work[S], attacker: S, weapon: Gear, situation: Situation, /) -> None:
        """Carry that out. The attacker is as it was before the attack."""

    def after_strike(
        self, work: Work[S], strike: OwnStrike, before: S, after: S | None, late: bool, steps: Sequence[Step] = (), /
    ) -> None:
        """Act on the attacker. `after` is the target as these `steps` left it, or None while the strike waits."""


class Verdicts(Part, Protocol[Read]):
    """Wounds after which the GM says whether the character is dead or unconscious."""

    def awaited(self, sheet: Read, /) -> bool: ...

    def called_for_by(self, step: Step, /) -> bool:
        """Tell whether this step is the one that makes a wound mortal."""
