"""Exports, and what an import asks and reports."""

from bot.render.reply import Attachment, Card, Reader, Reply, Tone
from bot.render.words import shorten
from bot.service.files.export import Export
from rules import limits


def exported(reader: Reader, export: Export, what: str) -> Reply:
    words = reader.words(export.about.language, private=True)
    lines = [words(f"export-{what}", count=export.characters)]
    if export.extension == "zip":
        lines.append(words("export-zipped" if len(export.data) <= limits.IMPORT_BYTES else "export-too-big"))
    if export.unreadable:
        lines.append(words("export-unreadable", names=shorten(words.names(export.unreadable), 1000)))
    card = Card(words("export-title"), "\n".join(lines), Tone.HURT if lines[1:] else Tone.NEUTRAL)
    return Reply([card], private=True, files=[Attachment(f"woundkeeper-{what}.{export.extension}", export.data)])
