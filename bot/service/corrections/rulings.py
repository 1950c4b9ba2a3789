"""This module says what a GM may rule on in an entry, and reads a ruling from its form."""

import re
from collections.abc import Mapping
from typing import Any

from bot.service.access import Access
from bot.service.care.requests import Give, Heal
from bot.service.corrections.requests import AdjustAttack
from bot.service.corrections.revision import out_of_reach, within_reach
from bot.service.journal.conflicts import in_the_way, require_open
from bot.service.journal.entry import Body, Entry
from bot.service.model import Request
from rules import limits
from rules.dice import Draw
from rules.errors import Refusal, Term
from rules.files.faults import Faults
from rules.files.importing import LAST_ROW
from rules.orders import Adjustment
from rules.parsing.text import clean, tidy

_ATTACK_DIE = re.compile("attacker ([0-9]+) (?:.* )?(?:attack|defence)")


def amount_of(request: Request) -> str | None:
    """Return what Adjust can change in a request that is no hit."""
    if isinstance(request, Give):
        amount: str | None = getattr(request.order, "amount", None)
        return amount
    return request.amount if isinstance(request, Heal) else None


def _whole_number(name: str, text: str, lowest: int, highest: int) -> int | None:
    digits = clean(text)
    if digits and not (re.fullmatch("[+-]?[0-9]{1,9}", digits) and lowest <= int(digits) <= highest):
        raise Refusal("whole-number", name=Term("form", name), value=text, lowest=lowest, highest=highest)
    return int(digits) if digits else None


def _whole_numbers(form: Mapping[str, Any], **ranges: tuple[int, int]) -> dict[str, int | None]:
    faults = Faults()
    numbers = {}
    for name, (lowest, highest) in ranges.items():
        with faults.gathering():
            numbers[name] = _whole_number(name, form.get(name, ""), lowest, highest)
    faults.refuse()
    return numbers


def read_adjustment(form: Mapping[str, Any]) -> Adjustment:
    """Read a form's boxes and lists. What is left empty stays as it was."""
    numbers = _whole_numbers(form, cover=(0, limits.NUMBER), row=(1, LAST_ROW))
    return Adjustment(
        target=tidy(form.get("target", "")) or None,
        damage=tidy(form.get("damage", "")) or None,
        location=next(iter(form.get("location", ())), None),
        cover=numbers["cover"],
        type=next(iter(form.get("type", ())), None),
        waive=tuple(form["waive"]) if "waive" in form else None,
        row=numbers["row"],
    )


def read_attack_ruling(entry: int, form: Mapping[str, Any]) -> AdjustAttack:
    modifier = _whole_number("modifier", form.get("modifier", ""), -limits.NUMBER, limits.NUMBER)
    attacker = next(map(int, form.get("attacker", ())), None)
    return AdjustAttack(entry, attacker, tidy(form.get("roll", "")) or None, modifier)


def attack_dice(body: Body) -> dict[int, list[Draw]]:
    """Return, for each attacker, the dice that decided whether they hit."""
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
    access.table.states(number)  # which refuses an entry that is too old to have them
    if not within_reach(access.table, number) and (later := in_the_way(access.table, entry)):
        raise out_of_reach(entry, later)
    return entry
