"""This module finds where a table's messages are, which of them are outdated, and how each should read now."""

from collections.abc import Iterable
from functools import partial

from msgspec import Struct

from bot.service import views
from bot.service.journal.entry import encode, read_entry
from bot.service.model import Place, TrackerPlace
from bot.service.table import Table
from bot.service.views import Shown
from db.outdated_messages import NO_ENTRY, MessageRow
from db.records import Records
from db.store import Store


class Posted(Struct, frozen=True):
    """This is a public message of the bot's, with an entry's result, the tracker or both."""

    table: int
    place: Place
    entry: int | None
    has_tracker: bool = False

    @property
    def row(self) -> MessageRow:
        return MessageRow(self.table, self.entry or NO_ENTRY, self.place.channel_id, self.place.message_id)


class Redrawn(Struct, frozen=True):
    """This is how a message should read now."""

    shown: Shown
    mark: int | None
    """An edit to this reading clears this mark."""
    ends_tracker: bool
    """The message held the tracker of a fight that is now over."""


def tracker_of(table: Table) -> Posted | None:
    tracker = table.tracker
    return Posted(table.id, tracker.place, tracker.entry, has_tracker=True) if tracker else None


def mark_outdated(table: Table, results: Iterable[Shown], tracker: Posted | None) -> None:
    """A secret result gets no mark, since nothing can edit it after a restart."""
    marks = table.records.outdated_messages
    for shown in results:
        if shown.entry and not shown.private:
            marks.mark(MessageRow(table.id, shown.entry.number))
    if tracker:
        marks.mark(tracker.row)


def _table(records: Records, table_id: int) -> Table | None:
    row = records.table(table_id)
    return Table(records, row) if row else None


def _holds_tracker(table: Table | None, place: Place) -> bool:
    tracker = table.tracker if table else None
    return tracker is not None and tracker.place == place


def _move_tracker(new: Posted, records: Records) -> list[Posted]:
    table = _table(records, new.table)
    if table is None:
        return []
    old = table.tracker
    if old and old.place.message_id > new.place.message_id:
        outdated = [Posted(table.id, new.place, new.entry)]
    else:
        records.set_tracker(table.id, encode(TrackerPlace(new.place, new.entry)))
        outdated = [Posted(table.id, old.place, old.entry)] if old else []
        if new.entry != table.row.last_entry:  # something may have changed while the message was on its way
            outdated.append(new)
    for message in outdated:
        records.outdated_messages.mark(message.row)
    return outdated


def _draw(table: Table, message: Posted) -> Redrawn:
    records = table.records
    row = records.entry(table.id, message.entry) if message.entry else None
    entry = views.public_view(table, read_entry(row, row.mark)) if row else None
    holds_tracker = _holds_tracker(table, message.place)
    tracker = views.tracker_view(table) if holds_tracker else None
    shown = views.shown(table, entry=entry, tracker=tracker, place=message.place)
    return Redrawn(shown, records.outdated_messages.mark_of(message.row), holds_tracker and tracker is None)


def _redraw(message: Posted, records: Records) -> Redrawn | None:
    table = _table(records, message.table)
    return _draw(table, message) if table else None


def draw_ahead(table: Table, tracker: Posted) -> Redrawn | None:
    """Draw the tracker at the end of a change, which has the table and the changed sheets in hand.

    A tracker that cannot be drawn must not undo the change. Its edit meets the same fault, and reports it.
    """
    try:
        return _draw(table, tracker)
    except Exception:
        return None


def _clear(message: Posted, redrawn: Redrawn, deleted: bool, records: Records) -> None:
    if redrawn.mark is not None:
        records.outdated_messages.clear(redrawn.mark)
    if deleted or redrawn.ends_tracker:
        table = _table(records, message.table)
        if table and _holds_tracker(table, message.place) and (deleted or table.fight is None):
            records.set_tracker(table.id, None)


def _marked(records: Records) -> list[Posted]:
    found = []
    for row in records.outdated_messages.of_all_tables():
        place = Place(row.channel_id, row.message_id)
        has_tracker = _holds_tracker(_table(records, row.table_id), place)
        found.append(Posted(row.table_id, place, row.entry or None, has_tracker))
    return found


class Messages:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._drawn_ahead: dict[int, Redrawn] = {}
        """A table's latest change has drawn its tracker, and no edit has taken that yet."""

    def changed(self, table: int, tracker: Redrawn | None = None) -> None:
        """Keep the tracker as a change has drawn it, or else forget an earlier drawing.

        Call this as soon as the commit returns, so that the calls come in the order of the changes.
        """
        if tracker:
            self._drawn_ahead[table] = tracker
        else:
            self._drawn_ahead.pop(table, None)

    def note_place(self, table: int, entry: int, place: Place) -> None:
        self._store.note(lambda records: records.set_message(table, entry, place.channel_id, place.message_id))

    async def move_tracker(self, new: Posted) -> list[Posted]:
        """Record the newest tracker. Returns the messages that this outdates."""
        outdated = await self._store.write(partial(_move_tracker, new))
        self.changed(new.table)
        return outdated

    async def redraw(self, message: Posted) -> Redrawn | None:
        """Returns None if the table has been deleted."""
        ahead = self._drawn_ahead.get(message.table)
        if ahead and ahead.shown.place == message.place:
            return self._drawn_ahead.pop(message.table)
        return await self._store.read_in_batch(partial(_redraw, message))

    def clear_mark(self, message: Posted, redrawn: Redrawn, deleted: bool = False) -> None:
        """This makes no commit of its own. If a kill loses it, the edit is only sent once more."""
        self._store.note(partial(_clear, message, redrawn, deleted))

    async def marked(self) -> list[Posted]:
        """Returns every message that is still outdated, of all tables."""
        return await self._store.read(_marked)
