"""These are the orders of `/characteristic`."""

from rules.doombc.character import characteristics
from rules.doombc.character.sheet import Drain, Sheet
from rules.doombc.hordes import magnitude
from rules.errors import Refusal
from rules.orders import Characteristic, Order
from rules.parsing.text import tidy
from rules.work import Work


class DamageCharacteristic(Order, frozen=True, tag="characteristic damage"):
    tells_of_sheet = False
    telling = ("amount", "hours_per_point", "blocked_until", "permanent")
    characteristic: Characteristic
    amount: str
    hours_per_point: int | None = None
    blocked_until: str | None = None
    permanent: bool = False

    def carry_out(self, work: Work[Sheet]) -> None:
        magnitude.refuse_order(work.sheet, self)
        if self.permanent and (self.hours_per_point or self.blocked_until):
            other = "hours_per_point" if self.hours_per_point else "blocked_until"
            raise Refusal("options-clash", name="permanent", other=other)
        amount = work.amount(self.amount, "characteristic")
        drain = Drain(self.characteristic, amount, self.hours_per_point or 1, tidy(self.blocked_until or ""))
        characteristics.damage(work, drain, self.permanent)


class RestoreCharacteristic(Order, frozen=True, tag="characteristic restore"):
    harms = False
    tells_of_sheet = False
    telling = ("amount",)
    characteristic: Characteristic
    amount: str | None = None

    def carry_out(self, work: Work[Sheet]) -> None:
        magnitude.refuse_order(work.sheet, self)
        points = None if self.amount is None else work.amount(self.amount, "characteristic")
        characteristics.restore(work, self.characteristic, points)


class UnblockCharacteristics(Order, frozen=True, tag="characteristic unblock"):
    harms = False

    def carry_out(self, work: Work[Sheet]) -> None:
        magnitude.refuse_order(work.sheet, self)
        characteristics.unblock(work)
