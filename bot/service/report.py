"""The report of a fight, made from the states that its entries recorded."""

from collections import defaultdict
from dataclasses import dataclass, field

from msgspec import DecodeError, json

from bot.service import history, steps
from bot.service.draft import Draft
from bot.service.journal import Entry, States
from bot.service.model import Character
from bot.service.steps.report import Fared, ReportBegins
from bot.service.table import CHARACTER, FIGHT, numbers, read_character, thing
from rules.aftermath import Health, dangers_of
from rules.registry import AnySheet
from rules.steps import Step
from rules.turns import Fight

_BYTES = 8 * 1024 * 1024
"""How much of the journal is read, since every other table's changes wait meanwhile."""
_FORECASTS = 20
"""Each takes up to a few milliseconds. Player characters come first."""


@dataclass
class _Course:
    start: AnySheet
    lost: int = 0
    by_round: dict[int, Health] = field(default_factory=dict)


def _recorded(draft: Draft, fight: Fight) -> tuple[list[tuple[Entry, States]], bool]:
    """The fight's entries, oldest first, and whether they are all there."""
    table, found, size = draft.table, list[tuple[Entry, States]](), 0
    oldest = max(fight.number + 1, table.oldest_with_states)
    for entry in reversed(history.in_force(table, oldest, before=draft.number)):
        stored = table.records.states(table.id, entry.number) or ""
        if (size := size + len(stored)) > _BYTES:
            return found[::-1], False
        found.append((entry, json.decode(stored, type=States)))
    return found[::-1], oldest == fight.number + 1


def _sheet(stored: str | None) -> AnySheet | None:
    try:
        return read_character(stored).sheet if stored else None
    except DecodeError:
        return None


def _courses(draft: Draft, recorded: list[tuple[Entry, States]], first_round: int) -> dict[int, _Course]:
    courses, round_now = dict[int, _Course](), first_round
    for entry, states in recorded:
        before, body = history.played_on(states), entry.body
        for character_id in numbers(before, CHARACTER):
            name = thing(CHARACTER, character_id)
            if (new := _sheet(states.after[name])) is None:
                continue
            old = _sheet(before[name]) or new
            course, health = courses.setdefault(character_id, _Course(old)), draft.rules.health(new)
            course.lost += _lost(draft.rules.health(old), health)
            course.by_round[body.now.round if body.replays and body.now else round_now] = health
        if stored := states.after.get(FIGHT):  # only now, as the harm at a turn's end belongs to that turn's round
            round_now = json.decode(stored, type=Fight).round
    return courses


def _lost(before: Health, after: Health) -> int:
    """An edit of the maximum moves what is left with it, and is no wound."""
    return max(0, before.left - after.left - (before.maximum - after.maximum))


def _fared(draft: Draft, character: Character, course: _Course, rounds: range) -> Fared:
    healths = [draft.rules.health(course.start)]
    for number in rounds:
        healths.append(course.by_round.get(number, healths[-1]))
    healths[-1] = draft.rules.health(character.sheet)
    return Fared(draft.rules.look(character.sheet), course.lost, tuple(healths), rounds[-1])


def tell(draft: Draft, fight: Fight) -> list[Character]:
    """Of all who fought to the end or were hurt meanwhile, whom it returns. What has been said of them joins it."""
    rules, (recorded, whole) = draft.rules, _recorded(draft, fight)
    first_round = 1 if whole else next((each.body.now.round for each, _ in recorded if each.body.now), fight.round)
    if not whole:
        draft.say(ReportBegins(first_round))
    courses, taken = _courses(draft, recorded, first_round), defaultdict[int | None, list[Step]](list)
    for section in (section for entry, _ in recorded if not entry.secret for section in entry.body.sections):
        taken[section.character] += section.steps
    fighters = {*fight.members, *(character_id for character_id, course in courses.items() if course.lost)}
    told = [each for each in draft.table.everyone() if each.id in fighters and each.visibility != "offstage"]
    told.sort(key=lambda each: (each.npc, each.group is not None))
    for place, character in enumerate(told):
        sheet, course = character.sheet, courses.get(character.id) or _Course(character.sheet)
        lines: list[Step] = [_fared(draft, character, course, range(first_round, fight.round + 1))]
        if not (sheet.dead and character.group):  # so that a mob's dead share a line
            lines += rules.injuries(course.start, sheet, taken[character.id])
        if not sheet.dead:
            dangers = sheet.of_kind(*dangers_of(sheet))
            if lasting := tuple(effect for effect in sheet.effects if effect not in dangers):
                lines.append(steps.StillUnder(lasting))
            if place < _FORECASTS:
                lines += rules.forecast(sheet, draft.table.settings.house)
        lines += [step for section in draft.sections if section.character == character.id for step in section.steps]
        draft.sections = [section for section in draft.sections if section.character != character.id]
        draft.say(*lines, about=character)
    return told
