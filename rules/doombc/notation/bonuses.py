"""This module reads what a table's own bonus is to, such as `melee damage` or `tests but T`."""

from rules.bonuses import Bonus
from rules.doombc.notation import words
from rules.doombc.notation.skill_figures import BRACKETS
from rules.parsing.scanner import Scanner
from rules.parsing.text import fold

_BY_REACH = ("hit", "damage", "Pen", "to_be_hit")
_TESTS = words.BONUSES.pattern_of("tests")
_BUT = rf",? ?{words.BONUS_LINKS.pattern_of('but')}"
_NAME = words.CHARACTERISTICS.pattern.pattern
_AND = rf"(?:[/,]|{words.BONUS_LINKS.pattern_of('and')}) ?(?={_NAME})"


def _characteristics(line: Scanner) -> list[str]:
    """Read any number of them, as in `S/T/A` or `S and T`."""
    names = []
    while name := line.word(words.CHARACTERISTICS):
        names.append(name)
        if not line.take(_AND):
            break
    return list(dict.fromkeys(names))


def _tests(line: Scanner) -> list[Bonus]:
    """Read `tests`, `S tests`, `tests S` or `tests but T`. If none of them comes next, nothing is read."""
    start = line.at
    names = _characteristics(line)
    if not line.take(_TESTS):
        line.at = start
        return []
    exceptions: list[str] = []
    if not names and line.take(_BUT):
        exceptions = _characteristics(line)
        if not exceptions:
            raise line.unknown(words.CHARACTERISTICS)
    elif not names:
        names = _characteristics(line)
    line.said = line.text[start : line.at].strip()
    return [Bonus("tests", 0, name, tuple(exceptions)) for name in names or [""]]


def bonus_subject(line: Scanner) -> list[Bonus]:
    if tests := _tests(line):
        return tests
    reach = line.word(words.BONUS_CASES)
    start = line.at
    if skill := line.word(words.SKILLS):
        found = line.take(BRACKETS)
        to = skill
        only = fold(line.text[found.start(1) : found.end(1)]) if found else ""
        line.take(_TESTS)
    elif word := line.word(words.BONUSES) or line.word(words.CHARACTERISTICS):
        to = word
        only = reach or (word in _BY_REACH and line.word(words.BONUS_CASES)) or ""
    elif reach and not line.more():
        raise line.refusal("line-incomplete")
    else:
        refusal = line.unknown(words.BONUSES, words.SKILLS, words.CHARACTERISTICS, words.BONUS_CASES)
        raise refusal if refusal.code == "word-misspelt" else line.refusal("bonus-subject")
    if reach and to not in _BY_REACH:
        raise line.refusal_at(start, "bonus-subject")
    return [Bonus(to, 0, only)]
