"""This module reads characters from the rows of a spreadsheet."""

import re
from collections.abc import Sequence
from functools import cache, partial
from typing import Any, get_args

from msgspec import to_builtins
from msgspec.structs import replace

from bot import locales
from bot.locales import Language
from bot.service.files import gear_cells
from bot.service.files.columns import GEAR_COLUMNS, NO_DICE, WORDS, column_title, sheet_key
from bot.service.files.content import LAST_USER_ID, Newcomer
from bot.service.files.gear_figures import with_gear_figures
from bot.service.files.known_sheets import NO_SHEETS, CarriedFirst, KnownSheets
from bot.service.files.layout import TABS, Record, find_layout, records
from bot.service.files.opening import Grid, read_json
from bot.service.gear.catalogue import TableGear
from bot.service.library.index import LibraryIndex
from bot.service.model import React, Visibility
from rules import limits
from rules.errors import Refusal, Term
from rules.files.faults import Faults, located
from rules.files.formats import FORMATS
from rules.files.importing import FileNote, Json, converted, noted, require, unread
from rules.gear.item import Item
from rules.gear.lists import read_list
from rules.gear.notation import training_named
from rules.parsing.text import fold, label
from rules.ruleset import RuleSet
from rules.sheet import Training
from rules.steps import GearAdded
from rules.work import Scene

_USER = re.compile(r"(?:<@!?([0-9]{1,19})>|([0-9]{17,19}))")


def _answer(cells: dict[str, str], key: str) -> bool | None:
    with located(column=key):
        answer = WORDS["answers"].get(cells[key]) if key in cells else ""
        if answer is None:
            raise Refusal("file-choice", value=cells[key], values=["1", "0"])
    return answer == "yes" if answer else None


def _choice(cells: dict[str, str], key: str, choices: tuple[str, ...]) -> Any:
    with located(column=key):
        choice = locales.spellings(key, choices).get(fold(cells[key])) if key in cells else None
        if choice is None and key in cells:
            raise Refusal("file-choice", value=cells[key], values=list(choices))
    return choice


def _with_state(rules: RuleSet[Any], sheet: Any, cell: str) -> Any:
    """Read the column in which an export keeps what has no column of its own."""
    state = converted(read_json(cell), Json)
    whole = converted(to_builtins(sheet) | state, type(sheet))
    strange = [*(field for field in state if field not in FORMATS[rules.key].state_fields), *unread(state, whole)]
    if strange:
        raise Refusal("file-field", field=strange[0])
    return whole


def _trained(weapons: list[Item], cell: str) -> list[Item]:
    """One word is for every weapon that has none of its own. Several are for the weapons in turn."""
    trainings = []
    for word in filter(None, map(str.strip, re.split("[,;/\n]", cell))):
        if (training := training_named(word)) is None:
            raise Refusal("file-choice", value=word, values=[Term("training", each) for each in get_args(Training)])
        trainings.append(training)
    if len(trainings) == 1:
        trainings *= len(weapons)
    if len(trainings) != len(weapons):
        raise Refusal("file-trainings", given=len(trainings), weapons=len(weapons))
    pairs = zip(weapons, trainings, strict=True)
    return [item._replace(gear=replace(item.gear, training=item.gear.training or each)) for item, each in pairs]


def _gear(
    rules: RuleSet[Any], cells: dict[str, str], language: Language, library_index: LibraryIndex, faults: Faults
) -> tuple[list[Item], list[Item], list[FileNote]]:
    carried: dict[str, list[Item]] = {"weapon": [], "armour": []}
    notes: list[FileNote] = []
    for key in filter(GEAR_COLUMNS.__contains__, cells):
        reader = gear_cells.reader(rules, GEAR_COLUMNS[key], language, library_index, melee=key == "melee_weapons")
        with faults.gathering(column=key):
            found = read_list(reader, cells[key])
            found.refuse_faulty()
            carried[reader.kind] += found.items
            notes += gear_cells.notes(found, reader, language)
    if "training" in cells and carried["weapon"]:
        with faults.gathering(column="training"):
            carried["weapon"] = _trained(carried["weapon"], cells["training"])
    elif "training" in cells:
        notes += noted("training-unused", [cells["training"]])
    return carried["weapon"], carried["armour"], notes


def _owner(cells: dict[str, str]) -> int | None:
    user = _USER.fullmatch(cells.get("owner", ""))
    owner = int(user[1] or user[2]) if user else None
    require(owner is None or 0 < owner <= LAST_USER_ID, "owner", owner)
    return owner


def read_record(
    rules: RuleSet[Any], record: Record, language: Language, library_index: LibraryIndex, known: KnownSheets = NO_SHEETS
) -> Newcomer:
    layout = FORMATS[rules.key]
    cells = dict(record.cells)
    faults = Faults()
    with faults.gathering():
        name = label(cells.get("name", ""))
    updated = known.updated_by(cells.get("name", ""))
    if updated:
        library_index = CarriedFirst(updated, library_index)
    with faults.gathering():
        work = layout.from_cells(
            cells, Scene(NO_DICE.dice, find_gear=TableGear(rules, language, library_index), updated=updated)
        )
    weapons, armour, notes = _gear(rules, cells, language, library_index, faults)
    with faults.gathering():
        dead = _answer(cells, "dead")
        npc = _answer(cells, "npc")
        owner = _owner(cells)
    with faults.gathering():
        visibility = _choice(cells, "visibility", get_args(Visibility))
        react = _choice(cells, "react", get_args(React))
    faults.refuse()
    for field, items in (("weapons", weapons), ("armour", armour)):
        held = getattr(work.sheet, field)
        gear, repeated = gear_cells.without_repeats(items, held)
        work.change(**{field: (*held, *gear)})
        notes += noted("counted-once", [item.text for item in repeated if not item.counted])
    if dead is not None:
        work.change(dead=dead)
    if "saved_state" in cells:
        with located(column="saved_state"):
            work.sheet = _with_state(rules, work.sheet, cells["saved_state"])
    notes += noted("owner", [cells["owner"]] if "owner" in cells and not owner else [])
    return Newcomer(
        name=name,
        sheet=layout.sound(work.sheet, NO_DICE),
        npc=npc,
        owner=owner,
        visibility=visibility,
        react=react,
        dead=dead,
        row=record.row,
        steps=(*(step for step in work.steps if not isinstance(step, GearAdded)), *notes),
    )


def find_rows(
    rules: RuleSet[Any], grids: Sequence[Grid], language: Language
) -> tuple[list[Record], list[FileNote], bool]:
    """Return the characters' records, the notes on the whole file, and whether its headers look garbled."""
    key_of = cache(partial(sheet_key, rules))
    found = [(grid, layout) for grid in grids[:TABS] if (layout := find_layout(grid, key_of))]
    if not found and any(grid.in_code_page for grid in grids):
        raise Refusal("file-encoding")
    if not found:
        blank = rules.new_sheet(FORMATS[rules.key].least_stats, NO_DICE).sheet
        keys = ["name", *FORMATS[rules.key].to_cells(blank)]
        raise Refusal("file-no-header", names=[column_title(key, language) for key in keys])
    chosen, layout = found[0] if found[0][0].name else max(found, key=lambda each: each[1].likelihood)
    listed, notes = records(with_gear_figures(rules, layout))
    limits.at_most("characters", len(listed), limits.CHARACTERS)
    tabs = [grid.name for grid in grids if grid.name and grid is not chosen and any(grid.rows)]
    return listed, [*notes, *noted("tabs", tabs)], layout.has_garbled_headers()
