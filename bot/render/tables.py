"""A table's settings, its log and its critical rows."""

from functools import partial

from bot.render import actions, entries
from bot.render.action import Action
from bot.render.reply import PAGE, Attachment, Button, Card, Reader, Reply, Tone, page_buttons, paged, paginate
from bot.render.styles import writer_for
from bot.render.text import Words, shorten
from bot.service.deletion import Deletion
from bot.service.queries import LOG_PAGE, About, Log, RowView, TableView
from bot.service.recovery import Recoverable
from bot.service.views import EntryView

UPLOAD_BYTES = 10 * 1024 * 1024


class EraseTable(Action, frozen=True, tag="erase"):
    entries: int | None = None
    """How many the table had when its copy was attached."""


def _channels(channels: list[int]) -> str:
    return ", ".join([f"<#{channel}>" for channel in channels[:12]] + (["…"] if channels[12:] else []))


def settings(reader: Reader, view: TableView) -> Reply:
    words, held = reader.words(view.about.language, private=False), view.settings
    gms = [words.user(gm) for gm in held.gms]
    if held.gm_role:
        gms.append(f"<@&{held.gm_role}>")
    lines = [
        words("table-summary", rules=words.term("rules", held.rules), language=words.term("language", held.language)),
        words("table-gms", gms=shorten(", ".join(gms), 600)),
        words("table-channels", channels=_channels(view.channels)),
        words("roster-title", count=view.characters),
        words("table-house-rules"),
        *(f"`{name}` **{value}** · {words.term('house', name)}" for name, value in view.house.items()),
    ]
    return Reply([Card(words("table-title"), "\n".join(lines))])


def deletion_question(reader: Reader, view: Deletion, again: bool = False) -> Reply:
    export = view.export
    words, fits = reader.words(export.about.language, private=True), len(export.data) <= UPLOAD_BYTES
    lines = [words("table-delete-changed")] if again else []
    lines.append(words("table-delete-question", characters=view.characters, entries=view.entries, library=view.library))
    if view.other_channels:
        lines.append(words("table-delete-shared", channels=_channels(view.other_channels)))
    if view.linked:
        lines.append(words("table-delete-unlink"))
    lines.append(words("table-delete-export" if fits else "table-delete-no-export"))
    button = Button(words("button-erase"), EraseTable(export.about.table, view.entries), "danger")
    files = [Attachment(f"woundkeeper-table.{export.extension}", export.data)] if fits else []
    return Reply([Card(words("table-delete-title"), "\n".join(lines), Tone.GRAVE)], [[button]], True, files=files)


def recovery_label(words: Words, table: Recoverable, channel_names: list[str | None]) -> str:
    """None stands for a channel whose name Discord hides from the bot."""
    channels = dict.fromkeys(f"#{name}" if name else words("channel-hidden") for name in channel_names)
    parts = [", ".join(channels), ", ".join(table.players)]
    return " · ".join(filter(None, [str(table.table), *parts, words.term("rules", table.rules)]))


def deleted(reader: Reader, about: About) -> Reply:
    return Reply([Card("", reader.words(about.language, private=False)("table-deleted"))])


def summary(words: Words, entry: EntryView) -> str:
    """Its title, and whom it concerned."""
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
    return f"{head} · {shorten(title, max(40, room - len(head)))}"


def log(reader: Reader, view: Log) -> Reply:
    words = reader.words(view.about.language, private=True)
    lines = [log_line(words, entry, (PAGE if reader.embeds else 1700) // LOG_PAGE - 5) for entry in view.entries]
    title = f"{words('log-title')}: {words.quote(view.name)}" if view.name else words("log-title")
    card = Card(title, "\n".join(lines) or words("log-empty"), footer=words("log-footer"))
    return Reply(
        [card],
        [page_buttons(words, view.page, view.more, partial(actions.LogPage, view.about.table, view.character))],
        True,
    )


def critical_row(reader: Reader, view: RowView, page: int = 0, turned: bool = False) -> Reply:
    about, private = view.about, view.private or turned
    writer = writer_for(reader.words(about.language, private), about.rules)
    blocks = ["\n".join(writer.style.row(writer, view.row))]
    for name, ruling in view.personal:
        blocks.append(
            "\n".join([writer("row-personal", name=writer.quote(name)), *writer.style.row(writer, ruling)[1:]])
        )
    card, pages = Card(writer("title-crit-show")), paginate(blocks, reader.page_size(), "\n\n")
    turn_to = partial(actions.RowPage, about.table, view.row.type, view.row.location, view.row.level)
    return Reply([card], [paged(writer, card, pages, page, turn_to)], private)
