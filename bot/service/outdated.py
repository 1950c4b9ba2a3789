"""Earlier messages that a change makes untrue."""

from msgspec import DecodeError

from bot.service import views
from bot.service.draft import Draft
from bot.service.journal import read_entry
from bot.service.model import Place
from bot.service.table import CHARACTER, MARK, Table, decode_identity, numbers
from bot.service.views import Shown


def _waiting_entries(stored: str | None) -> set[tuple[int, int]]:
    try:
        return (
            {(hit.entry, hit.index) for hit in decode_identity(stored).waiting}
            if stored and '"waiting"' in stored
            else set()
        )
    except DecodeError:
        return set()


def _outdated(draft: Draft) -> list[int]:
    table = draft.table
    found = [*draft.outdates, *numbers(table.before, MARK)]
    for name, stored in table.before.items():
        if name.startswith(CHARACTER):
            found += [entry for entry, _ in _waiting_entries(stored) ^ _waiting_entries(table.get(name))]
    return sorted(set(found) - {draft.number})


def _message(table: Table, number: int) -> Shown | None:
    """An entry's message as it should read now."""
    row = table.records.entry(table.id, number)
    if row is None:
        return None
    entry, tracker = read_entry(row, row.mark), table.tracker
    place = Place(row.channel_id, row.message_id) if row.channel_id and row.message_id else None
    holds_tracker = tracker is not None and tracker.entry == number
    return views.shown(
        table,
        entry=views.public_view(table, entry),
        tracker=views.tracker_view(table) if holds_tracker else None,
        private=entry.secret,
        place=tracker.place if tracker and holds_tracker else place,
    )


def outdated_messages(draft: Draft) -> list[Shown]:
    return [message for number in _outdated(draft) if (message := _message(draft.table, number))]
