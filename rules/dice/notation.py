"""This module reads the dice grammar: `2d10+5`, `1к10`, `(k6+1)x2`, `2d10kh1`, `1d5+S.b`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput, UnexpectedToken

from rules import limits, own_names
from rules.dice.source import PERCENTILE
from rules.dice.tree import Bracketed, Chain, Expression, Name, Negated, Node, Pool
from rules.errors import Refusal
from rules.parsing.scanner import Scanner, Vocabulary
from rules.parsing.text import fold

POOL = r"(?:([0-9]+) ?)?[dkд] ?([0-9]+|%)(?:k([hl])([0-9]*))?"
BONUS = r"(?:(?:ws|bs|inf|cor|[staipwf]) ?\. ?|[st])b"
"""A bonus is written `S.b`, or `SB` and `TB` as other editions print them."""
FIGURES = Vocabulary({})
"""Dice may name these other figures of a sheet. Each rule set adds its own."""
# In `1d10+5 d10` the 5 leans on what is before it, so it may not be a count of dice.
_COUNT_APART = re.compile(r"[-+*/x][0-9]+ (?=[dkд] ?[0-9%])")
_GRAMMAR = rf"""
?sum: product ((PLUS | MINUS) product)*
?product: signed ((TIMES | OVER) signed)*
?signed: atom | (PLUS | MINUS)+ atom
?atom: POOL -> pool | NUMBER -> number | NAME -> name | "(" sum ")" -> bracketed
POOL.2: /{POOL}/
NAME: /{BONUS}\.?|\?|FIGURES/
NUMBER: /[0-9]+/
PLUS: "+"
MINUS: "-"
TIMES: /[*x]/
OVER: "/"
%ignore " "
"""


class _Build(Transformer[Token, Node]):
    def __init__(self, figures: Vocabulary) -> None:
        super().__init__()
        self.figures = figures

    def sum(self, parts: list[Any]) -> Node:
        signs = (str(sign).replace("x", "*") for sign in parts[1::2])
        return Chain(parts[0], tuple(zip(signs, parts[2::2], strict=True)))

    product = sum

    def signed(self, parts: list[Any]) -> Node:
        node: Node = parts[-1]
        return Negated(node) if parts[:-1].count("-") % 2 else node

    def bracketed(self, parts: list[Node]) -> Node:
        return Bracketed(parts[0])

    def number(self, parts: list[Token]) -> Node:
        return limits.number(parts[0])

    def name(self, parts: list[Token]) -> Node:
        if figure := self.figures.get(parts[0]):
            return Name(figure)
        stem = re.split("[.]|b$", parts[0].removesuffix("."))[0].strip()
        return Name(stem if stem == "?" else f"{stem.title() if len(stem) == 3 else stem.upper()}.b")

    def pool(self, parts: list[Token]) -> Node:
        count, sides, end, keep = re.findall(POOL, parts[0])[0]
        pool = Pool(
            int(count or 1),
            PERCENTILE if sides == "%" else int(sides),
            limits.number(keep or "1") if end else None,
            end == "l",
        )
        limits.at_most("sides", pool.sides, limits.SIDES)
        if pool.sides == 0:
            raise Refusal("die-without-sides")
        return pool


@lru_cache(maxsize=128)
def _parser(figures: tuple[str, ...], attributes: tuple[str, ...]) -> Lark:
    names = FIGURES.with_keys(attributes)
    grammar = _GRAMMAR.replace("|FIGURES", f"|{names.pattern.pattern}" if names.keys else "")
    return Lark(grammar, start="sum", parser="lalr", transformer=_Build(names))


def _leaves(node: Node) -> Iterator[Node]:
    if isinstance(node, Chain):
        for part in (node.first, *(part for _, part in node.rest)):
            yield from _leaves(part)
    elif isinstance(node, Negated | Bracketed):
        yield from _leaves(node.inner)
    else:
        yield node


def _bound(node: Node) -> int:
    """No result is further from 0 than this, with small figures for names."""
    match node:
        case Chain():
            total = _bound(node.first)
            for sign, part in node.rest:
                if sign == "/" and not (isinstance(part, int) and part > 0):
                    raise Refusal("divisor")
                total = total * _bound(part) if sign == "*" else total if sign == "/" else total + _bound(part)
            return total
        case Negated() | Bracketed():
            return _bound(node.inner)
        case Pool():
            return node.count * node.sides
        case Name():
            return 12
    return node


def parse(text: str, limit: int = limits.LINE) -> Expression:
    """Read dice, which may also name the attributes of the table at hand."""
    return _parse(text, limit, own_names.listed(own_names.ATTRIBUTES))


@lru_cache(maxsize=2048)
def _parse(text: str, limit: int, attributes: tuple[str, ...]) -> Expression:
    line = Scanner(text, limit)
    if apart := _COUNT_APART.search(line.shape):
        raise line.refusal_at(apart.end(), "dice-count-apart")
    depths = accumulate({"(": 1, ")": -1}.get(sign, 0) for sign in line.shape)
    limits.at_most("nesting", max(depths, default=0), limits.NESTING)
    named = tuple(name for name in attributes if fold(name).split()[0] in line.shape)  # so that tables share parsers
    try:
        root: Any = _parser(FIGURES.keys, named).parse(line.shape)
    except UnexpectedInput as error:
        ended = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        at = len(line.text) if ended else error.pos_in_stream or 0
        raise line.refusal_at(at, "dice-unreadable") from None
    leaves = list(_leaves(root))
    pools = tuple(leaf for leaf in leaves if isinstance(leaf, Pool))
    names = tuple(leaf.name for leaf in leaves if isinstance(leaf, Name))
    limits.at_most("dice", sum(pool.count for pool in pools) + names.count("?"), limits.DICE)
    limits.at_most("result", _bound(root), limits.RESULT)
    return Expression(root, pools, names)
