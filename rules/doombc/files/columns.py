"""A `doombc` sheet is a row of a spreadsheet here."""

import re
from contextlib import suppress
from typing import Any, get_args

from msgspec import to_builtins

from rules import limits
from rules.doombc.character import editing, skills, spelling
from rules.doombc.character.gear import Armour, english
from rules.doombc.character.sheet import BODY_PART, CHARACTERISTICS, LOCATIONS, Ablative, Sheet
from rules.doombc.character.spelling import STAT_LINE_ARMOUR
from rules.doombc.files import figure_cells, held_ratings
from rules.doombc.notation import Stats, block_gear, lists, read_sheet_text, words
from rules.doombc.notation.gear_figures import Figures
from rules.doombc.notation.skill_figures import ranked
from rules.doombc.notation.stats import read_stats, scan_stat
from rules.effects import EFFECT_WORDS
from rules.errors import Refusal
from rules.files.faults import Faults, located
from rules.files.importing import Cell, FileNote, Json, headers, noted, require_unsigned, whole, within
from rules.gear.item import ItemReader
from rules.gear.lists import GearList, read_list
from rules.parsing.scanner import Scanner
from rules.parsing.splitting import quoted
from rules.parsing.text import clean
from rules.sheet import GearFinder
from rules.work import Scene, Work

_WORDS = headers("rules.doombc.files")
_LISTS: dict[str, lists.Heading] = {heading: heading for heading in get_args(lists.Heading)}
_WOUNDS = ("wounds", "max_wounds", "current_wounds")
PLACES = (*LOCATIONS, "arms", "legs")
least_stats = "Wounds 1"
state_fields: tuple[str, ...] = (
    *("effects", "last_weapon", "other_traits", "pools", "drains", "rulings", "untreated", "rested", "care"),
    *("infamy", "death", "horde", "permanent", "criticals", "spare_armour"),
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


def _wounds(cells: dict[str, str], stated: int | None) -> str:
    """Return Wounds as `12` or `5/12`.

    Beside a column for the maximum, a lone figure under Wounds is the current one.
    """
    figures: dict[str, list[int]] = {}
    for key in filter(cells.__contains__, _WOUNDS):
        with located(column=key):
            figures[key] = [whole(each) for each in cells[key].split("/", 0 if key == "current_wounds" else 1)]
    maxima = figures.get("max_wounds", [])[-1:]
    current = figures.get("current_wounds", [])
    current += figures.get("max_wounds", [])[:-1]
    if plain := figures.get("wounds"):
        is_current = len(plain) == 1 and maxima and not (current and plain == maxima)
        current += plain if is_current else plain[:-1]
        maxima += [] if is_current else plain[-1:]
    if len(set(current)) > 1 or len(set(maxima)) > 1:
        raise Refusal("said-twice", word="Wounds")
    maximum = maxima[0] if maxima else stated
    if maximum is None:
        return ""
    return f"Wounds {current[0]}/{maximum}" if current else f"Wounds {maximum}"


def _current_of(held: Sheet | None, cells: dict[str, str]) -> str:
    """In an update, a current figure without a maximum is out of the sheet's."""
    line = _wounds(cells, held.max_wounds) if held else ""
    return line.replace("Wounds", "Magnitude") if held and held.horde else line


def _magnitude(cells: dict[str, str]) -> str:
    if "wounds" in cells or "max_wounds" in cells:
        raise Refusal("horde-has-no-wounds")
    return _wounds(cells | {"wounds": cells["magnitude"]}, None).replace("Wounds", "Magnitude")


def _skill_figure(text: str) -> str:
    """Returns the cell as it would follow the skill's name in a stat line. A yes is trained, and a no untrained."""
    if answer := headers("rules.files")["answers"].get(text) if not re.search("[0-9]", text) else None:
        return "" if answer == "yes" else str(skills.UNTRAINED)
    if re.fullmatch(r"[+-]? ?[0-9]+ ?(?:%|\([+-]? ?[0-9]+\))", clean(text)):
        return text
    return f"{whole(text):+}" if clean(text).startswith("+") else str(whole(text))


def points_by_place(cells: dict[str, str], worn: Armour | None = None) -> str:
    """A place with no cell keeps what `worn` has there."""
    points: list[int] = []
    for location in LOCATIONS:
        place = location if location in cells else f"{BODY_PART[location]}s"
        with located(column=place):
            points.append(whole(cells[place]) if place in cells else worn.at(location) if worn else 0)
    return "/".join(map(str, points))


def _pieces(text: str, find: GearFinder) -> GearList:
    with suppress(Refusal):
        text = str(whole(text))
    return read_list(ItemReader("armour", Figures(), find), text)


def _wear(found: GearList, stats: Stats) -> None:
    """Where two columns give the stat line's `AP`, they must agree."""
    found.refuse_faulty()
    for refusal in found.unknown:
        raise refusal
    given = Stats(traits=stats.traits)
    block_gear.wear(found.items, given)
    if stats.armour and given.armour and stats.armour.points != given.armour.points:
        raise Refusal("said-twice", word="AP")
    stats.armour = stats.armour or given.armour
    stats.armour_name = given.armour_name or stats.armour_name
    stats.worn += given.worn
    stats.remarks += [*given.remarks, *noted("left-out", found.left_out)]


def _armour(cells: dict[str, str], stats: Stats, scene: Scene) -> None:
    """Bare figures are the stat line's `AP`, in whichever column they stand."""
    find = scene.find_gear
    lines = {"AP": cells["AP"]} if "AP" in cells else {}
    if not cells.keys().isdisjoint(PLACES):
        first_place = next(place for place in PLACES if place in cells)
        lines[first_place] = points_by_place(cells, editing.worn_armour(scene.updated))
    if not lines and stats.armour is None and re.fullmatch("[0-9/ .,-]+", cells.get("armour", "")):
        lines["armour"] = cells.pop("armour")
    for key, text in lines.items():
        with located(column=key):
            _wear(_pieces(text, find), stats)
    with located(column="armour"):
        found = _pieces(cells.get("armour", ""), find)
        if any(block_gear.repeats_a_trait(item, stats) for item in found.items):  # Only here are the traits known.
            del cells["armour"]
            found.refuse_faulty()
            block_gear.wear(found.items, stats)
            stats.remarks += noted("left-out", [*found.left_out, *(str(e.facts["name"]) for e in found.unknown)])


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
    stats.typed_skills = True
    while text := lists.read_list(text, stats, heading):
        line = Scanner(text, limits.BLOCK)
        heading = lists.scan_heading(line) or heading
        if not (line.at or scan_stat(line, stats)):
            raise line.unknown(words.STATS)
        text = line.text[line.at :]


def _read_cell(key: str, text: str, stats: Stats) -> None:
    if key in (*CHARACTERISTICS, "PR", *words.RATED_TRAITS.keys) or key.startswith("unnatural"):
        sign = "+" if clean(text).startswith("+") else ""
        _add(stats, f"{key} {sign}{whole(text)}")
    elif key in words.SKILLS.keys:
        _add(stats, f"{key} {_skill_figure(text)}")
    elif key == "immune":
        stats.immune = _immunities(text)
    elif key in ("field", "patron"):
        _add(stats, f"{key} {text}")
    elif key in _LISTS:
        _list(text, stats, _LISTS[key])


def _refuse_changes(cells: dict[str, str], updates: bool, faults: Faults) -> None:
    """Refuses the signed figures that could be meant as changes. Only current Wounds can be below 0."""
    unsigned = [*CHARACTERISTICS, "PR", "magnitude", *_WOUNDS, *(("AP", *PLACES) if updates else ())]
    has_maximum = "max_wounds" in cells
    for key in filter(cells.__contains__, unsigned):
        is_current = key == "current_wounds" or (key in _WOUNDS and "/" in cells[key])
        with faults.gathering(column=key):
            cell = cells.pop(key)  # A refused cell stays out, so that it is not a fault twice.
            require_unsigned(cell, may_be_negative=is_current or (key == "wounds" and has_maximum))
            cells[key] = cell


def from_cells(cells: dict[str, str], scene: Scene) -> Work[Sheet]:
    faults = Faults()
    stats = Stats()
    ablative = 0
    beside = figure_cells.make_plain(cells)
    _refuse_changes(cells, scene.updated is not None, faults)
    held = scene.updated if isinstance(scene.updated, Sheet) else None
    with faults.gathering(column="stats"):
        stats = read_sheet_text(cells.get("stats", ""), scene.find_gear, editing.ratings_of(held))
    stats.held_ratings = {}  # Another cell may give the rating, so a bare name in a cell is settled after them all.
    for key, text in cells.items():
        with faults.gathering(column=key):
            _read_cell(key, text, stats)
    for skill in stats.unsigned_skills:  # A total that does not fit is a fault of its cell.
        with faults.gathering(column=next((key for key in (skill.name, "skills") if key in cells), "stats")):
            if skills.CHARACTERISTIC_OF[skill.name] in stats.values:
                ranked(skill, stats.values, {})
    if held and "T" in beside and "daemonic" in held.traits:  # It is a part of the bonus in `45 (8)`.
        stats.traits.setdefault("daemonic", held.traits["daemonic"])
    for name in filter(stats.values.__contains__, beside):
        with faults.gathering():
            figure_cells.read_beside(stats, name, beside[name])
    with faults.gathering():
        held_ratings.refuse_changes(stats, held)
    held_ratings.keep(stats, held)
    lists.note_near_names(stats)
    if "magnitude" in cells:
        with faults.gathering(column="magnitude"):
            _add(stats, _magnitude(cells))
    elif given := [key for key in _WOUNDS if key in cells]:
        with faults.gathering(column=given[0]):
            _add(stats, _wounds(cells, stats.max_wounds) or _current_of(held, cells))
    with faults.gathering():
        _armour(cells, stats, scene)
    with faults.gathering(column="ablative"):
        within("ablative", ablative := whole(cells.get("ablative", "0")), 0)
    faults.refuse()
    work = editing.new_sheet(stats, scene)
    if ablative:
        work.change(pools=(Ablative("", ablative, ablative),))
        work.note(FileNote("ablative", (str(ablative),)))
    covered = [each in cells or f"{BODY_PART[each]}s" in cells for each in LOCATIONS]
    if any(covered) and not all(covered):
        work.note(FileNote("unarmoured"))
    return work


def to_cells(sheet: Sheet) -> dict[str, Cell]:
    """No cell holds `5/12` or a bare `4/4/3/3`, which a spreadsheet might take for a date."""
    worn = [gear for gear in sheet.armour if gear.key == STAT_LINE_ARMOUR]
    listed = spelling.by_heading(sheet)
    return {
        **{name: sheet.maxima.get(name, "") for name in CHARACTERISTICS},
        "wounds": "" if sheet.horde else sheet.max_wounds,
        "current_wounds": sheet.wounds,
        "AP": "".join(f"{quoted(gear.name)}: {gear.line}" if gear.name else f"AP {gear.line}" for gear in worn),
        "magnitude": sheet.max_wounds if sheet.horde else "",
        "PR": sheet.psy_rating or "",
        "patron": english(sheet.patron) if sheet.patron else "",
        "traits": ", ".join(item for heading in listed if heading not in sheet.lists for item in listed[heading]),
        **{
            heading: ", ".join(listed[heading]) or f"{english(heading)}: -" if heading in sheet.lists else ""
            for heading in ("talents", "skills")
        },
        "gear": spelling.equipment(sheet),
        "immune": ", ".join(kind.replace("_", " ") for kind in sheet.immune),
    }


def state(sheet: Sheet) -> Json:
    held: dict[str, Any] = to_builtins(sheet) | {"untreated": sheet.untreated}
    if sheet.horde or sheet.untreated == sheet.max_wounds - sheet.wounds:
        del held["untreated"]
    return {field: held[field] for field in state_fields if field in held and field != "other_traits"}  # see `traits`
