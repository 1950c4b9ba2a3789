"""Exports, and what an import asks and reports."""

from msgspec.structs import replace

from bot.render import actions, errors, results
from bot.render.reply import Attachment, Button, Card, Reader, Reply, Tone
from bot.render.text import shorten
from bot.service.files.export import Export
from bot.service.queries import About
from bot.service.views import Shown
from rules import limits
from rules.errors import Refusal


def exported(reader: Reader, export: Export, what: str) -> Reply:
    words = reader.words(export.about.language, private=True)
    lines = [words(f"export-{what}", count=export.characters)]
    if export.extension == "zip":
        lines.append(words("export-zipped" if len(export.data) <= limits.IMPORT_BYTES else "export-too-big"))
    if export.unreadable:
        lines.append(words("export-unreadable", names=shorten(words.names(export.unreadable), 1000)))
    card = Card(words("export-title"), "\n".join(lines), Tone.HURT if lines[1:] else Tone.NEUTRAL)
    return Reply([card], private=True, files=[Attachment(f"woundkeeper-{what}.{export.extension}", export.data)])


def question(reader: Reader, shown: Shown) -> Reply | None:
    """For an import that waits to replace a table's characters."""
    entry = shown.entry
    if entry is None or entry.mark is None:
        return None
    words = reader.words(shown.language, private=True)
    reply = results.message(reader, replace(shown, entry=replace(entry, mark=None)), copy=True)
    reply.cards[0].tone = Tone.WAITING
    answers = [
        Button(words("button-replace-table"), actions.Apply(shown.table, entry.number), "danger"),
        Button(words("button-keep-table"), actions.Reject(shown.table, entry.number)),
    ]
    reply.rows.insert(0, answers)
    return reply


def refused(reader: Reader, about: About, refusal: Refusal, command: str) -> Reply:
    """The usual refusal, headed by the place in the file."""
    refusal.at_table(about.rules, about.language)
    words, reply = reader.words(about.language, private=True), errors.refused(reader, refusal, command)
    place = [
        words(f"file-place-{part}", value=words.fact(refusal.facts[f"file_{part}"]))
        for part in ("row", "character", "column")
        if f"file_{part}" in refusal.facts
    ]
    reply.cards[0].text = "\n".join(filter(None, [" · ".join(place), reply.cards[0].text]))
    return reply
