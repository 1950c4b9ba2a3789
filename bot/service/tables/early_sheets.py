"""This module looks once through the sheets of an earlier release, and mends the gear that came from its packs.

Only the table's library shows that a piece came from a pack, so this cannot be done as a sheet is read.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from msgspec import DecodeError, json
from msgspec.structs import replace

from bot.service.files.content import TableContent
from bot.service.gear.catalogue import catalogue_spellings
from bot.service.journal.entry import encode
from bot.service.library.entries import LibraryEntry, decode_entry
from bot.service.model import Character
from bot.service.table import Table
from bot.service.tables.upgrade import BeforeUpgrade
from rules.changes import GEAR_KINDS
from rules.effects.forms import split_form
from rules.errors import Refusal
from rules.files.formats import GEAR_FORMATS
from rules.parsing.text import spelling
from rules.registry import RULE_SETS
from rules.sheet import BaseSheet, Gear, GearKind
from rules.steps import Misreading, MisreadingLeft, MisreadingMended, StaysALabel


class _Copy(NamedTuple):
    kind: str
    spelt: str
    line: str


_PackGear = dict[_Copy, str | None]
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


def _pack_gear(rules: str, entries: Iterable[LibraryEntry]) -> _PackGear:
    return {
        _Copy(entry.kind, spelling(name), entry.line): _right_line(rules, entry)
        for entry in entries
        for name in (entry.title, *entry.names)
    }


def _mended_gear(kind: GearKind, gear: Gear, packs: _PackGear, found: list[Misreading]) -> Gear:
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


def _mended(character: Character, packs: _PackGear, found: list[Misreading]) -> Character:
    sheet = character.sheet
    if labels := _labels_with_rules(sheet):
        found.append(StaysALabel(labels))
    weapons = tuple(_mended_gear("weapon", gear, packs, found) for gear in sheet.weapons)
    armour = tuple(_mended_gear("armour", gear, packs, found) for gear in sheet.armour)
    return replace(character, sheet=replace(sheet, weapons=weapons, armour=armour))


def note(table: Table, before: str) -> None:
    """Keep this until a GM's command, whose reply tells of it."""
    table.records.note_upgrade(table.id, before)
    table.row = table.row._replace(before_upgrade=before)


def record_misread_gear(table: Table) -> None:
    """Do this before an upgraded table's first change, which may overwrite what the earlier release stored."""
    if table.row.before_upgrade is None:
        return
    before = json.decode(table.row.before_upgrade, type=BeforeUpgrade)
    if before.misread is not None:
        return
    entries = []
    for key in table.library.early_imports():
        with suppress(Refusal):
            entries.append(decode_entry(table.library.get(*key) or ""))
    packs = _pack_gear(table.settings.rules, entries)
    misread = {}
    for character_id, stored in table.records.characters(table.id).items():
        with suppress(DecodeError):
            character = json.decode(stored, type=Character)
            found = table.rules.misreadings(character.sheet)
            if (mended := _mended(character, packs, found)) != character:
                table.records.update_sheet(table.id, character_id, encode(mended))
            if found:
                misread[character.name] = found
    note(table, encode(replace(before, misread=misread)))


def upgraded_export(content: TableContent, house: dict[str, str]) -> tuple[TableContent, BeforeUpgrade]:
    """Do for an earlier release's export what is done for its database. `house` holds if the file has none.

    An export does not say which entries were imported. A poorer copy of the catalogue's, or a name with two
    halves, is taken for a pack's.
    """
    library = []
    from_packs = []
    for stored in content.library or ():
        entry = decode_entry(stored)
        right = _right_line(content.rules, entry)
        library.append(encode(replace(entry, line=right)) if right else stored)
        if right != entry.line and (right or entry.other_name):
            from_packs.append(entry)
    packs = _pack_gear(content.rules, from_packs)
    findings: dict[str, list[Misreading]] = {each.name: [] for each in content.characters}
    characters = tuple(_mended(each, packs, findings[each.name]) for each in content.characters)
    carried = [gear for each in characters for gear in (*each.sheet.weapons, *each.sheet.armour)]
    before = BeforeUpgrade(
        house=house if content.house is None else content.house,
        gear=tuple(dict.fromkeys(Gear(gear.line, gear.key) for gear in carried if gear.key)),
        misread={name: found for name, found in findings.items() if found},
        early_imports=len(from_packs),
    )
    return replace(content, characters=characters, library=content.library and tuple(library)), before
