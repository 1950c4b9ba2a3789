"""These are the words of `klo`, together with the types and attributes that a table adds to them."""

import re
from functools import lru_cache

from rules import limits, own_names
from rules.errors import Refusal
from rules.gear.notation import JOINTS, training_named
from rules.klo.sheet import CLASSES
from rules.packaged import vocabularies
from rules.parsing.scanner import Vocabulary
from rules.parsing.text import clean, fold

_WORDS = vocabularies("rules.klo")
TYPES = _WORDS["types"]
STAT_WORDS = _WORDS["stats"]
KEYWORDS = _WORDS["keywords"]
BONUS_WORDS = _WORDS["bonuses"]
MARKS = _WORDS["marks"]
OFF_WORDS = _WORDS["off"]
MOST_NAMES = 20
"""With the three types of the rules, so many still fit a menu."""
LONGEST_NAME = 30
_NAME = re.compile(r"[^\W\d_]+(?: [^\W\d_]+)*")
_BETWEEN_NAMES = re.compile(r"[,;/]| (?:and|i|oraz|и) ")
_IN_NOTATION = frozenset(map(fold, ("d", "k", "д", "x", "sb", "tb", "sm", "klo", "кло", *CLASSES)))


@lru_cache(maxsize=256)
def extended(base: Vocabulary, names: tuple[str, ...]) -> Vocabulary:
    """Return the vocabulary with further names, each of which is its own key."""
    return base.with_keys(names) if names else base


def types() -> Vocabulary:
    return extended(TYPES, own_names.listed(own_names.TYPES))


def attributes() -> tuple[str, ...]:
    return own_names.listed(own_names.ATTRIBUTES)


def _is_taken(name: str, rule: str) -> bool:
    """A class is free for an attribute, so that Siła may be `S`. A type stands where a mark or a joint could."""
    if any(vocabulary.get(name) for vocabulary in _WORDS.values()):
        return True
    if rule == own_names.ATTRIBUTES:
        return fold(name) in _IN_NOTATION and fold(name) not in ("l", "s", "c")
    first = fold(name).split()[0]
    joined = any(map(JOINTS.get, name.split()))
    return first in _IN_NOTATION or joined or bool(training_named(name) or MARKS.pattern.search(fold(name)))


def standard_names(rule: str, text: str) -> str:
    """Read the value of `types` or `attributes`."""
    if OFF_WORDS.get(text):
        return own_names.OFF
    limits.at_most("line", len(text), limits.LINE)
    names: dict[str, str] = {}
    for name in filter(None, (part.strip(" .") for part in _BETWEEN_NAMES.split(clean(text)))):
        if not _NAME.fullmatch(name) or len(name) > LONGEST_NAME:
            raise Refusal("klo-name-letters", name=name, limit=LONGEST_NAME)
        if _is_taken(name, rule):
            raise Refusal("klo-name-taken", name=name)
        names.setdefault(fold(name).replace(" ", ""), name)
    if not 0 < len(names) <= MOST_NAMES:
        raise Refusal("klo-names-count", limit=MOST_NAMES)
    return limits.retypable(", ".join(names.values()))
