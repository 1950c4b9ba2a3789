"""This module reads the `terms` of `/effect add`, which are the figures of a disease that the GM picks."""

from msgspec.structs import replace

from rules import limits
from rules.doombc.effects import DECLARED
from rules.effects import Effect
from rules.errors import Refusal, Term
from rules.parsing.scanner import SIGNED, Scanner, Vocabulary

_DAYS_IN = {"day": 1, "week": 7, "month": 30}
_SCOPES = ("physical", "mental")
_TESTS = {"t": "resist", "medicae": "medicae"}
_WORDS = Vocabulary(
    {
        "t": ["T", "toughness", "wytrzymałość", "стойкость"],
        "medicae": ["medycyna", "медика", "медицина"],
        "DoS": ["degrees", "successes", "sukcesy", "sukcesów", "успеха", "успехов", "успехи"],
        "day": ["days", "daily", "dzień", "dni", "codziennie", "день", "дня", "дней", "сутки", "суток", "ежедневно"],
        "week": ["weeks", "weekly", "tydzień", "tygodnie", "неделя", "неделю", "недели"],
        "month": ["monthly", "miesiąc", "месяц"],
        "physical": ["fizyczne", "физические"],
        "mental": ["umysłowe", "mentalne", "ментальные"],
        "every": ["and", "co", "i", "каждый", "каждую", "каждые", "раз в", "и"],
    }
)


def _read(text: str) -> tuple[dict[str, int], set[str]]:
    """Return the figures that are given, by name, and the kinds of action that are named."""
    line = Scanner(text)
    figures = dict[str, int]()
    scope = set[str]()
    while line.more():
        start = line.at
        found = line.take(SIGNED)
        count = limits.number(found[0]) if found else None
        word = line.word(_WORDS)
        if word is None:
            raise line.unknown(_WORDS)
        if word in _DAYS_IN:
            line.once(figures, "days", _DAYS_IN[word] * (1 if count is None else count), line.said)
        elif word == "DoS":
            line.once(figures, "degrees", line.number(line.said) if count is None else count, line.said)
        elif found:
            raise line.refusal_at(start, "word-unknown", word=found[0])
        elif word in _TESTS:
            line.once(figures, _TESTS[word], line.number(line.said), line.said)
        elif word in _SCOPES:
            scope.add(word)
    return figures, scope


def with_terms(effect: Effect, text: str) -> Effect:
    declaration = DECLARED.of(effect)
    name = effect.kind if effect.own_words else Term("effect", effect.kind)
    ranges = {term.name: term.between for term in declaration.terms if term.between}
    scopes = [word for _, word in declaration.scopes if word in _SCOPES]
    if not (ranges or scopes):
        raise Refusal("terms-unusable", effect=name)
    figures, scope = _read(text)
    if figures.keys() - ranges.keys() or scope.difference(scopes) or not (figures or scope):
        raise Refusal("terms-unusable", effect=name)
    for key, figure in figures.items():
        lowest, highest = ranges[key]
        if not lowest <= figure <= highest:
            raise Refusal("term-range", term=Term("term", key), lowest=lowest, highest=highest, value=figure)
    return replace(effect, terms=tuple(sorted(figures.items())), scope=tuple(each for each in scopes if each in scope))
