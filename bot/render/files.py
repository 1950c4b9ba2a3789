"""This module renders exports, and what an import asks and reports."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from bot.render.kit import component_ids, errors
from bot.render.kit.component_ids import Action
from bot.render.kit.reply import Attachment, Button, Card, Reader, Reply, Tone
from bot.render.kit.text import Words, shorten
from bot.render.results import message
from bot.service.access import About
from bot.service.characters.steps import BeyondTheFile, NothingChanged
from bot.service.files.export import Export
from bot.service.files.steps import TakenAsNpc
from bot.service.files.updating import NothingNew
from bot.service.journal.entry import Section
from bot.service.library.steps import CatalogueKept
from bot.service.views import EntryView, Shown
from rules import limits
from rules.errors import Refusal
from rules.files.faults import each_fault

_LONGEST_NAMES = 1000
_ROOM_TO_SPARE = 200
_FAULTS_SHOWN = 8


class MakeNpcs(Action, frozen=True, tag="npcs"):
    entry: int


class MakePlayers(Action, frozen=True, tag="players"):
    entry: int


class TakeHeldBack(Action, frozen=True, tag="held"):
    entry: int


class RemoveBeyondFile(Action, frozen=True, tag="beyond"):
    entry: int


def exported(reader: Reader, export: Export, what: str) -> Reply:
    words = reader.words(export.about.language, private=True)
    lines = [words(f"export-{what}", count=export.characters)]
    if export.extension == "zip":
        lines.append(words("export-zipped" if len(export.data) <= limits.IMPORT_BYTES else "export-too-big"))
    if export.unreadable:
        lines.append(words("export-unreadable", names=shorten(words.names(export.unreadable), _LONGEST_NAMES)))
    card = Card(words("export-title"), "\n".join(lines), Tone.HURT if lines[1:] else Tone.NEUTRAL)
    return Reply([card], private=True, files=[Attachment(f"woundkeeper-{what}.{export.extension}", export.data)])


def reply_to(reader: Reader, shown: Shown, enclosed: Sequence[Attachment]) -> Reply | None:
    """Return the reply to an import, if it has more to show than its result."""
    if shown.entry and shown.entry.mark:
        return _question(reader, shown, shown.entry)
    offers = _offers(reader, shown, shown.entry) if shown.entry else []
    if not (enclosed or offers):
        return None
    reply = message.message(reader, shown)
    reply.files += enclosed
    if offers:
        reply.rows.insert(0, offers)
    return reply


def _offers(reader: Reader, shown: Shown, entry: EntryView) -> list[Button]:
    """Returns the buttons that overrule what an import has assumed."""
    words = reader.words(shown.language, shown.private)
    told = {type(step) for section in entry.sections for step in section.steps}
    buttons = []
    if TakenAsNpc in told:
        buttons.append(Button(words("button-make-player"), MakePlayers(shown.table, entry.number)))
    if CatalogueKept in told:
        buttons.append(Button(words("button-take-held-back"), TakeHeldBack(shown.table, entry.number)))
    if BeyondTheFile in told:
        buttons.append(Button(words("button-remove-these"), RemoveBeyondFile(shown.table, entry.number), "danger"))
    return buttons


def _question(reader: Reader, shown: Shown, entry: EntryView) -> Reply:
    """Ask whether an import may replace a table's characters."""
    words = reader.words(shown.language, shown.private)
    reply = message.message(reader, replace(shown, entry=replace(entry, mark=None)), copy=True)
    reply.cards[0].tone = Tone.WAITING
    answers = [
        Button(words("button-replace-table"), component_ids.Apply(shown.table, entry.number), "danger"),
        Button(words("button-keep-table"), component_ids.Reject(shown.table, entry.number)),
    ]
    reply.rows.insert(0, answers)
    return reply


def _place(words: Words, fault: Refusal) -> str:
    parts = [part for part in ("part", "row", "character", "column") if f"file_{part}" in fault.facts]
    return " · ".join(words(f"file-place-{part}", value=words.fact(fault.facts[f"file_{part}"])) for part in parts)


def fault_text(words: Words, fault: Refusal) -> str:
    spot = fault.facts.get("spot")
    hint = str(words.fact(fault.facts["hint"])) if "hint" in fault.facts else ""
    lines = [_place(words, fault), errors.cause(words, fault), hint, f"> {words.fact(spot)}" if spot else ""]
    return "\n".join(filter(None, lines))


def text_file(name: str, blocks: Iterable[str]) -> Attachment:
    """Make a file of messages whose facts were worded without Markdown."""
    text = "\n\n".join(blocks).replace("**", "").replace("`", "")
    return Attachment(name, f"{text}\n".encode("utf-8-sig"))


def _nothing_new(reader: Reader, about: About, ending: NothingNew, command: str) -> Reply:
    """With the remarks on the file, since a column that was not read may be why nothing is new."""
    sections = [Section([NothingChanged()]), *ending.sections]
    entry = EntryView(number=0, actor=0, at=0, command=command, asked=command, sections=sections, rules=about.rules)
    shown = Shown(table=about.table, rules=about.rules, language=about.language, private=True, entry=entry)
    return message.message(reader, shown)


def refused(reader: Reader, about: About, refusal: Refusal, command: str) -> Reply:
    """List each fault under its place in the file. Where they are too many for a message, a file has them all."""
    if isinstance(refusal, NothingNew):
        return _nothing_new(reader, about, refusal, command)
    refusal.at_table(about.rules, about.language)
    words = reader.words(about.language, private=True)
    reply = errors.refused(reader, refusal, command)
    card = reply.cards[0]
    faults = each_fault(refusal)
    if not refusal.further:
        card.text = "\n".join(filter(None, [_place(words, refusal), card.text]))
        return reply
    shown = [fault_text(words, fault) for fault in faults[:_FAULTS_SHOWN]]
    while len(shown) > 1 and len("\n\n".join(shown)) > reader.page_size() - _ROOM_TO_SPARE:
        shown.pop()
    if len(shown) < len(faults):
        plain = Words(words.language, markdown=False)
        reply.files.append(text_file("faults.txt", (fault_text(plain, fault) for fault in faults)))
        shown.append(words("file-more-faults", count=len(faults) - len(shown)))
    card.text = "\n\n".join(shown)
    return reply
