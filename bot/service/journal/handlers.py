"""Undo puts earlier states back. It never subtracts."""

from msgspec import json

from bot.service.corrections.keep_the_rest import (
    InTheWay,
    Question,
    keep_the_rest,
    report_standing,
    require_sound,
    still_counting,
)
from bot.service.corrections.revision import within_reach
from bot.service.draft import Draft, carry_out
from bot.service.fights.requests import NextTurn
from bot.service.fights.turn_order import withdraw
from bot.service.journal import history
from bot.service.journal.conflicts import CHANGE_NOTHING, entries_in_the_way, require_open
from bot.service.journal.entry import Entry, Head, Mark
from bot.service.journal.requests import PassedOver, Undid, Undo
from bot.service.table import CHARACTER, FIGHT, LINK, MARK, Table, numbers
from bot.service.tables.names_in_use import houses_since, require_names_not_revived
from db.records import UNDO_DEPTH
from rules.errors import Refusal

_ONLY_ROLL = ("roll", "test")
_PASSED_OVER_LISTED = 10


def _latest(draft: Draft) -> int:
    """Find the newest change still in force, so that `/undo` again and again walks back. A player gets their own."""
    table = draft.table
    for number, actor, mark, head in table.records.heads_after(table.id, max(1, draft.number - 1 - UNDO_DEPTH)):
        in_force = mark is None or json.decode(mark, type=Mark).status == "pending"
        mine = draft.is_gm or actor == draft.caller.user_id
        changes = json.decode(head, type=Head).command not in CHANGE_NOTHING
        if in_force and mine and changes and table.entry(number).body.undoes is None:
            return number
    raise Refusal("nothing-to-undo")


def _passed_over(draft: Draft) -> tuple[int, ...]:
    """Return the public tests and rolls in force that the caller might have meant by an `/undo` without a number."""
    table = draft.table
    found = []
    for number, actor, mark, head in table.records.heads_after(table.id, _latest(draft)):
        mine = draft.is_gm or actor == draft.caller.user_id
        only_rolls = json.decode(head, type=Head).command in _ONLY_ROLL
        if mine and only_rolls and mark is None and not table.entry(number).secret:
            found.append(number)
    return tuple(sorted(found[:_PASSED_OVER_LISTED]))


def _concerns_hidden(draft: Draft, entry: Entry) -> bool:
    """Whether dice were rolled for a hidden character depends on its figures, so this is asked first."""
    table = draft.table
    concerned = [*entry.body.pinned.get("target", ()), *entry.body.subjects]
    if isinstance(entry.body.request, NextTurn) and table.fight:  # a hurt one may roll unseen as its turn begins
        acting = filter(None, map(table.find, table.fight.acting))
        concerned += [each.id for each in acting if each.sheet.effects or draft.rules.look(each.sheet) != "unhurt"]
    return not all(draft.sees_figures(each) for each in map(table.find, concerned) if each)


def _needs_gm(draft: Draft, entry: Entry) -> bool:
    return entry.actor != draft.caller.user_id or entry.head.rolled or _concerns_hidden(draft, entry)


def _require_right(draft: Draft, entry: Entry) -> None:
    if draft.is_gm:
        return
    if entry.actor != draft.caller.user_id:
        raise Refusal("undo-not-yours", entry=entry.number)
    if _concerns_hidden(draft, entry):
        raise Refusal("undo-hidden", entry=entry.number)
    if entry.head.rolled:
        raise Refusal("undo-rolled", entry=entry.number)
    if not all(name.startswith((CHARACTER, MARK, FIGHT)) for name in entry.head.state_keys):
        raise Refusal("gm-only")


def _restore(draft: Draft, entry: Entry) -> None:
    table = draft.table
    before = draft.table.states(entry.number).before
    for channel in numbers(before, LINK):
        if (other := table.records.table_in(channel)) and other.id != table.id:
            raise Refusal("link-has-table")
    for name, stored in before.items():
        table.put(name, stored)
    table.set_mark(entry.number, Mark("undone", draft.caller.user_id, draft.number))
    draft.reverts.append(entry.number)
    draft.secret |= entry.secret


def _made_only_bystanders(table: Table, entry: Entry) -> bool:
    """Characters who have done nothing but stand in a fight's order can simply leave it."""
    before = table.states(entry.number).before
    if any(before.values()) or not (made := set(numbers(before, CHARACTER))):
        return False
    since = history.in_force(table, entry.number + 1) if within_reach(table, entry.number) else []
    return all(each.head.command.startswith("fight") or made.isdisjoint(each.body.subjects) for each in since)


def take_back(request: Undo, draft: Draft, asked: Question | None) -> None:
    table = draft.table
    entry = table.entry(_latest(draft) if request.entry is None else request.entry)
    _require_right(draft, entry)
    require_open(entry, "pending")
    if entry.number == 1:
        raise Refusal("undo-setup")
    table.states(entry.number)  # which refuses an entry that is too old to have them
    houses = houses_since(table, entry.number)
    later = entries_in_the_way(table, entry)
    counting = still_counting(later)
    if later and not draft.is_gm and any(_needs_gm(draft, each) for each in later):
        public = [each.number for each in counting if not each.secret]
        raise Refusal("undo-needs-gm", entry=entry.number, entries=public or ["…"])
    if request.through != (later[-1] if later else entry).number:
        corrects = draft.is_gm and (later or not _made_only_bystanders(table, entry))
        if corrects and keep_the_rest(draft, request, entry, None, later, asked) is None:
            require_names_not_revived(table, houses)
            return
        if later:
            raise InTheWay(entry, later)
    for each in reversed([entry, *later]):
        _require_right(draft, each)
        _restore(draft, each)
    for each in reversed([entry, *counting]):
        draft.say(Undid(each.number, each.head.command, each.actor))
    require_sound(table)
    require_names_not_revived(table, houses)
    draft.now = table.fight.now if table.fight else None
    if table.fight:  # joining leaves a sheet untouched, so its making can be undone from under the fight
        on_stage = {row.id for row in table.names() if not row.offstage}
        withdraw(draft, [member for member in table.fight.members if member not in on_stage])
    report_standing(draft, numbers(table.before, CHARACTER))
    draft.shows_tracker = FIGHT in table.before and table.fight is not None and not draft.secret


@carry_out.register
def undo(request: Undo, draft: Draft) -> None:
    passed_over = _passed_over(draft) if request.entry is None else ()
    take_back(request, draft, None)
    if passed_over:
        draft.say(PassedOver(passed_over))
