"""A table's history is the entries that made it what it is now, without those that only took others back."""

from itertools import islice

from bot.service.corrections.requests import Reject
from bot.service.journal.entry import Entry, Snapshot, States
from bot.service.journal.requests import Undo
from bot.service.library.requests import TakeHeldBack
from bot.service.model import Request
from bot.service.nearby.requests import AffectOthers
from bot.service.table import MARK, RECORD, Table


def in_force(table: Table, first: int, before: int | None = None, most: int | None = None) -> list[Entry]:
    """Return the entries in force from the number `first` on, oldest first."""
    heads = reversed(table.records.heads_after(table.id, first - 1))
    unmarked = [number for number, _, mark, _ in heads if mark is None and (before is None or number < before)]
    entries = map(table.entry, unmarked)
    played = (each for each in entries if not (each.body.corrects or isinstance(each.body.request, Undo | Reject)))
    return list(islice(played, most))


def source_of(request: Request) -> int | None:
    """Return the entry whose offer the request takes, where the two need not share any state."""
    return request.entry if isinstance(request, AffectOthers | TakeHeldBack) else None


def version_in_force(table: Table, number: int, before: int) -> Entry | None:
    """Return this entry, or the one that stands for it since an Adjust or a reroll was made or undone."""
    seen = set()
    while number < before and number not in seen:
        seen.add(number)
        entry = table.entry(number)
        if entry.mark is None:
            return entry
        if entry.mark.status in ("adjusted", "rerolled", "applied"):
            number = entry.mark.entry
        elif entry.mark.status == "undone" and entry.body.replays:
            number = entry.body.replays
    return None


def _of_the_table(snapshot: Snapshot) -> Snapshot:
    return {name: stored for name, stored in snapshot.items() if not name.startswith((MARK, RECORD))}


def played_on(states: States) -> Snapshot:
    """Return what an entry changed, as its request found it."""
    return {name: states.base.get(name, stored) for name, stored in _of_the_table(states.before).items()}


def left_by(states: States) -> Snapshot:
    return _of_the_table(states.after)
