"""Bringing in a table or a party from a file that has been read already."""

from itertools import count
from typing import Any

from msgspec import json
from msgspec.structs import replace

from bot.service import steps
from bot.service.draft import Draft, carry_out
from bot.service.files.content import Newcomer, TableContent
from bot.service.handlers.sheets import check_newcomer, create, require_room
from bot.service.journal import Mark, Things, encode
from bot.service.library import keeping
from bot.service.library.entries import decode_label
from bot.service.model import COMMON_HOUSE_RULES, Character, Settings
from bot.service.requests import ImportSheets, ImportTable
from bot.service.steps.library import LibraryAsked
from bot.service.table import CHARACTER, FIGHT, LIBRARY, SETTINGS, Table, numbers, thing
from db.records import UNDO_DEPTH
from rules import clock
from rules.errors import Refusal
from rules.faults import located
from rules.formats import FORMATS
from rules.importing import FileNote
from rules.steps import GearAdded, Looks, StatsSet, Step
from rules.text import spelling
from rules.turns import Fight
from rules.work import Work


def _staged(table: Table, content: TableContent) -> Things:
    """The table as the file has it."""
    held, same_rules = table.settings, table.settings.rules == content.rules
    house = {name: value for name, value in held.house.items() if same_rules or name in COMMON_HOUSE_RULES}
    rulings = held.rulings if same_rules else ()
    settings = replace(
        held,
        rules=content.rules,
        language=content.language or held.language,
        house=house if content.house is None else content.house,
        rulings=rulings if content.rulings is None else content.rulings,
    )
    table.next_character_id(at_least=max((each.id for each in content.characters), default=0))
    characters = [replace(each, id=each.id or table.next_character_id()) for each in content.characters]
    things: Things = {SETTINGS: encode(settings), FIGHT: encode(content.fight) if content.fight else None}
    if content.library is not None:
        things[LIBRARY] = "replaced"
        for stored in content.library:
            label = decode_label(stored)
            things[keeping.library_thing(content.rules, label.kind, spelling(label.name))] = stored
    return things | {thing(CHARACTER, each.id): encode(each) for each in characters}


def _reject_pending(draft: Draft) -> None:
    """What awaits approval names characters by ids that may now be other characters'."""
    for number, _, mark, _ in draft.table.records.heads_after(draft.table.id, draft.number - 1 - UNDO_DEPTH):
        if mark and json.decode(mark, type=Mark).status == "pending":
            draft.table.set_mark(number, Mark("rejected", draft.caller.user_id, draft.number))


def _replace_library(table: Table, staged: Things) -> None:
    held = {keeping.library_thing(table.settings.rules, *key): None for key in table.library.listed()}
    for name, stored in (held | staged).items():
        if name.startswith(f"{LIBRARY} "):
            table.put(name, stored)
    keeping.require_within_limits(table)


def _replace_table(draft: Draft, staged: Things) -> None:
    table, held = draft.table, draft.table.settings
    settings = json.decode(staged[SETTINGS] or "", type=Settings)
    table.set_settings(replace(settings, gms=held.gms, gm_role=held.gm_role))
    for row in table.names():
        if thing(CHARACTER, row.id) not in staged:
            table.delete(row.id)
    if LIBRARY in staged:
        _replace_library(table, staged)
    _reject_pending(draft)
    places = count()
    for character_id in numbers(staged, CHARACTER):
        name = thing(CHARACTER, character_id)
        character = json.decode(staged[name] or "", type=Character)
        waiting = tuple(replace(hit, entry=draft.number, index=next(places)) for hit in character.waiting)
        table.put(name, encode(replace(character, waiting=waiting)))
        if waiting and character.visibility != "offstage":
            draft.waiting_on.append(character_id)
    fight = staged[FIGHT]
    table.set_fight(replace(json.decode(fight, type=Fight), number=draft.number) if fight else None)
    draft.now, draft.shows_tracker = table.fight.now if table.fight else None, table.fight is not None
    names = tuple(row.name for row in table.names() if not row.offstage)
    draft.say(steps.TableImported(settings.rules, settings.language, names or ("—",)))


@carry_out.register
def import_table(request: ImportTable, draft: Draft) -> None:
    """Over existing characters it is a pending entry, which Apply plays again.

    The file's table waits among that entry's states, which survive a restart and are dropped in time.
    """
    draft.require_gm()
    table, content = draft.table, request.content
    draft.request = ImportTable()
    if content is None:
        staged = table.states(draft.replayed.number).base if draft.replayed else {}
        if SETTINGS not in staged:
            raise Refusal("already-answered")
        draft.secret = False
        _replace_table(draft, staged)
        return
    staged = _staged(table, content)
    present = table.names()
    replaced = 0 if content.library is None else sum(table.records.library(table.id, content.rules).counts().values())
    if present or replaced:
        draft.base, draft.pending, draft.secret = staged, True, True
        draft.say(steps.ImportAsked(content.rules, len(content.characters), len(present)))
        if replaced or content.library:
            draft.say(LibraryAsked(len(content.library or ()), replaced))
    else:
        _replace_table(draft, staged)
    for character in content.characters:
        draft.say(*content.remarks[character.name], about=replace(character, id=0) if draft.pending else character)
    if content.notes:
        draft.say(*content.notes)


def _for_the_caller(draft: Draft, request: ImportSheets, newcomer: Newcomer) -> Newcomer:
    """The options win over the file. A player gets what `/sheet new` would give: an open character of their own."""
    if draft.is_gm:
        if request.npc is not None and request.npc != bool(newcomer.npc):
            newcomer = replace(newcomer, npc=request.npc, owner=None, visibility=None, react=None)
        return replace(newcomer, owner=request.owner or newcomer.owner)
    rules, sheet, user = draft.rules, newcomer.sheet, draft.caller.user_id
    ruled = bool(rules.row_rulings(sheet))
    changed = ruled or newcomer.npc or newcomer.owner not in (None, user) or newcomer.visibility not in (None, "open")
    return replace(
        newcomer,
        sheet=rules.with_row_rulings(sheet, ()) if ruled else sheet,
        npc=False,
        owner=user,
        visibility="open",
        steps=(*newcomer.steps, FileNote("made-yours")) if changed else newcomer.steps,
    )


def _welcome(draft: Draft, name: str, newcomer: Newcomer) -> None:
    rules = draft.rules
    if (theirs := str(newcomer.sheet.__struct_config__.tag)) != rules.key:  # it changed while the file was read
        raise Refusal("file-other-rules", theirs=theirs, ours=rules.key)
    work: Work[Any] = Work(newcomer.sheet, draft.scene())
    clock.unanchor(work)  # points in another fight's order
    rules.leave_fight(work)
    sheet = work.sheet
    made = create(draft, name, sheet, bool(newcomer.npc), newcomer.owner)
    character = replace(made, visibility=newcomer.visibility or made.visibility, react=newcomer.react or made.react)
    draft.table.save(character)
    draft.secret |= character.visibility != "open"
    told: list[Step] = [steps.Created(character.owner, character.npc), StatsSet(rules.stat_line(sheet))]
    told.append(rules.standing(sheet))
    if sheet.effects:
        told.append(steps.StillUnder(sheet.effects))
    if sheet.dead:
        told.append(Looks("dead"))
    told += [GearAdded("weapon", gear) for gear in sheet.weapons]
    told += [GearAdded("armour", gear) for gear in sheet.armour if gear.key not in FORMATS[rules.key].own_armour_keys]
    draft.say(*told, *newcomer.steps, about=character)


@carry_out.register
def import_sheets(request: ImportSheets, draft: Draft) -> None:
    require_room(draft, len(request.newcomers))
    draft.request = ImportSheets(npc=request.npc, owner=request.owner)
    if len(request.newcomers) > 1 or request.notes:
        draft.say(steps.SheetsImported(len(request.newcomers)), *request.notes)
    for newcomer in request.newcomers:
        with located(row=newcomer.row):
            name = check_newcomer(draft, newcomer.name, request.npc, request.owner)
            _welcome(draft, name, _for_the_caller(draft, request, newcomer))
