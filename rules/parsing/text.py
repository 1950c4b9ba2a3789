"""Text as people type it is normalised here, and nowhere else."""

import re
import unicodedata
from functools import lru_cache

from rules import limits
from rules.errors import Refusal

_JOINER = "\u200d"  # invisible, but it holds emoji together
_PLAIN = {
    **dict.fromkeys(map(ord, "‐‑‒–—―−﹘﹣"), "-"),
    **dict.fromkeys(map(ord, "‘’‛ʼʻ`´′"), "'"),
    **dict.fromkeys(map(ord, "×✕∗"), "*"),
    **{wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
    ord(_JOINER): None,
}
# Cyrillic letters that pass for Latin ones in either case, and letters that Unicode does not decompose.
_LOOK_ALIKES = dict(zip("авекмнорстухіѕłøđ", "abekmhopctyxislod", strict=True))
_GAP = re.compile(r"""[ _\-'.:()"“”„«»]+""")
_GAP_IN_FIGURES = re.compile(rf"(?<=[0-9]){_GAP.pattern}(?=[0-9])")


def tidy(text: str) -> str:
    """Return text for showing, with composed letters, single spaces and nothing invisible."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if text.isprintable():
        return text
    kept = (c for c in text if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


def clean(text: str) -> str:
    """Return text for reading, which also has one kind of dash, apostrophe and times sign."""
    if text.isascii() and text.isprintable() and "`" not in text:
        return " ".join(text.split())
    return " ".join(tidy(text).translate(_PLAIN).split())


def typed_line(text: str) -> str:
    limits.at_most("line", len(clean(text)), limits.LINE)
    return text


@lru_cache(maxsize=4096)
def _shape(letter: str) -> str:
    lower = letter.lower()[0]
    if lower != "й":  # a letter of its own, not an accented и
        lower = unicodedata.normalize("NFD", lower)[0] if lower < "\u2000" else lower
    return _LOOK_ALIKES.get(lower, lower)


def skeleton(cleaned: str) -> str:
    """Return the text without case, accents or alphabet, letter for letter, so that positions carry over."""
    return cleaned.lower() if cleaned.isascii() else "".join(map(_shape, cleaned))


def fold(text: str) -> str:
    """Return the form in which names are compared."""
    shape = skeleton(clean(text))
    if shape.isascii() or not any(map(unicodedata.combining, shape)):
        return shape
    return "".join(c for c in shape if not unicodedata.combining(c))


def spelling(name: str) -> str:
    """Return the form in which the names of gear and NPCs are compared, which also lacks spaces, hyphens
    and brackets.
    """
    return "".join(spelt_words(name))


def spelt_words(name: str) -> list[str]:
    """Return the parts of a name's `spelling`. A dot keeps two numbers apart."""
    folded = fold(name).replace("armor", "armour")
    return [word for word in _GAP.split(_GAP_IN_FIGURES.sub("· ", folded)) if word] or [folded.replace(" ", "")]


def halves(name: str) -> tuple[str, str]:
    """The two names in `English / Русское`. The second is empty where there is only one."""
    first, _, second = tidy(name).partition(" / ")
    return (first, second) if fold(first) and fold(second) and spelling(first) != spelling(second) else (first, "")


def label(text: str) -> str:
    """Read a name for a character, an item, a pool or an effect."""
    name = tidy(text)
    limits.at_most("name", len(name), limits.NAME)
    if not fold(name):
        raise Refusal("name-empty")
    if "," in clean(name):
        raise Refusal("name-comma", name=name)
    return name


def split_list(text: str) -> list[str]:
    return [part for part in map(tidy, re.split("[,，]", text)) if fold(part)]
