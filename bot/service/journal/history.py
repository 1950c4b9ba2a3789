"""A table's history is the entries that made it what it is now, without those that only took others back."""

from itertools import islice

from bot.service.corrections.requests import Reject
from bot.service.journal.entry import Entry, Snapshot, States
from bot.service.journal.requests import Undo
from bot.service.table import MARK, RECORD, Table


def in_force(table: Table, first: int, before: int | None = None, most: int | None = None) -> list[Entry]:
    """Return the entries in force from the number `first` on, oldest first."""
    heads = reversed(table.records.heads_after(table.id, first - 1))
    unmarked = [number for number, _, mark, _ in heads if mark is None and (before is None or number < before)]
    entries = map(table.entry, unmarked)
    played = (each for each in entries if not (each.body.corrects or isinstance(each.body.request, Undo | Reject)))
    return list(islice(played, most))


def _of_the_table(snapshot: Snapshot) -> Snapshot:
    return {name: stored for name, stored in snapshot.items() if not name.startswith((MARK, RECORD))}


def played_on(states: States) -> Snapshot:
    """Return what an entry changed, as its request found it."""
    return {name: states.base.get(name, stored) for name, stored in _of_the_table(states.before).items()}


def left_by(states: States) -> Snapshot:
    return _of_the_table(states.after)
