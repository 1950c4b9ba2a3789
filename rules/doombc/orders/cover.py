"""This is the order of `/cover`."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.cover import materials
from rules.doombc.effects import cover
from rules.errors import Refusal
from rules.orders import Order
from rules.work import Work


class TakeCover(Order, frozen=True, tag="cover"):
    tells_of_sheet = False
    amount: str
    exposed: str | None = None

    def carry_out(self, work: Work[Sheet]) -> None:
        points, material = materials.read_amount(self.amount)
        exposed = None if self.exposed is None else materials.read_places(self.exposed)
        if points:
            cover.take(work, points, material, exposed)
        elif exposed is not None:
            raise Refusal("cover-left-exposed")
        else:
            cover.leave(work)
