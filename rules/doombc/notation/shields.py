"""This module reads a shield's AP and places, as in `AP 4 torso+left arm+(head)` or the book's `AP 4 Р1+Т+(Г)`."""

from rules import limits
from rules.doombc.character.sheet import LOCATIONS
from rules.doombc.character.shield import PAIRS, Shield, in_order
from rules.doombc.notation import words
from rules.parsing.scanner import Scanner, Vocabulary

_LETTERS = Vocabulary(
    {
        "head": ["Г"],
        "torso": ["Т"],
        "left_arm": ["Р1", "shield arm"],
        "right_arm": ["Р2"],
        "left_leg": ["Н1"],
        "right_leg": ["Н2"],
    }
)
"""The book numbers the limbs from the shield's side, which is taken to be the left."""
_WINDOW = Vocabulary({"window": ["wizjer", "okno", "окно"]})
_LABELS = Vocabulary({"covers": ["protects", "chroni", "osłania", "защита", "прикрывает"]})
_POINTS = rf"{words.STATS.pattern_of('AP')}:? ?([0-9]+)"
_BEFORE_THE_PLACES = rf"[ ,;.:]*(?:{_LABELS.pattern.pattern}:? ?)?"


def locations_of(place: str) -> tuple[str, ...]:
    """Return the locations that a key of `words.PLACES` stands for."""
    return LOCATIONS if place == "all" else PAIRS.get(place, (place,))


def _place(line: Scanner) -> tuple[str, ...]:
    place = line.word(words.PLACES) or line.word(_LETTERS)
    return locations_of(place) if place else ()


def _bracket(line: Scanner) -> set[str]:
    """Read the places up to a closing bracket."""
    found = set[str]()
    while not (found and line.take(r"\)")):
        line.take(r"[+,]")
        places = _place(line)
        if not places:
            raise line.refusal("shield-places")
        found.update(places)
    return found


def _opens_places(line: Scanner) -> bool:
    """Take an opening bracket, if a place follows it."""
    start = line.at
    opened = line.take(r"\(")
    inside = line.at
    found = bool(opened and _place(line))
    line.at = inside if found else start
    return found


def scan_shield(line: Scanner) -> Shield | None:
    """Read a shield's figures if they come next. An AP without places is none."""
    start = line.at
    points = line.take(_POINTS)
    if points is None:
        return None
    line.take(_BEFORE_THE_PLACES)
    always = set[str]()
    raised: list[set[str]] = []
    window = False
    while True:
        end = line.at
        joint = line.take(r"[+,/]")
        sign = joint[0] if joint else ""
        if _opens_places(line):
            if sign == "/" or not raised:
                raised.append(set())
            raised[-1] |= _bracket(line)
        elif sign != "/" and (places := _place(line)):
            always.update(places)
        elif line.word(_WINDOW):
            window = True
        elif sign in ("+", "/"):
            raise line.refusal("shield-places")
        else:
            break
    if raised and not always:  # In `AP 4 (torso, left arm)`, the brackets are hardly meant as the stance.
        raise line.refusal_at(start, "shield-places")
    if not always:
        line.at = start
        return None
    line.at = end
    return Shield(limits.number(points[1]), in_order(always), tuple(map(in_order, raised)), window)
