"""This module finds what an earlier release misread on a sheet, and mends the gear that came from its packs.

Only the table's library shows that a piece came from a pack, so the rules cannot do this by themselves.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from bot.service.files.content import TableContent
from bot.service.gear.catalogue import catalogue_spellings
from bot.service.journal.entry import encode
from bot.service.library.entries import LibraryEntry, decode_entry
from bot.service.table import Table
from bot.service.tables.upgrade import BeforeUpgrade
from rules.changes import GEAR_KINDS
from rules.effects.forms import split_form
from rules.errors import Refusal
from rules.files.formats import GEAR_FORMATS
from rules.parsing.text import spelling
from rules.registry import RULE_SETS
from rules.sheet import BaseSheet, Gear, GearKind, S
from rules.steps import Misreading, MisreadingLeft, MisreadingMended, StaysALabel


class _Copy(NamedTuple):
    kind: str
    spelt: str
    line: str


PackGear = dict[_Copy, str | None]
"""Each copy of a pack's entry has its right line, where that is known."""


def _right_line(rules: str, entry: LibraryEntry) -> str | None:
    """Return the catalogue's line, if the entry is a poorer copy of it."""
    if entry.kind not in GEAR_KINDS:
        return None
    kind = entry.kind
    for name in entry.names:
        if key := catalogue_spellings(RULE_SETS[rules], kind).get(spelling(name)):
            listed = RULE_SETS[rules].catalogue.gear(kind, key).line
            with suppress(Refusal):
                if GEAR_FORMATS[rules].is_poorer_copy(kind, entry.line, listed):
                    return listed
    return None


def pack_gear(rules: str, entries: Iterable[LibraryEntry]) -> PackGear:
    return {
        _Copy(entry.kind, spelling(name), entry.line): _right_line(rules, entry)
        for entry in entries
        for name in (entry.title, *entry.names)
    }


def _mended_gear(kind: GearKind, gear: Gear, packs: PackGear, found: list[Misreading]) -> Gear:
    copy = _Copy(kind, spelling(gear.name), gear.line)
    right = packs.get(copy, gear.line)
    if gear.key or right == gear.line:
        return gear
    text = f"{gear.name}: {gear.line}"
    found.append(MisreadingMended(text, right) if right else MisreadingLeft(text))
    return replace(gear, line=right or gear.line)


def _labels_with_rules(sheet: BaseSheet) -> tuple[str, ...]:
    """Return the labels that look like effects which the bot now carries out."""
    labels = (effect.kind for effect in sheet.effects if effect.own_words and not (effect.declared or effect.gives))
    return tuple(dict.fromkeys(label for label in labels if split_form(sheet.declarations, label)[0]))


def mended(sheet: S, packs: PackGear, found: list[Misreading]) -> S:
    if labels := _labels_with_rules(sheet):
        found.append(StaysALabel(labels))
    weapons = tuple(_mended_gear("weapon", gear, packs, found) for gear in sheet.weapons)
    armour = tuple(_mended_gear("armour", gear, packs, found) for gear in sheet.armour)
    return replace(sheet, weapons=weapons, armour=armour)


def mended_entry(entry: LibraryEntry, packs: PackGear) -> LibraryEntry:
    if entry.sheet:
        return replace(entry, sheet=mended(entry.sheet, packs, []))
    return replace(entry, line=packs.get(_Copy(entry.kind, spelling(entry.name), entry.line)) or entry.line)


def note(table: Table, before: str) -> None:
    """Keep this until a GM's command, whose reply tells of it."""
    table.records.note_upgrade(table.id, before)
    table.row = table.row._replace(before_upgrade=before)


def upgraded_export(content: TableContent, house: dict[str, str]) -> tuple[TableContent, BeforeUpgrade]:
    """Do for an earlier release's export what is done for its database. `house` holds if the file has none.

    An export does not say which entries were imported. A poorer copy of the catalogue's, or a name with two
    halves, is taken for a pack's.
    """
    entries = [decode_entry(stored) for stored in content.library or ()]
    from_packs = []
    for entry in entries:
        right = _right_line(content.rules, entry)
        if right != entry.line and (right or entry.other_name):
            from_packs.append(entry)
    packs = pack_gear(content.rules, from_packs)
    library = tuple(encode(mended_entry(entry, packs)) for entry in entries)
    findings: dict[str, list[Misreading]] = {each.name: [] for each in content.characters}
    characters = tuple(
        replace(each, sheet=mended(each.sheet, packs, findings[each.name])) for each in content.characters
    )
    before = BeforeUpgrade(
        house=house if content.house is None else content.house,
        gear=content.catalogue_gear,
        misread={name: found for name, found in findings.items() if found},
        early_imports=len(from_packs),
    )
    return replace(content, characters=characters, library=content.library and library), before
