"""These are the orders of `/ablative`."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.damage import wounds
from rules.doombc.hordes import magnitude
from rules.orders import Order
from rules.work import Work


class AddPool(Order, frozen=True, tag="ablative add"):
    harms = False
    telling = ("amount", "source", "healable")
    amount: str
    source: str | None = None
    healable: bool = False

    def carry_out(self, work: Work[Sheet]) -> None:
        magnitude.refuse_order(work.sheet, self)
        wounds.add_pool(work, work.amount(self.amount, "ablative"), self.source, self.healable)


class OrderPools(Order, frozen=True, tag="ablative order"):
    telling = ("sources",)
    sources: str

    def carry_out(self, work: Work[Sheet]) -> None:
        magnitude.refuse_order(work.sheet, self)
        wounds.order_pools(work, self.sources)


class RemovePool(Order, frozen=True, tag="ablative remove"):
    telling = ("source",)
    source: str

    def carry_out(self, work: Work[Sheet]) -> None:
        magnitude.refuse_order(work.sheet, self)
        wounds.remove_pool(work, self.source)
