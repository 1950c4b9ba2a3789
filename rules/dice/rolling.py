"""An expression is worked out here, with its working."""

import operator
from collections.abc import Callable, Mapping

from msgspec import Struct

from rules.dice.source import Dice
from rules.dice.tree import Bracketed, Chain, Expression, Name, Negated, Node, Pool
from rules.errors import Refusal

_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}
_SHOWN = {"+": " + ", "-": " − ", "*": " × ", "/": " / "}

Thrown = tuple[int, str]
"""This is a value and how it is shown: `(8, "[8, ~3]")`, where `~` marks a dropped die."""


class Rolled(Struct, frozen=True):
    total: int
    working: str


def throw(pool: Pool, faces: list[int]) -> Thrown:
    if pool.keep is None:
        return sum(faces), str(faces)
    kept = sorted(faces, reverse=not pool.lowest)[: pool.keep]
    total = sum(kept)
    shown = []
    for face in faces:
        if face in kept:
            kept.remove(face)
            shown.append(str(face))
        else:
            shown.append(f"~{face}")
    return total, f"[{', '.join(shown)}]"


def evaluate(node: Node, pools: Callable[[Pool], Thrown], names: Callable[[str], Thrown]) -> Thrown:
    if isinstance(node, int):
        return node, str(node)
    if isinstance(node, Pool):
        return pools(node)
    if isinstance(node, Chain):
        total, working = evaluate(node.first, pools, names)
        for sign, part in node.rest:
            value, shown = evaluate(part, pools, names)
            total = _OPERATIONS[sign](total, value)
            working = working + _SHOWN[sign] + shown
        return total, working
    if isinstance(node, Name):
        return names(node.name)
    value, shown = evaluate(node.inner, pools, names)
    assert isinstance(node, Negated | Bracketed)
    return (-value, f"−{shown}") if isinstance(node, Negated) else (value, f"({shown})")


def roll(expression: Expression, dice: Dice, purpose: str, figures: Mapping[str, int] | None = None) -> Rolled:
    def named(name: str) -> Thrown:
        if not figures or name not in figures:
            raise Refusal("name-in-dice", name=name)
        return figures[name], f"{name} {figures[name]}"

    def thrown(pool: Pool) -> Thrown:
        return throw(pool, [dice.roll(pool.sides, purpose) for _ in range(pool.count)])

    return Rolled(*evaluate(expression.root, thrown, named))
