"""This module finds a spreadsheet's headers, and the records that they head: a row each, or a column each."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest
from typing import NamedTuple

from bot.service.files.columns import WORDS, unguarded
from bot.service.files.opening import COLUMNS, Grid
from rules.errors import Refusal
from rules.files.faults import each_fault, located
from rules.files.importing import FileNote, noted
from rules.parsing.alphabets import misspelt_word
from rules.parsing.text import clean, tidy

_QUOTED_LETTERS = 40

KeyOf = Callable[[str], str | None]
TABS = 20
_TITLE_ROWS = 30
_BLANKS = frozenset({"", "-", "--", "n/a", "null"})
_LISTS = ("weapons", "melee_weapons", "armour", "qualities", "talents", "traits", "skills", "gear")
"""Several columns or rows may hold one of these between them."""
_BETWEEN_CELLS = ";\n"


class Header(NamedTuple):
    at: int
    height: int
    keys: list[str | None]
    titles: list[str]
    of: str = ""
    """This is what the column of names calls its entries, such as `weapons`."""

    @property
    def known(self) -> int:
        return len(set(self.keys) - {None}) if "name" in self.keys else 0


class Layout(NamedTuple):
    grid: Grid
    header: Header
    turned: bool = False
    """The file has a column for each record, and `grid` has been turned on its side."""

    @property
    def likelihood(self) -> tuple[bool, int]:
        """Orders the ways of splitting a text. Headers in its first line win over a table that a cell holds."""
        return self.header.at == 0 and not self.turned and all(self.header.keys), self.header.known

    def has_garbled_headers(self) -> bool:
        """Says whether the text was read in a code page in which no header beyond ASCII means anything."""
        keys = [key for key, title in zip(self.header.keys, self.header.titles, strict=True) if not title.isascii()]
        return self.grid.in_code_page and bool(keys) and not any(keys)


class Record(NamedTuple):
    cells: dict[str, str]
    """These are the ones that are filled, by key."""
    row: int
    """0 where the records are columns."""
    columns: dict[str, tuple[int, str]]
    """Each key has the number and the title of its column."""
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


def is_blank(cell: str) -> bool:
    return clean(cell).lower() in _BLANKS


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
    under = next(filter(None, rows[header.at + header.height :]), [])
    corners = [
        place
        for place, (title, cell) in enumerate(zip(header.titles[:first], under, strict=False))
        if (not title or WORDS["corners"].get(title)) and any(map(str.isalpha, cell))
    ]
    if corners and len(set(keys) - {None}) > 2:
        # A group's title above the names is not given for everybody, and the players come after the names.
        body = list(filter(None, rows[header.at + header.height :]))
        whole = (
            place for place in corners if len({"", *("".join(row[place : place + 1]) for row in body)}) > len(body)
        )
        keys[next(whole, corners[-1])] = "name"
    return header._replace(keys=keys)


def _merged(upper: list[str], lower: list[str], key_of: KeyOf) -> Iterator[tuple[str | None, str]]:
    """A merged cell has its text in its first column only."""
    group = ""
    for top, bottom in zip_longest(upper, lower, fillvalue=""):
        group = top or (group if bottom else "")
        titles = [f"{group} {bottom}".strip(), bottom or top] + ([top] if re.fullmatch(r"\(.*\)", bottom) else [])
        yield next(((key, title) for title in titles if title and (key := key_of(title))), (None, titles[0]))


def header_at(rows: Sequence[list[str]], at: int, key_of: KeyOf, naming: Sequence[str] = ()) -> Header | None:
    """Return the header that one row or two make, if they head a column of names and one other."""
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
    return grid._replace(rows=columns)


def _with_lists_continued(layout: Layout) -> Layout:
    """A list may go on in the cells after its own, under no header, until one is empty for everybody."""
    header = layout.header
    body = layout.grid.rows[header.at + header.height :]
    # Past the last header of a row, a cell more often comes of a separator that was not in quotation marks.
    width = max([len(header.keys), *map(len, body)]) if layout.turned else len(header.keys)
    keys = header.keys + [None] * (width - len(header.keys))
    titles = header.titles + [""] * (width - len(header.titles))
    for place in range(1, width):
        has_words = any(letter.isalpha() for row in body for letter in "".join(row[place : place + 1]))
        if keys[place - 1] in _LISTS and not (keys[place] or titles[place]) and has_words:
            keys[place] = keys[place - 1]
    while len(keys) > len(header.keys) and keys[-1] is None:
        keys.pop()
    return layout._replace(header=header._replace(keys=keys, titles=titles[: len(keys)]))


def find_layout(grid: Grid, key_of: KeyOf, naming: Sequence[str] = ()) -> Layout | None:
    header = _first_header(grid.rows, key_of, naming)
    found = [Layout(grid, header)] if header else []
    # A name and one other header among several could be a row of names, with somebody called Will in it.
    titles = sum(map(bool, header.titles)) if header else 0
    if header and (header.known == titles or 2 * header.known > max(titles, 4)):
        return _with_lists_continued(found[0])
    if len(grid.rows) <= COLUMNS and (header := _first_header((turned := _turned(grid)).rows, key_of, naming)):
        found.append(Layout(turned, header, turned=True))
    return _with_lists_continued(max(found, key=lambda each: each.header.known)) if found else None


def _is_remark(row: list[str], name: str, after_gap: bool, last: bool) -> bool:
    """Tell whether a row is a footnote, a subheading or a sum.

    A bare name among the characters is an unfinished row.
    """
    filled = [cell for cell in row if cell]
    if last and WORDS["totals"].get(filled[0].rstrip(":")) and not any(map(str.isalpha, "".join(filled[1:]))):
        return True
    if not name and not re.search("[0-9]", "".join(filled)):  # such as a row of units
        return True
    text = clean(filled[0])
    return len(filled) == 1 and bool(after_gap or not name or re.match(r"[#*]|.*:|.{61}", text))


def _columns(layout: Layout) -> dict[str, tuple[int, str]]:
    header = layout.header
    columns = dict[str, tuple[int, str]]()
    for number, (key, title) in enumerate(zip(header.keys, header.titles, strict=True), 1):
        if key in columns and key not in _LISTS:
            row = number if layout.turned else header.at + 1
            raise Refusal("file-columns-alike", names=[columns[key][1], title], file_row=row)
        if key and (title or key not in columns):
            columns[key] = (columns[key][0], f"{columns[key][1]} / {title}") if key in columns else (number, title)
    return columns


def _continues(above: dict[str, str], cells: dict[str, str]) -> bool:
    """Says whether a row only adds to the lists of the record above. It may repeat the name, and has nothing else."""
    added = {key for key, cell in cells.items() if cell and (key, cell) != ("name", above.get("name"))}
    return bool(added.intersection(_LISTS)) and added <= {*_LISTS, "training"}


def _continue(above: dict[str, str], cells: dict[str, str]) -> None:
    has_weapons = [not each.keys().isdisjoint(("weapons", "melee_weapons")) for each in (above, cells)]
    if all(has_weapons) and ("training" in above or "training" in cells):  # each row's is for its own weapon
        rows_above = above.get("weapons", "").count(_BETWEEN_CELLS) + 1
        trainings = above.get("training", ", ".join(["untrained"] * rows_above))
        above["training"] = f"{trainings}, {cells.get('training', 'untrained')}"
    elif "training" in cells:
        above["training"] = cells["training"]
    for key in filter(cells.__contains__, _LISTS):
        above[key] = above[key] + _BETWEEN_CELLS + cells[key] if key in above else cells[key]


def records(layout: Layout, end: int | None = None) -> tuple[list[Record], list[FileNote]]:
    """Return those above the row with the index `end`, and notes on what was passed over."""
    rows = layout.grid.rows[:end]
    header = layout.header
    columns = _columns(layout)
    first = header.at + header.height
    found = list[Record]()
    remarks = list[str]()
    last = -1  # the number of the row on which the latest record ends
    for number, row in enumerate(rows[first:], first + 1):
        if re.fullmatch("[-: ]*", tidy("".join(row))) or row in rows[header.at : first]:  # also Markdown's rule
            continue
        cells: dict[str, str] = {}
        for key, cell in zip(header.keys, map(unguarded, row), strict=False):
            if key and (key == "name" or not is_blank(cell)):
                cells[key] = f"{cells[key]}; {cell}" if key in cells else cell
        if layout.grid.in_code_page and (word := misspelt_word(" ".join(cells.values()))):
            raise Refusal("file-garbled", word=word[:_QUOTED_LETTERS])
        surplus = row[-1] if len(row) > len(header.keys) else ""
        if number - 1 == last and not surplus and _continues(found[-1].cells, cells):
            _continue(found[-1].cells, cells)
            last = number
        elif _is_remark(row, cells.get("name", ""), not rows[number - 2], not any(rows[number : number + 1])):
            remarks.append(f"{number} ({next(filter(None, row))[:_QUOTED_LETTERS]})")
        else:
            found.append(Record(cells, 0 if layout.turned else number, columns, surplus))
            last = number
    unknown = [
        title or f"#{index + 1}"
        for index, (key, title) in enumerate(zip(header.keys, header.titles, strict=True))
        if key is None and (title or any(row[index : index + 1] > [""] for row in rows[first:]))
    ]
    return found, [*noted("columns", unknown), *noted("rows", remarks)]
