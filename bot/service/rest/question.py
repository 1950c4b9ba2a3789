"""A rest asks first if it would pass a deadline, or leave out someone who is in danger."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct, json

from bot.service.access import About, about
from bot.service.care.requests import Rest
from bot.service.draft import Draft
from bot.service.journal.entry import encode
from bot.service.model import Character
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


class Danger(NamedTuple):
    character: Character
    kind: str

    @property
    def key(self) -> str:
        return f"{self.character.id} {self.kind}"


class RestQuestion(Struct, frozen=True):
    """Nothing has changed. Only the GM who asked sees this, so it may hold hidden figures."""

    about: About
    number: int
    minutes: int
    dangers: list[Danger]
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


def _dangers(draft: Draft, resting: list[Character]) -> list[Danger]:
    """If all are in danger, no time passes for anyone, and the result itself says why."""
    found = [Danger(each, kind) for each in resting for kind in dangers_of(each.sheet)]
    others_rest = len({danger.character.id for danger in found}) < len(resting)
    return found if draft.rules.care and others_rest else []


def _deadlines(resting: list[Character], minutes: int) -> list[Deadline]:
    found = [
        Deadline(each, due)
        for each in resting
        for due in deadlines.pending(each.sheet)
        if due.seconds <= minutes * MINUTE
    ]
    return sorted(found, key=lambda deadline: deadline.due.seconds)


def ask_if_needed(draft: Draft, asked: Asked, resting: list[Character]) -> None:
    """Raise `AskFirst` if there is anything of which the GM has not been warned."""
    minutes = asked.rest.minutes
    dangers = _dangers(draft, resting)
    passed = _deadlines(resting, minutes)
    keys = (*(each.key for each in dangers), *(each.key for each in passed))
    if set(keys) <= set(asked.warned):
        return
    number = draft.caller.interaction_id
    draft.table.records.add_question(draft.table.id, number, encode(Asked(asked.rest, asked.seen, asked.resumes, keys)))
    raise AskFirst(RestQuestion(about(draft), number, minutes, dangers, passed))


def take(draft: Draft, number: int) -> Asked:
    stored = draft.table.records.take_question(draft.table.id, number)
    if stored is None:
        raise Refusal("rest-outdated")
    return json.decode(stored, type=Asked)
