"""This module reads the wound lines, armour lines and stat lines of `klo`."""

import re
from functools import lru_cache

from msgspec import Struct

from rules import limits
from rules.dice import Expression, parse
from rules.dice.notation import POOL
from rules.errors import Refusal
from rules.klo.sheet import CLASSES, LAST_BOX, MORTAL, first_box
from rules.packaged import vocabularies
from rules.parsing.scanner import SIGNED, Scanner

_WORDS = vocabularies("rules.klo")
TYPES = _WORDS["types"]
STAT_WORDS = _WORDS["stats"]
_POINTS = re.compile(rf"[+-](?:{POOL}|[0-9?()+*/ -]|x(?![^\W\d]))*")
# In `S+?x3 k8` the die may be meant as the wound die, not as three of k8.
_DIE_APART = re.compile(r"[0-9] (?=[dkд] ?[0-9%])")
_GLOSS = re.compile(r"\|? ?rana (?:lekka|srednia|ciezka|krytyczna|smiertelna) \+ wynik .*")
"""In the rules' table of weapons, this cell says the line again in words."""
_CELL = r"[ |;]+([+-]?[0-9]+|-)(?![^ |;])"
_ROW = re.compile(rf"{_CELL * 3}(?:{_CELL})?")


class WoundLine(Struct, frozen=True):
    rung: int
    points: Expression
    type: str = ""

    def __str__(self) -> str:
        points = str(self.points).replace("*", "x").replace("d", "k")
        return f"{CLASSES[self.rung]}{'' if points.startswith('-') else '+'}{points} {self.type}".strip()


class Armour(Struct, frozen=True):
    klo: int
    general: int
    by_type: dict[str, int]
    durability: int | None = None
    initiative: int = 0

    def __str__(self) -> str:
        parts = [f"{self.klo}KLO{self.general:+}" if self.klo else f"{self.general:+}"]
        parts += [f"{kind}{modifier:+}" for kind, modifier in self.by_type.items()]
        if self.durability is not None:
            parts.append(f"WYT {self.durability}")
        if self.initiative:
            parts.append(f"IN{self.initiative:+}")
        return " ".join(parts)


def _wound_class(line: Scanner) -> int | None:
    found = line.take(r"(?:sm|[lsck])(?![^\W\d])")
    if found is None:
        return None
    # The skeleton has lost the accent that tells Ś from S.
    letter = line.text[found.start()]
    if found[0] == "sm" or letter in "Śś":
        return MORTAL
    # Cyrillic С looks like heavy, but is the initial of средняя and of смертельная. Š may be a try at Ś.
    if letter in "Сс" or (found[0] == "s" and letter not in "Ss"):
        raise line.refusal_at(found.start(), "klo-class-ambiguous", word=letter)
    return CLASSES.index(found[0].upper())


@lru_cache(maxsize=1024)
def read_wound(text: str) -> WoundLine:
    line = Scanner(text, limits.SPELT_OUT)
    kind = line.word(TYPES)
    line.more()
    rung = _wound_class(line)
    if rung is None:
        raise line.refusal("klo-class-missing")
    if apart := _DIE_APART.search(line.shape):
        raise line.refusal_at(apart.end(), "dice-count-apart")
    found = line.take(_POINTS)
    points = found[0] if found else "0"
    if found and (bracket := re.search(r"\( ?$", points)):  # it belongs to a type: `S+21 (sieczne)`
        points = points[: bracket.start()]
        line.at = found.start() + bracket.start()
    # The rule page drops the wound die from some lines: `S+( x3)`.
    expression = parse(re.sub(r"([(+]) ?(?=[x*])", r"\1?", points), limits.SPELT_OUT)
    line.take(_GLOSS)
    if line.more() and not kind:
        bracketed = line.take(r"\(")
        kind = line.word(TYPES)
        if bracketed and not (kind and line.take(r"\)")):
            raise line.unknown(TYPES)
    if line.more():
        raise line.unknown(TYPES)
    if other := [name for name in expression.names if name != "?"]:
        raise Refusal("name-in-dice", name=other[0])
    return WoundLine(rung, expression, kind or "")


def _row(line: Scanner) -> dict[str, int]:
    """Read the cells of the rule page's table, after the general one: slashing, piercing, blunt and WYT."""
    found = _ROW.match(line.shape, line.at)
    # An unsigned last one of only three may be the WYT of a row that lacks a cell.
    if found is None or (found[4] is None and re.match("[1-9]", found[3])) or re.match("-[0-9]", found[4] or ""):
        return {}
    line.at = found.end()
    cells = zip((*TYPES.keys, "WYT"), found.groups(), strict=True)
    return {key: limits.number(cell) for key, cell in cells if cell not in (None, "-")}


def _labelled(line: Scanner, values: dict[str, int]) -> dict[str, int]:
    """Add to `values` the figures that follow their names, such as `sieczne+5 WYT 30`."""
    while line.more():
        start = line.at
        word = line.word(TYPES) or line.word(STAT_WORDS)
        if word not in (*TYPES.keys, "WYT", "IN"):
            line.at = start
            raise line.unknown(TYPES)
        if not line.take(r"-(?! ?[0-9])"):  # a lone dash is the page's way to write none
            line.once(values, word, line.count(word) if word == "WYT" else line.number(word), word)
    return values


@lru_cache(maxsize=1024)
def read_armour(text: str) -> Armour:
    line = Scanner(text.strip("| "))
    classes = line.take("([0-9]*) ?k[lл]o")
    general = line.take(SIGNED)
    if not (classes or general):
        raise line.refusal("klo-armour-missing")
    values = _labelled(line, _row(line))
    return Armour(
        limits.number(classes[1] or "1") if classes else 0,
        limits.number(general[0]) if general else 0,
        {kind: values[kind] for kind in TYPES.keys if values.get(kind)},
        values.get("WYT"),
        values.get("IN", 0),
    )


def amended(entry: Armour, text: str) -> Armour:
    """Return the armour with these named figures in place of its own."""
    values = entry.by_type | _labelled(Scanner(text), {})
    by_type = {kind: values[kind] for kind in TYPES.keys if values.get(kind)}
    durability = values.get("WYT", entry.durability)
    return Armour(entry.klo, entry.general, by_type, durability, values.get("IN", entry.initiative))


def _box(line: Scanner) -> int:
    line.take("[:=]")
    start = line.at
    rung = _wound_class(line)
    number = line.count(line.said)
    if not (1 <= number <= 3 if rung else number <= LAST_BOX):
        raise line.refusal_at(start, "klo-box-unknown")
    return first_box(rung) + number - 1 if rung else number


def read_stats(text: str) -> dict[str, int]:
    line = Scanner(text)
    values: dict[str, int] = {}
    while line.more():
        stat = line.word(STAT_WORDS)
        if stat is None:
            raise line.unknown(STAT_WORDS)
        line.once(values, stat, _box(line) if stat == "Life" else line.count(stat), stat)
    return values
