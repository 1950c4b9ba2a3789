"""Armour lines."""

import re
from functools import lru_cache
from typing import cast

from rules import limits
from rules.doombc.gear import Armour
from rules.doombc.notation import words
from rules.doombc.notation.line_parts import number_or_dash, scan_rated_word, scan_type
from rules.doombc.sheet import BODY_PART, LOCATIONS
from rules.orders import Characteristic
from rules.scanner import Scanner

_FIGURE = "(?:[0-9]+|-)"
FIGURES = re.compile(rf"{_FIGURE}(?: ?/ ?{_FIGURE})*")


def _places(line: Scanner) -> list[str]:
    """`Body`, or `Body, Arms and Legs`."""
    places: list[str] = []
    while True:
        start = line.at
        line.take(r"[,/&+]|(?:and|i|и)(?= )" if places else "")
        if (place := line.word(words.PLACES)) is None:
            line.at = start
            break
        places.append(place)
    return places


def _by_place(line: Scanner) -> tuple[int, ...] | None:
    """`Head 1, Arms 2, Body 4` or `3 Body, Arms`. A place that is not named has none."""
    number_first = re.match(rf" ?[0-9]+ {words.PLACES.pattern.pattern}", line.shape[line.at :])
    points: dict[str, int] = {}
    while True:
        start = line.at
        line.take(",|;" if points else "")
        figure = line.take("[0-9]+") if number_first else None
        if not (places := _places(line)) or (number_first and not figure):
            line.at = start
            break
        value = limits.number(figure[0]) if figure else line.count(line.said)
        for place in places:
            line.once(points, place, value, line.said)
    if not points:
        return None
    return tuple(points.get(each, points.get(f"{BODY_PART[each]}s", points.get("all", 0))) for each in LOCATIONS)


def _armour_points(line: Scanner) -> tuple[int, ...]:
    line.take("[:=]")
    bracket, start = line.take(r"\("), line.at
    if (points := _by_place(line)) is None:
        found = line.take(FIGURES)
        figures = [number_or_dash(figure) for figure in found[0].split("/")] if found else []
        if len(figures) not in (1, 4, 6) or (found and found[0] == "-" and line.take("[0-9]")):
            raise line.refusal_at(start, "armour-figures")
        order = {1: [0] * 6, 4: [0, 1, 2, 2, 3, 3], 6: [0, 1, 2, 3, 4, 5]}[len(figures)]
        points = tuple(figures[index] for index in order)
    if bracket:
        line.take(r"\)")
    return points


def scan_armour(line: Scanner, alone: bool = False) -> Armour:
    """The figures, and as many tags as follow them. Unless it is `alone`, a stat line goes on after it."""
    points = _armour_points(line)
    tags: dict[str, str] = {}
    against: dict[str, int] = {}
    raises: dict[Characteristic, int] = {}
    caps: dict[str, int] = {}
    while line.more():
        start, rest = line.at, line.shape[line.at :]
        if not alone and words.PLAIN_TRAITS.pattern.match(rest):  # Hard Target is no tag
            break
        if scan_rated_word(line, tags, "tag", words.TAGS, words.KEPT_TAGS):
            continue
        # The sign tells `I+3`, AP against impact, from `I 30` in a stat line. There `S +5` is a change of S.
        if line.take(r"(?:max|maks|makc)\.? ?(?:a|ag|agility|zr)(?![^\W\d])\.?"):
            line.once(caps, "A", line.count("Max.A"), "Max.A")
        elif re.match(r"[^\W\d]+ ?(?:\([^\W\d]+\))? ?[+-]", rest) and (kind := scan_type(line)):
            full_type = f"{kind[0]}({kind[1]})" if kind[1] else kind[0]
            line.once(against, full_type, line.number(full_type), full_type)
        elif (
            (name := line.word(words.CHARACTERISTICS))
            and name != "I"
            and re.match(" ?[+-]" if alone else "[+-]", line.shape[line.at :])
        ):
            line.once(raises, cast(Characteristic, name), line.number(name), name)
        else:
            line.at = start
            break
    return Armour(points, tags, against, raises, caps.get("A"))


@lru_cache(maxsize=2048)
def read_armour(text: str) -> Armour:
    line = Scanner(text)
    line.take(r"ap(?![^\W\d])")
    armour = scan_armour(line, alone=True)
    if line.more():
        raise line.unknown(words.TAGS, words.KEPT_TAGS)
    return armour
