"""The orders of `/power`, with and without someone who resists."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.notation.powers import KnownPower, read_test
from rules.doombc.psykers import manifesting
from rules.orders import Order, PairOrder
from rules.work import Work


class Manifest(Order, frozen=True, tag="power"):
    own = True
    needs_to_act = True
    test: str | None = None
    name: str | None = None
    situation: str | None = None
    sustain: bool | None = None
    """Without it, a power is sustained if the sheet says so."""
    roll: int | None = None

    @classmethod
    def action(cls) -> str:
        return "power"

    @property
    def is_for_one(self) -> bool:
        return self.roll is not None

    def power_of(self, sheet: Sheet) -> KnownPower:
        power = manifesting.power_meant(sheet, self.test, self.name)
        return power if self.sustain is None else power._replace(sustained=self.sustain)

    def carry_out(self, work: Work[Sheet]) -> None:
        manifesting.manifest(work, self.power_of(work.sheet), self.situation, self.roll)


class ManifestAgainst(Manifest, PairOrder, frozen=True, tag="power against"):
    resisted_by: str | None = None

    def carry_out_on(self, work: Work[Sheet], other: Work[Sheet]) -> None:
        power = self.power_of(work.sheet)
        if self.resisted_by is not None:
            power = power._replace(resisted_by=read_test(self.resisted_by))
        manifesting.manifest(work, power, self.situation, self.roll, other)
