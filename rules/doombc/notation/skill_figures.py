"""This module reads a skill with its specialities and its figure, from a line, a list, a block or a column."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from rules import limits
from rules.doombc.character import skills
from rules.doombc.character.sheet import USUAL_VALUE, Skill
from rules.doombc.notation import words
from rules.errors import Refusal, Term
from rules.orders import Characteristic
from rules.parsing.scanner import SIGNED, Scanner
from rules.parsing.splitting import QUOTED, split, unquoted

BRACKETS = rf"\(((?:(?<!\w)(?:{QUOTED})|[^()]|\([^()]*\))++)\)"
_FIGURE = rf"[:=]? ?(?:\( ?({SIGNED}) ?%? ?\)|({SIGNED})(?: ?%)?)"
_DASH_BEFORE_A_FIGURE = r"- (?=\+|(?!20\b)[0-9])"
"""In `Dodge - 50` the dash is no minus, since the only rank below 0 is -20."""
_OWN_RANK = re.compile(r" ?:? ?(?:\( ?([+-] ?[0-9]+) ?%? ?\)|([+-] ?[0-9]+) ?%?)$")


class Written(NamedTuple):
    skill: Skill
    signed: bool = True
    """Without a sign, the figure in `skill.rank` may be the skill's total."""
    bare: bool = False
    """It has no figure at all."""


def names_in_brackets(line: Scanner) -> list[str]:
    """Reads `(Imperium, War)`. A name in quotation marks stays exactly as it is."""
    found = line.take(rf"(?!\( ?{SIGNED} ?%? ?\)){BRACKETS}")
    inside = split(line.text[found.start(1) : found.end(1)], ",") if found else []
    names = [unquoted(line.as_typed(name)) or name for name in inside]
    for name in names:
        limits.at_most("name", len(name), limits.NAME)
    return names


def _scan_figure(line: Scanner) -> tuple[int, bool]:
    """Reads the figure and whether it has a sign. Of `+10 (50)` and of `50 (+10)`, the rank is taken."""
    line.take(_DASH_BEFORE_A_FIGURE)
    first = line.take(_FIGURE)
    if first is None:
        return 0, True
    figures = [(first[1] or first[2]).strip()]
    if second := line.take(rf"\( ?({SIGNED}) ?%? ?\)"):
        figures.append(second[1].strip())
    ranks = [figure for figure in figures if figure.startswith(("+", "-"))]
    if second and len(ranks) != 1:
        raise line.refusal("said-twice", word=line.said)
    return limits.number((ranks or figures)[0]), bool(ranks)


def scan_skill(line: Scanner, key: str) -> list[Written]:
    """Reads what follows the skill's name. Each speciality is a skill of its own."""
    specialities = [""]
    while True:
        start = line.at
        names = names_in_brackets(line)
        is_literal = '"' in line.text[start : line.at]
        if not names:
            break
        if is_literal or [words.CHARACTERISTICS.get(name) for name in names] != [skills.CHARACTERISTIC_OF[key]]:
            specialities = names  # Otherwise it is the characteristic, as in `Dodge (Ag)`.
    start = line.at
    figure, signed = _scan_figure(line)
    return [Written(Skill(key, figure, speciality), signed, line.at == start) for speciality in specialities]


def has_own_rank(item: str) -> bool:
    return bool(_OWN_RANK.search(item))


def own_skill(item: str) -> Skill:
    """Reads a skill that the rules do not know. It has no characteristic, so only a signed figure is its rank."""
    found = _OWN_RANK.search(item)
    rank = limits.number(found[1] or found[2]) if found else 0
    name = item[: found.start()] if found else item
    if literal := re.fullmatch(rf"({QUOTED})(?: ({BRACKETS}))?", name):
        speciality = ", ".join(names_in_brackets(Scanner(literal[2] or "")))
        return Skill(unquoted(literal[1]) or "", rank, speciality, own_words=True)
    return Skill(name, rank, own_words=True)


def ranked(skill: Skill, given: Mapping[Characteristic, int], held: Mapping[Characteristic, int]) -> Skill:
    """Turns a figure without a sign into a rank, by the characteristics `given` beside it or else `held` by the sheet.

    A figure that is neither a rank nor a total is refused, and so is one that the text makes both.
    """
    figure = skill.rank
    characteristic = skills.CHARACTERISTIC_OF[skill.name]
    over = figure - given.get(characteristic, held.get(characteristic, USUAL_VALUE))
    is_rank = figure in skills.RANKS
    is_total = over in skills.RANKS
    if is_rank and (not is_total or over in (figure, skills.UNTRAINED) or characteristic not in given):
        return skill
    if is_total and not is_rank:
        return replace(skill, rank=over)
    raise Refusal("skill-figure", skill=Term("skill", skill.name), value=figure, characteristic=characteristic)
