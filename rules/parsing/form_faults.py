"""Reading a form goes on past a fault, so that one refusal names them all."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from rules.errors import Refusal
from rules.files.faults import Faults
from rules.parsing.scanner import spot
from rules.parsing.text import clean

T = TypeVar("T")
_MOST_FAULTS = 12
_LAST_WORD = re.compile(r"\b\w+ $")
_WORD_AND_ITS_FIGURE = re.compile(r"[^\s,;]*(?: (?:\(.*?\)|[0-9+-][^\s,;]*))?")
_OF_THE_WORD_BEFORE = ("number-missing", "said-twice")


@contextmanager
def in_field(faults: Faults, label: str) -> Iterator[None]:
    """Gather the refusal of one field, which is named by the id of its label's message."""
    known = len(faults.found)
    with faults.gathering():
        yield
    for fault in faults.found[known:]:
        fault.facts.setdefault("form_field", label)


def _place(text: str, fault: Refusal) -> int | None:
    """Return where in the text a fault points, or None if it points nowhere."""
    before, pointer, after = str(fault.facts.get("spot", "")).strip("…").partition("▸")
    lead, rest = (r"\s+".join(map(re.escape, part.split())) for part in (before, after))
    found = re.search(rf"{lead}\s*(?={rest})", text) if pointer else None
    return found.end() if found else None


def _faulty_span(text: str, at: int, fault: Refusal) -> tuple[int, int]:
    """Return where the faulty word starts and ends, together with its figure."""
    said = str(fault.facts.get("word", ""))
    if fault.code in _OF_THE_WORD_BEFORE and said and said in text[:at]:
        return text.rindex(said, 0, at), at
    start = at
    while start and text[start - 1] not in " \n,;":
        start -= 1
    if text[start : start + 1].isdigit():
        start = len(_LAST_WORD.sub("", text[:start]))
    word = _WORD_AND_ITS_FIGURE.match(text, at)
    return start, word.end() if word else at


def _further_faults(read: Callable[[str], object], typed: str, fault: Refusal) -> Iterator[Refusal]:
    """Blank out each faulty word to find the next. Blanks keep the places, so each fault can quote what was typed."""
    text = typed
    at = _place(text, fault)
    for _ in range(_MOST_FAULTS):
        if at is None:
            return
        start, end = _faulty_span(text, at, fault)
        is_one_word = text[start:end].strip().isalpha()
        text = text[:start] + " " * (end - start) + text[end:]
        try:
            read(text)
            return
        except Refusal as refusal:
            fault = refusal
        at = _place(text, fault)
        if at is None or start == end:  # such as a figure that is missing only because it was blanked out
            return
        goes_on = is_one_word and fault.code == "word-unknown" and not typed[end:at].strip(" ")
        if not goes_on:
            fault.facts["spot"] = spot(clean(typed), len(clean(typed[:at])))
            yield fault


def with_every_fault(read: Callable[[str], T], text: str) -> T:
    """Read a text with a reader that stops at its first fault, and refuse it with all of them."""
    try:
        return read(text)
    except Refusal as refusal:
        refusal.further = refusal.further or tuple(_further_faults(read, text, refusal))
        raise
