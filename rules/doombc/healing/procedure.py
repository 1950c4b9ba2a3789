"""A procedure declares one treatment: when it applies, what is tested, and what comes of it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.doombc.character.sheet import Sheet
from rules.doombc.checks.steps import Tested
from rules.effects import Effect
from rules.errors import Refusal, Term
from rules.figures import Figure
from rules.orders import Characteristic, Treatment
from rules.work import Work

WHOLE_BODY = ""


class Visit(NamedTuple):
    """A visit is all that decides a treatment's test. Play and the chance both go by it."""

    treat: Treatment
    medic: Sheet | None
    """There is no medic when a treatment is given without a test."""
    patient: Sheet
    part: str
    words: Mapping[str, int]
    """These are the words of `situation`, each with its number."""
    alone: bool = False
    """The medic is the patient."""


class Outcome(NamedTuple):
    """An outcome is a treatment whose test is over."""

    visit: Visit
    medic: Work[Sheet] | None
    patient: Work[Sheet]
    test: Tested | None
    """This is None if nothing was rolled."""


def _nothing(_: object) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class Procedure:
    key: Treatment
    rank: int
    """The lower its rank, the more urgent a treatment is."""
    parts: Callable[[Sheet], Sequence[str]]
    """This gives the body parts that call for the treatment, or `WHOLE_BODY`."""
    passed: Callable[[Outcome], None]
    failed: Callable[[Outcome], None] = _nothing
    allowed: Callable[[Sheet], Sequence[str]] | None = None
    """This gives the parts that `location` may name, where they are more than those that call for it."""
    check: Callable[[Visit], None] = _nothing
    """This refuses a visit that cannot be made, before anything is rolled."""

    modifier: int = 0
    figures: Callable[[Visit], Iterable[Figure]] = lambda visit: ()
    """This gives the modifiers that depend on the visit."""
    characteristic: Characteristic = "I"
    skill: Callable[[Visit], str | None] = lambda visit: "medicae"
    purpose: str = "medicae"
    """This names the test in the working, and is the purpose of its die."""
    by_patient: bool = False
    """The patient makes the test, whether or not there is a medic."""
    tested: Callable[[Visit], bool] = lambda visit: True
    """Without a test the treatment passes."""
    unrolled: Callable[[Visit], str] = lambda visit: ""
    """This gives the trait by which the test is passed without a roll."""

    minutes: int = 0
    announced: bool = True
    """The working names the treatment and the part before its test."""
    in_fight: bool = False
    """The Act panel offers it."""
    operation: bool = False
    """It needs an operating room."""
    elective: bool = False
    """Nobody is said to need it."""
    can_wait: Callable[[Sheet, str], bool] = lambda sheet, part: False
    """Nobody is said to need it for this part."""
    most_damage: int = 0
    """A failure costs at most so many Wounds."""
    harms: bool = False
    """Another player's character must consent to it, and it is never done to several parts at once."""
    situations: tuple[str, ...] = ()
    variants: tuple[str, ...] = ()
    """Each of these words of `situation` is offered as a case of its own."""
    choices: Callable[[Sheet, str], Sequence[str | None]] | None = None
    """This gives the `situation` of each case for a part, in place of the usual case and its variants."""
    by_choice: Callable[[Sheet], Iterable[tuple[str, str | None]]] = lambda sheet: ()
    """This gives each part, with its `situation`, on which it is offered even if that part is sound."""
    part_named: Callable[[Mapping[str, int]], str] = lambda words: ""
    """This gives the part that the words of `situation` name, so that `location` need not."""
    dice: Mapping[str, Sequence[int]] = field(default_factory=dict)
    """`rolled` supplies these dice in order. Each purpose has the sides of its dice."""


PROCEDURES: dict[Treatment, Procedure] = {}
FIGURES: list[Callable[[Visit], Iterable[Figure]]] = []
"""Each of these may add to the Medicae test of any treatment, as gear does."""
UNROLLED: list[Callable[[Visit], str]] = []
"""Each of these may name a trait by which a medic passes a treatment's test without a roll."""


def declare(procedure: Procedure) -> None:
    if procedure.key in PROCEDURES:
        raise ValueError(f"{procedure.key} is declared twice")
    PROCEDURES[procedure.key] = procedure


def parts_of(effects: Iterable[Effect]) -> list[str]:
    return list(dict.fromkeys(effect.part for effect in effects))


def where(tag: str) -> Callable[[Sheet], list[str]]:
    """Return the `parts` of a treatment that applies to each part that has an effect with this tag."""
    return lambda sheet: parts_of(sheet.under.having(tag))


def while_under(tag: str) -> Callable[[Sheet], list[str]]:
    """Return the `parts` of a treatment that applies once while any effect has this tag."""
    return lambda sheet: [WHOLE_BODY] if sheet.under.has(tag) else []


def only_one(words: Mapping[str, int], among: Iterable[str]) -> str:
    """Return the one of these words that the situation has, or an empty string. Two are refused."""
    named = [word for word in among if word in words]
    if len(named) > 1:
        raise Refusal("words-clash", word=Term("situation", named[0]), other=Term("situation", named[1]))
    return named[0] if named else ""
