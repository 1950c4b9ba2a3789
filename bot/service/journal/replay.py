"""A replay restores the earlier state, plays an entry's request on its draws, and rolls only what is new.

To change the outcome, pass an `amended` entry. Who may ask for that is the calling handler's to check.
"""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from bot.service.draft import Draft, carry_out
from bot.service.follow_ups.paying import pay_for_follow_up
from bot.service.journal.entry import Entry, Mark, MarkStatus
from bot.service.table import MARK
from rules import own_names
from rules.errors import Refusal


def amended(entry: Entry, **fields: Any) -> Entry:
    """Return the entry with other fields in its script, such as the request, the adjustments or the pinned ids."""
    return replace(entry, body=replace(entry.body, **fields))


def restore(draft: Draft, entries: Sequence[Entry]) -> None:
    """Put back what these entries were played on. They come oldest first. Marks stay as they are."""
    table = draft.table
    for entry in reversed(entries):
        states = table.states(entry.number)
        draft.base |= {
            name: states.base.get(name, old) for name, old in states.before.items() if not name.startswith(MARK)
        }
    for name, stored in draft.base.items():
        table.put(name, stored)


def play(draft: Draft, entry: Entry, excused: bool = True) -> None:
    """Carry out the entry's request with its dice, its rulings, its characters and its turn, once for each draft.

    Unless `excused`, it is refused if its character can no longer act.
    """
    draft.follow(entry)
    draft.excused = excused
    names = own_names.following(lambda: draft.table.settings.house)
    with names, draft.on_behalf_of(entry.body.author or entry.actor):
        pay_for_follow_up(draft)
        carry_out(draft.request, draft)


def play_again(draft: Draft, entry: Entry, status: MarkStatus, settled: bool = False) -> None:
    """The draft takes the entry's place, and the entry gets this mark. If `settled`, it needs no more approval."""
    if entry.body.corrects:  # it only repeats what another entry now says
        raise Refusal("already-answered")
    if entry.mark is None:  # one that awaits approval has changed nothing
        restore(draft, [entry])
    play(draft, entry)
    if entry.mark and status != "applied" and not settled:
        draft.table.take_back()
        draft.pending = True
    draft.table.set_mark(entry.number, Mark(status, draft.caller.user_id, draft.number))
