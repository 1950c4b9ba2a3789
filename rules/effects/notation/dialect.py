"""The clauses of an effect's line are the same in every rule set. This module holds what each fills them with."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from rules.bonuses import Bonus, Subject
from rules.effects.consequence import Consequence
from rules.effects.declaration import Modifier, Trigger
from rules.effects.declarations import Declarations
from rules.packaged import vocabularies
from rules.parsing.scanner import Vocabulary

_WORDS = vocabularies("rules.effects.notation")
HEADS = _WORDS["heads"]
BARS = _WORDS["bars"]
UNITS = _WORDS["units"]
LINKS = _WORDS["links"]
MOMENTS = {"at_once": "gain", "at_turn_start": "turn_start", "each_turn": "turn_end"}
"""Each of these heads stands for a moment, and they are printed in this order."""
HEAD_OF = {moment: head for head, moment in MOMENTS.items()}
OWN = "own:"
"""An immunity to a table's own effect has this before the name, as the effect's key does."""
_RUN_OUT = (Consequence("run_out"),)


@dataclass(frozen=True, kw_only=True)
class EffectNotation:
    rules: str
    """This is the rule set's key, by which a refusal picks its examples."""
    declared: Declarations
    bonus_subject: Subject
    spell_bonuses: Callable[[tuple[Bonus, ...]], str]
    """This spells bonuses in English, in their square brackets."""
    read_harm: Callable[[str], Consequence]
    """This reads a damage line into a `harm`."""
    characteristics: Vocabulary
    """A test can be of these figures."""
    damages_characteristics: bool
    figures: Collection[str]
    """Dice may name these figures of the bearer."""
    bars: Collection[str]
    immunities: Vocabulary = field(default_factory=lambda: Vocabulary({}))
    """A bearer can be immune to these consequences, beside effects."""
    with_further_rules: Collection[str] = ()
    """These built-in effects have rules in code, beside their declarations."""
    usually_happen: Collection[str] = ()
    """What is inside these consequences happens unless a rare rule prevents it, so a copy says it outright."""
    tests: Mapping[str, str] = field(default_factory=dict)
    """Each of these consequences is a test of this characteristic with further rules, so a copy says a plain test."""
    classes: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Each of these facts is true of the tests of these characteristics, which a copy names one by one."""


def as_modifier(bonus: Bonus) -> Modifier:
    return Modifier(to=(bonus.to,), amount=bonus.amount, of=(bonus.only,) if bonus.only else (), but=bonus.but)


def as_bonuses(modifier: Modifier) -> list[Bonus]:
    return [Bonus(to, modifier.amount, only, modifier.but) for to in modifier.to for only in modifier.of or ("",)]


def ending_trigger(characteristic: str, modifier: int) -> Trigger:
    """Return the trigger that `until` stands for."""
    test = Consequence("test", of=(characteristic,), modifier=modifier, otherwise=_RUN_OUT)
    return Trigger(on=MOMENTS["each_turn"], then=(test,))


def ending_test(trigger: Trigger) -> Consequence | None:
    """Return the test that ends the effect, if this is the trigger of an `until`."""
    return next((each for each in trigger.then if each.otherwise == _RUN_OUT), None)
