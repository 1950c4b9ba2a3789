"""Columns such as `Damage` and `Pen` that stand beside a character's weapon or armour, and give its figures."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from bot.service.files.columns import GEAR_COLUMNS, WORDS, header_words, unguarded
from bot.service.files.layout import Layout, is_blank
from rules.errors import Refusal
from rules.files.faults import located
from rules.files.formats import GEAR_FORMATS, GearFormat
from rules.files.importing import is_nothing
from rules.parsing.splitting import split
from rules.ruleset import RuleSet
from rules.sheet import GearKind


class Group(NamedTuple):
    """A group is a column of gear, with the columns of its figures."""

    kind: GearKind
    names: int
    figures: dict[int, str]
    shared: set[int]
    """These are the character's own wherever they do not fit the item, such as `AP` beside `Armour`."""


def figure_key(gear_format: GearFormat, header: str) -> str | None:
    """Returns the key of a column of figures, whose header may give a unit in brackets: `Range (m)`."""
    words = header_words(header)
    if WORDS["library"].get(words) == "type":
        return "type"
    return gear_format.gear_column(words) or gear_format.gear_column(header_words(header.partition("(")[0]))


def _key_beside(gear_format: GearFormat, layout: Layout, place: int) -> str | None:
    """The header may also name or number its item: `Weapon 2 damage`. `Damage` in bare numbers is damage taken."""
    title = layout.header.titles[place]
    own_words = [word for word in header_words(title).split() if not (word.isdecimal() or WORDS["kinds"].get(word))]
    key = figure_key(gear_format, title) or figure_key(gear_format, " ".join(own_words))
    cells = "".join(
        cell for row in layout.grid.rows[layout.header.at + layout.header.height :] for cell in row[place : place + 1]
    )
    return None if key == "damage" and cells and not any(map(str.isalpha, cells)) else key


def _group(gear_format: GearFormat, layout: Layout, names: int, kind: GearKind, places: range) -> Group | None:
    keys = layout.header.keys
    group = Group(kind, names, {}, set())
    for place in places:
        key = _key_beside(gear_format, layout, place)
        tells = gear_format.gear_kind([key])
        is_the_characters = keys[place] is not None and keys.count(keys[place]) == 1
        if keys[place] == "training" or not (key or keys[place]):
            continue
        if key is None or key in group.figures.values() or tells not in (None, kind):
            break
        if is_the_characters and tells is None:
            break
        group.figures[place] = key
        if is_the_characters:
            group.shared.add(place)
    return group if gear_format.gear_kind(list(group.figures.values())) == kind else None


def groups(rules: RuleSet[Any], layout: Layout) -> list[Group]:
    """There are none unless the sheet also has a figure of the character's, for it could be a list of weapons."""
    keys = layout.header.keys
    gear_format = GEAR_FORMATS[rules.key]
    columns = [(place, GEAR_COLUMNS[key]) for place, key in enumerate(keys) if key in GEAR_COLUMNS]
    found: list[Group] = []
    for place, kind in columns:
        group = _group(gear_format, layout, place, kind, range(place + 1, len(keys)))
        if group is None and [each for _, each in columns].count(kind) == 1:
            before = _group(gear_format, layout, place, kind, range(place - 1, -1, -1))
            group = None if before is None or before.shared else before
        if group and not any(group.figures.keys() & other.figures.keys() for other in found):
            found.append(group)
    taken = {place for group in found for place in group.figures}
    own = {key for place, key in enumerate(keys) if place not in taken} - {None, "name", *GEAR_COLUMNS}
    return found if own else []


def _one_each(cell: str, names: list[str]) -> list[str]:
    if len(names) <= 1:
        return [cell]
    for figures in (cell.splitlines(), split(cell, ";"), split(cell, ","), cell.split(" / ")):
        if len(figures) == len(names):
            return [figure.strip() for figure in figures]
    raise Refusal("file-figures-uneven", value=cell, names=names)


def _are_the_items(gear_format: GearFormat, kind: GearKind, names: list[str], cells: dict[str, str]) -> bool:
    if len(names) == 1 and not re.search("[0-9]", names[0]):
        with suppress(Refusal):
            return bool(gear_format.gear_line(kind, cells))
    return False


def _join(gear_format: GearFormat, group: Group, row: list[str]) -> None:
    """Moves the row's figures into its cell of names."""
    filled = [place for place in group.figures if not (is_blank(row[place]) or is_nothing(row[place]))]
    cell = unguarded(row[group.names])
    names = [] if is_blank(cell) or is_nothing(cell) else split(cell)
    shared = {group.figures[place]: unguarded(row[place]) for place in filled if place in group.shared}
    if shared and not _are_the_items(gear_format, group.kind, names, shared):
        filled = [place for place in filled if place not in group.shared]
    columns = {group.figures[place]: _one_each(unguarded(row[place]), names) for place in filled}
    for place in (*filled, *(group.figures.keys() - group.shared)):
        row[place] = ""
    if gear_format.gear_kind(columns) != group.kind:
        return
    items = []
    for index, name in enumerate(names or [""]):
        cells = {key: each[index] for key, each in columns.items() if not is_blank(each[index])}
        figures = gear_format.row_figures(group.kind, cells) if gear_format.gear_kind(cells) else ""
        items.append(f"{name} ({figures})" if name and figures else name or figures)
    row[group.names] = "\n".join(items)


def with_gear_figures(rules: RuleSet[Any], layout: Layout, end: int | None = None) -> Layout:
    """Returns the layout with each item written as `Name (its figures)`, in the rows above the index `end`."""
    found = groups(rules, layout)
    if not found:
        return layout
    header = layout.header
    first = header.at + header.height
    rows = list(layout.grid.rows)
    for number, cells in enumerate(rows[first:end], first + 1):
        if cells and cells not in rows[header.at : first]:
            row = cells + [""] * (len(header.keys) - len(cells))
            with located(row=0 if layout.turned else number):
                for group in found:
                    _join(GEAR_FORMATS[rules.key], group, row)
            rows[number - 1] = row
    emptied = {place for group in found for place in group.figures.keys() - group.shared}
    keys = [None if place in emptied else key for place, key in enumerate(header.keys)]
    titles = ["" if place in emptied else title for place, title in enumerate(header.titles)]
    return layout._replace(grid=layout.grid._replace(rows=rows), header=header._replace(keys=keys, titles=titles))
