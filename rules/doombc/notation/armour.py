"""This module reads armour lines."""

import re
from functools import lru_cache
from typing import cast

from rules import limits
from rules.dice.source import PERCENTILE
from rules.doombc.character.gear import Armour
from rules.doombc.character.sheet import BODY_PART, LOCATIONS, ForceField
from rules.doombc.notation import words
from rules.doombc.notation.craftsmanship import regraded, scan_grade, with_grade_applied
from rules.doombc.notation.line_parts import number_or_dash, scan_rated_word, scan_type
from rules.files.importing import headers
from rules.orders import Characteristic
from rules.parsing.scanner import Scanner

GEAR_WORDS = headers("rules.doombc.notation", "gear_words.toml")
_EXCEPT = GEAR_WORDS["joining"].pattern_of("except")
_FIELD = re.compile(rf"{words.STATS.pattern_of('field')} ?[0-9]")
_FIGURE = "(?:[0-9]+|-)"
FIGURES = re.compile(rf"{_FIGURE}(?: ?/ ?{_FIGURE})*")
_PLACE = words.PLACES.pattern.pattern
EXCEPTIONS = rf"[,;(] ?(?={_PLACE}(?:(?: ?[,/&+] ?| (?:and|i|и) ){_PLACE})*[:=( -]*[0-9]|[0-9]+ {_PLACE})"
"""This opens the places that have another figure than the general one."""
MAX_AGILITY = rf"(?:max|maks|makc|maximum)\.? ?(?:{words.CHARACTERISTICS.pattern_of('A')}|лob(?![^\W\d]))\.?"


def _places(line: Scanner, inflected: bool = False) -> list[str]:
    """Read the places of a piece, as in `Body` or `Body, Arms and Legs`."""
    places: list[str] = []
    while True:
        start = line.at
        line.take(r"[,/&+]|(?:and|i|и)(?= )" if places else "")
        place = (line.word(GEAR_WORDS["excepted"]) if inflected else None) or line.word(words.PLACES)
        if place is None or (inflected and places and re.match(" ?[:=]? ?[0-9]", line.shape[line.at :])):
            line.at = start
            break
        places.append(place)
    return places


def _excepted(line: Scanner) -> list[str]:
    """Reads `except Head`, perhaps in brackets, and returns the places that are left bare."""
    start = line.at
    opening = line.take(rf",? ?(\()? ?{_EXCEPT}")
    places = _places(line, inflected=True) if opening else []
    if not places:
        line.at = start
    elif opening and opening[1]:
        line.take(r"\)")
    return places


def _by_place(line: Scanner) -> dict[str, int]:
    """Reads `Head 1, Arms 2`, `3 Body, Arms` or `5 All except Head`, and returns the points of the locations named."""
    number_first = re.match(rf" ?[0-9]+ (?:{words.PLACES.pattern.pattern}|{_EXCEPT})", line.shape[line.at :])
    points: dict[str, int] = {}
    bare: list[str] = []
    while True:
        start = line.at
        line.take(",|;" if points else "")
        figure = line.take("[0-9]+") if number_first else None
        places = _places(line)
        excepted = _excepted(line) if places or figure else []
        if not (places or excepted) or (number_first and not figure):
            line.at = start
            break
        line.take("" if figure else "- (?=[0-9])")  # In `Head - 2` the dash is no minus.
        value = limits.number(figure[0]) if figure else line.count(line.said)
        for place in places or ["all"]:
            line.once(points, place, value, line.said)
        bare += [*excepted, *_excepted(line)]
    points = dict.fromkeys(bare, 0) | points
    broadest_first = ((each, place) for each in LOCATIONS for place in ("all", f"{BODY_PART[each]}s", each))
    return {location: points[place] for location, place in broadest_first if place in points}


def scan_exceptions(line: Scanner, points: tuple[int, ...]) -> tuple[int, ...]:
    """Reads the `(Body 10)` of `8 (Body 10)`, if it comes next, and returns the points with those places changed."""
    opening = line.take(EXCEPTIONS)
    if opening is None:
        return points
    changed = _by_place(line)
    if "(" in opening[0] and not line.take(r"\)"):
        raise line.unknown(words.PLACES)
    return tuple(changed.get(location, usual) for location, usual in zip(LOCATIONS, points, strict=True))


def _armour_points(line: Scanner) -> tuple[int, ...]:
    line.take("[:=]")
    bracket = line.take(r"\(")
    start = line.at
    if by_place := _by_place(line):
        points = tuple(by_place.get(location, 0) for location in LOCATIONS)
    else:
        found = line.take(FIGURES)
        figures = [number_or_dash(figure) for figure in found[0].split("/")] if found else []
        if len(figures) not in (1, 4, 6) or (found and found[0] == "-" and line.take("[0-9]")):
            raise line.refusal_at(start, "armour-figures")
        order = {1: [0] * 6, 4: [0, 1, 2, 2, 3, 3], 6: [0, 1, 2, 3, 4, 5]}[len(figures)]
        points = tuple(figures[index] for index in order)
    if len(set(points)) == 1:
        points = scan_exceptions(line, points)
    if bracket:
        line.take(r"\)")
    return points


def _scan_amount_first(line: Scanner, start: int, raises: dict[Characteristic, int]) -> bool:
    """Reads `-5 Agility`, which is how books print `A-5`."""
    line.at = start
    amount = line.take(r"([+-] ?[0-9]+)(?: (?:to|do|k)(?= ))?")
    name = line.word(words.CHARACTERISTICS) if amount else None
    if amount is None or name in (None, "I"):  # In standard spelling `I+5` is AP against impact.
        return False
    line.once(raises, cast(Characteristic, name), limits.number(amount[1]), line.said)
    return True


def scan_force_field(line: Scanner) -> ForceField:
    """Reads the rating and the overload that follow the word for a field."""
    start = line.at
    rating = line.count(line.said)
    overload = line.count(line.said) if line.take("/") else 0
    if not overload <= rating <= PERCENTILE:
        raise line.refusal_at(start, "field-impossible")
    return ForceField(rating, overload)


def scan_armour(line: Scanner, alone: bool = False) -> Armour:
    """Read the figures, and as many tags as follow them. Unless the armour is `alone`, a stat line goes on after it."""
    points = _armour_points(line)
    tags: dict[str, str] = {}
    against: dict[str, int] = {}
    raises: dict[Characteristic, int] = {}
    caps: dict[str, int] = {}
    fields: dict[str, ForceField] = {}
    while line.more():
        start = line.at
        rest = line.shape[line.at :]
        if not alone and words.PLAIN_TRAITS.pattern.match(rest):  # Hard Target is no tag
            break
        if rest.startswith("(") and (grade := scan_grade(line)):
            tags = regraded(tags, grade)
            continue
        if scan_rated_word(line, tags, "tag", words.TAGS, words.KEPT_TAGS):
            continue
        # The sign tells `I+3`, AP against impact, from `I 30` in a stat line. There `S +5` is a change of S.
        if line.take(MAX_AGILITY):
            line.once(caps, "A", line.count("Max.A"), "Max.A")
        elif alone and _FIELD.match(rest) and line.word(words.STATS):  # in a stat line it is the sheet's own
            line.once(fields, "field", scan_force_field(line), line.said)
        elif re.match(r"[^\W\d]+ ?(?:\([^\W\d]+\))? ?[+-]", rest) and (kind := scan_type(line)):
            full_type = f"{kind[0]}({kind[1]})" if kind[1] else kind[0]
            line.once(against, full_type, line.number(full_type), full_type)
        elif (
            (name := line.word(words.CHARACTERISTICS))
            and name != "I"
            and re.match(" ?[+-]" if alone else "[+-]", line.shape[line.at :])
        ):
            line.once(raises, cast(Characteristic, name), line.number(name), name)
        elif not (alone and _scan_amount_first(line, start, raises)):
            line.at = start
            break
    return Armour(points, with_grade_applied(tags), against, raises, caps.get("A"), fields.get("field"))


@lru_cache(maxsize=2048)
def read_armour(text: str) -> Armour:
    line = Scanner(text)
    line.take(r"ap(?![^\W\d])")
    armour = scan_armour(line, alone=True)
    if line.more():
        raise line.unknown(words.TAGS, words.KEPT_TAGS)
    return armour
