"""Gear in a spreadsheet's cell or a command's option: the table's reader of it, and what to say of a list."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from bot import locales
from bot.locales import Language
from bot.service.gear.catalogue import TableGear
from bot.service.library.index import NO_LIBRARY, LibraryIndex
from rules.errors import Refusal, Term
from rules.files.faults import Faults
from rules.files.formats import GEAR_FORMATS
from rules.files.importing import FileNote, noted
from rules.gear import exact
from rules.gear.item import Item, ItemReader
from rules.gear.list_notes import assumptions
from rules.gear.lists import GearList, read_list
from rules.ruleset import RuleSet
from rules.sheet import Gear, GearKind


class TypedList(NamedTuple):
    gear: list[Gear]
    notes: list[FileNote]


def reader(
    rules: RuleSet[Any], kind: GearKind, language: Language, library_index: LibraryIndex, melee: bool = False
) -> ItemReader:
    return ItemReader(kind, GEAR_FORMATS[rules.key].notation, TableGear(rules, language, library_index), melee)


def write(rules: RuleSet[Any], kind: GearKind, carried: Iterable[Gear], language: Language) -> str:
    find = TableGear(rules, language, NO_LIBRARY)
    return "\n".join(exact.write(kind, gear, GEAR_FORMATS[rules.key].notation, find) for gear in carried)


def read_one(
    rules: RuleSet[Any], kind: GearKind, text: str, language: Language, library_index: LibraryIndex, name: str = ""
) -> Gear:
    read_by = reader(rules, kind, language, library_index)
    if kind == "armour":
        read_list(read_by, text).refuse_choice()
    return read_by.read_as_typed(text, name).gear


def without_repeats(items: Iterable[Item], held: Iterable[Gear] = ()) -> tuple[list[Gear], list[Item]]:
    """Returns the gear, and the items that only name a piece again. A sheet that was exported had all its lines."""
    seen = list(held)
    gear = []
    repeated = []
    for item in items:
        if item.gear in seen and (item.gear.name or item.gear.key) and not item.exact:
            repeated.append(item)
        else:
            seen.append(item.gear)
            gear.append(item.gear)
    return gear, repeated


def read_several(
    rules: RuleSet[Any], kind: GearKind, text: str, language: Language, library_index: LibraryIndex, name: str = ""
) -> TypedList:
    """Read a command's list, and refuse it whole, with all its faults, where a file's would skip or assume."""
    items = _typed_items(reader(rules, kind, language, library_index), text, name)
    gear, repeated = without_repeats(items)
    if kind == "armour":
        GEAR_FORMATS[rules.key].require_wearable(gear)
    return TypedList(gear, noted("counted-once", [item.text for item in items if item.counted or item in repeated]))


def _typed_items(read_by: ItemReader, text: str, name: str) -> list[Item]:
    found = read_list(read_by, text)
    found.refuse_choice()
    faults = Faults()
    faults.found += [*found.unknown, *(refusal for _, refusal in found.faulty)]
    if name or len(found.items) < 2:  # One item's line may look like a list, as its qualities stand between commas.
        try:
            return [read_by.read_as_typed(text, name)]
        except Refusal:
            if not found.items or len(found.items) + len(faults.found) == 1:
                raise
    if name and not faults.found:
        raise Refusal("name-for-several")
    for item in found.items:
        with faults.gathering():
            read_by.require_certain(item)
    faults.refuse()
    if found.left_out:
        raise Refusal("word-unknown", word=found.left_out[0])
    return found.items


def _worded(name: object, language: Language) -> str:
    return locales.text(language, "-".join(name)) if isinstance(name, Term) else str(name)


def notes(found: GearList, read_by: ItemReader, language: Language) -> list[FileNote]:
    """Returns what was assumed or skipped."""
    told = [
        *assumptions(found, read_by),
        *noted("not-in-catalogue", [str(e.facts["name"]) for e in found.unknown if e.code == "catalogue-unknown"]),
    ]
    for refusal in found.unknown:
        if meant := refusal.facts.get("names") or refusal.facts.get("suggestion"):
            options = " / ".join(_worded(each, language) for each in (meant if isinstance(meant, list) else [meant]))
            told.append(FileNote("perhaps-meant", (f"{refusal.facts['name']} → {options}",)))
    return told
