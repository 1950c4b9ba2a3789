"""Earlier messages that a change makes untrue."""

from msgspec import DecodeError, json

from bot.service import attention, views
from bot.service.draft import Draft
from bot.service.journal import Head, body_of, read_entry
from bot.service.model import Place
from bot.service.table import CHARACTER, MARK, RECORD, Table, decode_identity, numbers, thing
from bot.service.views import Shown

_ONLY_HARM = ("damage", "attack")
_ATTENTION_LASTS = 50
"""For so many entries a report or a rest is kept up to date. Its buttons look at the sheets when clicked."""


def _waiting_entries(stored: str | None) -> set[tuple[int, int]]:
    try:
        return (
            {(hit.entry, hit.index) for hit in decode_identity(stored).waiting}
            if stored and '"waiting"' in stored
            else set()
        )
    except DecodeError:
        return set()


def _asking_for_attention(draft: Draft) -> list[int]:
    """The reports and rests that list someone whom this entry has changed."""
    table, changed = draft.table, set(numbers(draft.table.before, CHARACTER))
    if draft.name == "fight start":  # which takes over from all of them
        changed = {row.id for row in table.names()}
    heads = table.records.heads_after(table.id, draft.number - _ATTENTION_LASTS) if changed else []
    asking = [
        n for n, _, mark, head in heads if not mark and json.decode(head, type=Head).command in ("fight end", "rest")
    ]
    return [n for n in asking if (step := attention.asked_in(table.entry(n))) and changed.intersection(step.characters)]


def _outdated(draft: Draft) -> list[int]:
    table = draft.table
    found = [*draft.outdates, *numbers(table.before, MARK)]
    for number in numbers(table.before, RECORD):
        name = thing(RECORD, number)
        if body_of(table.before[name]) != body_of(table.get(name)):
            found.append(number)
    if draft.name == "fight start" or (table.fight is None and draft.name not in _ONLY_HARM):
        found += _asking_for_attention(draft)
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
