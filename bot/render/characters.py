"""This module renders sheets, the list of them, and the form that edits one."""

from functools import partial

from bot.render import deadlines, own_effects
from bot.render.fights.tracker import glance_line, health
from bot.render.kit import component_ids
from bot.render.kit.illustration import attach
from bot.render.kit.reply import Card, Field, Form, Reader, Reply, paged, paginate
from bot.render.kit.step_writer import Writer
from bot.render.kit.styles import writer_for
from bot.render.kit.text import Words
from bot.render.sheet_panel.actions import sheet_buttons
from bot.service.access import About
from bot.service.characters.queries import Roster, SheetForm, SheetView
from bot.service.views import Glance
from bot.worker import Worker
from rules.effects.deadlines import pending
from rules.errors import Refusal
from rules.sheet import BaseSheet

_FORM_TEXT = 4_000


def _whose(writer: Writer, glance: Glance) -> list[str]:
    notes = [writer.user(glance.owner)] if glance.owner else []
    if glance.npc:
        notes.append(writer("npc-true"))
    if glance.offstage:
        notes.append(writer("visibility-offstage"))
    return notes


def gear_lines(writer: Writer, sheet: BaseSheet) -> list[str]:
    lines = []
    if sheet.weapons:
        lines += [writer("sheet-weapons"), *(f"• {writer.gear('weapon', gear)}" for gear in sheet.weapons)]
    if sheet.armour:
        lines += [writer("sheet-armour"), *(f"• {writer.gear('armour', gear)}" for gear in sheet.armour)]
    if sheet.spare_armour:
        lines += [writer("sheet-spare-armour"), *(f"• {writer.gear('armour', gear)}" for gear in sheet.spare_armour)]
    return lines


def sheet(reader: Reader, view: SheetView, page: int = 0, turned: bool = False, posted: int | None = None) -> Reply:
    about = view.about
    glance = view.glance
    private = view.private or turned
    writer = writer_for(reader.words(about.language, private), about.rules, view.clock)
    writer.house = view.house
    lines = [" · ".join([*_whose(writer, glance), health(writer, glance)])]
    lines += writer.style.sheet(writer, view.character.sheet) if view.character else [writer("sheet-hidden")]
    if glance.effects:
        due = pending(view.character.sheet) if view.character else []
        others = deadlines.without_deadline(glance.effects, due)
        lines += [writer("sheet-effects"), *(f"• {deadlines.line(writer, each)}" for each in due)]
        lines += (f"• {own_effects.on_sheet(writer, effect)}" for effect in others)
    lines += gear_lines(writer, view.character.sheet) if view.character else []
    card = Card(writer.quote(glance.name))
    buttons = paged(
        writer, card, paginate(lines, reader.page_size()), page, partial(component_ids.SheetPage, about.table, view.id)
    )
    changes = sheet_buttons(writer, about.table, view.id, posted) if view.controlled else []
    return Reply([card], [changes, buttons], private)


async def illustrated(reader: Reader, view: SheetView, worker: Worker) -> Reply:
    reply = sheet(reader, view)
    about = view.about
    if view.character:
        writer = writer_for(reader.words(about.language, view.private), about.rules)
        await attach(reply, reader, worker, writer.style.picture(writer, view.character.sheet))
    return reply


def roster(reader: Reader, view: Roster, page: int = 0, turned: bool = False) -> Reply:
    about = view.about
    private = view.private or turned
    writer = writer_for(reader.words(about.language, private), about.rules, view.clock)
    lines = [glance_line(writer, each, *_whose(writer, each)) for each in view.characters]
    lines = lines or [writer("table-next-step", example=writer("example-sheet-new", rules=about.rules))]
    card = Card(writer("roster-title", count=len(view.characters)))
    buttons = paged(
        writer, card, paginate(lines, reader.page_size()), page, partial(component_ids.RosterPage, about.table)
    )
    return Reply([card], [buttons], private)


def now_using(reader: Reader, about: About, name: str) -> Reply:
    words = reader.words(about.language, private=True)
    return Reply([Card("", words("sheet-in-use", name=words.quote(name)))], private=True)


def form(reader: Reader, view: SheetForm) -> Form:
    assert view.id is not None
    words = reader.words(view.about.language, private=True)
    table = view.about.table
    hint = words("form-stats-hint", rules=view.about.rules)
    writer = writer_for(Words(words.language, markdown=False), view.about.rules)  # a form shows its text as it is
    stats = writer.style.form_text(writer, view.sheet) if view.sheet else ""
    if len(stats) > _FORM_TEXT:  # cut short, it would drop the rest of the sheet
        raise Refusal("form-too-long", limit=_FORM_TEXT)
    fields = [
        Field("name", words("form-name"), view.name, required=True),
        Field("stats", words("form-stats"), stats, hint, required=True, long=True),
    ]
    return Form(words("title-sheet-edit"), component_ids.EditSheet(table, view.id, view.last_entry), fields)


def new_sheet_form(reader: Reader, view: SheetForm, npc: bool | None = None, owner: int | None = None) -> Form:
    """No field is required, since a file stands in for all the others."""
    words = reader.words(view.about.language, private=True)
    rules = view.about.rules
    fields = [
        Field("name", words("form-name"), view.name),
        Field("stats", words("form-stats"), hint=words("form-new-stats-hint", rules=rules), long=True),
        Field("weapons", words("form-new-weapons"), hint=words("form-new-weapons-hint", rules=rules), long=True),
        Field("armour", words("form-new-armour"), hint=words("form-new-armour-hint", rules=rules), long=True),
        Field("file", words("form-new-file"), upload=True),
    ]
    return Form(words("title-sheet-new"), component_ids.NewSheet(view.about.table, bool(npc), owner), fields)
