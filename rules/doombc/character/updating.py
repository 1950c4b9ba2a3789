"""This module decides what a `doombc` sheet takes from a file's sheet of the same name."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from rules import limits
from rules.changes import Item
from rules.doombc.character import sheet_items
from rules.doombc.character.permanent import LossKept
from rules.doombc.character.sheet import CHARACTERISTICS, Sheet
from rules.doombc.character.steps import CharacteristicChanged
from rules.doombc.infamy.pool import FATES
from rules.doombc.infamy.steps import CorruptionGained, FateBurned
from rules.files.importing import HEALTH, FileNote
from rules.parsing.text import fold, split_list
from rules.steps import Step
from rules.work import Work

loss_marks: tuple[str, ...] = ('"permanent":true', '"corruption-gained"', '"fate-burned"')


def _uncounted(sheet: Sheet, filed: Sheet, name: str) -> int:
    """Return the part of a permanent change that the file's figure lacks. An export says which part it has."""
    in_play = sheet.permanent.get(name, 0)
    missing = in_play - filed.permanent.get(name, 0)
    return missing if missing * in_play > 0 else 0


def _after_losses(work: Work[Sheet], filed: Sheet, item: Item, present: int) -> Item:
    """A figure that is the sheet's own already has been written down after the loss, and is left alone."""
    change = _uncounted(work.sheet, filed, item.name)
    if not change or item.value == present:
        return item
    lowest = min(1, present) if item.kind == "characteristic" else 0  # a file must not kill
    value = min(limits.NUMBER, max(lowest, item.value + change))
    if value != present:
        work.note(LossKept(item, change))
    return replace(item, value=value)


def _with_own_remarks(sheet: Sheet, item: Item) -> Item:
    """`Hatred (Orks)` adds to `Hatred (Psykers)`."""
    remarks = {fold(each): each for each in split_list(item.remark)}
    own = {fold(each): each for each in split_list(sheet.remarks.get(item.name, ""))}
    if remarks.keys() <= own.keys():
        return replace(item, remark=sheet.remarks.get(item.name, ""))
    remark = ", ".join((own | remarks).values())
    limits.at_most("name", len(remark), limits.NAME)
    return replace(item, remark=remark)


def to_take(work: Work[Sheet], filed: Sheet, assumed: Collection[str]) -> list[Item]:
    sheet = work.sheet
    with_damage_kept = filed.max_wounds - (sheet.max_wounds - sheet.wounds)
    if HEALTH not in assumed and filed.wounds not in (sheet.wounds, with_damage_kept):
        work.note(FileNote("damage-kept", (f"{filed.wounds}/{filed.max_wounds}",)))
    taken = []
    for item in sheet_items.items(filed):
        if item.kind == "characteristic":
            if item.name not in assumed:
                present = next((value for name, value in sheet.maxima.items() if name == item.name), 0)
                taken.append(_after_losses(work, filed, item, present))
        elif item.kind in ("wounds", "magnitude"):
            if "wounds" not in assumed:
                taken.append(item)
        elif item.kind == "trait" and not item.own_words:
            trait = _after_losses(work, filed, item, sheet.traits.get(item.name, 0))
            if trait.value:
                taken.append(_with_own_remarks(sheet, trait))
        elif item.gear is None:
            taken.append(item)
    return taken


def implied(sheet: Sheet, filed: Sheet) -> list[Item]:
    """A first list of skills would leave Dodge, Parry and Medicae untrained, so the sheet then names them."""
    if "skills" in sheet.lists or "skills" not in filed.lists:
        return []
    return sheet_items.unlisted_skills(sheet)


def _loss_in(step: Step) -> tuple[str, int, int] | None:
    """Return the name of the figure that a step changed for good, and what it was before and after."""
    if isinstance(step, CharacteristicChanged) and step.permanent:
        return step.characteristic, step.maximum + step.before - step.after, step.maximum
    if isinstance(step, CorruptionGained):
        return "Cor", step.before, step.after
    if isinstance(step, FateBurned):
        return FATES, step.left + 1, step.left
    return None


def with_losses(sheet: Sheet, steps: Sequence[Step]) -> Sheet:
    """Losses are traced back from the sheet's figures, so one that was taken back or written over is left out."""
    present = {str(name): sheet.maximum(name) for name in CHARACTERISTICS} | {FATES: sheet.traits.get(FATES, 0)}
    earliest = dict(present)
    for name, before, after in filter(None, map(_loss_in, reversed(steps))):
        if earliest[name] == after:
            earliest[name] = before
    found = {name: present[name] - earliest[name] for name in present}
    unrecorded = {name: change for name, change in found.items() if abs(change) > abs(sheet.permanent.get(name, 0))}
    return replace(sheet, permanent=sheet.permanent | unrecorded) if unrecorded else sheet
