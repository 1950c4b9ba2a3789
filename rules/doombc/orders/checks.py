"""This is the order of `/test`."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import skill_tests
from rules.orders import Characteristic, Order
from rules.work import Work


class RollTest(Order, frozen=True, tag="test"):
    own = True
    harms = False
    telling = ("modifier", "roll", "against")
    characteristic: Characteristic | None = None
    modifier: int = 0
    roll: int | None = None
    skill: str | None = None
    situation: str | None = None
    against: str | None = None
    """In an opposed test, the other side tests this, if it is not the same."""

    @property
    def is_for_one(self) -> bool:
        return self.roll is not None

    def carry_out(self, work: Work[Sheet]) -> None:
        skill_tests.roll(work, self)

    def carry_out_on(self, work: Work[Sheet], other: Work[Sheet]) -> None:
        skill_tests.roll_against(work, other, self)
