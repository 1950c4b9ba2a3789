"""This module cuts up the free text of Foundry's files."""

import html
import re

from rules.doombc.foundry.schema import Quality
from rules.parsing.text import clean

DICE = r"\b(?:[0-9]+|PR)d[0-9]+"
_LONGEST = 20_000
"""Letters of one text that are looked at."""
_BREAK = re.compile(r"</(?:p|li|div|tr|h[1-6])>|<br ?/?>")
_TAG = re.compile(r"<[^<>]*>")
_RATED = re.compile(r"([A-Za-z][A-Za-z' -]*?) ?(?:\((.*)\)|: ?(.*))?")


def paragraphs(text: object) -> list[str]:
    """Returns the lines of a text, which may be HTML."""
    plain = html.unescape(_TAG.sub(" ", _BREAK.sub("\n", str(text)[:_LONGEST])))
    return [line for line in map(clean, plain.splitlines()) if line]


def sentences(text: object) -> list[str]:
    parts = (part.strip() for line in paragraphs(text) for part in re.split(r"[.;](?: |$)", line))
    return [part for part in parts if part]


def written_quality(text: str) -> Quality | None:
    """Reads `Tearing`, `Flame: 2d10`, `Toxic: 4, 3d10` or `Arc (7/2d10)`."""
    found = _RATED.fullmatch(text.strip())
    if found is None:
        return None
    first, *rest = re.split(" ?[,/] ?", found[2] or found[3] or "", maxsplit=1)
    return Quality(found[1], first or None, rest[0] if rest else None)
