"""This module brings in a table or a party from a file that has been read already."""

from itertools import count
from typing import Any

from msgspec import json
from msgspec.structs import replace

from bot.service.care.steps import StillUnder
from bot.service.characters.checks import check_newcomer, require_light_load, require_room
from bot.service.characters.handlers.sheets import create
from bot.service.characters.steps import AlreadyUpToDate, Created, OptionSet
from bot.service.draft import Draft, carry_out
from bot.service.files import updating
from bot.service.files.columns import column_title
from bot.service.files.content import Newcomer, People, TableContent
from bot.service.files.known_sheets import NameIndex
from bot.service.files.past_losses import with_past_losses
from bot.service.files.requests import ImportSheets, ImportTable, MakeNpcs, MakePlayers
from bot.service.files.steps import (
    GmsAsked,
    ImportAsked,
    MadePlayers,
    NobodyToUpdate,
    SheetsImported,
    SideUnknown,
    TableImported,
    TakenAsNpc,
)
from bot.service.journal.entry import Mark, Snapshot, encode
from bot.service.library import storing
from bot.service.library.entries import decode_label
from bot.service.library.steps import LibraryAsked
from bot.service.model import COMMON_HOUSE_RULES, Character, Settings
from bot.service.table import CHARACTER, FIGHT, LIBRARY, SETTINGS, Table, numbers, state_key, with_infamy_pool
from bot.service.tables import early_sheets, people
from db.records import UNDO_DEPTH
from rules.errors import Refusal, Term
from rules.files.faults import Faults, located
from rules.files.formats import FORMATS
from rules.files.importing import FileNote, noted
from rules.parsing.text import spelling
from rules.steps import GearAdded, KeptNames, Looks, StatsSet, Step
from rules.time import clock
from rules.time.turns import Fight
from rules.work import Work

_PEOPLE = "people"
"""A staged snapshot keeps under this key the GMs and default characters that are to come back."""
_BEFORE_UPGRADE = "before upgrade"
"""A staged snapshot keeps under this key what the GM is to be told about an earlier release's export."""
_OF_A_NEW_SHEET = ("assumed", "skills-unlisted", "ablative", "owner", "traits-missing", "unarmoured")
"""Steps and notes that would be untrue of a sheet that is only updated."""


def _staged(table: Table, content: TableContent) -> Snapshot:
    """Return the table as the file has it."""
    held = table.settings
    same_rules = table.settings.rules == content.rules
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
    snapshot: Snapshot = {SETTINGS: encode(settings), FIGHT: encode(content.fight) if content.fight else None}
    if content.library is not None:
        snapshot[LIBRARY] = "replaced"
        for stored in content.library:
            label = decode_label(stored)
            snapshot[storing.library_key(content.rules, label.kind, spelling(label.name))] = stored
    return snapshot | {state_key(CHARACTER, each.id): encode(each) for each in characters}


def _reject_pending(draft: Draft) -> None:
    """What awaits approval names characters by ids that may now be other characters'."""
    for number, _, mark, _ in draft.table.records.heads_after(draft.table.id, draft.number - 1 - UNDO_DEPTH):
        if mark and json.decode(mark, type=Mark).status == "pending":
            draft.table.set_mark(number, Mark("rejected", draft.caller.user_id, draft.number))


def _replace_library(table: Table, staged: Snapshot) -> None:
    held = {storing.library_key(table.settings.rules, *key): None for key in table.library.listed()}
    for name, stored in (held | staged).items():
        if name.startswith(f"{LIBRARY} "):
            table.put(name, stored)
    storing.require_within_limits(table)


def _replace_table(draft: Draft, staged: Snapshot) -> None:
    table = draft.table
    held = draft.table.settings
    settings = json.decode(staged[SETTINGS] or "", type=Settings)
    table.set_settings(replace(settings, gms=held.gms, gm_role=held.gm_role))
    for row in table.names():
        if state_key(CHARACTER, row.id) not in staged:
            table.delete(row.id)
    if LIBRARY in staged:
        _replace_library(table, staged)
    _reject_pending(draft)
    places = count()
    for character_id in numbers(staged, CHARACTER):
        name = state_key(CHARACTER, character_id)
        character = json.decode(staged[name] or "", type=Character)
        waiting = tuple(replace(hit, entry=draft.number, index=next(places)) for hit in character.waiting)
        table.put(name, encode(with_infamy_pool(replace(character, waiting=waiting))))
        if waiting and character.visibility != "offstage":
            draft.waiting_on.append(character_id)
    fight = staged[FIGHT]
    table.set_fight(replace(json.decode(fight, type=Fight), number=draft.number) if fight else None)
    draft.now = table.fight.now if table.fight else None
    draft.shows_tracker = table.fight is not None
    names = tuple(row.name for row in table.names() if not row.offstage)
    draft.say(TableImported(settings.rules, settings.language, names or ("—",)))
    if before_upgrade := staged.get(_BEFORE_UPGRADE):
        early_sheets.note(table, before_upgrade)
    if stored_people := staged.get(_PEOPLE):
        people.bring_back(draft, json.decode(stored_people, type=People))


@carry_out.register
def import_table(request: ImportTable, draft: Draft) -> None:
    """Over existing characters it is a pending entry, which Apply plays again.

    The file's table waits among that entry's states, which survive a restart and are dropped in time.
    """
    draft.require_gm()
    table = draft.table
    content = request.content
    draft.journal_as(ImportTable())
    if content is None:
        staged = table.states(draft.replayed.number).base if draft.replayed else {}
        if SETTINGS not in staged:
            raise Refusal("already-answered")
        draft.secret = False
        _replace_table(draft, staged)
        return
    before_upgrade = None
    if content.people is None:  # Earlier releases exported none.
        content, before_upgrade = early_sheets.upgraded_export(content, table.settings.house)
    staged = _staged(table, content)
    if before_upgrade:
        staged[_BEFORE_UPGRADE] = encode(before_upgrade)
    returning = []
    if content.people and (welcome := people.welcome(draft, content.people)):
        staged[_PEOPLE] = encode(welcome)
        returning = people.returning(draft, welcome)
    present = table.names()
    replaced = 0 if content.library is None else sum(table.records.library(table.id, content.rules).counts().values())
    if present or replaced:
        draft.base = staged
        draft.pending = True
        draft.secret = True
        draft.say(ImportAsked(content.rules, len(content.characters), len(present)))
        if returning:
            draft.say(GmsAsked(), *returning)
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
        if newcomer.side_unknown:
            newcomer = replace(newcomer, npc=request.owner is None)
        if request.npc is not None and request.npc != bool(newcomer.npc):
            newcomer = replace(newcomer, npc=request.npc, owner=None, visibility=None, react=None)
        return replace(newcomer, owner=request.owner or newcomer.owner)
    criticals = draft.rules.criticals
    sheet = newcomer.sheet
    user = draft.caller.user_id
    if criticals and criticals.row_rulings(sheet):
        sheet = criticals.with_row_rulings(sheet, ())
    ruled = sheet is not newcomer.sheet
    changed = ruled or newcomer.npc or newcomer.owner not in (None, user) or newcomer.visibility not in (None, "open")
    return replace(
        newcomer,
        sheet=sheet,
        npc=False,
        owner=user,
        visibility="open",
        steps=(*newcomer.steps, FileNote("made-yours")) if changed else newcomer.steps,
    )


def _told(draft: Draft, sheet: Any) -> list[Step]:
    rules = draft.rules
    told: list[Step] = [StatsSet(rules.stat_line(sheet)), rules.standing(sheet)]
    if sheet.effects:
        told.append(StillUnder(sheet.effects))
    if sheet.dead:
        told.append(Looks("dead"))
    told += [GearAdded("weapon", gear) for gear in sheet.weapons]
    return told + [
        GearAdded("armour", gear) for gear in sheet.armour if gear.key not in FORMATS[rules.key].own_armour_keys
    ]


def _welcome(draft: Draft, request: ImportSheets, given: Newcomer) -> None:
    name = check_newcomer(draft, given.name, request.npc, request.owner)
    newcomer = _for_the_caller(draft, request, given)
    work: Work[Any] = Work(newcomer.sheet, draft.scene())
    clock.unanchor(work)  # points in another fight's order
    draft.rules.leave_fight(work)
    made = create(draft, name, work.sheet, bool(newcomer.npc), newcomer.owner)
    character = replace(made, visibility=newcomer.visibility or made.visibility, react=newcomer.react or made.react)
    draft.table.save(character)
    asked = [TakenAsNpc()] if given.side_unknown and character.npc and request.npc is None else []
    draft.secret |= character.visibility != "open"
    told = _told(draft, work.sheet)
    if request.update:
        told.insert(0, NobodyToUpdate())
    draft.say(Created(character.owner, character.npc), *asked, *told, *newcomer.steps, about=character)


def _kind_of(step: Step) -> str:
    return step.why if isinstance(step, FileNote) else str(step.__struct_config__.tag)


def _not_updated(draft: Draft, request: ImportSheets, character: Character, newcomer: Newcomer) -> list[FileNote]:
    """Play changes these, so a file that was written before it must not put them back."""
    npc = newcomer.npc if request.npc is None else request.npc
    columns = {
        "npc": (npc, character.npc),
        "owner": (request.owner or newcomer.owner, character.owner),
        "visibility": (newcomer.visibility, character.visibility),
        "react": (newcomer.react, character.react),
        "dead": (newcomer.dead, character.sheet.dead),
    }
    differing = [key for key, (filed, held) in columns.items() if filed not in (None, held)]
    return noted("not-updated", [column_title(key, draft.table.settings.language) for key in differing])


def _update(draft: Draft, request: ImportSheets, character: Character, newcomer: Newcomer) -> bool:
    """Returns whether there was anything to change, or to offer to remove."""
    with draft.changing(draft.require_control(character).id) as work:
        passed_over = updating.update(draft.rules.key, work, with_past_losses(draft.table, character).sheet, newcomer)
        require_light_load(work.sheet)
        eventful = bool(work.steps)
        still_true = [step for step in newcomer.steps if _kind_of(step) not in _OF_A_NEW_SHEET]
        work.steps += [step for step in still_true if eventful or not isinstance(step, KeptNames)]
        work.steps += [*passed_over, *_not_updated(draft, request, character, newcomer)]
    may_be_an_enemy = newcomer.side_unknown and character.owner in draft.table.settings.gms
    if work.steps:
        draft.secret |= character.visibility != "open" or (may_be_an_enemy and draft.is_gm)
    return eventful


def _to_update(draft: Draft, newcomers: tuple[Newcomer, ...]) -> dict[str, int]:
    """Returns the id of the character that each name in the file means, where the table has one."""
    ids = {row.name: row.id for row in draft.known(draft.table.names())}
    index = NameIndex(ids)
    found: dict[str, int] = {}
    absent = index.absent(each.name for each in newcomers)
    for newcomer in newcomers:
        with located(row=newcomer.row):
            meant = index.meant(newcomer.name)
            if meant is None and newcomer.updates:
                raise Refusal("character-gone")
            index.refuse_if_mistyped(newcomer.name, absent)
            if meant and ids[meant] in found.values():
                raise Refusal("file-name-twice", name=meant)
        if meant:
            found[newcomer.name] = ids[meant]
    return found


@carry_out.register
def import_sheets(request: ImportSheets, draft: Draft) -> None:
    held = _to_update(draft, request.newcomers) if request.update else {}
    require_room(draft, len(request.newcomers) - len(held))
    draft.journal_as(replace(request, newcomers=(), notes=()))
    faults = Faults()
    if len(request.newcomers) > 1 or request.notes:
        draft.say(SheetsImported(len(request.newcomers)), *request.notes)
    up_to_date = 0
    for newcomer in request.newcomers:
        if (
            theirs := str(newcomer.sheet.__struct_config__.tag)
        ) != draft.rules.key:  # it changed while the file was read
            raise Refusal("file-other-rules", theirs=theirs, ours=draft.rules.key)
        with faults.gathering(row=newcomer.row):
            if newcomer.name not in held:
                _welcome(draft, request, newcomer)
            elif not _update(draft, request, draft.table.character(held[newcomer.name]), newcomer):
                up_to_date += 1
    for fault in faults.found:
        if fault.code == "name-taken" and not request.update:
            fault.facts["hint"] = Term("hint", "update")
        if fault.code in ("joining-closed", "option-gm-only"):  # the same for every row
            raise fault
    faults.refuse()
    if up_to_date == len(request.newcomers):
        raise updating.NothingNew(draft.sections)
    if up_to_date:
        draft.say(AlreadyUpToDate(up_to_date))


def _still_on_side(draft: Draft, number: int, question: Step, npc: bool) -> list[Character]:
    """Returns the characters whose side the entry asked about, and whom nobody has moved from it since."""
    draft.require_gm()
    entry = draft.table.entry(number)
    asked = [draft.table.find(each.character or 0) for each in entry.body.sections if question in each.steps]
    characters = [each for each in asked if each and each.npc == npc]
    if entry.mark or not characters:
        raise Refusal("already-answered")
    return characters


@carry_out.register
def make_players(request: MakePlayers, draft: Draft) -> None:
    for character in _still_on_side(draft, request.entry, TakenAsNpc(), npc=True):
        owner = character.owner or draft.caller.user_id
        opened = replace(character, npc=False, owner=owner, group=None, visibility="open", react="ask")
        draft.table.save(opened)
        draft.say(MadePlayers(), about=opened)


@carry_out.register
def make_npcs(request: MakeNpcs, draft: Draft) -> None:
    draft.secret = True
    for character in _still_on_side(draft, request.entry, SideUnknown(), npc=False):
        visibility = "hidden" if character.visibility == "open" else character.visibility
        draft.table.save(npc := replace(character, npc=True, owner=None, visibility=visibility, react="auto"))
        draft.say(OptionSet("npc", "true"), OptionSet("visibility", visibility), about=npc)
