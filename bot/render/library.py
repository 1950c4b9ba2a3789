"""This module renders a page of the library, and the report of an import."""

from bot.locales import Language
from bot.render import effect_lines, files
from bot.render.kit.component_ids import Action
from bot.render.kit.reply import Attachment, Card, Reader, Reply, page_buttons
from bot.render.kit.step_writer import Writer, describe
from bot.render.kit.styles import private_writer, writer_for
from bot.render.kit.text import Words, joined, shorten
from bot.service.files.pack_model import Remark
from bot.service.library.entries import Kind, LibraryEntry
from bot.service.library.queries import PAGE, Listing
from rules.errors import Refusal
from rules.parsing.text import halves
from rules.registry import RULE_SETS, RulesKey

_WEAPONS_NAMED = 2


class LibraryPage(Action, frozen=True, tag="library"):
    page: int
    kind: Kind | None = None
    search: str | None = None


def _figures(writer: Writer, view: Listing, entry: LibraryEntry) -> str:
    if entry.kind == "effect" and entry.name in view.effects:
        return effect_lines.line(writer, view.effects[entry.name])
    if entry.sheet:
        weapons = [halves(writer.gear_name("weapon", gear))[0] for gear in entry.sheet.weapons[:_WEAPONS_NAMED]]
        health = describe(RULE_SETS[view.about.rules].standing(entry.sheet), writer).strip(" ·▰▱")
        return joined(health, ", ".join(weapons))
    if not entry.line or entry.kind == "effect":
        return writer("library-entry-unreadable")
    if entry.kind == "weapon" or entry.kind == "armour":
        return writer.style.line(writer, entry.kind, entry.line)
    return writer.quote(entry.line)


def counted(writer: Writer, counts: dict[Kind, int]) -> str:
    return " · ".join(writer("library-count", kind=kind, count=count) for kind, count in counts.items())


def listing(reader: Reader, view: Listing) -> Reply:
    about = view.about
    writer = private_writer(reader, about)
    room = reader.page_size() // (PAGE + 2)
    lines = []
    kind = None
    for entry in view.entries:
        if entry.kind != kind:
            kind = entry.kind
            lines.append(f"__{counted(writer, {kind: view.counts[kind]})}__")
        name = f"**{writer.quote(shorten(entry.title, room // 2))}**"
        lines.append(shorten(f"{name} · {_figures(writer, view, entry)}", max(room, len(name) + 1)))
    if not lines:
        lines.append(writer("library-no-match" if view.search or view.kind else "library-empty"))
        if view.for_gm:
            lines.append(writer("library-first-step", example=writer("example-library-add", rules=about.rules)))
    card = Card(writer("library-title"), "\n".join(lines))
    if view.pages > 1:
        card.footer = f"{counted(writer, view.counts)} · {writer('page', page=view.page + 1, pages=view.pages)}"

    def turn_to(page: int) -> Action:
        return LibraryPage(about.table, page, view.kind, view.search or None)

    return Reply([card], [page_buttons(writer, view.page, view.page + 1 < view.pages, turn_to)], private=True)


def report(language: Language, rules: RulesKey, skipped: list[Refusal], remarks: list[Remark]) -> Attachment:
    """Return what an import left out and what it assumed. It may be long, so it is written in the worker process."""
    writer = writer_for(Words(language, markdown=False), rules)
    blocks = [writer("library-report-skipped", count=len(skipped))] if skipped else []
    blocks += [files.fault_text(writer, fault) for fault in skipped]
    blocks += [writer("library-report-remarks", count=len(remarks))] if remarks else []
    for about, steps in remarks:
        blocks.append("\n".join(filter(None, [about, *(f"- {describe(step, writer)}" for step in steps)])))
    return files.text_file("library-import.txt", blocks)
