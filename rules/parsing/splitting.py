"""This module splits a list into its items. Nothing in brackets or quotation marks parts two items."""

import re
from collections.abc import Iterator

from rules.parsing.text import clean, tidy

HIDDEN = "#"
QUOTED = r'"(?:[^"\n]|"")*"|[“„«][^"“”„«»\n]+["”“»]'
"""A quotation mark within plain quotation marks is doubled."""
_SEPARATORS = re.compile(r"[,;\n]")
_OPENING = {")": "(", "]": "["}
_MARKS = re.compile(rf"(?<!\w)(?:{QUOTED})|[()\[\]]")
"""A quotation mark that follows a letter or a figure, as in `12" blade`, opens nothing."""


def enclosures(text: str) -> list[tuple[int, int]]:
    """Returns the spans of the outermost brackets and quotations. A bracket without a partner encloses nothing."""
    spans: list[tuple[int, int]] = []
    unclosed: list[int] = []
    for mark in _MARKS.finditer(text):
        if mark[0] in _OPENING.values():
            unclosed.append(mark.start())
        elif mark[0] not in _OPENING:
            spans.append(mark.span())
        elif unclosed and text[unclosed[-1]] == _OPENING[mark[0]]:
            start = unclosed.pop()
            while spans and spans[-1][0] > start:
                spans.pop()
            spans.append((start, mark.end()))
    return spans


def masked(text: str) -> str:
    """Returns the text letter for letter, with every enclosure hidden, so that positions carry over."""
    letters = list(text)
    for start, end in enclosures(text):
        letters[start:end] = HIDDEN * (end - start)
    return "".join(letters)


def parts(text: str, separators: re.Pattern[str] = _SEPARATORS) -> Iterator[tuple[str, str]]:
    """Yields each part as it stands, after the separator that comes before it. The first has none."""
    separator = ""
    start = 0
    for found in separators.finditer(masked(text)):
        yield separator, text[start : found.start()]
        separator = found[0]
        start = found.end()
    yield separator, text[start:]


def split(text: str, separators: str = ",;\n") -> list[str]:
    """Returns the items between any of these characters, trimmed and without the empty ones."""
    pattern = re.compile(f"[{re.escape(separators)}]")
    return [item for _, part in parts(text, pattern) if (item := part.strip())]


def quoted(name: str) -> str:
    """Returns a name in the form in which every reader takes it literally."""
    return '"' + name.replace('"', '""') + '"'


def unquoted(text: str) -> str | None:
    """Returns what stands between quotation marks, or None if the text is not one quotation."""
    if not re.fullmatch(QUOTED, text):
        return None
    return text[1:-1].replace('""', '"')


def with_quotations_of(typed: str, part: str) -> str:
    """Returns a cleaned part of the typed text with the dashes and other signs that were typed in its quotations."""
    if not re.search(QUOTED, part):
        return part
    originals = {clean(quotation): quotation for quotation in re.findall(QUOTED, tidy(typed))}
    return re.sub(QUOTED, lambda found: originals.get(found[0], found[0]), part)
