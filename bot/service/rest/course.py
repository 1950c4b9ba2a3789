"""A rest is tried out on copies of the sheets, and cut short for all if someone would die in it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bot.service.draft import Draft
from bot.service.model import Character
from bot.service.rest.steps import WouldDie
from rules.dice import Dice, Draw
from rules.errors import Refusal
from rules.time import HOUR, MINUTE
from rules.time.budget import Budget, OverBudget
from rules.time.steps import EventBegins
from rules.work import Work

Resting = Callable[[Work[Any], int], None]
"""This lets one character rest for so many minutes."""
_MARGIN = 0.8
"""A refusal advises this share of the time that seems to fit, since other dice can bring more events."""


@dataclass
class Course:
    """This is what would come of a rest of so many minutes."""

    minutes: int
    dice: Dice
    works: dict[int, Work[Any]] = field(default_factory=dict)
    """These are the sheets of those who rest, and of any partners whom their effects reached."""
    deaths: dict[int, WouldDie] = field(default_factory=dict)
    """These characters would die in its last minute or, once it is cut short, in the next."""


def _minute_of_death(work: Work[Any]) -> int:
    """Return the minute of the rest in which a character died, counted from 1."""
    seconds = next((step.seconds for step in reversed(work.steps) if isinstance(step, EventBegins)), 0)
    return max(1, (seconds + MINUTE - 1) // MINUTE)


def _too_eventful(seconds_rested: int, count: int) -> Refusal:
    hours = int(_MARGIN * seconds_rested / count / HOUR)
    return Refusal("rest-too-eventful", hours=hours)


def _try_out(
    draft: Draft, party: Sequence[Character], rest: Resting, course: Course, despite: Collection[tuple[int, str]]
) -> None:
    """Fill in a course. Once someone has died, the others need only be followed as far as that minute."""

    def work_on(character_id: int) -> Work[Any] | None:
        if character_id not in course.works and (character := draft.table.find(character_id)):
            course.works[character_id] = Work(character.sheet, scene, character_id)
        return course.works.get(character_id)

    scene = replace(draft.scene(), dice=course.dice, work_on=work_on, budget=Budget())
    for done, character in enumerate(party):
        work = work_on(character.id)
        assert work is not None
        course.dice.scope = f"character {character.id} "
        try:
            rest(work, course.minutes)
        except OverBudget as error:
            raise _too_eventful(done * course.minutes * MINUTE + error.seconds, len(party)) from None
        death = WouldDie(work.killed_by)
        if work.sheet.dead and (character.id, death.cause) not in despite:
            if (minute := _minute_of_death(work)) < course.minutes:
                course.minutes = minute
                course.deaths.clear()
            course.deaths[character.id] = death


def work_out(
    draft: Draft,
    party: Sequence[Character],
    rest: Resting,
    minutes: int,
    despite: Collection[tuple[int, str]],
    known: Sequence[Draw],
) -> Course:
    """Return the longest course, up to these minutes, with no death but those that the GM has accepted.

    Each try meets the dice of the one before, and the dice that lie beyond the stop stay unused in the result.
    """
    deaths: dict[int, WouldDie] = {}
    while minutes:
        course = Course(minutes, Dice(draft.source, known))
        _try_out(draft, party, rest, course, despite)
        if not course.deaths:
            course.deaths = deaths
            return course
        deaths = course.deaths
        minutes = course.minutes - 1
        known = [*course.dice.draws, *course.dice.unused]
    return Course(0, Dice(draft.source, known), deaths=deaths)
