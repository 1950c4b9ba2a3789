"""Rolls, healing, effects, rest, and the orders that a rule set carries out itself."""

from collections.abc import Iterator
from typing import Any

from bot.service import steps
from bot.service.draft import Draft, carry_out
from bot.service.handlers.hits import living
from bot.service.model import Character
from bot.service.requests import AddEffect, Give, Heal, RemoveEffect, Rest, Roll
from rules import limits
from rules.dice import Dice, parse, roll
from rules.effects import EFFECT_WORDS, Effect
from rules.errors import Refusal, Term
from rules.orders import RollTest, Situation
from rules.scanner import nearest
from rules.steps import DiceRolled, NotAutomated
from rules.text import fold, label
from rules.turns import Moment
from rules.work import Work


def roll_dice(text: str, dice: Dice) -> DiceRolled:
    expression = parse(text)
    rolled = roll(expression, dice, "roll")
    return DiceRolled(str(expression), rolled.working, rolled.total)


@carry_out.register
def plain_roll(request: Roll, draft: Draft) -> None:
    draft.keep_secret(request.secret)
    draft.say(roll_dice(request.dice, draft.dice))


def _patients(draft: Draft, text: str | None) -> list[Character]:
    """A player may tend any player character."""
    draft.require_player()
    targets = draft.targets(text)
    for target in targets:
        if target.npc and not draft.controls(target):
            raise Refusal("npc-gm-only", name=target.name)
    return targets


def _each(draft: Draft, targets: list[Character], look: bool = False) -> Iterator[Work[Any]]:
    for target in living(draft, targets):
        draft.dice.scope = f"character {target.id} "
        with draft.changing(target.id, look=look) as work:
            yield work


@carry_out.register
def heal(request: Heal, draft: Draft) -> None:
    patients, treat = _patients(draft, request.target), request.treat or "wounds"
    if request.amount is not None and (request.medic is not None or treat != "wounds"):
        raise Refusal("options-clash", name="amount", other="medic" if request.medic else "treat")
    if request.medic is None:
        for work in _each(draft, patients, look=True):
            amount = None if request.amount is None else work.amount(request.amount, "healing")
            draft.rules.heal(work, amount, treat)
        return
    (medic,) = draft.pin("medic", lambda: [draft.require_control(draft.one(request.medic))])
    draft.secret |= medic.visibility == "offstage"
    obstacle = draft.obstacle(medic, None, Situation())
    if obstacle and not draft.replayed:
        raise Refusal("cannot-treat", name=medic.name, obstacle=Term("effect", obstacle))
    for patient in living(draft, patients):
        with draft.changing(patient.id, look=True) as work:
            if patient.id == medic.id:
                draft.rules.treat(work, work, treat)
                continue
            with draft.changing(medic.id) as helper:
                helper.note(steps.Treats(patient.name))
                draft.rules.treat(helper, work, treat)


@carry_out.register
def give_order(request: Give, draft: Draft) -> None:
    draft.keep_secret(request.secret)
    if isinstance(request.order, RollTest):
        draft.require_player()
        named = draft.pin("target", lambda: draft.attackers(request.target) if request.target else [draft.one(None)])
        targets = [draft.require_control(target) for target in named]
        draft.secret |= any(target.visibility == "offstage" for target in targets)
        if request.order.roll is not None and len(targets) > 1:
            raise Refusal("roll-for-several")
    else:
        targets = _patients(draft, request.target)
    for work in _each(draft, targets):
        draft.rules.obey(work, request.order)


def _stated_end(request: AddEffect, draft: Draft) -> Moment | None:
    """For an effect that states its own timing, such as `until the start of Bor's next turn`."""
    if request.turn_of is None and request.ends is None:
        return None
    fight = draft.table.fight
    if fight is None:
        raise Refusal("no-fight")
    key = fight.turn
    if request.turn_of is not None:
        (whose,) = draft.pin("turn of", lambda: [draft.one(request.turn_of)])
        if (found := fight.key_of(whose.id)) is None:
            raise Refusal("not-in-fight", name=whose.name)
        key = found
    return fight.coming_turn(key, request.rounds or 1, request.ends or "end")


@carry_out.register
def add_effect(request: AddEffect, draft: Draft) -> None:
    targets, ends = _patients(draft, request.target), _stated_end(request, draft)
    rounds = request.rounds or (1 if ends else None)
    if rounds and request.hours:
        raise Refusal("options-clash", name="hours", other="rounds")
    kind = EFFECT_WORDS.get(request.effect)
    effect = Effect(
        kind=kind or label(request.effect),
        own_words=kind is None,
        level=request.level or 0,
        part=request.location or "",
        rounds=rounds,
        ends=ends,
        minutes=max(1, round(request.hours * 60)) if request.hours else None,
    )
    for work in _each(draft, targets):
        held = len(work.sheet.effects)
        draft.rules.add_effect(work, effect)
        limits.at_most("effects", len(work.sheet.effects), max(held, limits.EFFECTS))
        if effect.own_words:
            near = nearest(request.effect, EFFECT_WORDS.spellings, typos=1)
            work.note(steps.OwnWords(near) if near else NotAutomated((effect.kind,)))


@carry_out.register
def remove_effect(request: RemoveEffect, draft: Draft) -> None:
    kind = EFFECT_WORDS.get(request.effect)

    def is_meant(effect: Effect) -> bool:
        named = fold(effect.kind) == fold(request.effect) if effect.own_words else effect.kind == kind
        return named and request.location in (None, effect.part)

    for target in _patients(draft, request.target):
        with draft.changing(target.id) as work:
            draft.rules.after_ending(work, work.end(is_meant))
    if not draft.sections:
        raise Refusal("effect-absent", effect=Term("effect", kind) if kind else request.effect)


@carry_out.register
def rest(request: Rest, draft: Draft) -> None:
    draft.require_gm()
    minutes = max(1, round(request.hours * 60))
    resting = (
        draft.targets(request.target)
        if request.target
        else [each for each in draft.table.everyone() if not each.sheet.dead]
    )
    draft.say(steps.TimePassed(minutes))
    for work in _each(draft, resting, look=True):
        draft.rules.rest(work, minutes, request.kind or "rest", request.rate or 1)
