"""A quality, an armour tag, a round, a trait or a talent has words, a rating, an example, and rules on hooks."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeVar, get_args

from rules.figures import Figure
from rules.orders import Situation
from rules.parsing.scanner import Vocabulary

if TYPE_CHECKING:
    from rules.doombc.character.sheet import Sheet

C = TypeVar("C")
R = TypeVar("R")
Family = Literal["trait", "tag", "quality", "round", "effect", "gear"]
Held = Mapping[str, int] | Mapping[str, str]
"""Ratings by key."""


class Rating(NamedTuple):
    """This is what may stand in brackets after a name."""

    needed: bool = False
    lowest: int | None = 0
    dice: bool = False
    usual: int = 1
    """A trait that is written without a rating has this one."""
    then_dice: bool = False
    """Dice may follow it, as in `Toxic(4, 3d10)`."""


COUNT = Rating(needed=True)
POSITIVE = Rating(needed=True, lowest=1)
SIGNED = Rating(lowest=None)
AMOUNT = Rating(needed=True, dice=True)
ANY_AMOUNT = Rating(dice=True)


@dataclass(frozen=True)
class Example:
    """An example is a case that the feature changes. The tests play it with every sequence of dice, so it has few."""

    blow: str = "melee 5"
    """This is a weapon to attack with or, without a reach, a damage line that has landed."""
    attacker: str = ""
    target: str = ""
    situation: Situation = field(default_factory=Situation)
    reacts: bool = False
    attacker_effects: tuple[str, ...] = ()
    """A body part may follow the kind."""
    target_effects: tuple[str, ...] = ()
    worn: str = ""
    """This is a further piece of the target's armour."""
    round: str = ""
    weapon_in_hand: str = ""
    """The target holds this weapon."""
    beside: str = ""
    """This is the attacker's second weapon."""
    rolls_location: bool = False
    """The attack is not called, as it otherwise is to keep the ways few."""
    house: Mapping[str, str] = field(default_factory=lambda: {"extreme_damage": "off"})
    then: (
        Literal[
            "initiative",
            "fear",
            "war cry",
            "frenzy",
            "turn",
            "rest",
            "meditation",
            "surprise",
            "first aid",
            "listen",
            "gas",
            "power",
            "phenomena",
            "fall",
            "vacuum",
            "smother",
            "threats",
        ]
        | None
    ) = None
    """This is what the target does afterwards, for a feature that has no part in a hit."""


class Rule(NamedTuple):
    hook: Hook[Any]
    act: Callable[..., Any]
    when: Callable[[Any], object] | None = None
    late: bool = False
    """It waits for the other rules on its hook."""
    reads: frozenset[str] = frozenset()
    """Its selector asks for these effects."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Feature:
    family: Family
    key: str
    rules: tuple[Rule, ...]
    example: Example
    words: tuple[str, ...] = ()
    """These are the feature's spellings beside its key."""
    rating: Rating | None = None
    reads: frozenset[str] = frozenset()
    """This is what its rules look at that a hit can change: characteristics, kinds of effect, and `wounds`."""
    leaves: frozenset[str] | None = None
    """This is given if a feature only leaves these effects after a hit. Odds then pass over it unless one is read."""
    apart: bool = False
    """It has a notation and a field of its own, so its rules always run and look for it themselves."""
    talent: bool = False
    """Sheets list this trait under Talents."""
    detailed: bool = False
    """Its figures may be 0, may stand among other words, as in `(2, Claws)`, and are kept as its remark."""
    melee_type: bool = False
    """This quality is a melee weapon's type, and has its words in `character/melee_types.py`."""
    plain_to_see: bool = False
    """It is named in the working even on a character whose figures are secret."""
    includes: Mapping[str, int] = field(default_factory=dict)
    """Other traits that come with it."""
    spelling: str = ""
    """In English, where the key's words will not do."""


FEATURES: dict[Family, dict[str, Feature]] = {family: {} for family in get_args(Family)}
QUALITIES = Vocabulary({})
TAGS = Vocabulary({})
RATED_TRAITS = Vocabulary({})
PLAIN_TRAITS = Vocabulary({})
ROUNDS = Vocabulary({})
INCLUDED: dict[str, Mapping[str, int]] = {}
SPELLINGS: dict[str, str] = {}
_NAMED_ELSEWHERE = ("effect", "gear")


class Hook(Generic[C]):
    """A hook is a place where the rules ask the features. `holders` find those of each family in the context `C`."""

    def __init__(self, foreign: bool = False, *, bearer: str | None = None, **holders: Callable[[C], Held]) -> None:
        """`foreign` if its figures are shown in the working of the other side.

        `bearer` is the path from the context to the sheet whose traits and effects it asks.
        """
        self.foreign = foreign
        self.holders = holders
        self.bearer: Callable[[Any], Sheet] = attrgetter(bearer) if bearer else lambda sheet: sheet
        if bearer is not None:
            self.holders["trait"] = attrgetter(f"{bearer}.held".lstrip("."))
            self.holders["effect"] = attrgetter(f"{bearer}.under.levels".lstrip("."))
            self.holders["gear"] = attrgetter(f"{bearer}.equipped".lstrip("."))
        self.rules: list[tuple[Feature, Rule]] = []
        self._keys: dict[str, set[str]] = {}
        """These are the keys of the features that have a rule here, by family."""
        self._has_apart = False

    def attach(self, feature: Feature, rule: Rule) -> None:
        if not feature.apart and feature.family not in self.holders:
            raise TypeError(f"{feature.key}: this hook does not ask a {feature.family}")
        self.rules.append((feature, rule))
        self.rules.sort(key=lambda each: each[1].late)
        if feature.apart:
            self._has_apart = True
        else:
            self._keys.setdefault(feature.family, set()).add(feature.key)

    def acting(self, context: C) -> Iterable[tuple[Feature, Rule, int | str]]:
        """A hit asks some forty hooks, and most of them have nothing to do, so that is found out first."""
        held: dict[str, Held] = {}
        for family, keys in self._keys.items():
            if not keys.isdisjoint(found := self.holders[family](context)):
                held[family] = found
        return self._among(held, context) if held or self._has_apart else ()

    def _among(self, held: dict[str, Held], context: C) -> Iterator[tuple[Feature, Rule, int | str]]:
        for feature, rule in self.rules:
            rating = 0 if feature.apart else held.get(feature.family, {}).get(feature.key)
            if rating is not None and (rule.when is None or rule.when(context)):
                yield feature, rule, rating


def _whole(feature: Feature, rating: int | str) -> int:
    return 0 if feature.rating and feature.rating.dice else int(rating or 0)


class Number(Hook[C]):
    """Features change this figure: first all that add, and then the others in the order declared."""

    def add(self, amount: int | Callable[[C], int] | None = None, *, when: Callable[[C], object] | None = None) -> Rule:
        """Make a rule that adds this amount or, without one, the feature's rating."""

        def added(context: C, value: int, rating: int) -> int:
            if amount is None:
                return value + rating
            return value + (amount if isinstance(amount, int) else amount(context))

        return Rule(self, added, when)

    def change(self, to: Callable[[C, int, int], int], *, when: Callable[[C], object] | None = None) -> Rule:
        """`to` is given the context, the figure so far and the rating."""
        return Rule(self, to, when, late=True)

    def set(self, value: int, *, when: Callable[[C], object] | None = None) -> Rule:
        return self.change(lambda *_: value, when=when)

    def figures(self, context: C, start: int = 0, of: str = "") -> list[Figure]:
        """Return by how much each feature changes it."""
        found = []
        for feature, rule, rating in self.acting(context):
            if difference := rule.act(context, start, _whole(feature, rating)) - start:
                secret = self.foreign and feature.family in ("trait", "tag", "gear") and not feature.plain_to_see
                found.append(Figure(feature.key, difference, of, foreign=secret))
                start += difference
        return found

    def total(self, context: C, start: int = 0) -> int:
        for feature, rule, rating in self.acting(context):
            start = rule.act(context, start, _whole(feature, rating))
        return start


class Question(Hook[C]):
    """No, unless a feature says yes."""

    def yes(self, when: Callable[[C], object] | None = None) -> Rule:
        return Rule(self, bool, when)

    def by(self, context: C) -> str:
        """Return the key of the first feature that says yes, or an empty string."""
        for feature, _, _ in self.acting(context):
            return feature.key
        return ""


class Event(Hook[C], Generic[C, R]):
    """An event is a time at which features act, and may roll dice."""

    def do(self, act: Callable[[C, str], R], *, when: Callable[[C], object] | None = None) -> Rule:
        """`act` is given the context and the rating as written."""
        return Rule(self, act, when)

    def results(self, context: C) -> Iterator[R]:
        for _, rule, rating in self.acting(context):
            yield rule.act(context, str(rating))

    def happen(self, context: C) -> None:
        for _ in self.results(context):
            pass


def _vocabulary(feature: Feature) -> Vocabulary:
    if feature.family == "trait":
        return RATED_TRAITS if feature.rating else PLAIN_TRAITS
    return {"quality": QUALITIES, "tag": TAGS, "round": ROUNDS}[feature.family]


def declare(feature: Feature) -> Feature:
    if feature.key in FEATURES[feature.family]:
        raise ValueError(f"{feature.key} is declared twice")
    for rule in feature.rules:
        rule.hook.attach(feature, rule)
    FEATURES[feature.family][feature.key] = feature
    if feature.includes:
        INCLUDED[feature.key] = feature.includes
    if feature.spelling:
        SPELLINGS[feature.key] = feature.spelling
    if not (feature.apart or feature.melee_type) and feature.family not in _NAMED_ELSEWHERE:
        _vocabulary(feature).add(feature.key, feature.words)
    return feature


def withdraw(feature: Feature) -> None:
    """Take back a feature that `declare` has registered."""
    for rule in feature.rules:
        rule.hook.rules.remove((feature, rule))
    del FEATURES[feature.family][feature.key]
    INCLUDED.pop(feature.key, None)
    SPELLINGS.pop(feature.key, None)
    if feature.family not in _NAMED_ELSEWHERE:
        _vocabulary(feature).remove(feature.key)


@dataclass(frozen=True)
class Declarer:
    family: Family
    talent: bool = False
    melee_type: bool = False
    detailed: bool = False

    def __call__(
        self,
        key: str,
        *rules: Rule,
        example: Example,
        words: str = "",
        rating: Rating | None = None,
        reads: Iterable[str] = (),
        leaves: Iterable[str] | None = None,
        apart: bool = False,
        plain_to_see: bool = False,
        includes: Mapping[str, int] | None = None,
        spelling: str = "",
    ) -> Feature:
        """`words` are separated by commas."""
        return declare(
            Feature(
                family=self.family,
                key=key,
                rules=rules,
                example=example,
                words=tuple(words.split(", ")) if words else (),
                rating=rating,
                reads=frozenset(reads).union(*(rule.reads for rule in rules)),
                leaves=None if leaves is None else frozenset(leaves),
                apart=apart,
                talent=self.talent,
                melee_type=self.melee_type,
                detailed=self.detailed,
                plain_to_see=plain_to_see,
                includes=includes or {},
                spelling=spelling,
            )
        )


quality = Declarer("quality")
melee_type = Declarer("quality", melee_type=True)
tag = Declarer("tag")
trait = Declarer("trait")
detailed_trait = Declarer("trait", detailed=True)
talent = Declarer("trait", talent=True)
special_round = Declarer("round")
gear = Declarer("gear")
"""Declares a piece of equipment. Its words are in `notation/equipment.toml`."""
effect_rules = Declarer("effect")
"""Gives a declared effect rules on the hooks, for what its data cannot say. The rating is the effect's level."""
