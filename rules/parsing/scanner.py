"""This module reads a line word by word, with errors that point at the spot."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import TypeVar

from rules import limits
from rules.errors import Fact, Refusal
from rules.parsing.splitting import with_quotations_of
from rules.parsing.text import clean, fold, skeleton

_LETTERS_AROUND = 30
_RECENT_WORDS = 512
K = TypeVar("K")
V = TypeVar("V")
_GAPS = re.compile("[ _-]")
_SEPARATING = " ,;|."
_SEPARATORS = re.compile(f"[{_SEPARATING}]*")
_WORD = re.compile(r"[^\W\d]+|[^ ,;|]+")
_compiled = lru_cache(maxsize=512)(re.compile)
"""This is quicker than the cache of `re` itself, and a line is tried against dozens of patterns."""
SIGNED = "[+-]? ?[0-9]+"


def nearest(text: str, spellings: Mapping[str, str], typos: int = 2) -> str | None:
    """Return the spelling whose folded key is closest to `text`. It is for suggestions only."""
    # Imported here, so that a process which meets no typo, as the worker seldom does, is spared its 3 MB.
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    allowed = min(typos, len(text) // 3)
    found = process.extractOne(fold(text), list(spellings), scorer=OSA.distance, score_cutoff=allowed)
    return spellings[found[0]] if found else None


@lru_cache(maxsize=_RECENT_WORDS)
def _without_gaps(word: str) -> str:
    return _GAPS.sub("", fold(word))


class Vocabulary:
    """Keys and the words that stand for them in any language. A key is its own English spelling."""

    def __init__(self, words: Mapping[str, Iterable[str]]) -> None:
        self.keys: tuple[str, ...] = ()
        self.spellings: dict[str, str] = {}
        self._keys: dict[str, str] = {}
        for key, spellings in words.items():
            self.add(key, spellings)

    def add(self, key: str, spellings: Iterable[str]) -> None:
        self.keys += (key,)
        for word in (key.replace("_", " "), *spellings):
            self.spellings.setdefault(fold(word), word)
            self._keys.setdefault(_without_gaps(word), key)
        vars(self).pop("pattern", None)

    def with_keys(self, keys: Iterable[str]) -> "Vocabulary":
        """Return a copy that also has these keys."""
        copy = Vocabulary({})
        copy.keys = self.keys
        copy.spellings = dict(self.spellings)
        copy._keys = dict(self._keys)
        for key in keys:
            if copy.get(key) is None:
                copy.add(key, ())
        return copy

    def remove(self, key: str) -> None:
        self.keys = tuple(each for each in self.keys if each != key)
        self.spellings = {folded: word for folded, word in self.spellings.items() if self.get(word) != key}
        self._keys = {word: each for word, each in self._keys.items() if each != key}
        vars(self).pop("pattern", None)

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(self.pattern_of(*self.keys))

    def pattern_of(self, *keys: str) -> str:
        longest_first = sorted((word for word in self.spellings if self.get(word) in keys), key=len, reverse=True)
        options = ("[ _-]?".join(map(re.escape, _GAPS.split(word))) for word in longest_first)
        return rf"(?:{'|'.join(options)})(?![^\W\d])"

    def get(self, word: str) -> str | None:
        return self._keys.get(_without_gaps(word))


class Scanner:
    """Patterns are matched against the line's skeleton: lower case, Latin look-alikes, no accents."""

    def __init__(self, text: str, limit: int = limits.LINE) -> None:
        self.text = clean(text)
        limits.at_most("line", len(self.text), limit)
        self.shape = skeleton(self.text)
        self._typed = text
        self.at = 0
        self.said = ""
        """This is the last word read, as it was typed, so that errors name it in the user's own language."""

    @cached_property
    def breaks(self) -> list[int]:
        """This is where the text went on to a new line."""
        lines = filter(None, map(clean, self._typed.splitlines()))
        return [end - 1 for end in accumulate(len(each) + 1 for each in lines)][:-1]

    def as_typed(self, part: str) -> str:
        return with_quotations_of(self._typed, part)

    def more(self) -> bool:
        """Pass over separators, and say whether anything is left."""
        if self.shape[self.at : self.at + 1] in _SEPARATING:
            self.take(_SEPARATORS)
        return self.at < len(self.text)

    def take(self, pattern: str | re.Pattern[str]) -> re.Match[str] | None:
        compiled = _compiled(pattern) if isinstance(pattern, str) else pattern
        found = compiled.match(self.shape, self.at + 1 if self.shape[self.at : self.at + 1] == " " else self.at)
        if found:
            self.at = found.end()
        return found

    def word(self, vocabulary: Vocabulary) -> str | None:
        found = self.take(vocabulary.pattern)
        if found is None:
            return None
        self.said = self.text[found.start() : found.end()]
        return vocabulary.get(found[0])

    def optional_number(self) -> int | None:
        """Read a number as in `4`, `+4`, `: 4`, `= 4` or `(4)`."""
        found = self.take(rf"[:=]? ?(?:\( ?({SIGNED}) ?\)|({SIGNED}))")
        return limits.number(found[1] or found[2]) if found else None

    def number(self, after: str) -> int:
        value = self.optional_number()
        if value is None:
            raise self.refusal("number-missing", word=after)
        return value

    def count(self, after: str) -> int:
        start = self.at
        value = self.number(after)
        if value < 0:
            raise self.refusal_at(start, "number-negative", word=after)
        return value

    def once(self, into: dict[K, V], key: K, value: V, word: str) -> None:
        """Keep a value that may be repeated, but not contradicted."""
        if into.setdefault(key, value) != value:
            raise self.refusal("said-twice", word=word)

    def refusal(self, code: str, **facts: Fact) -> Refusal:
        return self.refusal_at(self.at, code, **facts)

    def refusal_at(self, at: int, code: str, **facts: Fact) -> Refusal:
        return Refusal(code, spot=spot(self.text, at), **facts)

    def unknown(self, *known: Vocabulary) -> Refusal:
        """The error for whatever comes next."""
        self.more()
        found = _WORD.match(self.text, self.at)
        if found is None:
            return self.refusal("line-incomplete")
        spellings = {key: word for vocabulary in known for key, word in vocabulary.spellings.items()}
        two_words = " ".join(_WORD.findall(self.text, self.at)[:2])
        phrases = {key: word for key, word in spellings.items() if " " in key}
        suggestion = nearest(found[0], spellings) or nearest(two_words, phrases)
        if suggestion and fold(suggestion) != fold(found[0]):
            return self.refusal("word-misspelt", word=found[0][: limits.NAME], suggestion=suggestion)
        return self.refusal("word-unknown", word=found[0][: limits.NAME])


def _past_space(text: str, at: int) -> int:
    return at + 1 if text.startswith(" ", at) else at


def spot(text: str, at: int) -> str:
    """Return the text around a position, with a pointer at it."""
    at = _past_space(text, at)
    before = f"…{text[at - _LETTERS_AROUND : at]}" if at > _LETTERS_AROUND else text[:at]
    after = f"{text[at : at + _LETTERS_AROUND]}…" if len(text) > at + _LETTERS_AROUND else text[at:]
    return f"{before}▸{after}"
