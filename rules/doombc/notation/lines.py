"""Damage lines, weapon rows and armour lines."""

import re
from functools import lru_cache
from typing import cast

from rules import limits
from rules.dice import Expression, parse
from rules.dice.notation import BONUS, POOL
from rules.doombc.gear import PARENT_TYPE, Armour, DamageLine, Reach, Weapon, english
from rules.doombc.notation import words
from rules.errors import Refusal
from rules.orders import DamageType
from rules.scanner import SIGNED, Scanner, Vocabulary
from rules.text import label

_TERM = rf"[-+( ]*(?:{POOL}|{BONUS}(?![^\W\d])|[0-9]+)(?: ?\))*"
# `x` is no times sign here: `1d10+6 X 4` is explosive damage with Pen 4.
_DICE = re.compile(rf"{_TERM}(?: ?[-+*/]{_TERM})*")
_METRES = re.compile(r"([0-9]+) ?m(?![^\W\d])\.?|([0-9]+)(?= [s1-] ?/)")
_THROW = re.compile(r"s ?\. ?b ?[*x] ?[0-9]+ ?m?(?= \S)(?! ?[-+])")
_RATE = re.compile(r"([s1co-]) ?/ ?([0-9]+|-) ?/ ?([0-9]+|-)")
_FIGURE = "(?:[0-9]+|-)"
FIGURES = re.compile(rf"{_FIGURE}(?: ?/ ?{_FIGURE})*")
_NEEDS_RATING = frozenset({"proven", "extreme", "storm", "corrosive", "rad", "crippling", "felling"})
_MAY_BE_NEGATIVE = frozenset({"concussive", "blinding", "snare", "toxic"})
_MAY_BE_DICE = frozenset({"rad", "blast", "crippling", "corrosive", *words.KEPT_QUALITIES.keys})


def _figure(text: str) -> int:
    return 0 if text.strip() == "-" else limits.number(text)


def _dice(line: Scanner) -> Expression:
    found = line.take(_DICE)
    if found is None:
        raise line.refusal("damage-missing")
    if line.take(r"[.,][0-9]"):
        line.at = found.end()
        raise line.refusal("dice-unreadable")
    return parse(line.text[found.start() : found.end()])


def _type(line: Scanner) -> tuple[DamageType, str] | None:
    """`X`, `I(Cr)`, `E (Fl)`, or a subtype alone."""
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
        line.at = start
        raise line.refusal("subtype-mismatch", subtype=subtype, type=PARENT_TYPE[subtype])
    return PARENT_TYPE[subtype], subtype


def _rating(line: Scanner, key: str) -> str:
    start = line.at
    found = line.take(rf"\(([^()]*)\)|({POOL}|{SIGNED})")
    if found is None:
        if key in _NEEDS_RATING:
            raise line.refusal("number-missing", word=english(key))
        return ""
    written = (found[1] or found[2] or "").strip()
    if re.fullmatch(SIGNED, written):
        rating = limits.number(written)
        if rating >= (key in ("storm", "extreme")) or key in _MAY_BE_NEGATIVE:
            return str(rating)
    elif key in _MAY_BE_DICE and not (dice := parse(written)).names and "(" not in str(dice):
        return str(dice)
    line.at = start
    raise line.refusal("rating-unusable", word=english(key))


def _rated_word(line: Scanner, into: dict[str, str], *known: Vocabulary) -> bool:
    for vocabulary in known:
        if key := line.word(vocabulary):
            rating = _rating(line, key)
            if into.setdefault(key, rating) != rating:
                raise line.refusal("said-twice", word=english(key))
            return True
    return False


def _damage(line: Scanner, reach: list[str]) -> DamageLine:
    """The dice, and then everything else in any order. Words for reach are added to `reach`."""
    dice = _dice(line)
    kinds: set[tuple[DamageType, str]] = set()
    pens: set[int] = set()
    qualities: dict[str, str] = {}
    after_type = False
    while line.more():
        if after_type and re.match("-? ?[0-9]", line.shape[line.at :]):
            pens.add(line.count("Pen"))
        elif after_type and line.take("-"):
            pens.add(0)
        elif word := line.word(words.LINE):
            if word == "pen":
                pens.add(line.count("Pen"))
        elif _rated_word(line, qualities, words.QUALITIES, words.KEPT_QUALITIES):
            pass
        elif word := line.word(words.REACH):
            reach.append(word)
        elif kind := _type(line):
            kinds.add(kind)
        else:
            raise line.unknown(words.QUALITIES, words.KEPT_QUALITIES, words.LINE, words.REACH, words.TYPES)
        after_type = bool(kinds) and not pens and not qualities
        if len(kinds) > 1 or len(pens) > 1:
            raise line.refusal("said-twice", word="Pen" if len(pens) > 1 else "/".join(sorted(k for k, _ in kinds)))
    return DamageLine(dice, *(kinds.pop() if kinds else ("I", "")), pen=max(pens, default=0), qualities=qualities)


def _profile(line: Scanner) -> tuple[list[str], int | None, re.Match[str] | None]:
    """What stands before the dice in a weapon row: reach, range and rate of fire."""
    reach = [word] if (word := line.word(words.REACH)) else []
    line.more()
    metres = line.take(_METRES)
    if not metres and line.take(_THROW) and not reach:
        reach.append("throw")
    line.more()
    rate = line.take(_RATE)
    line.more()
    return reach, limits.number(metres[1] or metres[2]) if metres else None, rate


def _leading_name(line: Scanner) -> str:
    """A pasted row begins with the weapon's name: all that stands before its range, reach or dice."""
    starts = [0, *(gap.end() for gap in re.finditer(" ", line.shape))]
    for start in starts:
        line.at = start
        reach, metres, rate = _profile(line)
        if (reach or metres is not None or rate or line.take(POOL)) or (start == 0 and line.take(_DICE)):
            line.at = start
            name = line.text[:start].strip(" :|,;")
            return label(name) if name else ""
    line.at = 0
    return ""


@lru_cache(maxsize=2048)
def read_damage(text: str) -> DamageLine:
    """A damage line, or the damage of a weapon row without a name."""
    line = Scanner(text)
    reach, _, _ = _profile(line)
    return _damage(line, reach)


@lru_cache(maxsize=2048)
def read_weapon(text: str) -> tuple[str, Weapon]:
    """The name at the head of the row, if any, and the weapon."""
    line = Scanner(text)
    name = _leading_name(line)
    reach, metres, rate = _profile(line)
    damage = _damage(line, reach)
    named = set(reach) - {"throw"}
    if len(named) > 1:
        raise line.refusal("said-twice", word="/".join(sorted(named)))
    if reach:
        by_throw = "grenade" if damage.has("blast") else "thrown"
        return name, Weapon(damage, cast(Reach, named.pop() if named else by_throw))
    if metres is None or rate is None:
        raise Refusal("weapon-reach-missing")
    weapon = Weapon(damage, "ranged", metres, rate[1] != "-", _figure(rate[2]), _figure(rate[3]))
    if not (weapon.single or weapon.semi or weapon.full):
        raise Refusal("weapon-reach-missing")
    return name, weapon


def scan_armour(line: Scanner) -> Armour:
    """The figures, and as many tags as follow them."""
    line.take("[:=]")
    bracket, start = line.take(r"\("), line.at
    found = line.take(FIGURES)
    figures = [_figure(figure) for figure in found[0].split("/")] if found else []
    if len(figures) not in (1, 4, 6) or (found and found[0] == "-" and line.take("[0-9]")):
        line.at = start
        raise line.refusal("armour-figures")
    if bracket:
        line.take(r"\)")
    order = {1: [0] * 6, 4: [0, 1, 2, 2, 3, 3], 6: [0, 1, 2, 3, 4, 5]}[len(figures)]
    tags: dict[str, str] = {}
    against: dict[str, int] = {}
    while line.more():
        start = line.at
        if _rated_word(line, tags, words.TAGS, words.KEPT_TAGS):
            continue
        # The sign tells `I+3`, AP against impact, from `I 30` in a stat line.
        kind = _type(line) if re.match(r"[^\W\d]+ ?(?:\([^\W\d]+\))? ?[+-]", line.shape[start:]) else None
        if kind is None:
            line.at = start
            break
        against[f"{kind[0]}({kind[1]})" if kind[1] else kind[0]] = line.number(kind[0])
    return Armour(tuple(figures[index] for index in order), tags, against)


@lru_cache(maxsize=2048)
def read_armour(text: str) -> Armour:
    line = Scanner(text)
    line.take(r"ap(?![^\W\d])")
    armour = scan_armour(line)
    if line.more():
        raise line.unknown(words.TAGS, words.KEPT_TAGS)
    return armour
