"""A `klo` stat line may list gear, as in `WYT 6 Broń: Sztylet Pancerz: Kolczuga`."""

import re
from dataclasses import dataclass, field

from rules import limits
from rules.changes import GEAR_KINDS, Item
from rules.files.faults import Faults
from rules.files.importing import headers, noted
from rules.gear.item import ItemReader
from rules.gear.lists import read_list
from rules.klo import armour
from rules.klo.gear_columns import notation
from rules.klo.words import KEYWORDS, STAT_WORDS
from rules.parsing.scanner import Scanner, Vocabulary
from rules.sheet import GearFinder, GearKind
from rules.steps import Step

_KINDS = headers("rules.files")["kinds"]
_GEAR_HEADING = re.compile(rf"(?<![^\W\d])({_KINDS.pattern_of(*GEAR_KINDS)}) ?:")
_TALENTS_HEADING = re.compile(rf"(?<![^\W\d]){KEYWORDS.pattern_of('talents')} ?:")
_ARMOURS_OWN = ("WYT", "IN")


@dataclass
class LineGear:
    items: list[Item] = field(default_factory=list)
    remarks: list[Step] = field(default_factory=list)


def _headings(line: Scanner, figures: Vocabulary) -> list[re.Match[str]]:
    """`Ulubiona broń: miecz` is a talent's name, and `Pancerz: 2` may be a table's attribute."""
    headings: list[re.Match[str]] = []
    for found in _GEAR_HEADING.finditer(line.shape):
        start = found.start()
        is_attribute = figures.get(found[1]) and re.match(" ?[+-]? ?[0-9]", line.shape[found.end() :])
        in_talents = _TALENTS_HEADING.search(line.shape, headings[-1].end() if headings else 0, start)
        goes_on = line.shape[:start].rstrip()[-1:].isalpha() and start - 1 not in line.breaks
        if not (is_attribute or (in_talents and goes_on)):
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
    return min(ends, default=len(line.text))


def _read(kind: GearKind, text: str, find: GearFinder, into: LineGear) -> None:
    found = read_list(ItemReader(kind, notation, find), text)
    faults = Faults()
    faults.found += found.unknown
    with faults.gathering():
        found.refuse_faulty()
    faults.refuse()
    into.items += [Item(kind, gear=item.gear) for item in found.items]
    begun = [f"{item.text} → {find.title(kind, item.gear)}" for item in found.items if item.by_start]
    into.remarks += [
        *noted("counted-once", [item.text for item in found.items if item.counted]),
        *noted("name-begun", begun),
        *noted("left-out", found.left_out),
    ]


def taken_out(text: str, figures: Vocabulary, find: GearFinder) -> tuple[str, LineGear]:
    """Return the stat line without its lists of gear, and what they hold."""
    line = Scanner(text, limits.BLOCK)
    headings = _headings(line, figures)
    gear = LineGear()
    if not headings:
        return text, gear
    starts = [heading.start() for heading in headings]
    rest = [line.text[: starts[0]]]
    for heading, following in zip(headings, [*starts[1:], len(line.text)], strict=True):
        kind: GearKind = "weapon" if _KINDS.get(heading[1]) == "weapon" else "armour"
        end = min(following, _end_of_list(line, heading.end(), kind, figures))
        _read(kind, line.text[heading.end() : end].strip(" ,;|"), find, gear)
        rest.append(line.text[end:following])
    armour.require_wearable(item.gear for item in gear.items if item.gear and item.kind == "armour")
    return ", ".join(filter(None, map(str.strip, rest))), gear
