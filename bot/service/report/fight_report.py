"""The report of a fight is made from the states that its entries recorded."""

from dataclasses import dataclass, field

from msgspec import DecodeError, json
from msgspec.structs import replace

from bot.service.attacks.requests import Answer
from bot.service.care.steps import StillUnder
from bot.service.characters.requests import EditSheet, Verdict
from bot.service.draft import Draft
from bot.service.fights.requests import EndFight, StartFight
from bot.service.infamy.requests import CheatDeath
from bot.service.journal import history
from bot.service.journal.entry import Entry, States
from bot.service.model import Character, Request
from bot.service.report.steps import Fared, ReportBegins
from bot.service.table import CHARACTER, FIGHT, Table, numbers, read_character, state_key
from rules.registry import AnySheet
from rules.report import Health, dangers_of
from rules.steps import Died, EffectEnded, Outcome, Step
from rules.time.turns import Fight

KEPT_TRUE_FOR = 50
"""A report or a rest is kept up to date for this many entries. Its buttons look at the sheets when clicked."""
_BYTES = 8 * 1024 * 1024
"""At most this much of the journal is read, since every other table's changes wait meanwhile."""
_FORECASTS = 20
"""This many characters get a forecast, player characters first, since each takes up to a few milliseconds."""


@dataclass
class _Timeline:
    start: AnySheet
    latest: AnySheet
    lost: int = 0
    by_round: dict[int, Health] = field(default_factory=dict)
    told: list[list[Step]] = field(default_factory=list)
    """These are the steps of each public section about the character."""


Recorded = list[tuple[Entry, States]]


def _recorded(table: Table, fight: Fight, ended: int) -> tuple[Recorded, bool]:
    """Return the fight's entries, oldest first, and whether they are all there."""
    found: Recorded = []
    size = 0
    oldest = max(fight.number + 1, table.oldest_with_states)
    for entry in reversed(history.in_force(table, oldest, before=ended)):
        stored = table.records.states(table.id, entry.number) or ""
        size += len(stored)
        if size > _BYTES:
            return found[::-1], False
        found.append((entry, json.decode(stored, type=States)))
    return found[::-1], oldest == fight.number + 1


def _first_round(fight: Fight, recorded: Recorded, whole: bool) -> int:
    return 1 if whole else next((each.body.now.round for each, _ in recorded if each.body.now), fight.round)


def _sheet(stored: str | None) -> AnySheet | None:
    try:
        return read_character(stored).sheet if stored else None
    except DecodeError:
        return None


def _forget_the_killing_hit(timeline: _Timeline, dead: Health, alive: Health) -> None:
    """Forget a hit that a rescue has undone, so that it counts neither as a loss nor for its critical effects."""
    timeline.lost = max(0, timeline.lost - (alive.left - dead.left))
    timeline.by_round = {number: alive if health == dead else health for number, health in timeline.by_round.items()}
    for told in reversed(timeline.told):
        if any(isinstance(step, Died) for step in told):
            hits = [place for place, step in enumerate(told) if isinstance(step, Outcome)]
            del told[hits[-1] if hits else len(told) :]
            return


def _timelines(table: Table, recorded: Recorded, first_round: int) -> dict[int, _Timeline]:
    timelines: dict[int, _Timeline] = {}
    round_now = first_round
    for entry, states in recorded:
        before = history.played_on(states)
        body = entry.body
        for character_id in numbers(before, CHARACTER):
            name = state_key(CHARACTER, character_id)
            if (new := _sheet(states.after[name])) is None:
                continue
            old = _sheet(before[name]) or new
            was = table.rules.health(old)
            health = table.rules.health(new)
            timeline = timelines.setdefault(character_id, _Timeline(old, new))
            timeline.latest = new
            timeline.lost += _lost(was, health)
            round_played = body.now.round if body.replays and body.now else round_now
            timeline.by_round[round_played] = health
            if isinstance(body.request, CheatDeath) and body.request.way == "escape" and not new.dead:
                _forget_the_killing_hit(timeline, was, health)
        for section in body.sections:
            if not entry.secret and section.character in timelines:
                timelines[section.character].told.append(list(section.steps))
        if stored := states.after.get(FIGHT):  # only now, as the harm at a turn's end belongs to that turn's round
            round_now = json.decode(stored, type=Fight).round
    return timelines


def _lost(before: Health, after: Health) -> int:
    """An edit of the maximum moves what is left with it, and is no wound."""
    return max(0, before.left - after.left - (before.maximum - after.maximum))


def _part(table: Table, timeline: _Timeline, rounds: range, of_a_mob: bool, forecast: bool) -> list[Step]:
    """Return what the report says of one character."""
    rules = table.rules
    sheet = timeline.latest
    healths = [rules.health(timeline.start)]
    for number in rounds:
        healths.append(timeline.by_round.get(number, healths[-1]))
    healths[-1] = rules.health(sheet)
    lines: list[Step] = [Fared(rules.look(sheet), timeline.lost, tuple(healths), rounds[-1])]
    if not (sheet.dead and of_a_mob):  # so that a mob's dead share a line
        lines += rules.injuries(timeline.start, sheet, [step for told in timeline.told for step in told])
    if not sheet.dead:
        dangers = sheet.of_kind(*dangers_of(sheet))
        if lasting := tuple(effect for effect in sheet.effects if effect not in dangers):
            lines.append(StillUnder(lasting))
        if forecast:
            lines += rules.forecast(sheet, table.settings.house)
    return lines


def tell(draft: Draft, fight: Fight) -> list[Character]:
    """Report on, and return, all who fought to the end or were hurt meanwhile.

    Earlier steps about them join the report.
    """
    table = draft.table
    recorded, whole = _recorded(table, fight, draft.number)
    first_round = _first_round(fight, recorded, whole)
    if not whole:
        draft.say(ReportBegins(first_round))
    timelines = _timelines(table, recorded, first_round)
    rounds = range(first_round, fight.round + 1)
    fighters = {*fight.members, *(character_id for character_id, timeline in timelines.items() if timeline.lost)}
    told = [each for each in table.everyone() if each.id in fighters and each.visibility != "offstage"]
    told.sort(key=lambda each: (each.npc, each.group is not None))
    for place, character in enumerate(told):
        timeline = timelines.get(character.id) or _Timeline(character.sheet, character.sheet)
        timeline.latest = character.sheet
        lines = _part(table, timeline, rounds, of_a_mob=bool(character.group), forecast=place < _FORECASTS)
        lines += [step for section in draft.sections if section.character == character.id for step in section.steps]
        draft.sections = [section for section in draft.sections if section.character != character.id]
        draft.say(*lines, about=character)
    return told


def may_settle(request: Request) -> bool:
    """Say whether such a request can decide what a fight has left open: a waiting hit, or who lives."""
    sets_status = isinstance(request, EditSheet) and request.status is not None
    return sets_status or isinstance(request, Answer | CheatDeath | Verdict)


def _sequels(table: Table, ended: Entry) -> list[Entry]:
    """Return the entries after a fight's end that still belong to its story."""
    found: list[Entry] = []
    for entry in history.in_force(table, ended.number + 1, before=ended.number + KEPT_TRUE_FOR):
        request = entry.body.request
        if isinstance(request, StartFight):
            break
        if isinstance(request, Answer):
            sent_by = entry.body.pinned["waiting"][1::3]  # each hit is pinned as its target, entry and place
            belongs = min(sent_by) < ended.number
        elif isinstance(request, CheatDeath | Verdict):
            belongs = request.entry <= ended.number or any(each.number == request.entry for each in found)
        else:
            belongs = may_settle(request)
        if belongs and not entry.secret:
            found.append(entry)
    return found


def as_it_stands(table: Table, entry: Entry) -> Entry:
    """Add to a fight's report the hits, rescues and verdicts that came after its end. Other entries stay."""
    if entry.mark or entry.number < table.oldest_with_states or not isinstance(entry.body.request, EndFight):
        return entry
    sequels = [(each, table.states(each.number)) for each in _sequels(table, entry)]
    if not sequels:
        return entry
    concerned = {each for _, states in sequels for each in numbers(states.after, CHARACTER)}
    fight = json.decode(table.states(entry.number).before[FIGHT] or "", type=Fight)
    recorded, whole = _recorded(table, fight, entry.number)
    first_round = _first_round(fight, recorded, whole)
    timelines = _timelines(table, [*recorded, *sequels], first_round)
    sections = list(entry.body.sections)
    for place, section in enumerate(sections):
        fared = next(iter(section.steps), None)
        if isinstance(fared, Fared) and section.character in concerned and section.character in timelines:
            character = table.find(section.character)
            rounds = range(fared.last_round - len(fared.timeline) + 2, fared.last_round + 1)
            of_a_mob = bool(character and character.group)
            lines = _part(table, timelines[section.character], rounds, of_a_mob, forecast=place <= _FORECASTS)
            lines += [step for step in section.steps if isinstance(step, EffectEnded | Died)]
            sections[place] = replace(section, steps=lines)
    return replace(entry, body=replace(entry.body, sections=sections))
