"""A table may give its own attack and initiative rolls, since the rules have neither."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules import limits
from rules.dice import Dice, Expression, Rolled, parse, roll
from rules.errors import Refusal
from rules.figures import Figure
from rules.klo import hit
from rules.klo.sheet import STATS, Sheet
from rules.odds.chances import Budget, Chances, sums, together
from rules.odds.question import showing
from rules.parsing.text import clean

OFF = "off"


class Contest(NamedTuple):
    left: Expression
    ties_hit: bool
    right: Expression

    def __str__(self) -> str:
        return f"{_spelt(self.left)} {'>=' if self.ties_hit else '>'} {_spelt(self.right)}"

    def won(self, left: int, right: int) -> bool:
        return left >= right if self.ties_hit else left > right


def _spelt(expression: Expression) -> str:
    """Spell a formula with `*`, since an `x` would run into a name beside it."""
    return re.sub(r"(?<=[0-9])d", "k", str(expression))


def _side(text: str) -> Expression:
    expression = parse(text)
    for name in expression.names:
        if name not in STATS:
            raise Refusal("name-in-dice", name=name)
    return expression


@lru_cache(maxsize=256)
def read_contest(text: str) -> Contest:
    limits.at_most("line", len(text), limits.LINE)
    sides = re.split("(>=|=>|≥|>)", clean(text))
    if len(sides) != 3 or not (sides[0].strip() and sides[2].strip()):
        raise Refusal("klo-to-hit-formula", value=text)
    return Contest(_side(sides[0]), sides[1] != ">", _side(sides[2]))


def standard_to_hit(text: str) -> str:
    return limits.retypable(str(read_contest(text)))


def standard_initiative(text: str) -> str:
    return limits.retypable(_spelt(_side(text)))


def to_hit(house: Mapping[str, str]) -> Contest | None:
    return None if house.get("to_hit", OFF) == OFF else read_contest(house["to_hit"])


def figures(sheet: Sheet) -> dict[str, int]:
    """Return the figures after wound penalties, own bonuses and the armour's weight."""
    found = {stat: sheet.effective(stat) for stat in STATS}
    if armour := hit.worn(sheet):
        found["IN"] += armour.initiative
    return found


def _side_figures(attacker: Sheet, target: Sheet) -> tuple[dict[str, int], dict[str, int]]:
    """Atak is the attacker's and Obrona the target's. IN and WYT are the attacker's on the left, else the target's."""
    own = figures(attacker)
    theirs = figures(target)
    fixed = {"Atak": own["Atak"], "Obrona": theirs["Obrona"]}
    return own | fixed, theirs | fixed


def contest_rolls(contest: Contest, attacker: Sheet, target: Sheet, dice: Dice, purpose: str) -> tuple[Rolled, Rolled]:
    left, right = _side_figures(attacker, target)
    return roll(contest.left, dice, f"{purpose} attack", left), roll(contest.right, dice, f"{purpose} defence", right)


def own_bonuses(sheet: Sheet, *stats: str) -> Iterator[Figure]:
    for stat in dict.fromkeys(stats):
        for figure in sheet.given(stat):
            yield Figure(figure.reason, figure.value, stat, figure.own_words)


def chance(contest: Contest, attacker: Sheet, target: Sheet, budget: Budget) -> Fraction:
    def totals(expression: Expression, named: dict[str, int]) -> Chances[int]:
        thrown = together([sums(pool, budget) for pool in expression.pools], budget)
        return thrown.map(lambda faces: roll(expression, showing(faces), "", named).total)

    left, right = map(totals, (contest.left, contest.right), _side_figures(attacker, target))
    budget.spend(len(left.weighted) * len(right.weighted))
    return left.then(lambda own: right.map(lambda theirs: contest.won(own, theirs))).mean(int)
