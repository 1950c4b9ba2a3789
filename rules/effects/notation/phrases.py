"""This module reads the phrases that clauses are made of: dice, durations, tests and the names of effects."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from rules import limits
from rules.dice import Dice, parse, roll
from rules.effects.notation.dialect import HEADS, LINKS, OWN, UNITS, EffectNotation
from rules.effects.run import names_in
from rules.errors import Refusal
from rules.parsing.scanner import Scanner, nearest
from rules.parsing.splitting import HIDDEN, masked, unquoted
from rules.parsing.text import clean, fold, label, skeleton

_UNIT = re.compile(rf"(?<![^\W\d])({UNITS.pattern.pattern})\.?$")
_ARTICLE = re.compile("(?:an?|one) $")
_FOR = re.compile(rf"{HEADS.pattern_of('for')}:? ")
_MOST_WORDS = 16
"""A name with its levels and its duration is no longer than this. Trying every split of more words would be slow."""
_ENDING = re.compile("[aeiouyяюиыь]{1,2}(?= |$)")
"""Polish and Russian decline a name by its last vowels, as in `2 Zmęczenia`."""


@cache
def link(key: str) -> str:
    """Return the pattern of a linking word in any language."""
    return LINKS.pattern_of(key)


def scan(text: str) -> Scanner:
    return Scanner(text, limits.SPELT_OUT)


def cut(text: str, separator: str) -> list[str]:
    """Split a cleaned text wherever its skeleton has this pattern, outside brackets and quotation marks."""
    return _cut_as(text, text, separator)


def _cut_as(text: str, searched: str, separator: str) -> list[str]:
    pieces = []
    start = 0
    for found in re.finditer(separator, masked(skeleton(searched))):
        pieces.append(text[start : found.start()])
        start = found.end()
    pieces.append(text[start:])
    return [piece.strip() for piece in pieces if piece.strip()]


def cut_at_and(text: str) -> list[str]:
    """Split at each `and`. A capital `I` is a damage type or a characteristic, and not the Polish `i`."""
    hidden = re.sub(r"\bI\b", HIDDEN, text)
    return _cut_as(text, hidden, rf"(?<= ){link('and')}(?= )")


def halves(text: str) -> Iterator[tuple[str, str]]:
    """Yield what stands before and after each space, from the last space to the first."""
    spaces = list(re.finditer(" ", masked(text)))
    for space in reversed(spaces) if len(spaces) < _MOST_WORDS else ():
        yield text[: space.start()], text[space.end() :]


def is_dice(text: str) -> bool:
    try:
        parse(text, limits.SPELT_OUT)
    except Refusal:
        return False
    return True


def formula(notation: EffectNotation, text: str) -> str:
    """Return dice in their standard spelling. Dice that can never come to 1 would do nothing, and are refused."""
    expression = parse(text.strip(" :").removeprefix("+"), limits.SPELT_OUT)
    written = str(expression)
    for name in expression.names:
        if name not in notation.figures or name not in names_in(written):
            raise Refusal("name-in-dice", name=name)
    if not expression.names:
        lowest_faces = roll(expression, Dice(lambda sides: 1), "").total
        highest_faces = roll(expression, Dice(lambda sides: sides), "").total
        if max(lowest_faces, highest_faces) < 1:
            raise Refusal("clause-nothing", amount=written)
    return written


def is_duration(text: str) -> bool:
    """Tell whether a text ends as a duration does."""
    return bool(_UNIT.search(skeleton(text)))


def duration(notation: EffectNotation, text: str) -> str:
    """Read `2d10 rund`, `8h` or a bare `hour` into a declared duration."""
    shape = skeleton(text)
    unit = _UNIT.search(shape)
    if unit is None:
        at = text.rfind(" ") + 1
        if near := nearest(text[at:], UNITS.spellings, typos=1):
            raise scan(text).refusal_at(at, "word-misspelt", word=text[at:], suggestion=near)
        raise scan(text).refusal_at(at, "clause-unit")
    is_one = unit.start() == 0 or _ARTICLE.match(shape[: unit.start()])
    count = "1" if is_one else formula(notation, text[: unit.start()])
    return f"{count} {UNITS.get(unit[1])}{'' if count == '1' else 's'}"


def after_for(text: str) -> str:
    found = _FOR.match(skeleton(text))
    return text[found.end() :] if found else text


def scan_test(notation: EffectNotation, line: Scanner) -> tuple[str, int] | None:
    """Read `T-10`, `T`, `T(-10) test` or `test T-10`. If no test comes next, nothing is read."""
    start = line.at
    line.take(link("test"))
    characteristic = line.word(notation.characteristics)
    if characteristic is None:
        line.at = start
        return None
    line.take(link("test"))
    found = line.take(r"\( ?([+-] ?[0-9]+|0) ?\)|([+-] ?[0-9]+|0(?![0-9]))")
    line.take(link("test"))
    return characteristic, limits.number(found[1] or found[2]) if found else 0


class Names:
    """These are the effects that a line may name. A built-in one goes before an own one, unless that is quoted."""

    def __init__(self, notation: EffectNotation, own: Iterable[str] | None) -> None:
        self._words = notation.declared.words
        self._own = {fold(name): name for name in own or ()}
        self._checks_quoted = own is not None

    def key(self, text: str) -> str | None:
        """Return the key of the effect that this whole text names."""
        if (name := unquoted(text)) is not None:
            if fold(name) in self._own:
                return OWN + self._own[fold(name)]
            if self._checks_quoted:
                raise self.misspelt(name) or Refusal("clause-effect-unknown", name=name)
            return OWN + label(name)
        if kind := self._words.get(text):
            return kind
        if fold(text) in self._own:
            return OWN + self._own[fold(text)]
        return None

    def declined(self, text: str) -> str | None:
        """As `key`, but a built-in name may also stand in another grammatical case."""
        if key := self.key(text):
            return key
        stem = _ENDING.sub("", fold(text))
        spellings = (word for word in self._words.spellings if word[:2] == stem[:2])
        kinds = {self._words.get(word) for word in spellings if _ENDING.sub("", word) == stem}
        return kinds.pop() if len(kinds) == 1 else None

    def misspelt(self, text: str) -> Refusal | None:
        """Return the refusal that suggests a name, if one is close to this text."""
        near = nearest(text, self._words.spellings | self._own)
        if near is None or fold(near) == fold(text):
            return None
        return Refusal("word-misspelt", word=clean(text), suggestion=near)
