"""This module reads a printed block's row of characteristics, and the raised bonuses in or beside it."""

import re
from itertools import permutations
from typing import NamedTuple, cast

from rules import limits
from rules.doombc.character.sheet import tens_of
from rules.doombc.notation import words
from rules.doombc.notation.items import Stats
from rules.doombc.notation.steps import BlockNote, BonusInferred
from rules.orders import Characteristic
from rules.parsing.scanner import Scanner

_FIGURE = re.compile(r"(?:[0-9]+|--?)(?![^ |(])|\( ?[0-9]+ ?\)")
_HIGHEST_BONUS = 25


class Printed(NamedTuple):
    at: int
    text: str

    @property
    def number(self) -> int:
        return int(self.text.strip("() -") or 0)

    @property
    def is_bonus(self) -> bool:
        return self.text.startswith("(")


class Row(NamedTuple):
    values: dict[Characteristic, Printed]
    bonuses: list[int]
    """Printed apart from the values. Which is whose is lost in copying, unless every value has one."""
    others: list[str]
    """Columns that are no characteristics, each as a label and its figure."""


def _are_a_pair(first: Printed, second: Printed) -> bool:
    return any(
        bonus.is_bonus and len(value.text) == 2 and value.text.isdecimal()
        for bonus, value in permutations((first, second))
    )


def _joined(first: Printed, second: Printed) -> Printed:
    """A bonus that touches a value, as in `(8)45`, is that value's."""
    bonus, value = (first, second) if first.is_bonus else (second, first)
    return Printed(first.at, value.text if bonus.number == tens_of(value.number) else f"{bonus.number}{value.text}")


def _lines(block: Scanner) -> list[list[Printed]]:
    lines: list[list[Printed]] = []
    while (after := block.at, block.more())[1] and (found := block.take(_FIGURE)):
        limits.at_most("number", len(found[0]), limits.NUMBER)
        if not lines or any(after <= each < found.start() for each in block.breaks):
            lines.append([])
        figure = Printed(found.start(), found[0])
        if lines[-1] and found.start() == after and _are_a_pair(lines[-1][-1], figure):
            figure = _joined(lines[-1].pop(), figure)
        lines[-1].append(figure)
    return lines


def _may_be_bonuses(line: list[Printed]) -> bool:
    return all(each.number <= _HIGHEST_BONUS for each in line)


def _apart(lines: list[list[Printed]], counts: tuple[int, int]) -> tuple[list[Printed], list[Printed]]:
    """Return the values and the bonuses.

    Values may run over several lines, but a line with all of them stands alone.
    """
    bonuses = [each for line in lines for each in line if each.is_bonus]
    lines = [kept for line in lines if (kept := [each for each in line if not each.is_bonus])]
    longest = max(lines, key=lambda line: (len(line), sum(each.number for each in line)), default=[])
    others = [each for line in lines if line is not longest for each in line]
    wraps = lines[:1] == [longest] and len(longest) + len(others) == counts[0]
    if len(longest) in counts and _may_be_bonuses(others) and not wraps:
        return longest, bonuses + others
    return [each for line in lines for each in line], bonuses


def read_row(block: Scanner, end: int) -> Row:
    """Read the row from the first of the headers, which end at `end`."""
    names: list[str] = []
    while block.more() and block.at < end:
        name = block.word(words.CHARACTERISTICS)
        if name is None and (block.word(words.STATS) or block.word(words.UNUSED)):
            name = block.said
        assert name is not None
        if name in names:
            raise block.refusal("said-twice", word=name)
        names.append(name)
    may_be_blank = names[-1] in ("Inf", "Cor") or words.UNUSED.get(names[-1]) == "influence"
    needed = len(names) - 1 if may_be_blank else len(names)
    lines = _lines(block)
    values, bonuses = _apart(lines, (len(names), needed))
    if len(values) > len(names):
        code = "block-bonus-row" if _may_be_bonuses(values[: -len(names)]) else "block-surplus"
        raise block.refusal_at(values[0 if code == "block-bonus-row" else len(names)].at, code)
    if len(values) < (needed if bonuses else len(names)):
        raise block.refusal("number-missing", word=names[len(values)])
    # A lone small figure first and an Inf that few NPCs have: a row of bonuses may have shifted every value.
    if not bonuses and needed < len(values) and re.fullmatch("[1-9]", values[0].text) and values[-1].number > 9:
        raise block.refusal_at(values[0].at, "block-bonus-row")
    if block.more() and block.shape[block.at].isdecimal():
        raise block.refusal("block-surplus")
    columns = dict(zip(names, values, strict=False))
    own = {cast(Characteristic, name): each for name, each in columns.items() if name in words.CHARACTERISTICS.keys}
    others = [f"{name}: {each.text}" for name, each in columns.items() if name not in own]
    if len(bonuses) == len(columns):  # the other columns come last
        del bonuses[len(own) :]
    return Row(own, [each.number for each in bonuses], others)


def _raised(stats: Stats, name: Characteristic) -> tuple[int, int]:
    """Return how far a bonus is raised by Unnatural, and by Daemonic."""
    return stats.unnatural.get(name, 0), stats.traits.get("daemonic", 0) if name == "T" else 0


def _infer_unnatural(stats: Stats, name: Characteristic, bonus: int) -> bool:
    """Makes the bonus so by an Unnatural rating. Returns False if no rating could."""
    unnatural, daemonic = _raised(stats, name)
    tens = tens_of(stats.values[name])
    if bonus == tens + unnatural + daemonic or (unnatural and bonus == tens + unnatural):
        return True
    if bonus <= tens + daemonic or bonus > _HIGHEST_BONUS + daemonic:
        return False
    stats.unnatural[name] = bonus - tens - daemonic
    stats.remarks.append(BonusInferred(name, stats.unnatural[name]))
    return True


def read_bonus_beside(stats: Stats, name: Characteristic, bonus: int) -> bool:
    """Reads the 8 of a cell `45 (8)`, once the traits are known. Returns False if it cannot be a bonus."""
    unnatural, daemonic = _raised(stats, name)
    tens = tens_of(stats.values[name])
    if bonus in (tens, tens + unnatural, tens + unnatural + daemonic) or (unnatural and bonus == unnatural):
        return True
    if unnatural and bonus <= _HIGHEST_BONUS:  # it may include armour, which the sheet adds by itself
        stats.remarks.append(BlockNote("bonus-unplaced", str(bonus)))
        return True
    return _infer_unnatural(stats, name, bonus)


def apply(block: Scanner, row: Row, stats: Stats) -> None:
    """Once the traits are known. A raised bonus may be glued in front of its value: `641` is 41 with a bonus of 6."""
    glued: dict[Characteristic, int] = {}
    for name, (at, figure) in row.values.items():
        block.at = at
        if len(figure) > 2 and figure != "100":
            glued[name] = limits.number(figure[:-2])
            figure = figure[-2:]
        if figure.isdecimal() or name in ("WS", "BS"):
            block.once(stats.values, name, int(figure.strip("-") or 0), name)
    stats.settle_multiples(stats.values)
    if len(row.bonuses) == len(row.values):
        pairs = zip(row.values, row.bonuses, strict=True)
        glued |= {name: bonus for name, bonus in pairs if name in stats.values and bonus > tens_of(stats.values[name])}
    else:
        raised = {
            tens_of(value) + by
            for name, value in stats.values.items()
            for by in (_raised(stats, name)[0], sum(_raised(stats, name)))
            if by
        }
        stats.remarks += [BlockNote("bonus-unplaced", str(bonus)) for bonus in row.bonuses if bonus not in raised]
    for name, bonus in glued.items():
        block.at = row.values[name].at
        if bonus <= 1 or not _infer_unnatural(stats, name, bonus):  # `110` may well be a value
            raise block.refusal("block-ambiguous", word=name, figure=row.values[name].text)
