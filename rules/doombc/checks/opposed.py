"""In an opposed test two characters roll, and one of them wins by a margin."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.doombc.character.sheet import Sheet, Skill
from rules.doombc.checks import d100
from rules.doombc.checks.steps import Tested
from rules.effects.steps import Opposed
from rules.figures import Figure
from rules.orders import Characteristic
from rules.work import Work


class Side(NamedTuple):
    """A side is one character's part in an opposed test."""

    work: Work[Sheet]
    characteristic: Characteristic
    figures: Sequence[Figure] = ()
    skill: Skill | None = None
    typed: int | None = None


class Result(NamedTuple):
    score: int
    """These are the degrees, which are negative for a failure."""
    target: int
    unnatural: bool
    """The character has Unnatural in the characteristic that was rolled."""


def result_of(sheet: Sheet, test: Tested) -> Result:
    return Result(test.degrees if test.passed else -test.degrees, test.target, sheet.is_unnatural(test.characteristic))


def verdict(attacker: Result, defender: Result, successes_only: bool = False) -> Opposed:
    """Judge two rolls. With `successes_only`, a winner who passed gains nothing from the loser's failure."""
    won = attacker.score > defender.score
    winner = attacker if won else defender
    loser = defender if won else attacker
    if winner.score == loser.score or (loser.unnatural and not winner.unnatural):
        return Opposed(attacker.target > defender.target, 1)
    if successes_only and winner.score > 0:
        return Opposed(won, winner.score - max(0, loser.score))
    return Opposed(won, winner.score - loser.score)


def roll(
    attacker: Side, defender: Side, *, draw: str, about: tuple[str, ...] = (), successes_only: bool = False
) -> Opposed:
    """Roll both tests, the attacker's first, and note the verdict among the attacker's steps.

    Each test is about `opposed` as well, and the defender's about `resisting`.
    """

    def rolled(side: Side, purpose: str, *facts: str) -> Result:
        test = d100.roll_test(
            side.work,
            side.characteristic,
            side.figures,
            draw=purpose,
            typed=side.typed,
            about=(*about, "opposed", *facts),
            skill=side.skill,
        )
        return result_of(side.work.sheet, test)

    outcome = verdict(rolled(attacker, draw), rolled(defender, f"{draw} resisted", "resisting"), successes_only)
    attacker.work.note(outcome)
    return outcome
