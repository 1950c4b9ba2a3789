"""These queries fill `/log` and Details."""

from collections.abc import Iterator
from itertools import count, islice

from msgspec import Struct

from bot.service import views
from bot.service.access import About, Access, about
from bot.service.journal.entry import read_entry
from bot.service.views import EntryView, Shown
from rules.errors import Refusal

LOG_PAGE = 10
_LOG_BATCH = 50


def details(access: Access, number: int) -> Shown:
    entry = access.table.entry(number)
    if entry.secret and entry.actor != access.caller.user_id:
        access.require_gm()
    return views.shown(access.table, entry=views.private_view(access, entry), private=True)


class Log(Struct, frozen=True):
    about: About
    entries: list[EntryView]
    character: int | None
    name: str
    page: int
    more: bool


def _seen_to_concern(access: Access, character_id: int) -> Iterator[EntryView]:
    """An entry in which a player sees nothing of a hidden character is left out, or it would tell of a secret roll."""
    for offset in count(step=_LOG_BATCH):
        rows = access.table.records.log(access.table.id, character_id, False, offset, _LOG_BATCH)
        for row in rows:
            view = views.private_view(access, read_entry(row, row.mark))
            if any(section.character == character_id for section in (*view.sections, *view.report)):
                yield view
        if len(rows) < _LOG_BATCH:
            return


def log(access: Access, who: str | int | None, page: int) -> Log:
    table = access.table
    row = None
    if isinstance(who, str):
        row = access.lookup(who)
    elif who:
        row = table.records.name_of(table.id, who)
    if who and (row is None or (row.offstage and not access.is_gm)):
        raise Refusal("character-gone")
    first = page * LOG_PAGE
    character = table.find(row.id) if row else None
    if character and not access.sees_figures(character):
        entries = list(islice(_seen_to_concern(access, character.id), first, first + LOG_PAGE + 1))
    else:
        rows = table.records.log(table.id, row.id if row else None, access.is_gm, first, LOG_PAGE + 1)
        entries = [views.private_view(access, read_entry(each, each.mark)) for each in rows]
    more = len(entries) > LOG_PAGE
    return Log(about(access), entries[:LOG_PAGE], row.id if row else None, row.name if row else "", page, more)
