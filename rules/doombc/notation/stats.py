"""A stat line reads `WS 35 T 42 Wounds 12 AP 4/4/3/3 Unnatural T(4) immune: bleeding Talents: Step Aside`."""

import re
from collections.abc import Mapping

from rules import limits
from rules.doombc.notation import lists, words
from rules.doombc.notation.items import Stats, scan_stat, scan_wounds
from rules.errors import Term
from rules.parsing.scanner import Scanner

__all__ = ["Stats", "read_stats", "scan_stat", "scan_wounds"]
_CHANGE_FIRST = re.compile(
    rf"(\+ ?[0-9]+|-[0-9]+) ?({words.STATS.pattern_of('wounds', 'magnitude', 'PR')}"
    rf"|{words.CHARACTERISTICS.pattern.pattern})"
)


def _scan_change_first(line: Scanner, stats: Stats) -> bool:
    """Read `+5 WS` as `WS+5`."""
    found = line.take(_CHANGE_FIRST)
    if found is None:
        return False
    turned = Scanner(f"{line.text[found.start(2) : found.end(2)]}{found[1]}")
    return scan_stat(turned, stats)


def read_stats(text: str, limit: int = limits.BLOCK, held_ratings: Mapping[str, int] = {}) -> Stats:
    line = Scanner(text, limit)
    stats = Stats(held_ratings=held_ratings)
    while line.more():
        if heading := lists.scan_heading(line):
            lists.scan_list(line, stats, heading)
        elif not (lists.scan_unlisted(line, stats) or scan_stat(line, stats) or _scan_change_first(line, stats)):
            known = (words.STATS, words.RATED_TRAITS, words.PLAIN_TRAITS, words.SKILLS, words.CHARACTERISTICS)
            refusal = line.unknown(*known)
            if refusal.code == "word-unknown" and str(refusal.facts["word"])[:1].isalpha():
                refusal.facts["hint"] = Term("hint", "heading")
            raise refusal
    return stats
