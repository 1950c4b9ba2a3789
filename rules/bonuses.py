"""This module reads a table's own bonuses: `[melee damage+2]` after a talent, or what an effect gives."""

from collections.abc import Callable, Iterable

from msgspec import Struct
from msgspec.structs import replace

from rules import limits
from rules.parsing.scanner import Scanner, Vocabulary

MOST = 20
"""One pair of brackets may hold so many."""
_AMOUNT = r"[+-] ?[0-9]+(?![0-9]| ?[dkд] ?[0-9])"
_TO = Vocabulary({"to": ["on", "do", "na", "к", "ко", "на"]}).pattern.pattern + "(?= )"
"""This word may follow an amount, as in `+10 to WS`."""


class Bonus(Struct, frozen=True, array_like=True, omit_defaults=True):
    to: str
    amount: int
    only: str = ""
    """The bonus counts only in this kind of case, such as `melee`."""
    but: tuple[str, ...] = ()
    """It does not count in these cases."""

    def counts(self, to: str, facts: tuple[str, ...]) -> bool:
        return self.to == to and self.only in ("", *facts) and not any(fact in facts for fact in self.but)


Subject = Callable[[Scanner], list[Bonus]]
"""A subject reads what one amount is added to, and returns those bonuses with an amount of 0."""


def read_bonuses(text: str, subject: Subject) -> tuple[Bonus, ...]:
    """Read a list of bonuses. Each amount may stand before or after its subject."""
    line = Scanner(text.strip().removeprefix("[").removesuffix("]"))
    amounts: dict[Bonus, int] = {}
    while line.more() or not amounts:
        amount = line.take(_AMOUNT)
        if amount:
            line.take(_TO)
        subjects = subject(line)
        amount = amount or line.take(_AMOUNT)
        if amount is None:
            raise line.refusal("bonus-amount", word=line.said)
        for each in subjects:
            line.once(amounts, each, limits.number(amount[0]), line.said)
        limits.at_most("bonuses", len(amounts), MOST)
    return tuple(replace(each, amount=amount) for each, amount in amounts.items())


def spelt(bonuses: Iterable[Bonus], subject: Callable[[Bonus], str]) -> str:
    return f"[{', '.join(f'{subject(bonus)}{bonus.amount:+}' for bonus in bonuses)}]"
