"""Characters from the rows of a spreadsheet."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple, get_args

from msgspec import to_builtins

from bot import locales
from bot.locales import Language
from bot.service.files import gear_cells
from bot.service.files.columns import NO_DICE, WORDS, column_key, column_title, unguarded
from bot.service.files.content import LAST_USER_ID, Newcomer
from bot.service.files.opening import Grid, read_json
from bot.service.library.shelf import NO_LIBRARY
from bot.service.model import React, Visibility
from rules import limits
from rules.errors import Refusal
from rules.formats import FORMATS
from rules.importing import FileNote, Json, converted, located, noted, require, unread
from rules.ruleset import RuleSet
from rules.sheet import GearKind
from rules.steps import GearAdded
from rules.text import clean, fold, label, tidy

_TITLE_ROWS = 30
_TABS = 20
_BLANKS = frozenset({"", "-", "--", "n/a", "#n/a", "null"})
_USER = re.compile(r"(?:<@!?([0-9]{1,19})>|([0-9]{17,19}))")
_GEAR: dict[GearKind, str] = {"weapon": "weapons", "armour": "armour"}


class Header(NamedTuple):
    grid: Grid
    at: int
    keys: list[str | None]

    @property
    def known(self) -> int:
        return len(set(self.keys) - {None})


def _header(rules: RuleSet[Any], grid: Grid) -> Header | None:
    """The first row that heads a column of names and one other."""
    filled = [index for index, row in enumerate(grid.rows) if row][:_TITLE_ROWS]
    found = (Header(grid, index, [column_key(rules, cell) for cell in grid.rows[index]]) for index in filled)
    return next((header for header in found if "name" in header.keys and header.known > 1), None)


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
    """The column in which an export keeps what has no column of its own."""
    state = converted(read_json(cell), Json)
    whole = converted(to_builtins(sheet) | state, type(sheet))
    strange = [*(field for field in state if field not in FORMATS[rules.key].state_fields), *unread(state, whole)]
    if strange:
        raise Refusal("file-field", field=strange[0])
    return whole


def _newcomer(rules: RuleSet[Any], cells: dict[str, str], row: int, language: Language) -> Newcomer:
    name, layout = label(cells.get("name", "")), FORMATS[rules.key]
    work = layout.from_cells(cells, NO_DICE)
    work.steps = [step for step in work.steps if not isinstance(step, GearAdded)]
    for kind, key in _GEAR.items():
        reader = gear_cells.Reader(rules, kind, language, NO_LIBRARY)
        with located(column=key):
            carried = reader.read(cells.get(key, ""))
            for refusal in reader.faults:
                raise refusal
        work.change(**{key: (*getattr(work.sheet, key), *carried)})
        work.steps += reader.notes
    if (dead := _answer(cells, "dead")) is not None:
        work.change(dead=dead)
    if "saved_state" in cells:
        with located(column="saved_state"):
            work.sheet = _with_state(rules, work.sheet, cells["saved_state"])
    user = _USER.fullmatch(cells.get("owner", ""))
    owner = int(user[1] or user[2]) if user else None
    require(owner is None or 0 < owner <= LAST_USER_ID, "owner", owner)
    work.steps += noted("owner", [cells["owner"]] if "owner" in cells and not user else [])
    return Newcomer(
        name=name,
        sheet=layout.sound(work.sheet, NO_DICE),
        npc=_answer(cells, "npc"),
        owner=owner,
        visibility=_choice(cells, "visibility", get_args(Visibility)),
        react=_choice(cells, "react", get_args(React)),
        row=row,
        steps=tuple(work.steps),
    )


def _is_remark(row: list[str], name: str, after_gap: bool, last: bool) -> bool:
    """A footnote, a subheading or a sum. A bare name among the characters is an unfinished row instead."""
    filled = [cell for cell in row if cell]
    if last and WORDS["totals"].get(filled[0].rstrip(":")) and not any(map(str.isalpha, "".join(filled[1:]))):
        return True
    if not name and not re.search("[0-9]", "".join(filled)):  # such as a second row of headers
        return True
    text = clean(filled[0])
    return len(filled) == 1 and bool(after_gap or not name or re.match(r"[#*]|.*:|.{61}", text))


def _read_under(rules: RuleSet[Any], header: Header, language: Language) -> tuple[list[Newcomer], list[FileNote]]:
    rows, keys = header.grid.rows, header.keys
    titles = {key: title for key, title in zip(keys, rows[header.at], strict=True) if key}
    for key in titles:
        if keys.count(key) > 1:
            twins = [title for each, title in zip(keys, rows[header.at], strict=True) if each == key]
            raise Refusal("file-columns-alike", names=twins[:2], file_row=header.at + 1)
    newcomers: list[Newcomer] = []
    remarks: list[str] = []
    for number, row in enumerate(rows[header.at + 1 :], header.at + 2):
        if not any(map(tidy, row)) or row == rows[header.at]:
            continue
        pairs = zip(keys, map(unguarded, row), strict=False)
        cells = {key: cell for key, cell in pairs if key and (key == "name" or clean(cell).lower() not in _BLANKS)}
        name = cells.get("name", "")
        if _is_remark(row, name, not rows[number - 2], not any(rows[number : number + 1])):
            remarks.append(f"{number} ({next(filter(None, row))[:40]})")
            continue
        limits.at_most("characters", len(newcomers) + 1, limits.CHARACTERS)
        try:
            with located(row=number, character=name):
                if len(row) > len(keys):
                    raise Refusal("file-surplus", value=row[-1])
                newcomers.append(_newcomer(rules, cells, number, language))
        except Refusal as refusal:
            if key := str(refusal.facts.get("file_column", "")):
                refusal.facts["file_column"] = titles.get(key, key)
            raise
    unknown = [
        title or f"#{index + 1}"
        for index, (key, title) in enumerate(zip(keys, rows[header.at], strict=True))
        if key is None and (title or any(row[index : index + 1] > [""] for row in rows[header.at :]))
    ]
    return newcomers, [*noted("columns", unknown), *noted("rows", remarks)]


def read_rows(rules: RuleSet[Any], grids: Sequence[Grid], language: Language) -> tuple[list[Newcomer], list[FileNote]]:
    found = [header for grid in grids[:_TABS] if (header := _header(rules, grid))]
    if not found:
        blank = rules.new_sheet(FORMATS[rules.key].least_stats, NO_DICE).sheet
        keys = ["name", *FORMATS[rules.key].to_cells(blank)]
        raise Refusal("file-no-header", names=[column_title(key, language) for key in keys])
    header = found[0] if found[0].grid.name else max(found, key=lambda each: each.known)
    newcomers, notes = _read_under(rules, header, language)
    tabs = [grid.name for grid in grids if grid.name and grid is not header.grid and any(grid.rows)]
    return newcomers, [*notes, *noted("tabs", tabs)]
