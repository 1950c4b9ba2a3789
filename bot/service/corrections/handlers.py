"""Adjust and Apply play an entry's request again with the same dice, and Reject turns it down."""

from msgspec import json, structs
from msgspec.structs import replace

from bot.service import consent
from bot.service.attacks.requests import Attack
from bot.service.care.requests import Give
from bot.service.corrections.keep_the_rest import Question, keep_the_rest
from bot.service.corrections.requests import Adjust, AdjustAttack, Apply, KeepTheRest, Reject
from bot.service.corrections.rulings import adjustable, amount_of, attack_dice
from bot.service.corrections.steps import AttackRuled, Rejected
from bot.service.draft import Draft, carry_out
from bot.service.journal.conflicts import entries_in_the_way, require_open
from bot.service.journal.entry import Entry, Mark
from bot.service.journal.handlers import take_back
from bot.service.journal.replay import amended, play_again
from bot.service.journal.requests import Undo
from bot.service.model import Request
from bot.service.options import require_use
from rules.dice import TypedDice
from rules.errors import Refusal
from rules.orders import Adjustment, Situation


def _with_amount(request: Request, amount: str) -> Request:
    if isinstance(request, Give):
        return replace(request, order=replace(request.order, amount=amount))
    return replace(request, amount=amount)


def _merged(old: Adjustment, new: Adjustment) -> Adjustment:
    merged = replace(old, **{name: value for name, value in structs.asdict(new).items() if value is not None})
    return replace(merged, waive=merged.waive or None)


def _with_ruling(draft: Draft, entry: Entry, index: int | None, ruling: Adjustment) -> Entry:
    body = entry.body
    if not body.landed and amount_of(body.request) and ruling.damage:
        return amended(entry, request=_with_amount(body.request, ruling.damage), ruled_amount=ruling.damage)
    adjustments = dict(body.adjustments)
    pinned = dict(body.pinned)
    for each in body.landed if index is None else [index]:
        named = ruling
        if ruling.target is not None:
            target = draft.one(ruling.target)
            pinned[f"ruled target {each}"] = [target.id]
            named = replace(ruling, target=target.name)
        adjustments[each] = _merged(adjustments.get(each, Adjustment()), named)
    made = {place: each for place, each in adjustments.items() if each != Adjustment()}
    return amended(entry, adjustments=made, pinned=pinned)


def _with_attack_ruling(entry: Entry, ruling: AdjustAttack) -> Entry:
    body = entry.body
    rolls = attack_dice(entry.body)
    if not (rolls and isinstance(body.request, Attack)):
        raise Refusal("adjust-no-roll", entry=entry.number)
    situation = body.request.situation
    draws = list(body.draws)
    noted = body.attack_ruling or AttackRuled()
    if ruling.modifier is not None:
        situation = replace(situation, modifier=ruling.modifier)
        noted = replace(noted, modifier=ruling.modifier)
    if ruling.dice:
        attacker = next(iter(rolls)) if len(rolls) == 1 else ruling.attacker
        if attacker is None or attacker not in rolls:
            raise Refusal("adjust-whose-roll")
        typed = TypedDice(ruling.dice)
        places = [place for place, draw in enumerate(draws) if draw in rolls[attacker]]
        dealt = typed.deal([draws[place].sides for place in places])
        typed.finish()
        for place, die in zip(places, dealt, strict=False):
            draws[place] = replace(die, purpose=draws[place].purpose)
        situation = replace(situation, roll=None)
        noted = replace(noted, dice=tuple(die.value for die in dealt))
    return amended(entry, request=replace(body.request, situation=situation), draws=draws, attack_ruling=noted)


def _all_missed(entry: Entry) -> bool:
    """An attack of which a GM has called every blow a miss leaves nothing to approve."""
    rulings = [entry.body.adjustments.get(each, Adjustment()) for each in entry.body.landed]
    return bool(rulings) and all(ruling.missed for ruling in rulings)


def rule(request: Adjust | AdjustAttack, draft: Draft, asked: Question | None) -> None:
    entry = adjustable(draft, request.entry)
    table = draft.table
    if isinstance(request, AdjustAttack):
        if not request.dice and request.modifier is None:
            raise Refusal("adjust-unchanged")
        require_use(draft.rules, "attack", Situation(modifier=request.modifier), ())
        ruled = _with_attack_ruling(entry, request)
    elif request.adjustment == Adjustment() or not (entry.body.landed or amount_of(entry.body.request)):
        raise Refusal("adjust-unchanged")
    else:
        ruled = _with_ruling(draft, entry, request.index, request.adjustment)
    if ruled == entry:  # which the second half of a doubled form is too
        raise Refusal("adjust-unchanged")
    draft.name = "adjust"
    later = entries_in_the_way(table, entry)
    if unused := keep_the_rest(draft, request, entry, ruled, later, asked):
        spare = [*ruled.body.spare_draws, *unused.dice.get(entry.number, ())]
        play_again(draft, amended(ruled, spare_draws=spare), "adjusted", settled=_all_missed(ruled))


@carry_out.register
def adjust(request: Adjust | AdjustAttack, draft: Draft) -> None:
    rule(request, draft, None)


def _pending(draft: Draft, number: int, rejecting: bool = False) -> Entry:
    entry = draft.table.entry(number)
    consent.require_say(draft, entry, rejecting)
    require_open(entry, "pending")
    if entry.mark is None:
        raise Refusal("already-answered")
    return entry


@carry_out.register
def apply(request: Apply, draft: Draft) -> None:
    play_again(draft, _pending(draft, request.entry), "applied")


@carry_out.register
def reject(request: Reject, draft: Draft) -> None:
    entry = _pending(draft, request.entry, rejecting=True)
    draft.table.set_mark(entry.number, Mark("rejected", draft.caller.user_id, draft.number))
    draft.say(Rejected(entry.number))


@carry_out.register
def answer_keep_the_rest(request: KeepTheRest, draft: Draft) -> None:
    draft.require_gm()
    stored = draft.table.records.take_question(draft.table.id, request.question)
    if stored is None:
        raise Refusal("question-closed")
    asked = json.decode(stored, type=Question)
    if isinstance(asked.request, Undo):
        take_back(asked.request, draft, asked)
    else:
        rule(asked.request, draft, asked)
