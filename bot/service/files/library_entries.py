"""This module reads one entry of a library from our own export, a Foundry file or a spreadsheet's row."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Any, NamedTuple, cast

from msgspec.structs import replace

from bot.locales import Language
from bot.service.files import gear_cells, rows
from bot.service.files.actors import fitting_name, read_actor
from bot.service.files.columns import NO_DICE, WORDS, header_words, sheet_key
from bot.service.files.gear_figures import figure_key, groups, with_gear_figures
from bot.service.files.layout import KeyOf, Layout, Record, find_layout, header_at, records
from bot.service.files.opening import Grid, read_json
from bot.service.gear.catalogue import TableGear, find_in_part, find_whole
from bot.service.journal.entry import encode
from bot.service.library.entries import Kind, LibraryEntry, Member, read_members, written
from bot.service.library.index import LibraryIndex
from bot.service.own_effects import admitting
from rules.effects.notation import fields
from rules.errors import Refusal
from rules.files.faults import Faults, located
from rules.files.formats import FORMATS, GEAR_FORMATS
from rules.files.importing import FileNote, Json, converted, is_nothing, noted, require, unread
from rules.gear.lists import GearList
from rules.gear.notation import Completed
from rules.parsing.text import halves, label, spelling, tidy
from rules.registry import RulesKey
from rules.ruleset import RuleSet
from rules.sheet import GearKind
from rules.steps import GearAdded, Step

Read = tuple[LibraryEntry, Sequence[Step]]
_OF_A_LIST = ("weapons", "armour", "npc", "encounter", "effect")
_CLAUSES = WORDS["clauses"]
_IN_EVERY_LIST = ("name", *_OF_A_LIST)


def _entry(kind: Kind, title: str, **figures: Any) -> Read:
    """A name too long for us, or with a comma, is made to fit."""
    given = halves(title)
    name = fitting_name(given[0])
    other_name = given[1] and fitting_name(given[1])
    notes = noted("renamed", [title] if (name, other_name) != given else [])
    return LibraryEntry(kind=kind, name=name, other_name=other_name, **figures), notes


def npc_entry(rules: RuleSet[Any], title: str, sheet: Any, steps: Sequence[Step]) -> Read:
    entry, notes = _entry("npc", title, sheet=rules.unhurt(sheet, NO_DICE))
    told = [step for step in steps if not isinstance(step, GearAdded) and getattr(step, "why", "") != "renamed"]
    return entry, [*notes, *told]


def from_export(rules: RuleSet[Any], text: bytes) -> Read:
    raw = converted(read_json(text.decode()), Json, "library")
    with located(character=tidy(str(raw.get("name", "")))):
        entry = converted(raw, LibraryEntry)
        notes = noted("fields", [field for field in unread(raw, entry) if field != "rules"])
        entry = replace(entry, name=label(entry.name), other_name=entry.other_name and label(entry.other_name))
        require(spelling(entry.name) != spelling(entry.other_name), "other_name", entry.other_name)
        if entry.kind == "npc":
            require(entry.sheet and entry.sheet.__struct_config__.tag == rules.key, "sheet", "…")
            sheet = rules.unhurt(FORMATS[rules.key].sound(entry.sheet, NO_DICE), NO_DICE)
            return replace(entry, sheet=sheet, line=""), notes
        if entry.kind == "effect":  # it is read together with the others, which it may name
            return replace(entry, sheet=None), notes
        if entry.kind == "encounter":
            return replace(entry, line=written(read_members(entry.line)), sheet=None), notes
        return replace(entry, line=rules.read_gear(entry.kind, entry.line).line, sheet=None), notes


def read_all(rules: RuleSet[Any], texts: Sequence[bytes], house: Mapping[str, str]) -> tuple[str, ...]:
    """Return the library of a table's export, as it is stored. Like the table, it comes whole or not at all."""
    entries: dict[tuple[str, str], LibraryEntry] = {}
    faults = Faults()
    for text in texts:
        with faults.gathering(part="library"):
            entry, _ = from_export(rules, text)
            if (key := (entry.kind, spelling(entry.name))) in entries:
                raise Refusal("file-name-twice", name=entry.name)
            entries[key] = entry
    faults.refuse()
    effects = admitting.of_a_table(rules.key, house, [each for each in entries.values() if each.kind == "effect"])
    return tuple(map(encode, [*(each for each in entries.values() if each.kind != "effect"), *effects]))


def from_foundry(rules: RuleSet[Any], document: Any) -> Read:
    if not isinstance(document, dict) or not isinstance(system := document.get("system"), dict):
        raise Refusal("library-json-unknown")
    title = tidy(converted(document.get("name", ""), str, "name"))
    if "items" in document or "characteristics" in system:
        actor = read_actor(cast(RulesKey, rules.key), document)
        return npc_entry(rules, title, actor.sheet, actor.steps)
    with located(character=title):
        kind, line, told = GEAR_FORMATS[rules.key].from_item(document)
        entry, notes = _entry(kind, title, line=line)
    return entry, [*notes, *told]


class Row(NamedTuple):
    record: Record
    kind: Kind | None
    """This is None where only the row's line can tell its kind."""
    is_sheet: bool
    """It has the columns of `/sheet import`."""


def _gear_key(rules: RuleSet[Any], header: str) -> str | None:
    words = header_words(header)
    shared = WORDS["columns"].get(header_words(header))
    own = figure_key(GEAR_FORMATS[rules.key], header)
    key = WORDS["library"].get(words) or own or ("line" if shared == "stats" else None)
    return key or (shared if shared in _IN_EVERY_LIST else None) or _CLAUSES.get(words)


def _as_list(rules: RuleSet[Any], layout: Layout | None) -> Layout | None:
    """Beside a column of names, one headed `Armour` holds the figures."""
    if layout is None:
        return None
    header = layout.header
    has_figures = GEAR_FORMATS[rules.key].gear_kind(layout.header.keys)
    extra = [key for key in header.keys if key in _OF_A_LIST]
    extra = [key for key in extra if key != "effect"] or extra  # beside gear, that column is only a remark
    if len(extra) == 1 and not (has_figures or "line" in header.keys):
        header = header._replace(keys=["line" if key in extra else key for key in header.keys], of=extra[0] or "")
    of_gear = has_figures or header.of not in ("", "effect")
    unused = (*_OF_A_LIST, *(_CLAUSES.keys if of_gear else ()))
    header = header._replace(keys=[None if key in unused else key for key in header.keys])
    has_lines = any(key in header.keys for key in ("line", *_CLAUSES.keys))
    return layout._replace(header=header) if has_figures or has_lines else None


def _better(rules: RuleSet[Any], as_list: Layout | None, as_sheets: Layout | None) -> tuple[Layout, bool] | None:
    """Return the reading that starts sooner or knows more of the headers, and whether that is the one as sheets."""
    as_list = _as_list(rules, as_list)
    if as_list and as_sheets and not as_sheets.turned and as_list.header.at + 1 < as_sheets.header.at:
        return as_list, False
    if as_list and as_sheets and as_list.header.of == "effect" and as_sheets.header.known == as_list.header.known:
        return as_sheets, True  # a party's sheet may have a column of effects
    if as_sheets and (as_list is None or as_sheets.header.known > as_list.header.known or groups(rules, as_sheets)):
        return as_sheets, True
    return (as_list, False) if as_list else None


def _layouts(rules: RuleSet[Any], grid: Grid) -> list[tuple[Layout, bool]]:
    """A tab may have several lists, one under another."""
    as_list: KeyOf = cache(partial(_gear_key, rules))
    as_sheets: KeyOf = cache(partial(sheet_key, rules))
    first = _better(rules, find_layout(grid, as_list, _OF_A_LIST), find_layout(grid, as_sheets, ("npc",)))
    if first is None or first[0].turned:
        return [first] if first else []
    found = [first]
    for at, row in enumerate(grid.rows):
        below_last = at >= found[-1][0].header.at + found[-1][0].header.height
        if below_last and sum(map(bool, row)) > 1 and not re.search("[0-9+?]", "".join(row)):
            headers = header_at(grid.rows, at, as_list, _OF_A_LIST), header_at(grid.rows, at, as_sheets, ("npc",))
            if later := _better(rules, *(Layout(grid, each) if each else None for each in headers)):
                found.append(later)
    return found


def _kind(rules: RuleSet[Any], layout: Layout, record: Record) -> Kind | None:
    """Return the kind of a row, and take out any cell that states it."""
    cells = record.cells
    for key in ("kind", "type"):
        if kind := WORDS["kinds"].get(cells.get(key, "")):
            del cells[key]
            return cast(Kind, kind)
    if "kind" in cells and "type" not in cells:  # it may be the class or the damage type
        cells["type"] = cells.pop("kind")
    return cast(Kind | None, GEAR_FORMATS[rules.key].gear_kind(cells) or WORDS["kinds"].get(layout.header.of))


def _without_nothing(record: Record) -> Record:
    """In a list of gear, `none` says what an empty cell says."""
    cells = {key: cell for key, cell in record.cells.items() if key == "name" or not is_nothing(cell)}
    return record._replace(cells=cells)


def rows_of(rules: RuleSet[Any], grid: Grid) -> tuple[list[Row], list[FileNote]] | None:
    """Return the rows of a grid with their notes, or None if it has no headers."""
    layouts = _layouts(rules, grid)
    found = list[Row]()
    notes = list[FileNote]()
    ends = [*(layout.header.at for layout, _ in layouts[1:]), None]
    for (layout, is_sheet), end in zip(layouts, ends, strict=False):
        listed, told = records(with_gear_figures(rules, layout, end) if is_sheet else layout, end)
        listed = listed if is_sheet else list(map(_without_nothing, listed))
        found += [Row(each, "npc" if is_sheet else _kind(rules, layout, each), is_sheet) for each in listed]
        notes += told
    if not layouts and grid.in_code_page:
        raise Refusal("file-encoding")
    return (found, notes) if layouts else None


def known_headers(rules: RuleSet[Any], grid: Grid) -> int:
    return sum(layout.header.known for layout, _ in _layouts(rules, grid)[:1])


def _encounter(rules: RuleSet[Any], title: str, text: str, language: Language, library_index: LibraryIndex) -> Read:
    members = []
    begun = []
    for name, number in read_members(text):
        asked = rules, ("npc",), name, language, library_index
        whole = find_whole(*asked)
        if (found := whole or find_in_part(*asked)) is None:
            raise Refusal("library-member-unknown", name=name)
        if whole is None:
            begun.append(f"{name} → {found.name}")
        members.append(Member(found.name, number))
    entry, notes = _entry("encounter", title, line=written(members))
    return entry, [*notes, *noted("name-begun", begun)]


def _from_line(
    rules: RuleSet[Any], kind: Kind, cells: dict[str, str], language: Language, library_index: LibraryIndex
) -> Read:
    title = cells["name"]
    line = cells["line"]
    if kind == "npc":
        record = Record({"name": "-", "stats": line}, 0, {}, "")
        newcomer = rows.read_record(rules, record, language, library_index)
        return npc_entry(rules, title, newcomer.sheet, newcomer.steps)
    if kind == "encounter":
        return _encounter(rules, title, line, language, library_index)
    unused = [cell for key, cell in cells.items() if key not in ("name", "line")]
    if kind == "effect":  # it is read together with the others, which it may name
        entry, notes = _entry(kind, title, line=line)
        return entry, [*notes, *noted("left-out", unused)]
    reader = gear_cells.reader(rules, kind, language, library_index)
    item = reader.read_called(line, title)
    entry, notes = _entry(kind, title, line=item.gear.line)
    told = gear_cells.notes(GearList([item], left_out=list(item.left_out)), reader, language)
    return entry, [*notes, *told, *noted("left-out", unused)]


def _gear_line(rules: RuleSet[Any], kind: GearKind, cells: dict[str, str], find: TableGear) -> Completed:
    """A row without a range is a melee weapon, unless its name is that of a known gun or grenade."""
    gear_format = GEAR_FORMATS[rules.key]
    read = gear_format.gear_line(kind, cells)
    if read.melee_assumed and (known := find.whole(kind, halves(cells["name"])[0])):
        reach = known.line.split()[0]
        if reach != read.line.split()[0]:
            return gear_format.notation.completed(kind, cells["name"], gear_format.row_figures(kind, cells), known.line)
    elif read.melee_assumed and gear_format.notation.seems_a_gun(cells["name"], read.line):
        raise Refusal("gun-without-range")
    return read


def _as_one_line(cells: dict[str, str]) -> dict[str, str]:
    """Join the columns of an effect's clauses to its line."""
    clauses = fields.line_of(cells | {fields.BARRED: cells.get("cannot", "")})
    others = {key: cell for key, cell in cells.items() if key not in _CLAUSES.keys}
    return others | {"line": "; ".join(filter(None, [cells.get("line"), clauses]))}


def from_row(rules: RuleSet[Any], row: Row, language: Language, library_index: LibraryIndex) -> Read:
    record = row.record
    kind = row.kind
    cells = record.cells
    title = record.cells.get("name", "")
    with record.placed():
        name = fitting_name(title)
        if row.is_sheet:
            newcomer = rows.read_record(rules, record._replace(cells=cells | {"name": name}), language, library_index)
            return npc_entry(rules, title, newcomer.sheet, newcomer.steps)
        if kind in (None, "effect") and not cells.keys().isdisjoint(_CLAUSES.keys):
            return _from_line(rules, "effect", _as_one_line(cells), language, library_index)
        if "line" in cells and not GEAR_FORMATS[rules.key].gear_kind(cells):
            with located(column="line"):
                if kind:
                    return _from_line(rules, kind, cells, language, library_index)
                for each in cast(tuple[Kind, ...], ("weapon", "armour", "npc")):
                    with suppress(Refusal):
                        return _from_line(rules, each, cells, language, library_index)
                if admitting.seems_an_effect(rules, cells["line"]):
                    return _from_line(rules, "effect", cells, language, library_index)
                raise Refusal("library-line-unknown")
        if kind != "weapon" and kind != "armour":
            raise Refusal("file-no-figures")
        read = _gear_line(rules, kind, cells, TableGear(rules, language, library_index))
        entry, notes = _entry(kind, title, line=read.line)
    unused = noted("left-out", [*read.left_out, *([cells["line"]] if "line" in cells else [])])
    return entry, [*notes, *unused, *noted("taken-as-melee", [name] if read.melee_assumed else [])]
