"""Reading a form goes on past a fault, so that one refusal names them all."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from rules.errors import Refusal
from rules.files.faults import Faults, each_fault

T = TypeVar("T")
_MOST_FAULTS = 12
_FIGURE_AND_ITS_WORD = re.compile(r"[^\s,;]*(?: (?:\(.*?\)|[0-9+-][^\s,;]*))?")
_OF_THE_WORD_BEFORE = ("number-missing", "said-twice")


@contextmanager
def in_field(faults: Faults, label: str) -> Iterator[None]:
    """Gather the refusal of one field, which is named by the id of its label's message."""
    known = len(faults.found)
    with faults.gathering():
        yield
    for fault in faults.found[known:]:
        fault.facts.setdefault("form_field", label)


def _without_fault(text: str, fault: Refusal) -> str | None:
    """Return the text without the word that the fault points at, or None if it points at none."""
    before, pointer, after = str(fault.facts.get("spot", "")).strip("…").partition("▸")
    if not pointer:
        return None
    lead, rest = (r"\s+".join(map(re.escape, part.split())) for part in (before, after))
    found = re.search(rf"{lead}\s*(?={rest})", text)
    if found is None:
        return None
    start = found.end()
    word = _FIGURE_AND_ITS_WORD.match(text, start)
    end = word.end() if word else start
    said = str(fault.facts.get("word", ""))
    if fault.code in _OF_THE_WORD_BEFORE and said and said in text[:start]:
        return text[: text.rindex(said, 0, start)] + text[start:]
    while start and text[start - 1] not in " \n,;":
        start -= 1
    start = len(re.sub(r"\b\w+ $", "", text[:start])) if text[start : start + 1].isdigit() else start
    return text[:start] + text[end:] if end > start else None


def with_every_fault(read: Callable[[str], T], text: str) -> T:
    """Read a text with a reader that stops at its first fault. Each faulty word is left out to find the next."""
    try:
        return read(text)
    except Refusal as refusal:
        first = refusal
    faults = Faults()
    faults.found += each_fault(first)
    rest = None if first.further else _without_fault(text, first)
    while rest is not None and len(faults.found) < _MOST_FAULTS:
        try:
            read(rest)
            break
        except Refusal as refusal:
            if "spot" not in refusal.facts:  # such as a figure that is missing only because it was left out
                break
            faults.found.append(refusal)
            rest = _without_fault(rest, refusal)
    first.further = tuple(faults.found[1:])
    raise first
