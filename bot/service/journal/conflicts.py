"""This module finds the later entries that stand on an entry, and whether it can still be corrected."""

from msgspec import json

from bot.service.files.content import MEGABYTE
from bot.service.journal.entry import Entry, Head
from bot.service.table import MARK, RECORD, Table, state_key
from rules import limits
from rules.errors import Refusal

CHANGE_NOTHING = ("roll", "test", "undo")


def in_the_way(table: Table, entry: Entry) -> list[int]:
    """Return the later entries that stand on this one, directly or through each other, oldest first."""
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
    touched = {*entry.head.state_keys, state_key(MARK, entry.number), state_key(RECORD, entry.number)}
    found = []
    for number, head in reversed(standing):
        took_its_offer = head.source is not None and state_key(RECORD, head.source) in touched
        if took_its_offer or not touched.isdisjoint(head.state_keys):
            touched.update((*head.state_keys, state_key(MARK, number), state_key(RECORD, number)))
            found.append(number)
    return found


def entries_in_the_way(table: Table, entry: Entry) -> list[Entry]:
    """Read the entries in the way. Too much to take back at once is refused, since other tables wait meanwhile."""
    later = in_the_way(table, entry)
    size = 0
    for place in reversed(range(len(later))):
        size += table.records.stored_size(table.id, later[place])
        if size > limits.UNDO_BYTES:
            megabytes = limits.UNDO_BYTES // MEGABYTE
            raise Refusal("undo-too-much", entry=entry.number, first=later[place], megabytes=megabytes)
    return [table.entry(number) for number in later]


def require_open(entry: Entry, *allowed: str) -> None:
    """Refuse an entry unless it is in force, or has one of these marks."""
    if entry.mark and entry.mark.status == "dropped":
        raise Refusal("entry-dropped", entry=entry.number, later=entry.mark.entry)
    if entry.mark and entry.mark.status not in allowed:
        raise Refusal("entry-closed", entry=entry.number, status=entry.mark.status, later=entry.mark.entry)
