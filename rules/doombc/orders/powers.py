"""This is the order of `/power`."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.notation.powers import KnownPower, read_test
from rules.doombc.psykers import manifesting
from rules.orders import Order
from rules.work import Work


class Manifest(Order, frozen=True, tag="power"):
    own = True
    needs_to_act = True
    telling = ("test", "situation", "roll", "against")
    test: str | None = None
    name: str | None = None
    situation: str | None = None
    sustain: bool | None = None
    """Without it, a power is sustained if the sheet says so."""
    roll: int | None = None
    against: str | None = None
    """Whoever resists the power tests this, if it is not the power's own."""

    @property
    def is_for_one(self) -> bool:
        return self.roll is not None

    def power_of(self, sheet: Sheet) -> KnownPower:
        power = manifesting.power_meant(sheet, self.test, self.name)
        return power if self.sustain is None else power._replace(sustained=self.sustain)

    def carry_out(self, work: Work[Sheet]) -> None:
        manifesting.manifest(work, self.power_of(work.sheet), self.situation, self.roll)

    def carry_out_on(self, work: Work[Sheet], other: Work[Sheet]) -> None:
        power = self.power_of(work.sheet)
        if self.against is not None:
            power = power._replace(resisted_by=read_test(self.against))
        manifesting.manifest(work, power, self.situation, self.roll, other)
