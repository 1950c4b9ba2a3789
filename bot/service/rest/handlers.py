"""These handlers carry out `/rest`, and the buttons that go on with one knowingly."""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any

from msgspec import json
from msgspec.structs import replace

from bot.service import parts
from bot.service.attacks.landing import living
from bot.service.care.handlers import able_medic
from bot.service.care.requests import Rest
from bot.service.care.steps import TimePassed
from bot.service.draft import Draft, carry_out
from bot.service.fights.turn_order import stand_up
from bot.service.journal.entry import Head
from bot.service.model import Character
from bot.service.report import needs
from bot.service.rest import question
from bot.service.rest.question import Asked
from bot.service.rest.requests import RestAnyway, ResumeRest
from bot.service.rest.steps import RestStopped, Stop
from bot.service.rest.trial import Plan, RestTrial, work_out
from rules import limits
from rules.dice import Draw
from rules.errors import Refusal
from rules.report import dangers_of
from rules.time import HOUR, HOURS_IN_A_DAY, MINUTE
from rules.time.clock import foreseen_events, seconds_left
from rules.work import Scene, Work


def _rests_unnamed(character: Character) -> bool:
    """The enemies that a GM has prepared neither heal with the party nor show in its rest."""
    return not (character.sheet.dead or (character.npc and character.visibility != "open"))


def _require_short_enough(draft: Draft, resting: list[Character], hours: float) -> None:
    """Every other table waits while a rest is worked out."""
    hurt = sum(draft.rules.look(each.sheet) != "unhurt" for each in resting)
    if hurt * hours > limits.REST_DAYS * HOURS_IN_A_DAY:
        raise Refusal(
            "rest-too-long", limit=limits.REST_DAYS, count=hurt, hours=limits.REST_DAYS * HOURS_IN_A_DAY // hurt
        )
    timers = (seconds_left(effect) for each in resting for effect in each.sheet.effects)
    endings = sum(seconds is not None and seconds <= hours * HOUR for seconds in timers)
    limits.at_most("endings", endings, limits.REST_ENDINGS)


def _plan(
    draft: Draft, request: Rest, party: list[Character], medics: list[Character], rolled_ahead: Sequence[Draw]
) -> Plan:
    rules = draft.rules
    kind = request.kind or "rest"
    rate = request.rate or 1

    def rest_one(work: Work[Any], minutes: int) -> None:
        if medics:
            care = parts.required(rules, rules.care, "medic")
            care.rest(work, minutes, kind, rate, medics[0].sheet)
        else:
            rules.rest(work, minutes, kind, rate)

    def foresee(work: Work[Any], minutes: int) -> int:
        return 0 if dangers_of(work.sheet) else foreseen_events(rules.effects, work, minutes, kind)

    partners = (draft.table.find(effect.partner) for each in party for effect in each.sheet.effects if effect.partner)
    scene = draft.scene()
    return Plan(
        party=[each.id for each in party],
        sheets={each.id: each.sheet for each in (*party, *medics, *partners) if each},
        house=scene.house,
        minutes=request.minutes,
        despite=request.despite,
        known=[*draft.dice.unused, *rolled_ahead],
        scene=Scene(scene.dice, scene.house, scene.now, scene.rulings, entry=scene.entry),  # without the database
        source=draft.source,
        rest=rest_one,
        foresee=foresee,
        verdicts=rules.verdicts,
    )


def _store(draft: Draft, trial: RestTrial, party: list[Character], medics: list[Character]) -> None:
    """All sheets are open at once, so that what one's death does to another is not overwritten."""
    rested = {each.id for each in party}
    with ExitStack() as sheets:
        for character_id, tried in reversed(trial.works.items()):  # the last to be opened is reported first
            rests = character_id in rested
            work = sheets.enter_context(draft.changing(character_id, look=rests, facing=medics if rests else ()))
            work.sheet = tried.sheet
            work.steps += tried.steps
            if rests:
                stand_up(draft, work)


def _rest(draft: Draft, asked: Asked, rolled_ahead: Sequence[Draw] = ()) -> None:
    request = asked.rest
    resting = draft.targets(request.target) if request.target else list(filter(_rests_unnamed, draft.table.everyone()))
    medics = [] if request.medic is None else [able_medic(draft, request.medic)]
    party = [each for each in resting if not each.sheet.dead]
    if not draft.replayed:
        _require_short_enough(draft, resting, request.hours)
        question.ask_if_needed(draft, asked, party)
    trial = work_out(draft, _plan(draft, request, party, medics, rolled_ahead))
    draft.dice = trial.dice
    if trial.minutes:
        draft.say(TimePassed(trial.minutes))
    if trial.stops:
        draft.say(RestStopped(request.minutes - trial.minutes))
    for character_id, stops in trial.stops.items():
        character = draft.table.character(character_id)
        draft.secret |= character.visibility != "open"  # the time of the stop would tell its figures
        for stop in stops:
            draft.say(stop, about=character)
    living(draft, resting)
    _store(draft, trial, party, medics)
    needs.ask(draft, (each.id for each in resting), with_wounds=False)


@carry_out.register
def rest(request: Rest, draft: Draft) -> None:
    draft.require_gm()
    _rest(draft, Asked(request, draft.table.row.last_entry))


def _go_on(draft: Draft, asked: Asked) -> None:
    """Carry out a button's rest as an ordinary one, unless another has let that time pass already."""
    table = draft.table
    for _, _, mark, head in table.records.heads_after(table.id, asked.seen):
        if mark is None and json.decode(head, type=Head).command == asked.rest.command:
            raise Refusal("rest-outdated")
    draft.journal_as(asked.rest)
    draft.name = asked.rest.command
    if asked.resumes is None:
        _rest(draft, asked)
        return
    stopped = table.entry(asked.resumes)
    if stopped.mark:
        raise Refusal("rest-outdated")
    draft.secret |= stopped.secret
    draft.pinned.update(stopped.body.pinned)
    _rest(draft, asked, stopped.body.spare_draws)


@carry_out.register
def rest_anyway(request: RestAnyway, draft: Draft) -> None:
    draft.require_gm()
    _go_on(draft, question.take(draft, request.question))


@carry_out.register
def resume_rest(request: ResumeRest, draft: Draft) -> None:
    draft.require_gm()
    body = draft.table.entry(request.entry).body
    steps = [(section.character, step) for section in body.sections for step in section.steps]
    left = next((step.minutes for _, step in steps if isinstance(step, RestStopped)), None)
    if left is None or not isinstance(body.request, Rest):
        raise Refusal("rest-outdated")
    accepted = [(who, step.cause) for who, step in steps if who and isinstance(step, Stop)]
    remainder = replace(body.request, hours=left * MINUTE / HOUR, despite=(*body.request.despite, *accepted))
    _go_on(draft, Asked(remainder, request.entry, resumes=request.entry))
