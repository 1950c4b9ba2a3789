"""This module reads what a table's own bonus is to, such as `melee damage` or `tests but T`."""

from rules.bonuses import Bonus
from rules.bonuses_to_tests import TEST_WORDS, scan_tests
from rules.doombc.notation import words
from rules.doombc.notation.skill_figures import BRACKETS
from rules.parsing.scanner import Scanner
from rules.parsing.text import fold

_BY_REACH = ("hit", "damage", "Pen", "to_be_hit")


def bonus_subject(line: Scanner) -> list[Bonus]:
    if tests := scan_tests(line, words.CHARACTERISTICS):
        return tests
    reach = line.word(words.BONUS_CASES)
    start = line.at
    if skill := line.word(words.SKILLS):
        found = line.take(BRACKETS)
        to = skill
        only = fold(line.text[found.start(1) : found.end(1)]) if found else ""
        line.take(TEST_WORDS.pattern)
    elif word := line.word(words.BONUSES) or line.word(words.CHARACTERISTICS):
        to = word
        only = reach or (word in _BY_REACH and line.word(words.BONUS_CASES)) or ""
    elif reach and not line.more():
        raise line.refusal("line-incomplete")
    else:
        refusal = line.unknown(TEST_WORDS, words.BONUSES, words.SKILLS, words.CHARACTERISTICS, words.BONUS_CASES)
        raise refusal if refusal.code == "word-misspelt" else line.refusal("bonus-subject")
    if reach and to not in _BY_REACH:
        raise line.refusal_at(start, "bonus-subject")
    return [Bonus(to, 0, only)]
