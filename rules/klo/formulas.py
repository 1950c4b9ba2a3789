"""A table may give its own attack and initiative rolls, and amounts of wear and healing."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from rules import limits, own_names
from rules.dice import Dice, Expression, Rolled, parse, roll
from rules.errors import Refusal
from rules.figures import Figure
from rules.klo import armour, words
from rules.klo.sheet import STATS, Sheet
from rules.odds.chances import Budget, Chances, sums, together
from rules.odds.question import showing
from rules.parsing.text import clean

OFF = own_names.OFF
_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">": operator.gt,
    ">=": operator.ge,
    "<": operator.lt,
    "<=": operator.le,
}
_OTHER_SIGNS = {"=>": ">=", "≥": ">=", "=<": "<=", "≤": "<="}


class Contest(NamedTuple):
    left: Expression
    sign: str
    right: Expression

    def __str__(self) -> str:
        return f"{_spelt(self.left)} {self.sign} {_spelt(self.right)}"

    def won(self, left: int, right: int) -> bool:
        return _COMPARISONS[self.sign](left, right)

    @property
    def rolls_under(self) -> bool:
        return self.sign.startswith("<")

    @property
    def names(self) -> tuple[str, ...]:
        return *self.left.names, *self.right.names

    def is_attackers(self, name: str, on_the_left: bool) -> bool:
        """Atak is the attacker's and Obrona the target's. Another figure is the attacker's on the side to be higher."""
        return name == "Atak" or (name != "Obrona" and on_the_left != self.rolls_under)


def _spelt(expression: Expression) -> str:
    """Spell a formula with `*`, since an `x` would run into a name beside it."""
    return re.sub(r"(?<=[0-9])d", "k", str(expression))


def _side(text: str) -> Expression:
    expression = parse(text)
    for name in expression.names:
        if name not in (*STATS, *words.attributes()):
            raise Refusal("name-in-dice", name=name)
    return expression


def read_contest(text: str) -> Contest:
    limits.at_most("line", len(text), limits.LINE)
    parts = re.split("(>=|=>|≥|>|<=|=<|≤|<)", clean(text))
    if len(parts) != 3 or not (parts[0].strip() and parts[2].strip()):
        raise Refusal("klo-to-hit-formula", value=text)
    return Contest(_side(parts[0]), _OTHER_SIGNS.get(parts[1], parts[1]), _side(parts[2]))


def standard_to_hit(text: str) -> str:
    return OFF if words.OFF_WORDS.get(text) else limits.retypable(str(read_contest(text)))


def standard_initiative(text: str) -> str:
    return OFF if words.OFF_WORDS.get(text) else limits.retypable(_spelt(_side(text)))


def standard_amount(text: str) -> str:
    """Read a number or dice that name no figure. An amount of 0 turns the rule off."""
    if words.OFF_WORDS.get(text):
        return OFF
    expression = parse(text)
    for name in expression.names:
        raise Refusal("name-in-dice", name=name)
    highest = roll(expression, Dice(lambda sides: sides), "").total
    if max(highest, roll(expression, Dice(lambda sides: 1), "").total) < 0:
        raise Refusal("amount-negative", amount=text)
    return limits.retypable(_spelt(expression)) if expression.pools or highest else OFF


def to_hit(house: Mapping[str, str]) -> Contest | None:
    return None if house.get("to_hit", OFF) == OFF else read_contest(house["to_hit"])


def figures(sheet: Sheet, house: Mapping[str, str] | None = None) -> dict[str, int]:
    """Return the figures after wound penalties, own bonuses and the armour's weight."""
    house = own_names.house_in_force() if house is None else house
    attributes = sheet.attribute_names(own_names.listed(own_names.ATTRIBUTES, house))
    found = {stat: sheet.effective(stat) for stat in (*STATS, *attributes)}
    found["IN"] += armour.initiative(sheet, house)
    return found


class Side(NamedTuple):
    """This is one side of the table's attack roll, with the figures that it names."""

    expression: Expression
    figures: dict[str, int]
    bonuses: list[Figure]


def sides(contest: Contest, attacker: Sheet, target: Sheet, modifier: int, house: Mapping[str, str]) -> list[Side]:
    """Return the left side and the right one. The modifier is added to Atak."""
    if modifier and "Atak" not in contest.names:
        raise Refusal("klo-modifier-unused", formula=str(contest))
    found = []
    for expression, on_the_left in ((contest.left, True), (contest.right, False)):
        side = Side(expression, {}, [])
        for name in dict.fromkeys(expression.names):
            sheet = attacker if contest.is_attackers(name, on_the_left) else target
            side.figures[name] = figures(sheet, house)[name] + (modifier if name == "Atak" else 0)
            side.bonuses.extend(own_bonuses(sheet, name))
        found.append(side)
    return found


def contest_rolls(left: Side, right: Side, dice: Dice, purpose: str) -> tuple[Rolled, Rolled]:
    first = roll(left.expression, dice, f"{purpose} attack", left.figures)
    return first, roll(right.expression, dice, f"{purpose} defence", right.figures)


def own_bonuses(sheet: Sheet, *stats: str) -> Iterator[Figure]:
    for stat in dict.fromkeys(stats):
        for figure in sheet.bonuses(stat):
            yield Figure(figure.reason, figure.value, stat, figure.own_words)


def chance(contest: Contest, both: list[Side], budget: Budget) -> Fraction:
    def totals(side: Side) -> Chances[int]:
        thrown = together([sums(pool, budget) for pool in side.expression.pools], budget)
        return thrown.map(lambda faces: roll(side.expression, showing(faces), "", side.figures).total)

    left, right = map(totals, both)
    budget.spend(len(left.weighted) * len(right.weighted))
    return left.then(lambda own: right.map(lambda theirs: contest.won(own, theirs))).mean(int)
