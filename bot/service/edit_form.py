"""The form that edits a sheet. Somebody else may change the sheet while it is open."""

from typing import Any

from msgspec import Struct, convert, to_builtins

from bot.service.access import Access
from bot.service.model import Character
from bot.service.table import CHARACTER, read_character, thing
from rules.errors import Refusal
from rules.ruleset import RuleSet
from rules.work import Work


class Outdated(Struct, frozen=True):
    """What the form showed, where the sheet has changed since."""

    name: str | None = None
    stats: str | None = None


def as_shown(access: Access, now: Character, last_entry: int | None) -> Outdated:
    """`last_entry` is the journal's when the form was opened."""
    table, key = access.table, thing(CHARACTER, now.id)
    for number in range(last_entry + 1, table.row.last_entry + 1) if last_entry else ():
        try:
            stored = table.states(number).before.get(key)
        except Refusal:
            raise Refusal("form-too-old") from None
        if stored:
            then = read_character(stored)
            line = access.rules.stat_line(then.sheet)
            return Outdated(then.name, None if line == access.rules.stat_line(now.sheet) else line)
    return Outdated()


def _merged(shown: Any, typed: Any, later: Any) -> Any:
    """What was typed where it differs from what was shown, and otherwise the later value. None is absent."""
    if typed == shown or later == shown:
        return later if typed == shown else typed
    if all(isinstance(each, dict | None) for each in (shown, typed, later)):
        shown, typed, later = shown or {}, typed or {}, later or {}
        values = {key: _merged(shown.get(key), typed.get(key), later.get(key)) for key in later | typed}
        return {key: value for key, value in values.items() if value is not None}
    if all(isinstance(each, tuple | None) for each in (shown, typed, later)):
        shown, typed, later = shown or (), typed or (), later or ()
        kept = [each for each in later if each in typed or each not in shown]
        return (*kept, *(each for each in typed if each not in shown and each not in kept))
    return typed


def keep_later_changes(rules: RuleSet[Any], work: Work[Any], later: Any, shown: str) -> None:
    """`work` has all that the form sent. What the user left as it was goes back to how `later` has it."""
    lines = (shown, rules.stat_line(work.sheet), rules.stat_line(later))
    merged = _merged(*(to_builtins(rules.new_sheet(line, work.scene).sheet) for line in lines))
    rules.edit(work, rules.stat_line(convert(merged, type(later))), True)
