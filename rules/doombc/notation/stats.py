"""A stat line reads `WS 35 T 42 Wounds 12 AP 4/4/3/3 Unnatural T(4) immune: bleeding Talents: Step Aside`."""

from rules import limits
from rules.doombc.notation import lists, words
from rules.doombc.notation.items import Stats, scan_stat, scan_wounds
from rules.errors import Term
from rules.parsing.scanner import Scanner

__all__ = ["Stats", "read_stats", "scan_stat", "scan_wounds"]


def read_stats(text: str, limit: int = limits.BLOCK) -> Stats:
    line = Scanner(text, limit)
    stats = Stats()
    while line.more():
        if heading := lists.scan_heading(line):
            lists.scan_list(line, stats, heading)
        elif not (lists.scan_unlisted(line, stats) or scan_stat(line, stats)):
            known = (words.STATS, words.RATED_TRAITS, words.PLAIN_TRAITS, words.SKILLS, words.CHARACTERISTICS)
            refusal = line.unknown(*known)
            if refusal.code == "word-unknown":
                refusal.facts["hint"] = Term("hint", "heading")
            raise refusal
    return stats
