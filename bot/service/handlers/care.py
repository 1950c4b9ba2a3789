"""Rolls, healing, effects, rest, and the orders that a rule set carries out itself."""

from collections.abc import Iterator
from typing import Any

from bot.service import steps
from bot.service.command import Command, carry_out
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
def plain_roll(request: Roll, command: Command) -> None:
    command.keep_secret(request.secret)
    command.say(roll_dice(request.dice, command.dice))


def _patients(command: Command, text: str | None) -> list[Character]:
    """A player may tend any player character."""
    command.require_player()
    targets = command.targets(text)
    for target in targets:
        if target.npc and not command.controls(target):
            raise Refusal("npc-gm-only", name=target.name)
    return targets


def _each(command: Command, targets: list[Character], look: bool = False) -> Iterator[Work[Any]]:
    for target in living(command, targets):
        command.dice.scope = f"character {target.id} "
        with command.changing(target.id, look=look) as work:
            yield work


@carry_out.register
def heal(request: Heal, command: Command) -> None:
    patients, treat = _patients(command, request.target), request.treat or "wounds"
    if request.amount is not None and (request.medic is not None or treat != "wounds"):
        raise Refusal("options-clash", name="amount", other="medic" if request.medic else "treat")
    if request.medic is None:
        for work in _each(command, patients, look=True):
            amount = None if request.amount is None else work.amount(request.amount, "healing")
            command.rules.heal(work, amount, treat)
        return
    (medic,) = command.pin("medic", lambda: [command.require_control(command.one(request.medic))])
    command.secret |= medic.visibility == "offstage"
    obstacle = command.obstacle(medic, None, Situation())
    if obstacle and not command.replayed:
        raise Refusal("cannot-treat", name=medic.name, obstacle=Term("effect", obstacle))
    for patient in living(command, patients):
        with command.changing(patient.id, look=True) as work:
            if patient.id == medic.id:
                command.rules.treat(work, work, treat)
                continue
            with command.changing(medic.id) as helper:
                helper.note(steps.Treats(patient.name))
                command.rules.treat(helper, work, treat)


@carry_out.register
def give_order(request: Give, command: Command) -> None:
    command.keep_secret(request.secret)
    if isinstance(request.order, RollTest):
        command.require_player()
        named = command.attackers(request.target) if request.target else [command.one(None)]
        targets = [command.require_control(target) for target in named]
        command.secret |= any(target.visibility == "offstage" for target in targets)
        if request.order.roll is not None and len(targets) > 1:
            raise Refusal("roll-for-several")
    else:
        targets = _patients(command, request.target)
    for work in _each(command, targets):
        command.rules.obey(work, request.order)


def _stated_end(request: AddEffect, command: Command) -> Moment | None:
    """For an effect that states its own timing, such as `until the start of Bor's next turn`."""
    if request.turn_of is None and request.ends is None:
        return None
    fight = command.table.fight
    if fight is None:
        raise Refusal("no-fight")
    key = fight.turn
    if request.turn_of is not None:
        (whose,) = command.pin("turn of", lambda: [command.one(request.turn_of)])
        if (found := fight.key_of(whose.id)) is None:
            raise Refusal("not-in-fight", name=whose.name)
        key = found
    return fight.coming_turn(key, request.rounds or 1, request.ends or "end")


@carry_out.register
def add_effect(request: AddEffect, command: Command) -> None:
    targets, ends = _patients(command, request.target), _stated_end(request, command)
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
    for work in _each(command, targets):
        held = len(work.sheet.effects)
        command.rules.add_effect(work, effect)
        limits.at_most("effects", len(work.sheet.effects), max(held, limits.EFFECTS))
        if effect.own_words:
            near = nearest(request.effect, EFFECT_WORDS.spellings, typos=1)
            work.note(steps.OwnWords(near) if near else NotAutomated((effect.kind,)))


@carry_out.register
def remove_effect(request: RemoveEffect, command: Command) -> None:
    kind = EFFECT_WORDS.get(request.effect)

    def is_meant(effect: Effect) -> bool:
        named = fold(effect.kind) == fold(request.effect) if effect.own_words else effect.kind == kind
        return named and request.location in (None, effect.part)

    for target in _patients(command, request.target):
        with command.changing(target.id) as work:
            command.rules.after_ending(work, work.end(is_meant))
    if not command.sections:
        raise Refusal("effect-absent", effect=Term("effect", kind) if kind else request.effect)


@carry_out.register
def rest(request: Rest, command: Command) -> None:
    command.require_gm()
    minutes = max(1, round(request.hours * 60))
    resting = (
        command.targets(request.target)
        if request.target
        else [each for each in command.table.everyone() if not each.sheet.dead]
    )
    command.say(steps.TimePassed(minutes))
    for work in _each(command, resting, look=True):
        command.rules.rest(work, minutes, request.kind or "rest", request.rate or 1)
