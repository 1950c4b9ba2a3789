"""Damage lines, weapon rows and armour lines."""

import re
from functools import lru_cache
from typing import cast

from rules import limits
from rules.dice import Expression, parse
from rules.dice.notation import BONUS, POOL
from rules.dice.tree import Negated
from rules.doombc.feature import ANY_AMOUNT, FEATURES, Family, Rating
from rules.doombc.gear import PARENT_TYPE, Armour, DamageLine, Reach, Weapon, english
from rules.doombc.notation import words
from rules.errors import Refusal
from rules.orders import DamageType
from rules.scanner import SIGNED, Scanner, Vocabulary
from rules.text import label

_TERM = rf"[-+( ]*(?:{POOL}|{BONUS}(?![^\W\d])|[0-9]+)(?: ?\))*"
_DICE = re.compile(rf"{_TERM}(?: ?[-+*/]{_TERM})*")
_METRES = re.compile(r"([0-9]+) ?m(?![^\W\d])\.?|([0-9]+)(?=[ ,;|]+[s1-] ?/)")
# `S.b*3` and `1/2/3` are also sums, so they are a range and a rate only with damage still to come.
_NEXT_CELL = r"[ ,;|]+(?:[0-9]|[dkд] ?[0-9]|[sco-] ?/|-[ ,;|]+[0-9]*[dkд][0-9])"
_THROW = re.compile(rf"s ?\. ?b ?[*x] ?[0-9]+(?: ?m(?![^\W\d])|(?={_NEXT_CELL}))")
_RATE = re.compile(rf"([sco-]|1(?=(?: ?/ ?(?:[0-9]+|-)){{2}}{_NEXT_CELL})) ?/ ?([0-9]+|-) ?/ ?([0-9]+|-)")
_EMPTY_CELLS = re.compile(r"(?:-[ ,;|]+)*")
_FIGURE = "(?:[0-9]+|-)"
FIGURES = re.compile(rf"{_FIGURE}(?: ?/ ?{_FIGURE})*")
_OPPOSITES = ({"reliable", "unreliable"}, {"precise", "imprecise"}, {"mighty", "contained"}, {"soft", "hard"})


def _figure(text: str) -> int:
    return 0 if text.strip() == "-" else limits.number(text)


def _dice(line: Scanner, in_row: bool) -> Expression:
    found = line.take(_DICE)
    if found is None:
        raise line.refusal("damage-missing")
    if line.take(r"[.,][0-9]"):
        raise line.refusal_at(found.end(), "dice-unreadable")
    # `1d10+6 X 4` is how the book prints explosive damage with Pen 4. `1d10x2` is how people multiply.
    if times := re.match(r" ?x ?[0-9]", line.shape[line.at :]):
        as_printed = times[0].startswith(" x ") and (in_row or line.text[line.at + 1].isupper())
        if not as_printed:
            raise line.refusal("times-or-type")
    dice = parse(line.text[found.start() : found.end()], limits.SPELT_OUT)
    if isinstance(dice.root, Negated):
        raise Refusal("amount-negative", amount=str(dice))
    return dice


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
        raise line.refusal_at(start, "subtype-mismatch", subtype=subtype, type=PARENT_TYPE[subtype])
    return PARENT_TYPE[subtype], subtype


def _rating(line: Scanner, form: Rating | None) -> str:
    start = line.at
    found = line.take(rf"\(([^()]*)\)|({POOL}|{SIGNED})")
    if found is None:
        if form and form.needed:
            raise line.refusal("number-missing", word=line.said)
        return ""
    written = (found[1] or found[2] or "").strip()
    if form and re.fullmatch(SIGNED, written):
        rating = limits.number(written)
        if form.lowest is None or rating >= form.lowest:
            return str(rating)
    elif form and form.dice and written and (dice := parse(written, limits.SPELT_OUT)).pools and not dice.names:
        return str(dice)
    raise line.refusal_at(start, "rating-unusable", word=line.said)


def _rated_word(line: Scanner, into: dict[str, str], family: Family, *known: Vocabulary) -> bool:
    for vocabulary in known:
        if key := line.word(vocabulary):
            feature = FEATURES[family].get(key)
            line.once(into, key, _rating(line, feature.rating if feature else ANY_AMOUNT), line.said)
            for word, other in (sorted(pair) for pair in _OPPOSITES if pair <= into.keys()):
                raise line.refusal("words-clash", word=english(word), other=english(other))
            return True
    return False


def _damage(line: Scanner, reach: list[str], in_row: bool) -> DamageLine:
    """The dice, and then everything else in any order. Words for reach are added to `reach`."""
    dice = _dice(line, in_row)
    kinds: set[tuple[DamageType, str]] = set()
    pens: set[int] = set()
    qualities: dict[str, str] = {}
    after_type = False
    while line.more():
        if after_type and re.match("-? ?[0-9]", line.shape[line.at :]):
            pens.add(line.count("Pen"))
        elif after_type and line.take("-"):
            pens.add(0)
        elif pens and line.take("-$"):  # a row's empty cell of qualities
            pass
        elif word := line.word(words.LINE):
            if word == "pen":
                pens.add(line.count("Pen"))
        elif _rated_word(line, qualities, "quality", words.QUALITIES, words.KEPT_QUALITIES):
            pass
        elif word := line.word(words.REACH):
            reach.append(word)
        elif kind := _type(line):
            kinds.add(kind)
            kinds -= {(parent, "") for parent, subtype in kinds if subtype}  # `E fire` is E(Fl)
        else:
            raise line.unknown(words.QUALITIES, words.KEPT_QUALITIES, words.LINE, words.REACH, words.TYPES)
        after_type = bool(kinds) and not pens and not qualities
        if len(kinds) > 1 or len(pens) > 1:
            raise line.refusal(
                "said-twice", word="Pen" if len(pens) > 1 else "/".join(sorted(b or a for a, b in kinds))
            )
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
    if reach or rate:
        line.take(_EMPTY_CELLS)
    return reach, limits.number(metres[1] or metres[2]) if metres else None, rate


def _leading_name(line: Scanner) -> str:
    """A pasted row begins with the weapon's name: all that stands before its range, reach or dice."""
    starts = [0, *(gap.end() for gap in re.finditer(" ", line.shape))]
    for start in starts:
        line.at = start
        reach, metres, rate = _profile(line)
        # A word for reach with no dice after it is part of the name: `Grenade Launcher`.
        if metres is not None or rate or line.take(_DICE if reach or start == 0 else POOL):
            line.at = start
            name = line.text[:start].strip(" :|,;-")
            return label(name) if name else ""
    line.at = 0
    return ""


@lru_cache(maxsize=2048)
def read_damage(text: str) -> DamageLine:
    """A damage line, or the damage of a weapon row without a name."""
    line = Scanner(text, limits.SPELT_OUT)
    reach, _, rate = _profile(line)
    return _damage(line, reach, in_row=bool(reach or rate))


def _by_throw(damage: DamageLine) -> Reach:
    """A range of `S.b*3` is printed both for grenades and for weapons that add S.b."""
    if damage.has("blast"):
        return "grenade"
    if damage.type not in ("I", "R"):
        raise Refusal("thrown-or-grenade")
    return "thrown"


@lru_cache(maxsize=2048)
def read_weapon(text: str) -> tuple[str, Weapon]:
    """The name at the head of the row, if any, and the weapon."""
    line = Scanner(text)
    name = _leading_name(line)
    reach, metres, rate = _profile(line)
    damage = _damage(line, reach, in_row=True)
    named = sorted(set(reach) - {"throw"})
    if len(named) > 1:
        raise line.refusal("words-clash", word=named[0], other=named[1])
    if named == ["melee"] and metres is not None:
        raise line.refusal("words-clash", word="melee", other=f"{metres}m")
    if reach:
        return name, Weapon(damage, cast(Reach, named[0]) if named else _by_throw(damage))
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
        raise line.refusal_at(start, "armour-figures")
    if bracket:
        line.take(r"\)")
    order = {1: [0] * 6, 4: [0, 1, 2, 2, 3, 3], 6: [0, 1, 2, 3, 4, 5]}[len(figures)]
    tags: dict[str, str] = {}
    against: dict[str, int] = {}
    while line.more():
        start = line.at
        if _rated_word(line, tags, "tag", words.TAGS, words.KEPT_TAGS):
            continue
        # The sign tells `I+3`, AP against impact, from `I 30` in a stat line.
        kind = _type(line) if re.match(r"[^\W\d]+ ?(?:\([^\W\d]+\))? ?[+-]", line.shape[start:]) else None
        if kind is None:
            line.at = start
            break
        full_type = f"{kind[0]}({kind[1]})" if kind[1] else kind[0]
        line.once(against, full_type, line.number(full_type), full_type)
    return Armour(tuple(figures[index] for index in order), tags, against)


@lru_cache(maxsize=2048)
def read_armour(text: str) -> Armour:
    line = Scanner(text)
    line.take(r"ap(?![^\W\d])")
    armour = scan_armour(line)
    if line.more():
        raise line.unknown(words.TAGS, words.KEPT_TAGS)
    return armour


@lru_cache(maxsize=2048)
def standard_spelling(text: str) -> str:
    return str(read_damage(text))
