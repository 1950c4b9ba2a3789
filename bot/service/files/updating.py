"""This module updates a sheet from a file. It changes and adds what the file gives, and takes nothing away."""

from typing import Any

from msgspec.structs import replace

from bot.service.access import Access
from bot.service.characters.steps import BeyondTheFile, NothingChanged
from bot.service.files.columns import NO_DICE
from bot.service.files.content import Newcomer
from bot.service.files.known_sheets import KnownSheets
from bot.service.gear.carried import namesake
from bot.service.journal.entry import Section
from rules.changes import Change, Item, differences, make
from rules.errors import Refusal
from rules.files.formats import FORMATS
from rules.files.importing import FileNote
from rules.gear import spare
from rules.registry import EDITORS
from rules.sheet import Gear, GearKind
from rules.steps import Assumed
from rules.work import Work


class NothingNew(Refusal):
    """Ends an update that has nothing to change or to offer, so that nothing is written. It is no fault."""

    def __init__(self, sections: list[Section]) -> None:
        super().__init__("already-answered")
        self.sections = sections


def sheets_to_update(access: Access) -> KnownSheets:
    """Another's character gets a blank sheet, so that its row is refused for whose it is, and not for what it lacks."""
    blank = access.rules.new_sheet(FORMATS[access.rules.key].least_stats, NO_DICE).sheet
    characters = {each.id: each for each in access.table.everyone()}
    known = [characters[row.id] for row in access.known(access.table.names()) if row.id in characters]
    return KnownSheets({each.name: each.sheet if access.controls(each) else blank for each in known})


def _with_figures_of(own: Gear, filed: Gear) -> Gear:
    """The training, the round and a jam stay, unless the file gives others."""
    name = filed.name if filed.name and filed.key and filed.key == own.key else own.name
    return replace(
        own,
        line=filed.line,
        name=name,
        training=filed.training or own.training,
        round=filed.round or own.round,
        jammed=filed.jammed or own.jammed,
    )


def _place_among(kind: GearKind, carried: list[Gear], filed: Gear, same_figures: bool) -> int | None:
    for place, own in enumerate(carried):
        nameless = not (own.name or own.key or filed.name or filed.key)
        same_name = bool(own.key and own.key == filed.key) or namesake(kind, [own], filed) is not None
        if (own.line == filed.line and (same_name or nameless)) if same_figures else same_name:
            return place
    return None


def _gear_changes(kind: GearKind, carried: tuple[Gear, ...], filed: tuple[Gear, ...]) -> list[Change]:
    """Pairs each of the file's pieces with one of the sheet's: first those with the same figures, then by name."""
    unpaired = list(carried)
    pairs: dict[int, Gear] = {}
    for same_figures in (True, False):
        for number, gear in enumerate(filed):
            place = None if number in pairs else _place_among(kind, unpaired, gear, same_figures)
            if place is not None:
                pairs[number] = unpaired.pop(place)
    return [
        Change(Item(kind, gear=pairs[number]), Item(kind, gear=_with_figures_of(pairs[number], gear)))
        if number in pairs
        else Change(after=Item(kind, gear=gear))
        for number, gear in enumerate(filed)
    ]


def _with_spares_put_on(work: Work[Any], changes: list[Change]) -> list[Change]:
    """Armour that seems new may be a piece that the sheet has and does not wear."""
    new = tuple(change.after.gear for change in changes if not change.before and change.after and change.after.gear)
    result = [change for change in changes if change.before]
    for change in _gear_changes("armour", work.sheet.spare_armour, new):
        if change.before and change.before.gear:
            spare.take_out(work, change.before.gear)
            work.note(spare.ArmourPutOn(change.before.gear))
        result.append(Change(after=change.after))
    return result


def _item_changes(held: list[Item], filed: list[Item]) -> list[Change]:
    """A name keeps its spelling, its list, and the table's own bonuses where the file gives it none."""
    by_identity = {item.identity: item for item in held}
    changes = []
    for item in filed:
        own = by_identity.get(item.identity)
        taken = replace(own, value=item.value, remark=item.remark, gives=item.gives or own.gives) if own else item
        changes.append(Change(own, taken))
    return changes


def update(rules: str, work: Work[Any], sheet: Any, newcomer: Newcomer) -> list[FileNote]:
    """Its steps name each change, and what the sheet has beyond the file. It returns the notes on what was not taken.

    `sheet` is the work's with all its permanent losses on record. It is stored only if something changes.
    """
    editor = EDITORS[rules]
    assumed = [stat for step in newcomer.steps if isinstance(step, Assumed) for stat in step.stats]
    reading = Work(sheet, work.scene)
    given = _item_changes(editor.items(sheet), editor.to_take(reading, newcomer.sheet, assumed))
    given += _gear_changes("weapon", sheet.weapons, newcomer.sheet.weapons)
    given += _with_spares_put_on(reading, _gear_changes("armour", sheet.armour, newcomer.sheet.armour))
    implied = [Change(after=item) for item in editor.implied(sheet, newcomer.sheet)]
    changes = [change for change in (*implied, *given) if change.before != change.after]
    if changes:
        work.sheet = reading.sheet
        make(editor, work, changes)
        work.steps += [step for step in reading.steps if not isinstance(step, FileNote)]
    in_file = [change.after for change in given if change.after]
    lacking = [change.before for change in differences(editor.items(work.sheet), in_file) if not change.after]
    if beyond := tuple(item for item in lacking if item and editor.is_removable(item)):
        if not changes:
            work.note(NothingChanged())
        work.note(BeyondTheFile(beyond))
    return [step for step in reading.steps if isinstance(step, FileNote)]
