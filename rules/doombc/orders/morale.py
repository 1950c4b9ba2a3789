"""The order of `/fear`."""

from rules.dice import TypedDice
from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import d100
from rules.doombc.morale import fear
from rules.orders import Order
from rules.work import Work

_TYPED_DICE = {d100.SIDES: "shock", 5: "shock lasts"}
"""`rolled` gives the Shock die, and then the die of its duration."""


class FaceFear(Order, frozen=True, tag="fear"):
    rating: int
    roll: int | None = None
    rolled: str | None = None
    mundane: bool = False
    hated: bool = False

    @property
    def is_for_one(self) -> bool:
        return self.roll is not None or self.rolled is not None

    def carry_out(self, work: Work[Sheet]) -> None:
        typed = TypedDice(self.rolled)
        for draw in typed.deal(list(_TYPED_DICE)):
            work.dice.supply(_TYPED_DICE[draw.sides], [draw])
        typed.finish()
        facts = {"mundane": self.mundane, "hated": self.hated}
        fear.face(work, self.rating, tuple(fact for fact, holds in facts.items() if holds), self.roll)
