"""Damage lines and armour lines both hold types, and words with their ratings."""

import re
from itertools import combinations
from typing import cast

from rules import limits
from rules.dice import parse
from rules.dice.notation import POOL
from rules.doombc.character.craftsmanship import GRADES
from rules.doombc.character.gear import PARENT_TYPE, english
from rules.doombc.feature import ANY_AMOUNT, FEATURES, Family, Rating
from rules.doombc.notation import words
from rules.orders import DamageType
from rules.parsing.scanner import SIGNED, Scanner, Vocabulary

_HALF_PR_ROUNDED_UP = r"\(pr\+1\)/2"
WITH_PR = rf"(?:{_HALF_PR_ROUNDED_UP}|(?:[0-9]+ ?[-+*x] ?)?pr(?![^\W\d])(?: ?[-+*/] ?[0-9]+)?)"
_OPPOSITES = (
    {"reliable", "unreliable"},
    {"reliable", "very_unreliable"},
    {"very_reliable", "unreliable"},
    {"precise", "imprecise"},
    {"mighty", "contained"},
    {"soft", "hard"},
    *map(set, combinations(GRADES, 2)),
)


def number_or_dash(text: str) -> int:
    return 0 if text.strip() == "-" else limits.number(text)


def scan_type(line: Scanner) -> tuple[DamageType, str] | None:
    """Read a damage type as in `X`, `I(Cr)` or `E (Fl)`, or a subtype alone."""
    start = line.at
    kind = line.word(words.TYPES)
    # Cyrillic Р has the shape of a Latin P, but as a type it is the first letter of Режущий.
    if kind is None and (found := line.take(r"p(?![^\W\d])")):
        kind = "R" if line.text[found.start()] in "Рр" else None
        line.at = line.at if kind else start
    if kind is None:
        is_quality = line.word(words.QUALITIES)  # Toxic is a quality before it is a subtype
        line.at = start
        subtype = None if is_quality else line.word(words.SUBTYPES)
        return (PARENT_TYPE[subtype], subtype) if subtype else None
    if not line.take(r"\("):
        return cast(DamageType, kind), ""
    start = line.at
    subtype = line.word(words.SUBTYPES)
    if subtype is None or not line.take(r"\)"):
        raise line.unknown(words.SUBTYPES)
    if PARENT_TYPE[subtype] != kind:
        raise line.refusal_at(start, "subtype-mismatch", subtype=subtype, type=PARENT_TYPE[subtype])
    return PARENT_TYPE[subtype], subtype


def _rating(line: Scanner, form: Rating | None) -> str:
    start = line.at
    if form and (by_pr := line.take(rf"\( ?({WITH_PR}) ?\)")):
        return str(parse(by_pr[1]))
    found = line.take(rf"\(([^()]*)\)|({POOL}|{SIGNED})")
    if found is None:
        if form and form.needed:
            raise line.refusal("number-missing", word=line.said)
        return ""
    written = (found[1] or found[2] or "").strip()
    pair = re.fullmatch(rf"({SIGNED}) ?[,/] ?(.+)", written) if form and form.then_dice else None
    if form and pair and (form.lowest is None or limits.number(pair[1]) >= form.lowest):
        after = parse(pair[2], limits.SPELT_OUT)
        if after.pools and not after.names:
            return f"{limits.number(pair[1])}, {after}"
    elif form and re.fullmatch(SIGNED, written):
        rating = limits.number(written)
        if form.lowest is None or rating >= form.lowest:
            return str(rating)
    elif form and form.dice and written and (dice := parse(written, limits.SPELT_OUT)).pools and not dice.names:
        return str(dice)
    raise line.refusal_at(start, "rating-unusable", word=line.said)


def _is_a_type(line: Scanner) -> bool:
    """`Взрывное` is a damage type, and only with a rating is it Blast."""
    found = words.TYPES.pattern.match(line.shape, line.at)
    quality = words.QUALITIES.pattern.match(line.shape, line.at)
    return bool(
        found and quality and found[0] == quality[0] and not re.match(r" ?\( ?[0-9]", line.shape[found.end() :])
    )


def scan_rated_word(line: Scanner, into: dict[str, str], family: Family, *known: Vocabulary) -> bool:
    if _is_a_type(line):
        return False
    for vocabulary in known:
        if key := line.word(vocabulary):
            feature = FEATURES[family].get(key)
            line.once(into, key, _rating(line, feature.rating if feature else ANY_AMOUNT), line.said)
            for word, other in (sorted(pair) for pair in _OPPOSITES if pair <= into.keys()):
                raise line.refusal("words-clash", word=english(word), other=english(other))
            return True
    return False
