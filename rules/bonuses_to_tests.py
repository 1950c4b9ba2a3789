"""Every rule set reads and spells a bonus to tests alike: `tests-10`, `S tests-20` or `tests but T-10`."""

from collections.abc import Callable

from rules.bonuses import Bonus
from rules.parsing.scanner import Scanner, Vocabulary

TESTS = "tests"
_POLISH = ("testy", "testów", "testach", "wszystkie testy", "wszystkich testów")
_RUSSIAN = ("тесты", "тест", "тестам", "все тесты", "всем тестам", "проверки", "проверкам", "всем проверкам")
TEST_WORDS = Vocabulary({TESTS: ("test", "all tests", *_POLISH, *_RUSSIAN)})
_LINKS = Vocabulary(
    {"but": ("except", "other than", "oprócz", "prócz", "poza", "z wyjątkiem", "кроме"), "and": ("i", "oraz", "и")}
)


def _names(line: Scanner, figures: Vocabulary) -> list[str]:
    """Read any number of figures, as in `S/T/A` or `S and T`."""
    names = []
    while name := line.word(figures):
        names.append(name)
        if not line.take(rf"(?:[/,]|{_LINKS.pattern_of('and')}) ?(?={figures.pattern.pattern})"):
            break
    return list(dict.fromkeys(names))


def scan_tests(line: Scanner, figures: Vocabulary) -> list[Bonus]:
    """Read the subject of a bonus to tests of these figures. If none comes next, nothing is read."""
    start = line.at
    names = _names(line, figures)
    if not line.word(TEST_WORDS):
        line.at = start
        return []
    exceptions: list[str] = []
    if not names and line.take(rf",? ?{_LINKS.pattern_of('but')}"):
        exceptions = _names(line, figures)
        if not exceptions:
            raise line.unknown(figures)
    elif not names:
        names = _names(line, figures)
    line.said = line.text[start : line.at].strip()
    return [Bonus(TESTS, 0, name, tuple(exceptions)) for name in names or [""]]


def spelt_tests(bonus: Bonus, word: Callable[[str], str]) -> str:
    """Return the subject of a bonus to tests. `word` translates `tests` and `but`."""
    tests = word(TESTS)
    if bonus.but:
        return f"{tests} {word('but')} {'/'.join(bonus.but)}"
    # Only English puts the figure first.
    return (f"{bonus.only} {tests}" if tests == TESTS else f"{tests} {bonus.only}").strip()
