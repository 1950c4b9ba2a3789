"""Where a spreadsheet's headers are, and the records that they head: a row each, or a column each."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest
from typing import NamedTuple

from bot.service.files.columns import WORDS, unguarded
from bot.service.files.opening import COLUMNS, Grid
from rules.errors import Refusal
from rules.faults import each_fault, located
from rules.importing import FileNote, noted
from rules.text import clean, tidy

KeyOf = Callable[[str], str | None]
TABS = 20
_TITLE_ROWS = 30
_BLANKS = frozenset({"", "-", "--", "n/a", "null"})
_LISTS = ("weapons", "melee_weapons", "armour", "qualities")
"""Several columns may hold one of these between them."""


class Header(NamedTuple):
    at: int
    height: int
    keys: list[str | None]
    titles: list[str]
    of: str = ""
    """What the column of names calls its entries, such as `weapons`."""

    @property
    def known(self) -> int:
        return len(set(self.keys) - {None}) if "name" in self.keys else 0


class Layout(NamedTuple):
    grid: Grid
    header: Header
    turned: bool = False
    """The file has a column for each record, and `grid` has been turned on its side."""


class Record(NamedTuple):
    cells: dict[str, str]
    """Those that are filled, by key."""
    row: int
    """0 where the records are columns."""
    columns: dict[str, tuple[int, str]]
    """The number and the title of each key's column."""
    surplus: str

    @contextmanager
    def placed(self) -> Iterator[None]:
        """Tells a refusal where it is in the file, in the file's own words."""
        try:
            with located(row=self.row, character=self.cells.get("name", "")):
                if self.surplus:
                    raise Refusal("file-surplus", value=self.surplus)
                yield
        except Refusal as refusal:
            for fault in each_fault(refusal):
                if column := self.columns.get(str(fault.facts.pop("file_column", ""))):
                    fault.facts |= {"file_column": column[1]} if self.row else {"file_row": column[0]}
            raise


def _with_names(header: Header, rows: Sequence[list[str]], naming: Sequence[str]) -> Header:
    """The names may stand under an empty corner, or in a column that has one of the keys in `naming`."""
    keys = list(header.keys)
    if "name" in keys or not any(keys):
        return header
    first = next(place for place, key in enumerate(keys) if key)
    fitting = [place for place, key in enumerate(keys) if key in naming]
    if fitting and (fitting[0] == first or (len(fitting) == 1 and keys[fitting[0]] != "npc")):
        at = fitting[0]
        return header._replace(keys=[*keys[:at], "name", *keys[at + 1 :]], of=keys[at] or "")
    under = next(filter(None, rows[header.at + header.height :]), [])[first - 1 : first]
    is_corner = first and (not header.titles[first - 1] or WORDS["corners"].get(header.titles[first - 1]))
    if is_corner and len(set(keys) - {None}) > 2 and any(map(str.isalpha, "".join(under))):
        keys[first - 1] = "name"
    return header._replace(keys=keys)


def _merged(upper: list[str], lower: list[str], key_of: KeyOf) -> Iterator[tuple[str | None, str]]:
    """A merged cell has its text in its first column only."""
    group = ""
    for top, bottom in zip_longest(upper, lower, fillvalue=""):
        group = top or (group if bottom else "")
        titles = [f"{group} {bottom}".strip(), bottom or top] + ([top] if re.fullmatch(r"\(.*\)", bottom) else [])
        yield next(((key, title) for title in titles if title and (key := key_of(title))), (None, titles[0]))


def header_at(rows: Sequence[list[str]], at: int, key_of: KeyOf, naming: Sequence[str] = ()) -> Header | None:
    """One row or two, if they head a column of names and one other."""
    found = [Header(at, 1, [key_of(cell) if cell else None for cell in rows[at]], rows[at])]
    lower = rows[at + 1] if at + 1 < len(rows) else []
    if lower and not any(re.match("[+-]?[0-9]", cell) for cell in lower) and any(map(key_of, filter(None, lower))):
        keys, titles = zip(*_merged(rows[at], lower, key_of), strict=True)
        if set(keys) - {None, *map(key_of, filter(None, lower))}:  # or the upper row is only a title
            found.append(Header(at, 2, list(keys), list(titles)))
    best = max((_with_names(each, rows, naming) for each in found), key=lambda each: each.known)
    return best if best.known > 1 else None


def _first_header(rows: Sequence[list[str]], key_of: KeyOf, naming: Sequence[str]) -> Header | None:
    filled = [index for index, row in enumerate(rows) if row][:_TITLE_ROWS]
    return next((header for index in filled if (header := header_at(rows, index, key_of, naming))), None)


def _turned(grid: Grid) -> Grid:
    """Titles above the table would stand among its headers, so rows of one cell there are left empty."""
    start = next((index for index, row in enumerate(grid.rows) if sum(map(bool, row)) > 1), 0)
    rows = [list[str]() for _ in range(start)] + grid.rows[start:]
    columns = [list(column) for column in zip_longest(*rows, fillvalue="")]
    for column in columns:
        while column and not column[-1]:
            column.pop()
    return Grid(grid.name, columns)


def find_layout(grid: Grid, key_of: KeyOf, naming: Sequence[str] = ()) -> Layout | None:
    header = _first_header(grid.rows, key_of, naming)
    found = [Layout(grid, header)] if header else []
    if header and 2 * header.known > sum(map(bool, header.titles)):
        return found[0]
    if len(grid.rows) <= COLUMNS and (header := _first_header((turned := _turned(grid)).rows, key_of, naming)):
        found.append(Layout(turned, header, turned=True))
    return max(found, key=lambda each: each.header.known, default=None)


def _is_remark(row: list[str], name: str, after_gap: bool, last: bool) -> bool:
    """A footnote, a subheading or a sum. A bare name among the characters is an unfinished row instead."""
    filled = [cell for cell in row if cell]
    if last and WORDS["totals"].get(filled[0].rstrip(":")) and not any(map(str.isalpha, "".join(filled[1:]))):
        return True
    if not name and not re.search("[0-9]", "".join(filled)):  # such as a row of units
        return True
    text = clean(filled[0])
    return len(filled) == 1 and bool(after_gap or not name or re.match(r"[#*]|.*:|.{61}", text))


def _columns(layout: Layout) -> dict[str, tuple[int, str]]:
    header, columns = layout.header, dict[str, tuple[int, str]]()
    for number, (key, title) in enumerate(zip(header.keys, header.titles, strict=True), 1):
        if key in columns and key not in _LISTS:
            row = number if layout.turned else header.at + 1
            raise Refusal("file-columns-alike", names=[columns[key][1], title], file_row=row)
        if key:
            columns[key] = (columns[key][0], f"{columns[key][1]} / {title}") if key in columns else (number, title)
    return columns


def records(layout: Layout, end: int | None = None) -> tuple[list[Record], list[FileNote]]:
    """Those above the row with the index `end`, and notes on what was passed over."""
    rows, header, columns = layout.grid.rows[:end], layout.header, _columns(layout)
    first, found, remarks = header.at + header.height, list[Record](), list[str]()
    for number, row in enumerate(rows[first:], first + 1):
        if re.fullmatch("[-: ]*", tidy("".join(row))) or row in rows[header.at : first]:  # also Markdown's rule
            continue
        cells: dict[str, str] = {}
        for key, cell in zip(header.keys, map(unguarded, row), strict=False):
            if key and (key == "name" or clean(cell).lower() not in _BLANKS):
                cells[key] = f"{cells[key]}; {cell}" if key in cells else cell
        if _is_remark(row, cells.get("name", ""), not rows[number - 2], not any(rows[number : number + 1])):
            remarks.append(f"{number} ({next(filter(None, row))[:40]})")
        else:
            surplus = row[-1] if len(row) > len(header.keys) else ""
            found.append(Record(cells, 0 if layout.turned else number, columns, surplus))
    unknown = [
        title or f"#{index + 1}"
        for index, (key, title) in enumerate(zip(header.keys, header.titles, strict=True))
        if key is None and (title or any(row[index : index + 1] > [""] for row in rows[header.at :]))
    ]
    return found, [*noted("columns", unknown), *noted("rows", remarks)]
