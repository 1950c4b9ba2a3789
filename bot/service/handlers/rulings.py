"""Adjust, Apply and Reject: an entry's request played again with the same dice, or turned down."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec import structs
from msgspec.structs import replace

from bot.service import consent, steps
from bot.service.access import Access
from bot.service.corrections import Question, keep_the_rest, out_of_reach
from bot.service.draft import Draft, carry_out
from bot.service.handlers.undo import entries_in_the_way, in_the_way, require_open
from bot.service.journal import Body, Entry, Mark
from bot.service.options import require_use
from bot.service.replay import amended, play_again
from bot.service.requests import Adjust, Apply, Attack, Give, Heal, Reject, Request
from bot.service.requests.corrections import AdjustAttack
from bot.service.revision import within_reach
from bot.service.steps.corrections import AttackRuled
from rules import limits
from rules.dice import Draw, TypedDice
from rules.errors import Refusal, Term
from rules.importing import LAST_ROW
from rules.orders import Adjustment, Situation
from rules.text import clean, tidy

_ATTACK_DIE = re.compile("attacker ([0-9]+) (?:.* )?(?:attack|defence)")


def amount_of(request: Request) -> str | None:
    """What Adjust can change in a request that is no hit."""
    holder = request.order if isinstance(request, Give) else request if isinstance(request, Heal) else None
    amount: str | None = getattr(holder, "amount", None)
    return amount


def _with_amount(request: Request, amount: str) -> Request:
    if isinstance(request, Give):
        return replace(request, order=replace(request.order, amount=amount))
    return replace(request, amount=amount)


def _whole_number(name: str, text: str, lowest: int, highest: int) -> int | None:
    digits = clean(text)
    if digits and not (re.fullmatch("[+-]?[0-9]{1,9}", digits) and lowest <= int(digits) <= highest):
        raise Refusal("whole-number", name=Term("form", name), value=text, lowest=lowest, highest=highest)
    return int(digits) if digits else None


def read_adjustment(form: Mapping[str, Any]) -> Adjustment:
    """A form's boxes and lists. What is left empty stays as it was."""
    return Adjustment(
        target=tidy(form.get("target", "")) or None,
        damage=tidy(form.get("damage", "")) or None,
        location=next(iter(form.get("location", ())), None),
        cover=_whole_number("cover", form.get("cover", ""), 0, limits.NUMBER),
        type=next(iter(form.get("type", ())), None),
        waive=tuple(form["waive"]) if "waive" in form else None,
        row=_whole_number("row", form.get("row", ""), 1, LAST_ROW),
    )


def read_attack_ruling(entry: int, form: Mapping[str, Any]) -> AdjustAttack:
    modifier = _whole_number("modifier", form.get("modifier", ""), -limits.NUMBER, limits.NUMBER)
    attacker = next(map(int, form.get("attacker", ())), None)
    return AdjustAttack(entry, attacker, tidy(form.get("roll", "")) or None, modifier)


def attack_dice(body: Body) -> dict[int, list[Draw]]:
    """By attacker: the dice that decided whether they hit."""
    found: dict[int, list[Draw]] = {}
    for draw in body.draws:
        if match := _ATTACK_DIE.fullmatch(draw.purpose):
            found.setdefault(int(match[1]), []).append(draw)
    return found


def adjustable(access: Access, number: int) -> Entry:
    access.require_gm()
    entry = access.table.entry(number)
    require_open(entry, "pending")
    if entry.body.amends:  # a correction stands for the entry that it adjusted
        return adjustable(access, entry.body.amends)
    access.table.states(number)
    if not within_reach(access.table, number) and (later := in_the_way(access.table, entry)):
        raise out_of_reach(entry, later)
    return entry


def _merged(old: Adjustment, new: Adjustment) -> Adjustment:
    return replace(old, **{name: value for name, value in structs.asdict(new).items() if value is not None})


def _with_ruling(draft: Draft, entry: Entry, index: int | None, ruling: Adjustment) -> Entry:
    body = entry.body
    if not body.landed and amount_of(body.request) and ruling.damage:
        return amended(entry, request=_with_amount(body.request, ruling.damage), ruled_amount=ruling.damage)
    adjustments, pinned = dict(body.adjustments), dict(body.pinned)
    for each in body.landed if index is None else [index]:
        named = ruling
        if ruling.target is not None:
            target = draft.one(ruling.target)
            pinned[f"ruled target {each}"] = [target.id]
            named = replace(ruling, target=target.name)
        adjustments[each] = _merged(adjustments.get(each, Adjustment()), named)
    return amended(entry, adjustments=adjustments, pinned=pinned)


def _with_attack_ruling(entry: Entry, ruling: AdjustAttack) -> Entry:
    body, rolls = entry.body, attack_dice(entry.body)
    if not (rolls and isinstance(body.request, Attack)):
        raise Refusal("adjust-no-roll", entry=entry.number)
    situation, draws, noted = body.request.situation, list(body.draws), body.attack_ruling or AttackRuled()
    if ruling.modifier is not None:
        situation, noted = replace(situation, modifier=ruling.modifier), replace(noted, modifier=ruling.modifier)
    if ruling.dice:
        attacker = next(iter(rolls)) if len(rolls) == 1 else ruling.attacker
        if attacker is None or attacker not in rolls:
            raise Refusal("adjust-whose-roll")
        typed, places = TypedDice(ruling.dice), [place for place, draw in enumerate(draws) if draw in rolls[attacker]]
        dealt = typed.deal([draws[place].sides for place in places])
        typed.finish()
        for place, die in zip(places, dealt, strict=False):
            draws[place] = replace(die, purpose=draws[place].purpose)
        situation, noted = replace(situation, roll=None), replace(noted, dice=tuple(die.value for die in dealt))
    return amended(entry, request=replace(body.request, situation=situation), draws=draws, attack_ruling=noted)


def rule(request: Adjust | AdjustAttack, draft: Draft, asked: Question | None) -> None:
    entry, table = adjustable(draft, request.entry), draft.table
    if isinstance(request, AdjustAttack):
        if not request.dice and request.modifier is None:
            raise Refusal("adjust-unchanged")
        require_use(draft.rules, "attack", Situation(modifier=request.modifier), ())
        ruled = _with_attack_ruling(entry, request)
    elif request.adjustment == Adjustment() or not (entry.body.landed or amount_of(entry.body.request)):
        raise Refusal("adjust-unchanged")
    else:
        ruled = _with_ruling(draft, entry, request.index, request.adjustment)
    if ruled == entry and entry.body.revised:  # the second half of a doubled form
        raise Refusal("already-answered")
    draft.name = "adjust"
    later = entries_in_the_way(table, entry)
    if unused := keep_the_rest(draft, request, entry, ruled, later, asked):
        spare = [*ruled.body.spare_draws, *unused.dice.get(entry.number, ())]
        play_again(draft, amended(ruled, spare_draws=spare), "adjusted")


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
    draft.say(steps.Rejected(entry.number))
