"""This module renders the pages of `/log`."""

from functools import partial

from bot.render.kit import component_ids
from bot.render.kit.reply import PAGE, Card, Reader, Reply, page_buttons
from bot.render.kit.styles import writer_for
from bot.render.kit.text import Words, shorten
from bot.render.results import entries
from bot.service.journal.queries import LOG_PAGE, Log
from bot.service.views import EntryView

_SHORTEST_TITLE = 40
_PAGE_WITHOUT_EMBEDS = 1700
_ROOM_TO_SPARE = 5


def summary(words: Words, entry: EntryView) -> str:
    """Return an entry's title, and whom it concerned."""
    writer = writer_for(words, entry.rules, entry.clock)
    title = entries.headline(writer, entry)
    names = [name for name in dict.fromkeys(section.name for section in entry.sections) if name]
    if names and not entry.asked.startswith("fight") and not any(writer.quote(name) in title for name in names):
        title += f": {writer.names(names)}"
    return title


def log_line(words: Words, entry: EntryView, room: int) -> str:
    title = summary(words, entry)
    notes = [words.term("log", entry.mark.status)] if entry.mark else []
    if entry.command != entry.asked:
        notes.append(entries.command_title(writer_for(words, entry.rules), entry.command))
    if entry.secret:
        notes.append(words("log-secret"))
    head = " · ".join([f"`{entry.number}` <t:{entry.at}:R> {words.user(entry.actor)}", *notes])
    return f"{head} · {shorten(title, max(_SHORTEST_TITLE, room - len(head)))}"


def log(reader: Reader, view: Log) -> Reply:
    words = reader.words(view.about.language, private=True)
    lines = [
        log_line(words, entry, (PAGE if reader.embeds else _PAGE_WITHOUT_EMBEDS) // LOG_PAGE - _ROOM_TO_SPARE)
        for entry in view.entries
    ]
    title = f"{words('log-title')}: {words.quote(view.name)}" if view.name else words("log-title")
    card = Card(title, "\n".join(lines) or words("log-empty"), footer=words("log-footer"))
    return Reply(
        [card],
        [page_buttons(words, view.page, view.more, partial(component_ids.LogPage, view.about.table, view.character))],
        True,
    )
