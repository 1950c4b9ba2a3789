"""This module reads the wound lines, armour lines and stat lines of `klo`.

A typed line may name only the types that its table has. A stored line is read whatever they are by now.
"""

import re
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from rules import limits
from rules.dice import Expression, parse
from rules.dice.notation import POOL
from rules.effects import inflicting
from rules.errors import Refusal
from rules.klo import words
from rules.klo.sheet import CLASSES, LAST_BOX, MORTAL, first_box
from rules.klo.words import MARKS, STAT_WORDS, TYPES
from rules.parsing.scanner import SIGNED, Scanner, Vocabulary
from rules.parsing.text import fold, spelling

IGNORES_ARMOUR = "ignores armour"
STACKS = "stacks"
_STORED_WORD = rf"(?!{MARKS.pattern.pattern})[^\W\d]+(?![^\W\d]|\()"
_STORED_NAME = rf"{_STORED_WORD}(?: {_STORED_WORD})*"
_EITHER = r"/|(?:or|lub|albo|или)(?= )"
_POINTS = re.compile(rf"[+-](?:{POOL}|[0-9?()+*/ -]|x(?![^\W\d]))*")
# In `S+?x3 k8` the die may be meant as the wound die, not as three of k8.
_DIE_APART = re.compile(r"[0-9] (?=[dkд] ?[0-9%])")
_GLOSS = re.compile(r"\|? ?rana (?:lekka|srednia|ciezka|krytyczna|smiertelna) \+ wynik .*")
"""In the rules' table of weapons, this cell says the line again in words."""
_CELL = r"[ |;]+([+-]?[0-9]+|-)(?![^ |;])"
_ROW = re.compile(rf"{_CELL * 3}(?:{_CELL})?")
_Values = dict[str, int | None]
"""These are an armour's named figures. None stands for a lone dash, which is the page's way to write none."""


class WoundLine(Struct, frozen=True):
    rung: int
    points: Expression
    types: tuple[str, ...] = ()
    """Of several, the one that the armour stops less counts."""
    ignores_armour: bool = False
    inflicts: tuple[str, ...] = ()
    """These are the names of the table's own effects that a wound leaves."""

    def __str__(self) -> str:
        points = str(self.points).replace("*", "x").replace("d", "k")
        strength = f"{CLASSES[self.rung]}{'' if points.startswith('-') else '+'}{points}"
        parts = [strength, "/".join(self.types), IGNORES_ARMOUR if self.ignores_armour else ""]
        return " ".join(filter(None, [*parts, *inflicting.spelt(self.inflicts)]))


class Armour(Struct, frozen=True):
    klo: int
    general: int
    by_type: dict[str, int]
    durability: int | None = None
    initiative: int = 0
    stacks: bool = False
    """It is worn beside the armour, as a shield or a helmet is."""

    def against(self, kind: str) -> int:
        return sum(modifier for name, modifier in self.by_type.items() if fold(name) == fold(kind))

    def __str__(self) -> str:
        parts = [f"{self.klo}KLO{self.general:+}" if self.klo else f"{self.general:+}"]
        parts += [f"{kind}{modifier:+}" for kind, modifier in self.by_type.items()]
        if self.durability is not None:
            parts.append(f"WYT {self.durability}")
        if self.initiative:
            parts.append(f"IN{self.initiative:+}")
        if self.stacks:
            parts.append(STACKS)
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


def _type(line: Scanner, known: Vocabulary | None) -> str | None:
    """Read a type. Without a vocabulary, any name is one."""
    if known:
        return line.word(known)
    found = line.take(_STORED_NAME)
    if found is None:
        return None
    line.said = line.text[found.start() : found.end()]
    return TYPES.get(line.said) or line.said


def _types(line: Scanner, known: Vocabulary | None) -> tuple[str, ...]:
    """Read `slashing` or `slashing/piercing`, if a type comes next."""
    kinds = [_type(line, known)]
    while kinds[-1] and line.take(_EITHER):
        kinds.append(_type(line, known))
        if kinds[-1] is None:
            raise _unknown_type(line, known)
    return tuple(dict.fromkeys(filter(None, kinds)))


def _unknown_type(line: Scanner, known: Vocabulary | None) -> Refusal:
    refusal = line.unknown(known or TYPES, MARKS)
    word = str(refusal.facts.get("word", ""))
    return line.refusal("klo-type-unknown", word=word) if refusal.code == "word-unknown" and word.isalpha() else refusal


def _after_the_points(line: Scanner, known: Vocabulary | None, wound: WoundLine) -> WoundLine:
    bracketed = False
    while line.more():
        if line.take(r"\)" if bracketed else r"\("):
            bracketed = not bracketed
        elif line.take(MARKS.pattern_of("ignores_armour")):
            wound = replace(wound, ignores_armour=True)
        elif name := inflicting.scan(line):
            if spelling(name) not in map(spelling, wound.inflicts):
                wound = replace(wound, inflicts=(*wound.inflicts, name))
        elif not wound.types and (kinds := _types(line, known)):
            wound = replace(wound, types=kinds)
        elif wound.types and known and known.pattern.match(line.shape, line.at):
            raise line.refusal("klo-types-apart")
        else:
            raise _unknown_type(line, known)
    if bracketed:
        raise line.refusal("line-incomplete")
    return wound


def read_wound(text: str) -> WoundLine:
    return _wound(text, words.types())


def stored_wound(line: str) -> WoundLine:
    return _wound(line, None)


@lru_cache(maxsize=1024)
def _wound(text: str, known: Vocabulary | None) -> WoundLine:
    line = Scanner(text, limits.SPELT_OUT)
    kinds = _types(line, known or TYPES)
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
    wound = _after_the_points(line, known, WoundLine(rung, expression, kinds))
    if other := [name for name in expression.names if name != "?"]:
        raise Refusal("name-in-dice", name=other[0])
    return wound


def _row(line: Scanner) -> _Values:
    """Read the cells of the rule page's table, after the general one: slashing, piercing, blunt and WYT."""
    found = _ROW.match(line.shape, line.at)
    # An unsigned last one of only three may be the WYT of a row that lacks a cell.
    if found is None or (found[4] is None and re.match("[1-9]", found[3])) or re.match("-[0-9]", found[4] or ""):
        return {}
    line.at = found.end()
    cells = zip((*TYPES.keys, "WYT"), found.groups(), strict=True)
    return {key: None if cell == "-" else limits.number(cell) for key, cell in cells if cell}


def _labelled(line: Scanner, known: Vocabulary | None, values: _Values, entry: Armour) -> _Values:
    """Add to `values` the figures that follow their names, such as `sieczne+5 WYT 30`, and the mark `stacks`."""
    while line.more():
        start = line.at
        if line.take(rf"\(? ?{MARKS.pattern_of('stacks')} ?\)?"):
            values[STACKS] = 1
            continue
        kind = _type(line, known)
        stat = STAT_WORDS.get(kind) if kind else line.word(STAT_WORDS)
        word = stat or kind
        if word is None or stat not in (None, "WYT", "IN"):
            line.at = start
            raise line.unknown(known or TYPES, MARKS) if stat else _unknown_type(line, known)
        said = line.said
        if line.take(r"-(?! ?[0-9])"):
            values.setdefault(word, None)
            continue
        if word == "WYT" and entry.durability and line.take(r"[:=]? ?\(? ?[+-] ?[0-9]"):
            # Beside a known name, `+4` and `sieczne+5` set a figure, whereas a character's `WYT+5` adds to one.
            raise Refusal("klo-durability-signed", word=said, durability=entry.durability)
        figure = line.count(said) if word == "WYT" else line.number(said)
        if values.get(word) not in (None, figure):
            raise line.refusal("said-twice", word=said)
        values[word] = figure
    return values


def _with_values(armour: Armour, values: _Values) -> Armour:
    modifiers = armour.by_type | values
    own = sorted(modifiers.keys() - {*TYPES.keys, "WYT", "IN", STACKS}, key=fold)
    return replace(
        armour,
        by_type={kind: modifier for kind in (*TYPES.keys, *own) if (modifier := modifiers.get(kind))},
        durability=values.get("WYT", armour.durability),
        initiative=values.get("IN", armour.initiative) or 0,
        stacks=armour.stacks or STACKS in values,
    )


def read_armour(text: str) -> Armour:
    return _armour(text, words.types())


def stored_armour(line: str) -> Armour:
    return _armour(line, None)


@lru_cache(maxsize=1024)
def _armour(text: str, known: Vocabulary | None) -> Armour:
    return _armour_over(Armour(0, 0, {}), text, known)


def _armour_over(entry: Armour, text: str, known: Vocabulary | None) -> Armour:
    line = Scanner(text.strip("| "))
    classes = line.take(r"(?:\+ ?)?([0-9]*) ?k[lл]o")
    general = line.take(SIGNED)
    if not (classes or general):
        raise line.refusal("klo-armour-missing")
    klo = limits.number(classes[1] or "1") if classes else entry.klo
    armour = replace(entry, klo=klo, general=limits.number(general[0]) if general else entry.general)
    return _with_values(armour, _labelled(line, known, _row(line), entry))


def completed_armour(entry: Armour, text: str) -> Armour:
    """Read an armour line, and take from the entry each figure that the line does not give."""
    return _armour_over(entry, text, words.types())


def amended(entry: Armour, text: str) -> Armour:
    """Return the armour with these named figures in place of its own."""
    return _with_values(entry, _labelled(Scanner(text), words.types(), {}, entry))


def _box(line: Scanner) -> int:
    line.take("[:=]")
    start = line.at
    rung = _wound_class(line)
    number = line.count(line.said)
    if not (1 <= number <= 3 if rung else number <= LAST_BOX):
        raise line.refusal_at(start, "klo-box-unknown")
    return first_box(rung) + number - 1 if rung else number


def read_stats(text: str) -> dict[str, int]:
    known = words.extended(STAT_WORDS, words.attributes())
    line = Scanner(text)
    values: dict[str, int] = {}
    while line.more():
        stat = line.word(known)
        if stat is None:
            raise line.unknown(known)
        line.once(values, stat, _box(line) if stat == "Life" else line.count(stat), stat)
    return values
