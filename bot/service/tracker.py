"""Which message holds a table's one live tracker."""

from bot.service import views
from bot.service.journal import encode, read_entry
from bot.service.model import Place, TrackerPlace
from bot.service.table import Table
from bot.service.views import Shown
from db.records import Records


def _message(table: Table, tracker: TrackerPlace, live: bool) -> Shown:
    row = table.records.entry(table.id, tracker.entry) if tracker.entry else None
    entry = views.public_view(table, read_entry(row, row.mark)) if row else None
    return views.shown(table, entry=entry, tracker=views.tracker_view(table) if live else None, place=tracker.place)


def _table(records: Records, table_id: int) -> Table | None:
    row = records.table(table_id)
    return Table(records, row) if row else None


def move(table_id: int, new: TrackerPlace, records: Records) -> Shown | None:
    table = _table(records, table_id)
    if table is None:
        return None
    old = table.tracker
    if old and old.place.message_id > new.place.message_id:
        return _message(table, new, live=False)
    records.set_tracker(table_id, encode(new))
    return _message(table, old, live=False) if old else None


def where(table_id: int, records: Records) -> Place | None:
    table = _table(records, table_id)
    return table.tracker.place if table and table.tracker else None


def current(table_id: int, place: Place | None, records: Records) -> Shown | None:
    table = _table(records, table_id)
    if table and table.tracker and place in (None, table.tracker.place):
        return _message(table, table.tracker, live=True)
    return None


def forget(table_id: int, place: Place, records: Records) -> None:
    table = _table(records, table_id)
    if table and table.tracker and table.tracker.place == place:
        records.set_tracker(table_id, None)
