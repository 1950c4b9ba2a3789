"""A table's own bonuses: `[melee damage+2]` after a talent, or what an effect gives."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from rules import limits
from rules.parsing.scanner import Scanner

MOST = 20
"""In one pair of brackets."""
_AMOUNT = r"[+-] ?[0-9]+(?![0-9]| ?[dkд] ?[0-9])"


class Bonus(Struct, frozen=True, array_like=True, omit_defaults=True):
    to: str
    amount: int
    only: str = ""
    """The one kind of case in which it counts, such as `melee`."""


def read_bonuses(text: str, subject: Callable[[Scanner], tuple[str, str]]) -> tuple[Bonus, ...]:
    """`subject` reads what a bonus is to, and in what case only. The amount may stand before or after that."""
    line = Scanner(text.strip().removeprefix("[").removesuffix("]"))
    amounts: dict[tuple[str, str], int] = {}
    while line.more() or not amounts:
        amount = line.take(_AMOUNT)
        to = subject(line)
        amount = amount or line.take(_AMOUNT)
        if amount is None:
            raise line.refusal("bonus-amount", word=line.said)
        line.once(amounts, to, limits.number(amount[0]), line.said)
        limits.at_most("bonuses", len(amounts), MOST)
    return tuple(Bonus(to, amount, only) for (to, only), amount in amounts.items())


def spelt(bonuses: Iterable[Bonus], subject: Callable[[Bonus], str]) -> str:
    return f"[{', '.join(f'{subject(bonus)}{bonus.amount:+}' for bonus in bonuses)}]"
