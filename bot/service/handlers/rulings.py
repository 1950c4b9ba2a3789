"""Adjust, Apply and Reject: an entry's request played again with the same dice, or turned down."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec import structs
from msgspec.structs import replace

from bot.service import steps
from bot.service.access import Access
from bot.service.draft import Draft, carry_out
from bot.service.handlers.undo import in_the_way, require_open
from bot.service.journal import Entry, Mark
from bot.service.replay import amended, play_again
from bot.service.requests import Adjust, Apply, Give, Heal, Reject, Request
from rules import limits
from rules.errors import Refusal, Term
from rules.importing import LAST_ROW
from rules.orders import Adjustment
from rules.text import clean, tidy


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
    if digits and not (re.fullmatch("[0-9]{1,9}", digits) and lowest <= int(digits) <= highest):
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


def adjustable(access: Access, number: int) -> Entry:
    access.require_gm()
    entry = access.table.entry(number)
    require_open(entry, "pending")
    access.table.states(number)
    if later := in_the_way(access.table, entry):
        raise Refusal("adjust-blocked", entry=number, entries=later[-20:])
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


@carry_out.register
def adjust(request: Adjust, draft: Draft) -> None:
    entry = adjustable(draft, request.entry)
    if request.adjustment == Adjustment():
        raise Refusal("adjust-unchanged")
    play_again(draft, _with_ruling(draft, entry, request.index, request.adjustment), "adjusted")


def _pending(draft: Draft, number: int) -> Entry:
    draft.require_gm()
    entry = draft.table.entry(number)
    require_open(entry, "pending")
    if entry.mark is None:
        raise Refusal("already-answered")
    return entry


@carry_out.register
def apply(request: Apply, draft: Draft) -> None:
    play_again(draft, _pending(draft, request.entry), "applied")


@carry_out.register
def reject(request: Reject, draft: Draft) -> None:
    entry = _pending(draft, request.entry)
    draft.table.set_mark(entry.number, Mark("rejected", draft.caller.user_id, draft.number))
    draft.say(steps.Rejected(entry.number))
