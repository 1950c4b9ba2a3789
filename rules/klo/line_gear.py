"""A `klo` stat line may list gear, as in `WYT 6 Broń: Sztylet Pancerz: Kolczuga`."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from rules import limits
from rules.changes import GEAR_KINDS, Item
from rules.errors import Refusal
from rules.files.faults import Faults
from rules.files.importing import headers
from rules.gear.item import ItemReader
from rules.gear.list_notes import assumptions
from rules.gear.lists import read_list
from rules.gear.notation import NOTHING
from rules.klo import armour
from rules.klo.gear_columns import notation
from rules.klo.words import KEYWORDS, STAT_WORDS
from rules.parsing.scanner import Scanner, Vocabulary
from rules.parsing.splitting import masked
from rules.parsing.text import fold
from rules.sheet import GearFinder, GearKind
from rules.steps import Step

_KINDS = headers("rules.files")["kinds"]
_GEAR_HEADING = re.compile(rf"(?<![^\W\d])({_KINDS.pattern_of(*GEAR_KINDS)}) ?:")
_TALENTS_HEADING = re.compile(rf"(?<![^\W\d]){KEYWORDS.pattern_of('talents')} ?:")
_ABOUT_GEAR = headers("rules.klo", "talents.toml")["about_gear"]
_ARMOURS_OWN = ("WYT", "IN")
_SHARED_FIGURE = re.compile(rf"(?<![^\W\d])({STAT_WORDS.pattern_of(*_ARMOURS_OWN)}) ?[:=]? ?([+-]?) ?[0-9]+")
"""A character and an armour both have these."""
_GAIN_FIRST = re.compile(rf"[+-] ?[0-9]+ ?({STAT_WORDS.pattern_of(*_ARMOURS_OWN)})")


@dataclass
class LineGear:
    items: list[Item] = field(default_factory=list)
    remarks: list[Step] = field(default_factory=list)


def _is_in_a_talent(line: Scanner, heading: re.Match[str], after: int, talents: Collection[str]) -> bool:
    """Tell `Ulubiona broń: miecz` from a list, and refuse what may be either. `talents` are the sheet's."""
    start = heading.start()
    listed = list(_TALENTS_HEADING.finditer(line.shape, after, start))
    held = set(map(fold, talents))
    for name in (*(re.escape(name) for name in held), _ABOUT_GEAR.pattern.pattern):
        for found in re.finditer(name, line.shape):
            if found.start() <= start < found.end() and (listed or found.start() < start):
                return True
    if not (listed and line.shape[:start].rstrip()[-1:].isalpha()) or start - 1 in line.breaks:
        return False
    before = re.split(r"[,;|\]]", line.text[listed[-1].end() : start])[-1].strip()
    if fold(before) in held:
        return False
    word = line.text[start : heading.end(1)]
    raise Refusal("klo-talent-or-gear", before=before[-limits.NAME :], word=word)


def _headings(line: Scanner, figures: Vocabulary, talents: Collection[str]) -> list[re.Match[str]]:
    """`Pancerz: 2` may be a table's attribute."""
    headings: list[re.Match[str]] = []
    for found in _GEAR_HEADING.finditer(line.shape):
        is_attribute = figures.get(found[1]) and re.match(" ?[+-]? ?[0-9]", line.shape[found.end() :])
        if not (is_attribute or _is_in_a_talent(line, found, headings[-1].end() if headings else 0, talents)):
            headings.append(found)
    return headings


def _end_of_list(line: Scanner, start: int, kind: GearKind, figures: Vocabulary) -> int:
    """A list ends with its line, at the talents, or at a figure that is not an armour's own."""
    keys = [key for key in figures.keys if kind == "weapon" or key not in _ARMOURS_OWN]
    box = rf"{STAT_WORDS.pattern_of('Life')} ?[:=]? ?(?:sm|[lsck])[0-9]"
    # An attribute may be called S, as a wound class is.
    figure = re.compile(rf"(?<![^\W\d])(?![lsc] ?[+-])(?:{figures.pattern_of(*keys)} ?[:=]? ?[+-]? ?[0-9]|{box})")
    following = (figure.search(line.shape, start), _TALENTS_HEADING.search(line.shape, start))
    ends = [*(each.start() for each in following if each), *(at for at in line.breaks if at > start)]
    shared = _SHARED_FIGURE.search(line.shape, start)
    if shared and NOTHING.get(line.text[start : shared.start()].strip(" ,;|")):  # as in `Pancerz: brak, WYT 6`
        ends.append(shared.start())
    return min(ends, default=len(line.text))


def _require_armours_own(listed: str, rest: str, given: Collection[str]) -> None:
    """Refuse a WYT or an IN that may as well be the character's. `rest` is the line without its gear.

    It is the armour's in brackets, where the character has its own, and as a part of a line such as `+5 WYT 30 IN-2`.
    """
    outside = masked(fold(rest))
    named = (*_SHARED_FIGURE.finditer(outside), *_GAIN_FIRST.finditer(outside))
    settled = {*given, *(STAT_WORDS.get(found[1]) for found in named)}
    shape = masked(Scanner(listed, limits.BLOCK).shape)
    for found in _SHARED_FIGURE.finditer(shape):
        stat = STAT_WORDS.get(found[1]) or ""
        follows_figures = re.search(r"[0-9][^,;|]*$", shape[: found.start()])
        has_usual_sign = found[2] == ("-" if stat == "IN" else "")
        if not (stat in settled or (follows_figures and has_usual_sign)):
            raise Refusal("klo-whose-figure", figure=listed[found.start() : found.end()][: limits.NAME], stat=stat)


def _read(kind: GearKind, text: str, find: GearFinder, into: LineGear) -> None:
    read_by = ItemReader(kind, notation, find)
    found = read_list(read_by, text)
    faults = Faults()
    faults.found += found.unknown
    with faults.gathering():
        found.refuse_faulty()
    faults.refuse()
    into.items += [Item(kind, gear=item.gear) for item in found.items]
    into.remarks += assumptions(found, read_by)


def taken_out(
    text: str, figures: Vocabulary, find: GearFinder, talents: Collection[str], given: Collection[str]
) -> tuple[str, LineGear]:
    """Return the stat line without its lists of gear, and what they hold.

    The sheet has these `talents` already, and the `given` figures stand apart from the line, as in a file's columns.
    """
    line = Scanner(text, limits.BLOCK)
    headings = _headings(line, figures, talents)
    gear = LineGear()
    if not headings:
        return text, gear
    starts = [heading.start() for heading in headings]
    parts = [line.text[: starts[0]]]
    lists: list[tuple[GearKind, str]] = []
    for heading, following in zip(headings, [*starts[1:], len(line.text)], strict=True):
        kind: GearKind = "weapon" if _KINDS.get(heading[1]) == "weapon" else "armour"
        end = min(following, _end_of_list(line, heading.end(), kind, figures))
        lists.append((kind, line.text[heading.end() : end].strip(" ,;|")))
        parts.append(line.text[end:following])
    rest = ", ".join(filter(None, map(str.strip, parts)))
    for kind, listed in lists:
        if kind == "armour":
            _require_armours_own(listed, rest, given)
        _read(kind, listed, find, gear)
    armour.require_wearable(item.gear for item in gear.items if item.gear and item.kind == "armour")
    return rest, gear
