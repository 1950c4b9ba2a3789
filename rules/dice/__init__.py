"""This package reads dice notation, and rolls it from an injected source."""

from rules.dice.notation import parse
from rules.dice.rolling import Rolled, Thrown, evaluate, roll, throw
from rules.dice.source import Dice, Draw, Source, TypedDice
from rules.dice.tree import Expression, Pool

__all__ = [
    "Dice",
    "Draw",
    "Expression",
    "Pool",
    "Rolled",
    "Source",
    "Thrown",
    "TypedDice",
    "evaluate",
    "parse",
    "roll",
    "throw",
]
