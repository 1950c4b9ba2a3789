"""This module reads names with a number beside them: `Frag x2`, `2 фраг-гранаты` or `Autogun (4 clips)`."""

import re
from collections.abc import Iterator
from itertools import product

from rules import limits
from rules.gear.notation import UNITS
from rules.parsing.text import clean

_TIMES = "[xXхХ*]"
_COUNTED = (
    re.compile(rf"(?P<name>.+?)(?: {_TIMES}| ?\*) ?(?P<count>[0-9]+)"),
    re.compile(rf"(?P<name>.+?) ?\( ?{_TIMES} ?(?P<count>[0-9]+) ?\)"),
    re.compile(rf"(?P<count>[0-9]+)(?: ?{_TIMES})? (?P<name>.+)"),
)
_WITH_SUPPLIES = re.compile(r"(.+?) ?(?:\([0-9]{1,3}\)|(?:\(|with |w/ ?|z |с )?[0-9]{1,3} ?([^\W\d][^\d()]*)\)?)")
_SINGULAR_ENDINGS = {
    "ых|их|ые|ие": ("ая", "ый", "ой", "ий"),
    "ов|ей|а": ("",),
    "ы|и": ("", "а", "я"),
    "(?<=[бвгджзклмнпрстфхцчшщ])": ("а",),
    "ych|e": ("y", "a", ""),
    "ów|y|i": ("", "a"),
}
"""Russian and Polish words take these endings after a number. Each has those that the singular may have."""
_MOST_INFLECTED_WORDS = 3


def counted(text: str) -> tuple[str, int]:
    """Reads `Frag x2`, `Frag (x2)`, `2 x Frag` or `2 Frag`. A bare number at the end belongs to the name."""
    for pattern in _COUNTED:
        if found := pattern.fullmatch(clean(text)):
            return found["name"], limits.number(found["count"])
    return text, 1


def uncounted(text: str) -> str:
    """Returns a weapon's name without the number of it, or of its clips."""
    supplied = _WITH_SUPPLIES.fullmatch(text)
    if supplied and (not supplied[2] or UNITS.get(supplied[2].strip(". "))):
        return supplied[1]
    return counted(text)[0]


def _forms(word: str) -> Iterator[str]:
    yield word
    for plural, endings in _SINGULAR_ENDINGS.items():
        if found := re.search(f"(?:{plural})$", word):
            yield from (word[: found.start()] + ending for ending in endings)


def singulars(name: str) -> Iterator[str]:
    """Yields the name, and then all that it may be the plural of. Most of those are no words."""
    words = name.lower().split()
    if len(words) > _MOST_INFLECTED_WORDS:
        return iter([name])
    return map(" ".join, product(*map(_forms, words)))
