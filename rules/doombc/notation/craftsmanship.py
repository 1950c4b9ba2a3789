"""This module finds a grade of craftsmanship in the text of an item, as in `Lasgun (Best.Q)` or `Good.Q Sword`."""

import re

from rules.doombc.character.craftsmanship import GRADES
from rules.doombc.character.gear import english
from rules.errors import Refusal
from rules.files.importing import headers
from rules.parsing.scanner import Scanner
from rules.parsing.splitting import QUOTED
from rules.parsing.text import clean, skeleton

_WORDS = headers("rules.doombc.notation", "craftsmanship.toml")
GRADE_WORDS = _WORDS["anywhere"]
_ALONE = _WORDS["alone"]
_PHRASE = GRADE_WORDS.pattern.pattern
_ANY = rf"{_PHRASE}|{_ALONE.pattern.pattern}"
_GRADE = re.compile(
    rf"(?P<quoted>{QUOTED})"
    rf"| ?[(\[] ?(?P<bracketed>{_ANY})\.? ?[)\]]"
    rf"|[,;] ?(?P<listed>{_ANY})\.?(?= ?(?:[,;)]|$))"
    rf"|(?<=\()(?P<first>{_ANY})\.? ?[,;] ?"
    rf"|(?<![^ (])(?P<anywhere>{_PHRASE})\.?(?: |(?![^,;:)]))"
)
_NEXT = re.compile(rf"\( ?({_ANY}) ?\)|({_ANY})")


def grade_named(text: str) -> str | None:
    """Return the key of the grade that is the whole of this text. That of the ordinary grade is `common_quality`."""
    return GRADE_WORDS.get(text) or _ALONE.get(text)


def grade_spellings(grade: str) -> list[str]:
    """Return every way of writing this grade by itself."""
    return [word for words in (GRADE_WORDS, _ALONE) for word in words.spellings.values() if words.get(word) == grade]


def without_grade(text: str) -> tuple[str, str]:
    """Return the text without its grade, and the grade's key if it has one. What is in quotation marks stays."""
    text = clean(text)
    found = [each for each in _GRADE.finditer(skeleton(text)) if not each["quoted"]]
    grades = sorted({grade_named(each[each.lastgroup or 0]) or "" for each in found})
    if len(grades) > 1:
        raise Refusal("words-clash", word=english(grades[0]), other=english(grades[1]))
    for each in reversed(found):
        text = text[: each.start()] + text[each.end() :]
    return text.strip(), next(iter(grades), "")


def regraded(rated: dict[str, str], grade: str) -> dict[str, str]:
    """Return a line's qualities or a piece's tags with this grade in place of any other."""
    others = {key: rating for key, rating in rated.items() if key not in GRADES}
    return with_grade_applied(others | {grade: ""} if grade in GRADES else others)


def with_grade_applied(rated: dict[str, str]) -> dict[str, str]:
    """Gear of the best grade is never Primitive."""
    return {key: rating for key, rating in rated.items() if key != "primitive" or "best_quality" not in rated}


def spellings_of(key: str) -> list[str]:
    """Return the words for a grade among the qualities or tags of a line. Of the lone words, that is the book's own."""
    lone = [word for word in _ALONE.spellings.values() if _ALONE.get(word) == key]
    return [*(word for word in GRADE_WORDS.spellings.values() if GRADE_WORDS.get(word) == key), lone[-1]]


def scan_grade(line: Scanner) -> str:
    """Read a grade, perhaps in brackets, if one comes next."""
    found = line.take(_NEXT)
    return grade_named(found[1] or found[2]) or "" if found else ""
