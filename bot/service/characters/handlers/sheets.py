"""These handlers make, edit and delete sheets."""

from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from bot.service import parts
from bot.service.characters.checks import free_name, require_light_load, require_may_join
from bot.service.characters.requests import DeleteSheet, EditSheet, NewSheet, Verdict
from bot.service.characters.steps import Created, Deleted, NothingChanged, OptionSet, OwnerLost, OwnerSet, Renamed
from bot.service.draft import Draft, carry_out
from bot.service.fights.turn_order import withdraw
from bot.service.files import gear_cells
from bot.service.gear.carried import namesake
from bot.service.gear.equipping import equip
from bot.service.model import Character, Identity
from bot.service.options import takes
from bot.service.table import CHARACTER, Table, read_character, state_key
from db.records import NameRow
from rules.changes import make, typed_in_form
from rules.errors import Refusal
from rules.files.faults import Faults
from rules.parsing.form_faults import in_field, with_every_fault
from rules.registry import EDITORS
from rules.sheet import GearKind
from rules.status import set_status
from rules.steps import StatsSet, Step
from rules.work import Work


def create(draft: Draft, name: str, sheet: Any, npc: bool, owner: int | None) -> Character:
    """Store a new character. An NPC belongs to the GMs, hides its figures and reacts by itself."""
    require_light_load(sheet)
    character = Character(
        id=draft.table.next_character_id(),
        name=name,
        owner=owner or (None if npc else draft.caller.user_id),
        npc=npc,
        visibility="hidden" if npc else "open",
        react="auto" if npc else "ask",
        sheet=sheet,
    )
    draft.table.save(character)
    return draft.table.character(character.id)


def _listed(draft: Draft, kind: GearKind, text: str | None) -> gear_cells.TypedList:
    if not (text and text.strip()):
        return gear_cells.TypedList([], [])
    return gear_cells.read_several(draft.rules, kind, text, draft.table.settings.language, draft.library_index)


def _read_newcomer(request: NewSheet, draft: Draft) -> tuple[str, Work[Any]]:
    """Return the name and the equipped sheet, or refuse with the faults of every field."""
    faults = Faults()
    from_form = request.weapons is not None
    gear: dict[GearKind, gear_cells.TypedList] = {}
    with in_field(faults, "form-name" if from_form else ""):
        name = free_name(draft, request.name)
    with in_field(faults, "form-stats-short" if from_form else ""):
        work = with_every_fault(lambda stats: draft.rules.new_sheet(stats, draft.scene()), request.stats)
    with in_field(faults, "form-new-weapons"):
        gear["weapon"] = _listed(draft, "weapon", request.weapons)
    with in_field(faults, "form-new-armour"):
        gear["armour"] = _listed(draft, "armour", request.armour)
    faults.refuse()
    for kind, listed in gear.items():
        for each in listed.gear:
            with faults.gathering():
                equip(draft.rules, work, kind, each, namesake(kind, work.sheet.carried(kind), each))
        work.steps += listed.notes
    faults.refuse()
    return name, work


@carry_out.register
def new_sheet(request: NewSheet, draft: Draft) -> None:
    require_may_join(draft, request.npc, request.owner)
    name, work = _read_newcomer(request, draft)
    character = create(draft, name, work.sheet, bool(request.npc), request.owner)
    stats = StatsSet(draft.rules.stat_line(work.sheet))
    created = Created(character.owner, character.npc)
    draft.say(created, stats, draft.rules.standing(character.sheet), *work.steps, about=character)


def _edit_identity(request: EditSheet, draft: Draft, old: Character) -> tuple[Character, list[Step]]:
    new = old
    if request.name is not None:
        new = replace(new, name=free_name(draft, request.name, old.id))
    if request.npc is not None and request.npc != old.npc:
        owner = None if request.npc else old.owner or draft.caller.user_id
        new = replace(new, npc=request.npc, owner=owner, group=None)
        if new.npc and draft.rules.infamy:
            new = replace(new, sheet=draft.rules.infamy.without_pool(new.sheet))
        new = replace(new, visibility="hidden" if new.npc else "open", react="auto" if new.npc else "ask")
    if request.react and parts.is_horde(draft.rules, old.sheet):
        raise Refusal("not-for-horde", name="react")
    visibility = request.visibility or new.visibility
    react = request.react or new.react
    new = replace(new, owner=request.owner or new.owner, visibility=visibility, react=react)
    if visibility == "offstage" and draft.table.fight and draft.table.fight.key_of(old.id):
        raise Refusal("offstage-in-fight", name=old.name)
    told: list[Step] = [Renamed(old.name)] if new.name != old.name else []
    if old.owner and not new.owner:
        told.append(OwnerLost(old.owner))
    if new.owner and (request.owner or new.owner != old.owner):
        told.append(OwnerSet(new.owner))
    for option in ("npc", "visibility", "react"):
        changed = getattr(request, option) is not None or getattr(new, option) != getattr(old, option)
        if changed and takes(draft.rules, request.command, option, request.common):
            told.append(OptionSet(option, str(getattr(new, option)).lower()))
    return new, told


def _edited(draft: Draft, sheet: Any, request: EditSheet) -> tuple[Any, list[Step]]:
    """Return the sheet after the request's stats or changes, and the steps that tell of it."""
    editor = EDITORS[draft.rules.key]
    reading = Work(sheet, draft.scene())
    changes = request.changes or ()
    if request.stats is not None:
        changes = tuple(editor.read_changes(reading, request.stats, whole=False))
    work = Work(sheet, draft.scene())
    make(editor, work, changes)
    require_light_load(work.sheet)
    return work.sheet, [*work.steps, *reading.steps]


def _as_shown(table: Table, now: Character, last_entry: int | None) -> Character:
    """Return the character as it was when the form was opened, at which time `last_entry` was the journal's last."""
    key = state_key(CHARACTER, now.id)
    for number in range(last_entry + 1, table.row.last_entry + 1) if last_entry else ():
        try:
            stored = table.states(number).before.get(key)
        except Refusal:
            raise Refusal("form-too-old") from None
        if stored:
            return read_character(stored)
    return now


def _form_as_changes(draft: Draft, character: Character, form: EditSheet) -> tuple[EditSheet, list[Step]]:
    """Return the request with only what the user changed in the form, and the remarks on what they typed."""
    shown = _as_shown(draft.table, character, form.form_opened)
    name = None if form.name == shown.name else form.name
    read = partial(typed_in_form, EDITORS[draft.rules.key], shown.sheet, scene=draft.scene())
    faults = Faults()
    if name is not None:
        with in_field(faults, "form-name"):
            free_name(draft, name, character.id)
    with in_field(faults, "form-stats-short"):
        changes, remarks = with_every_fault(read, form.stats or "")
    faults.refuse()
    return replace(form, name=name, changes=tuple(changes), stats=None, whole=False, form_opened=None), remarks


@carry_out.register
def edit_sheet(request: EditSheet, draft: Draft) -> None:
    who = request.character
    old = draft.require_control(draft.table.character(who) if isinstance(who, int) else draft.one(who))
    draft.require_gm_for(owner=request.owner, npc=request.npc, visibility=request.visibility, status=request.status)
    remarks: list[Step] = []
    if request.whole:
        request, remarks = _form_as_changes(draft, old, request)
        draft.journal_as(request)
    character, told = _edit_identity(request, draft, old)
    draft.table.save(character)
    draft.secret = character.visibility == "offstage"
    with draft.changing(character.id) as work:
        work.steps += told
        if request.stats is not None or request.changes is not None:
            work.sheet, said = _edited(draft, work.sheet, request)
            work.steps += [*said, *remarks] if said or remarks or told else [NothingChanged()]
            work.note(StatsSet(draft.rules.stat_line(work.sheet)))
        if request.status:
            set_status(draft.rules, work, request.status)
        if not work.steps:
            work.note(draft.rules.standing(work.sheet))


@carry_out.register
def give_verdict(request: Verdict, draft: Draft) -> None:
    draft.require_gm()
    character = draft.table.character(request.character)
    if not parts.awaits_verdict(draft.rules, character.sheet):
        raise Refusal("already-answered")
    draft.secret = draft.table.entry(request.entry).secret
    draft.outdates.append(request.entry)
    with draft.changing(character.id) as work:
        set_status(draft.rules, work, request.status)


def _unlink(draft: Draft, character_id: int) -> None:
    with suppress(Refusal):  # a sheet that cannot be read has no links to follow
        if any(effect.partner is not None for effect in draft.table.character(character_id).sheet.effects):
            with draft.changing(character_id) as work:
                draft.rules.effects.unlink(work)


def remove(draft: Draft, rows: list[NameRow]) -> None:
    """Delete these characters by their names alone, so that a sheet that cannot be read can still be deleted."""
    for row in rows:
        about = Identity(id=row.id, name=row.name, visibility="offstage" if row.offstage else "open")
        _unlink(draft, row.id)
        draft.say(Deleted(), about=about)
        draft.table.delete(row.id)
    withdraw(draft, [row.id for row in rows])


@carry_out.register
def delete_sheet(request: DeleteSheet, draft: Draft) -> None:
    row = draft.lookup(request.character, exact=True)
    if not draft.is_gm and row.owner_id != draft.caller.user_id:
        raise Refusal("not-yours", name=row.name)
    draft.secret = bool(row.offstage)
    remove(draft, [row])
