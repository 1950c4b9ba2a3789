"""These handlers add to a table's library and remove from it. Only a GM does, and nobody else sees it done."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from bot.service.characters.checks import require_light_load
from bot.service.draft import Draft, carry_out
from bot.service.files import gear_cells
from bot.service.gear.catalogue import find_in_part, find_whole
from bot.service.journal.entry import encode
from bot.service.library import storing
from bot.service.library.entries import KINDS, Kind, Label, LibraryEntry, decode_label, written
from bot.service.library.index import StoredIndex
from bot.service.library.requests import (
    AddToLibrary,
    ClearLibrary,
    ImportLibrary,
    RemoveFromLibrary,
    SaveToLibrary,
    TakeHeldBack,
)
from bot.service.library.steps import (
    CatalogueAlike,
    CatalogueKept,
    EncounterListed,
    EncountersAffected,
    LibraryCleared,
    LibraryImported,
    LibraryKept,
    LibraryRemarked,
    LibraryRemoved,
    LibraryReplaced,
    LibrarySkipped,
)
from bot.service.library.templates import encounter_members, encounters_naming, stem_of
from bot.service.names import LISTED
from bot.service.own_effects import admitting, hits
from bot.service.own_effects.finding import OwnEffects
from bot.service.own_effects.steps import EffectUnderstood, WeaponsAffected
from rules import limits
from rules.errors import Refusal, Term
from rules.files.formats import FORMATS, GEAR_FORMATS
from rules.files.importing import noted
from rules.gear.lists import read_list
from rules.parsing.text import halves, label, spelling
from rules.sheet import GearKind
from rules.steps import GearAdded, StatsSet, Step
from rules.work import Work


def begin(draft: Draft) -> None:
    draft.require_gm()
    draft.secret = True


def _keep(draft: Draft, entry: LibraryEntry, *told: Step) -> None:
    """Store an entry. If it replaces one that has two names, it keeps both."""
    older = storing.namesakes(draft.table, entry)
    if len(older) > 1 and not entry.other_name:
        raise Refusal("name-ambiguous", name=entry.name, names=[each.name for each in older])
    if older and older[0].other_name and not entry.other_name:
        entry = replace(entry, name=older[0].name, other_name=older[0].other_name)
    storing.keep_all(draft.table, [(entry, encode(entry))])
    storing.require_within_limits(draft.table)
    replaced = [LibraryReplaced(tuple(each.title for each in older))] if older else []
    draft.say(LibraryKept(entry.kind, entry.title), *told, *replaced)


def _effects_now(draft: Draft) -> OwnEffects:
    """Checks go through all the library's effects, and the journal need not keep a copy of each."""
    return draft.own_effects._replace(library_index=StoredIndex(draft.table.library, []))


def _label(kind: Kind, title: str) -> Label:
    name, other_name = halves(title)
    return Label(kind=kind, name=label(name), other_name=other_name and label(other_name))


def _named(entry: Label, **figures: Any) -> LibraryEntry:
    return LibraryEntry(kind=entry.kind, name=entry.name, other_name=entry.other_name, **figures)


def _keep_npc(draft: Draft, names: Label, sheet: Any, notes: list[Step]) -> None:
    require_light_load(sheet)
    own_keys = FORMATS[draft.rules.key].own_armour_keys
    told = [StatsSet(draft.rules.stat_line(sheet)), *(GearAdded("weapon", gear) for gear in sheet.weapons)]
    told += [GearAdded("armour", gear) for gear in sheet.armour if gear.key not in own_keys]
    _keep(draft, _named(names, sheet=draft.rules.unhurt(sheet, draft.scene())), *told, *notes)


def _keep_effect(draft: Draft, typed: LibraryEntry) -> None:
    try:
        entry, declaration = admitting.admit(_effects_now(draft), typed)
    except Refusal as refusal:
        refusal.facts["example"] = "example-library-add-effect"
        raise
    _keep(draft, entry, EffectUnderstood(entry.name, declaration))


def _npc(draft: Draft, request: AddToLibrary) -> Work[Any]:
    work = draft.rules.new_sheet(request.line, draft.scene())
    lists: dict[GearKind, str | None] = {"weapon": request.weapons, "armour": request.armour}
    for kind, text in lists.items():
        language = draft.table.settings.language
        reader = gear_cells.reader(draft.rules, kind, language, draft.library_index)
        found = read_list(reader, text or "")
        found.refuse_faulty()
        if found.unknown:
            raise found.unknown[0]
        gear, repeated = gear_cells.without_repeats(found.items)
        if kind == "armour":
            GEAR_FORMATS[draft.rules.key].require_wearable(gear)
        for piece in gear:
            draft.rules.equip(work, kind, piece)
        work.steps += gear_cells.notes(found, reader, language)
        work.steps += noted("counted-once", [item.text for item in repeated if not item.counted])
    return work


@carry_out.register
def add(request: AddToLibrary, draft: Draft) -> None:
    begin(draft)
    names = _label(request.kind, request.name)
    if not request.line and request.kind != "effect":
        raise Refusal("library-line-needed")
    if request.kind == "npc":
        work = _npc(draft, request)
        _keep_npc(draft, names, work.sheet, [step for step in work.steps if not isinstance(step, GearAdded)])
    elif request.weapons or request.armour:
        raise Refusal("library-npc-option", name="weapons" if request.weapons else "armour")
    elif request.kind == "effect":
        _keep_effect(draft, _named(names, line=request.line))
    elif request.kind == "encounter":
        members = encounter_members(draft, request.line)
        limits.at_most("characters", sum(member.number for member in members), limits.CHARACTERS)
        _keep(draft, _named(names, line=written(members)), EncounterListed(written(members)))
    else:
        language = draft.table.settings.language
        gear = gear_cells.read_one(draft.rules, request.kind, request.line, language, draft.library_index, request.name)
        entry = _named(names, line=gear.line)
        _keep(draft, entry, GearAdded(request.kind, entry.gear("")), *hits.unknown_in(draft, gear.line))


@carry_out.register
def save(request: SaveToLibrary, draft: Draft) -> None:
    begin(draft)
    model = draft.one(request.character)
    title = request.name or (stem_of(model.name) if model.group else model.name)
    _keep_npc(draft, _label("npc", title), model.sheet, [])


def _first_few(titles: Sequence[str]) -> tuple[str, ...]:
    more = [f"… (+{len(titles) - LISTED})"] if len(titles) > LISTED else []
    return (*titles[:LISTED], *more)


def _warnings(draft: Draft, kind: str, removed: Iterable[str]) -> list[Step]:
    """Name the encounters that hold any of the removed NPCs, or the weapons that inflict a removed effect."""
    if kind == "effect":
        weapons = hits.weapons_inflicting(draft, removed)
        return [WeaponsAffected(_first_few(weapons))] if weapons else []
    titles = encounters_naming(draft, removed) if kind == "npc" else []
    return [EncountersAffected(_first_few(titles))] if titles else []


@carry_out.register
def remove(request: RemoveFromLibrary, draft: Draft) -> None:
    """As with a sheet, only the whole name will do."""
    begin(draft)
    kinds = (request.kind,) if request.kind else KINDS
    language = draft.table.settings.language
    found = [each for kind in kinds if (each := find_whole(None, (kind,), request.name, language, draft.library_index))]
    if len(found) > 1:
        raise Refusal("library-which-kind", name=request.name, kinds=[Term("kind", each.family) for each in found])
    if not found:
        if near := find_in_part(None, kinds, request.name, language, draft.library_index):
            raise Refusal("name-near", name=request.name, suggestion=near.name)
        raise Refusal("library-unknown", name=request.name)
    gone = decode_label(found[0].stored)
    if gone.kind == "effect":
        admitting.require_unneeded(_effects_now(draft), gone.name)
    storing.discard(draft.table, gone.kind, spelling(gone.name))
    draft.say(LibraryRemoved(gone.kind, gone.title), *_warnings(draft, gone.kind, gone.names))


@carry_out.register
def clear(request: ClearLibrary, draft: Draft) -> None:
    begin(draft)
    spellings = [spelt for kind, spelt in draft.table.library.listed() if kind == request.kind]
    warnings = _warnings(draft, request.kind, draft.table.library.names(request.kind).values())
    for spelt in spellings:
        storing.discard(draft.table, request.kind, spelt)
    draft.say(LibraryCleared(request.kind, len(spellings)), *warnings)


def _add_all(draft: Draft, stored_entries: Sequence[str]) -> list[Step]:
    entries = [(decode_label(stored), stored) for stored in stored_entries]
    replaced = [old.title for old in storing.keep_all(draft.table, entries)]
    storing.require_within_limits(draft.table)
    counts = Counter(names.kind for names, _ in entries)
    if "effect" in counts:
        admitting.require_sound(_effects_now(draft).declarations())
    told: list[Step] = [LibraryImported(kind, counts[kind]) for kind in KINDS if kind in counts]
    if replaced:
        told.append(LibraryReplaced(_first_few(replaced)))
    return told


@carry_out.register
def bring_in(request: ImportLibrary, draft: Draft) -> None:
    begin(draft)
    if request.rules != draft.rules.key:  # it changed while the file was read
        raise Refusal("file-other-rules", theirs=request.rules, ours=draft.rules.key)
    draft.journal_as(replace(request, entries=()))
    told = _add_all(draft, request.entries)
    if request.held_back:
        held_back = [decode_label(stored) for stored in request.held_back]
        told.append(CatalogueKept(len(held_back), _first_few([each.title for each in held_back])))
        if dropped := storing.discard_early_imports(draft.table, held_back):
            told.append(LibraryReplaced(_first_few([each.title for each in dropped])))
    if request.alike:
        told.append(CatalogueAlike(request.alike))
    if request.skipped:
        told.append(LibrarySkipped(request.skipped))
    if request.remarked:
        told.append(LibraryRemarked(request.remarked))
    draft.say(*told)


@carry_out.register
def take_held_back(request: TakeHeldBack, draft: Draft) -> None:
    begin(draft)
    entry = draft.table.entry(request.entry)
    imported = entry.body.request
    if entry.mark or not isinstance(imported, ImportLibrary) or not imported.held_back:
        raise Refusal("already-answered")
    if imported.rules != draft.rules.key:
        raise Refusal("file-other-rules", theirs=imported.rules, ours=draft.rules.key)
    told = _add_all(draft, imported.held_back)
    if not draft.states().after:
        raise Refusal("already-answered")
    draft.say(*told)
