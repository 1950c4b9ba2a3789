"""A `doombc` sheet as a row of a spreadsheet."""

import re
from contextlib import suppress
from typing import Any, get_args

from msgspec import to_builtins

from rules import limits
from rules.doombc import editing, spelling
from rules.doombc.gear import english
from rules.doombc.notation import Stats, lists, read_armour, read_sheet_text, words
from rules.doombc.notation.stats import read_stats, scan_stat
from rules.doombc.sheet import BODY_PART, CHARACTERISTICS, LOCATIONS, Sheet
from rules.effects import EFFECT_WORDS
from rules.errors import Refusal
from rules.importing import Cell, FileNote, Json, headers, located, whole
from rules.scanner import Scanner
from rules.text import label
from rules.work import Scene, Work

_WORDS = headers("rules.doombc.filing")
_LISTS: dict[str, lists.Heading] = {heading: heading for heading in get_args(lists.Heading)}
PLACES = (*LOCATIONS, "arms", "legs")
least_stats = "Wounds 1"
state_fields: tuple[str, ...] = (
    *("effects", "last_weapon", "other_traits", "pools", "drains", "rulings", "untreated", "rested", "care"),
)


def column(header: str) -> str | None:
    for vocabulary in (_WORDS["columns"], words.CHARACTERISTICS, words.RATED_TRAITS, words.SKILLS):
        if key := vocabulary.get(header):
            return key
    first, _, rest = header.partition(" ")
    if words.STATS.get(first) == "unnatural" and (raised := words.CHARACTERISTICS.get(rest)):
        return f"unnatural {raised}"
    but_armour = [word for word in header.split() if "AP" not in (words.STATS.get(word), _WORDS["columns"].get(word))]
    return _WORDS["places"].get(" ".join(but_armour))


def _wounds(cells: dict[str, str]) -> str:
    """`12` or `5/12`, with or without a column for the current figure."""
    with located(column="wounds"):
        *current, maximum = map(whole, cells["wounds"].split("/", 1))
    if "current_wounds" in cells:
        with located(column="current_wounds"):
            current.append(whole(cells["current_wounds"]))
    if len(set(current)) > 1:
        raise Refusal("said-twice", word="Wounds")
    return f"Wounds {current[0]}/{maximum}" if current else f"Wounds {maximum}"


def points_by_place(cells: dict[str, str]) -> str:
    points: list[int] = []
    for location in LOCATIONS:
        place = location if location in cells else f"{BODY_PART[location]}s"
        with located(column=place):
            points.append(whole(cells.get(place, "0")))
    return "/".join(map(str, points))


def _armour(cells: dict[str, str], stats: Stats) -> None:
    """Bare figures are the stat line's `AP`, in whichever column they stand."""
    lines = {"AP": cells["AP"]} if "AP" in cells else {}
    if not cells.keys().isdisjoint(PLACES):
        lines[next(place for place in PLACES if place in cells)] = points_by_place(cells)
    if not lines and stats.armour is None and re.fullmatch("[0-9/ .,-]+", cells.get("armour", "")):
        lines["armour"] = cells.pop("armour")
    for key, text in lines.items():
        with located(column=key):
            name, _, line = text.rpartition(":")
            with suppress(Refusal):
                line = str(whole(line))
            armour = read_armour(line)
            if stats.armour and stats.armour.points != armour.points:
                raise Refusal("said-twice", word="AP")
            stats.armour = stats.armour or armour
            stats.armour_name = label(name) if name and not words.STATS.get(name) else stats.armour_name


def _add(stats: Stats, text: str) -> None:
    line = Scanner(text, limits.BLOCK)
    while line.more():
        if not scan_stat(line, stats):
            raise line.unknown(words.STATS, words.RATED_TRAITS, words.PLAIN_TRAITS)


def _immunities(text: str) -> list[str]:
    kinds = [EFFECT_WORDS.get(word) or words.CONSEQUENCES.get(word) or "" for word in re.split("[,;\n]", text)]
    return list(dict.fromkeys(kinds)) if all(kinds) else read_stats(f"immune: {text}").immune or []


def _list(text: str, stats: Stats, heading: lists.Heading) -> None:
    """People list every name here, so one that the rules do not know is kept as text."""
    stats.lenient = True
    while text := lists.read_list(text, stats, heading):
        line = Scanner(text, limits.BLOCK)
        heading = lists.scan_heading(line) or heading
        if not (line.at or scan_stat(line, stats)):
            raise line.unknown(words.STATS)
        text = line.text[line.at :]


def from_cells(cells: dict[str, str], scene: Scene) -> Work[Sheet]:
    with located(column="stats"):
        stats = read_sheet_text(cells.get("stats", ""))
    for key, text in cells.items():
        with located(column=key):
            if key in (*CHARACTERISTICS, "PR", *words.RATED_TRAITS.keys, *words.SKILLS.keys) or key.startswith(
                "unnatural"
            ):
                _add(stats, f"{key} {whole(text)}")
                editing.require_values(stats)
            elif key == "wounds":
                _add(stats, _wounds(cells))
            elif key == "immune":
                stats.immune = _immunities(text)
            elif key in ("field", "patron"):
                _add(stats, f"{key} {text}")
            elif key in _LISTS:
                _list(text, stats, _LISTS[key])
    if "current_wounds" in cells and "wounds" not in cells and stats.max_wounds:
        _add(stats, _wounds(cells | {"wounds": str(stats.max_wounds)}))
    _armour(cells, stats)
    work = editing.new_sheet(stats, scene)
    given = [each in cells or f"{BODY_PART[each]}s" in cells for each in LOCATIONS]
    if any(given) and not all(given):
        work.note(FileNote("unarmoured"))
    return work


def to_cells(sheet: Sheet) -> dict[str, Cell]:
    """No cell holds `5/12` or a bare `4/4/3/3`, which a spreadsheet might take for a date."""
    worn = [gear for gear in sheet.armour if gear.key == editing.STAT_LINE_ARMOUR]
    listed = spelling.by_heading(sheet)
    return {
        **{name: sheet.maxima.get(name, "") for name in CHARACTERISTICS},
        "wounds": sheet.max_wounds,
        "current_wounds": sheet.wounds,
        "AP": "".join(f"{gear.name}: {gear.line}" if gear.name else f"AP {gear.line}" for gear in worn),
        "PR": sheet.psy_rating or "",
        "patron": english(sheet.patron) if sheet.patron else "",
        "traits": ", ".join(item for heading in _LISTS if heading not in sheet.lists for item in listed[heading]),
        **{
            heading: ", ".join(listed[heading]) or "-" if heading in sheet.lists else ""
            for heading in ("talents", "skills")
        },
        "immune": ", ".join(kind.replace("_", " ") for kind in sheet.immune),
    }


def state(sheet: Sheet) -> Json:
    held: dict[str, Any] = to_builtins(sheet) | {"untreated": sheet.untreated}
    if sheet.untreated == sheet.max_wounds - sheet.wounds:
        del held["untreated"]
    return {field: held[field] for field in state_fields if field in held and field != "other_traits"}  # see `traits`
