"""Undo puts earlier states back. It never subtracts."""

from collections import Counter

from msgspec import json

from bot.service import steps
from bot.service.draft import Draft, carry_out
from bot.service.handlers.fights import withdraw
from bot.service.journal import Entry, Head, Mark
from bot.service.model import Identity
from bot.service.requests import Undo
from bot.service.table import CHARACTER, FIGHT, LINK, MARK, Table, decode_identity, numbers, thing
from db.records import UNDO_DEPTH
from rules import limits
from rules.errors import Refusal
from rules.steps import Looks, Step

_CHANGE_NOTHING = ("roll", "test", "undo")


class InTheWay(Exception):
    """Later entries touched the same things. The caller is asked whether to undo them too."""

    def __init__(self, entry: Entry, later: list[Entry]) -> None:
        super().__init__(entry.number)
        self.entry = entry
        self.later = later


def in_the_way(table: Table, entry: Entry) -> list[int]:
    """Later entries that stand on this one, directly or through each other, oldest first."""
    standing: list[tuple[int, Head]] = []
    cancelled: set[int] = set()
    for number, _, _, stored in table.records.heads_after(table.id, entry.number):
        head = json.decode(stored, type=Head)
        if number in cancelled:
            continue
        if head.reverts and min(head.reverts) > entry.number:  # with what it undid, it changed nothing
            cancelled.update(head.reverts)
        else:
            standing.append((number, head))
    touched, found = {*entry.head.things, thing(MARK, entry.number)}, []
    for number, head in reversed(standing):
        if not touched.isdisjoint(head.things):
            touched.update((*head.things, thing(MARK, number)))
            found.append(number)
    return found


def require_open(entry: Entry, *allowed: str) -> None:
    """The entry is in force, or has one of these marks."""
    if entry.mark and entry.mark.status not in allowed:
        raise Refusal("entry-closed", entry=entry.number, status=entry.mark.status, later=entry.mark.entry)


def _latest(draft: Draft) -> int:
    """The newest change still in force, so that `/undo` again and again walks back. A player's is their own."""
    table = draft.table
    for number, actor, mark, head in table.records.heads_after(table.id, max(1, draft.number - 1 - UNDO_DEPTH)):
        in_force = mark is None or json.decode(mark, type=Mark).status == "pending"
        mine = draft.is_gm or actor == draft.caller.user_id
        if in_force and mine and json.decode(head, type=Head).command not in _CHANGE_NOTHING:
            return number
    raise Refusal("nothing-to-undo")


def _require_right(draft: Draft, entry: Entry) -> None:
    if draft.is_gm:
        return
    if entry.actor != draft.caller.user_id or entry.secret:
        raise Refusal("undo-not-yours", entry=entry.number)
    if entry.head.rolled:
        raise Refusal("undo-rolled", entry=entry.number)
    if not all(name.startswith((CHARACTER, MARK, FIGHT)) for name in entry.head.things):
        raise Refusal("gm-only")


def _require_sound(table: Table) -> None:
    """An old state can be whole in itself and still not fit what has been added since."""
    names = table.names()
    limits.at_most("characters", len(names), limits.CHARACTERS)
    for folded, count in Counter(row.folded for row in names).items():
        if count > 1:
            raise Refusal("name-taken", name=next(row.name for row in names if row.folded == folded))
    if any(each.sheet.__struct_config__.tag != table.settings.rules for each in table.everyone()):
        raise Refusal("rules-fixed")
    if not table.records.channels(table.id):
        raise Refusal("not-linked")


def _restore(draft: Draft, entry: Entry) -> None:
    table, before = draft.table, draft.table.states(entry.number).before
    for channel in numbers(before, LINK):
        if (other := table.records.table_in(channel)) and other.id != table.id:
            raise Refusal("link-has-table")
    for name, stored in before.items():
        table.put(name, stored)
    table.set_mark(entry.number, Mark("undone", draft.caller.user_id, draft.number))
    draft.reverts.append(entry.number)
    draft.secret |= entry.secret
    draft.say(steps.Undid(entry.number, entry.head.command, entry.actor))


def _report(draft: Draft) -> None:
    """How those concerned stand now."""
    table, rules = draft.table, draft.rules
    for character_id in numbers(table.before, CHARACTER):
        if character := table.find(character_id):
            sheet = character.sheet
            told: list[Step] = [rules.standing(sheet)]
            if sheet.effects:
                told.append(steps.StillUnder(sheet.effects))
            if sheet.dead or character.visibility != "open":
                told.append(Looks(rules.look(sheet)))
            draft.say(*told, about=character)
        elif (stored := table.before[thing(CHARACTER, character_id)]) and not table.get(thing(CHARACTER, character_id)):
            gone: Identity = decode_identity(stored)
            draft.say(steps.Deleted(), about=gone)


@carry_out.register
def undo(request: Undo, draft: Draft) -> None:
    table = draft.table
    entry = table.entry(_latest(draft) if request.entry is None else request.entry)
    _require_right(draft, entry)
    require_open(entry, "pending")
    if entry.number == 1:
        raise Refusal("undo-setup")
    table.states(entry.number)
    later = [table.entry(number) for number in in_the_way(table, entry)]
    if later and not draft.is_gm and any(each.actor != draft.caller.user_id or each.head.rolled for each in later):
        raise Refusal(
            "undo-needs-gm", entry=entry.number, entries=[each.number for each in later if not each.secret] or ["…"]
        )
    if later and request.through != later[-1].number:
        raise InTheWay(entry, later)
    for each in reversed([entry, *later]):
        _require_right(draft, each)
        _restore(draft, each)
    _require_sound(table)
    draft.now = table.fight.now if table.fight else None
    if table.fight:  # joining leaves a sheet untouched, so its making can be undone from under the fight
        on_stage = {row.id for row in table.names() if not row.offstage}
        withdraw(draft, [member for member in table.fight.members if member not in on_stage])
    _report(draft)
    draft.shows_tracker = FIGHT in table.before and table.fight is not None and not draft.secret
