"""Adjust, Apply and Reject: an entry's request played again with the same dice, or turned down."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec import structs
from msgspec.structs import replace

from bot.service import steps
from bot.service.command import Command, carry_out
from bot.service.handlers.undo import in_the_way, require_open, states_of
from bot.service.journal import Entry, Mark
from bot.service.requests import Adjust, Apply, Give, Heal, Reject, Request
from bot.service.seat import Seat
from bot.service.table import MARK
from rules import limits
from rules.errors import Refusal, Term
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
        row=_whole_number("row", form.get("row", ""), 1, 10),
    )


def adjustable(seat: Seat, number: int) -> Entry:
    seat.require_gm()
    entry = seat.table.entry(number)
    require_open(entry, "pending")
    states_of(seat.table, number)
    if later := in_the_way(seat.table, entry):
        raise Refusal("adjust-blocked", entry=number, entries=later[-20:])
    return entry


def _merged(old: Adjustment, new: Adjustment) -> Adjustment:
    return replace(old, **{name: value for name, value in structs.asdict(new).items() if value is not None})


@carry_out.register
def adjust(request: Adjust, command: Command) -> None:
    table, entry = command.table, adjustable(command, request.entry)
    body, ruling, played = entry.body, request.adjustment, entry.body.request
    command.require_use(request.command, ruling)
    if ruling == Adjustment():
        raise Refusal("adjust-unchanged")
    if not body.landed and amount_of(played) and ruling.damage:
        played, command.ruled_amount = _with_amount(played, ruling.damage), ruling.damage
    command.adjustments = dict(body.adjustments)
    for index in body.landed if request.index is None else [request.index]:
        named = ruling
        if ruling.target is not None:
            target = command.one(ruling.target)
            body.pinned[f"ruled target {index}"] = [target.id]
            named = replace(ruling, target=target.name)
        command.adjustments[index] = _merged(body.adjustments.get(index, Adjustment()), named)
    states = states_of(table, entry.number)
    command.base = {
        name: states.base.get(name, old) for name, old in states.before.items() if not name.startswith(MARK)
    }
    for name, stored in command.base.items():
        table.put(name, stored)
    command.replay(entry, played)
    if entry.mark:  # it still awaits Apply
        table.take_back()
        command.pending = True
    table.set_mark(entry.number, Mark("adjusted", command.caller.user_id, command.number))


def _pending(command: Command, number: int) -> Entry:
    command.require_gm()
    entry = command.table.entry(number)
    require_open(entry, "pending")
    if entry.mark is None:
        raise Refusal("already-answered")
    return entry


@carry_out.register
def apply(request: Apply, command: Command) -> None:
    entry = _pending(command, request.entry)
    command.adjustments, command.ruled_amount = entry.body.adjustments, entry.body.ruled_amount
    command.replay(entry, entry.body.request)
    command.table.set_mark(entry.number, Mark("applied", command.caller.user_id, command.number))


@carry_out.register
def reject(request: Reject, command: Command) -> None:
    entry = _pending(command, request.entry)
    command.table.set_mark(entry.number, Mark("rejected", command.caller.user_id, command.number))
    command.say(steps.Rejected(entry.number))
