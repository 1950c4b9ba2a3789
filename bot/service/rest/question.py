"""A rest asks first if it would pass a deadline."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct, json

from bot.service.access import About, about
from bot.service.care.requests import Rest
from bot.service.draft import Draft
from bot.service.journal.entry import encode
from bot.service.model import Character
from bot.service.rest.steps import deadline_of
from rules.effects import deadlines
from rules.effects.deadlines import Due
from rules.errors import Refusal
from rules.report import dangers_of
from rules.time import MINUTE


class Deadline(NamedTuple):
    character: Character
    due: Due

    @property
    def key(self) -> str:
        return f"{self.character.id} {self.due.effect.key} {self.due.effect.part}"


class RestQuestion(Struct, frozen=True):
    """Nothing has changed. Only the GM who asked sees this, so it may hold hidden figures."""

    about: About
    number: int
    minutes: int
    deadlines: list[Deadline]


@dataclass
class AskFirst(Exception):
    question: RestQuestion


class Asked(Struct, frozen=True):
    """A question is stored, since a button's id has no room for the rest that it is about."""

    rest: Rest
    seen: int
    """This was the newest entry at the time."""
    resumes: int | None = None
    warned: tuple[str, ...] = ()


def _deadlines(resting: list[Character], minutes: int) -> list[Deadline]:
    """No time passes for one who is in danger, since that character is left out of the rest."""
    found = [
        Deadline(each, due)
        for each in resting
        if not dangers_of(each.sheet)
        for due in deadlines.pending(each.sheet)
        if due.seconds <= minutes * MINUTE
    ]
    return sorted(found, key=lambda deadline: deadline.due.seconds)


def ask_if_needed(draft: Draft, asked: Asked, resting: list[Character]) -> None:
    """Raise `AskFirst` if there is anything of which the GM has not been warned."""
    minutes = asked.rest.minutes
    passed = _deadlines(resting, minutes)
    keys = tuple(each.key for each in passed)
    unaccepted = (
        each for each in passed if (each.character.id, deadline_of(each.due.effect)) not in asked.rest.despite
    )
    if all(each.key in asked.warned for each in unaccepted):
        return
    number = draft.caller.interaction_id
    draft.table.records.add_question(draft.table.id, number, encode(Asked(asked.rest, asked.seen, asked.resumes, keys)))
    raise AskFirst(RestQuestion(about(draft), number, minutes, passed))


def take(draft: Draft, number: int) -> Asked:
    stored = draft.table.records.take_question(draft.table.id, number)
    if stored is None:
        raise Refusal("rest-outdated")
    return json.decode(stored, type=Asked)
