"""A Parry can wound the bare limb on one side of it."""

from typing import Any

from msgspec.structs import replace

from rules.doombc.attack import landing, spare_degrees
from rules.doombc.attack.bare_limbs import DEGREES_TO_WOUND
from rules.doombc.attack.damage_bonuses import strength_added
from rules.doombc.attack.outcome import plain_strike
from rules.doombc.character.sheet import Sheet
from rules.doombc.contexts import Wielding
from rules.doombc.notation import read_weapon
from rules.errors import Refusal
from rules.orders import PairOrder, Situation
from rules.sheet import Gear
from rules.work import Work


def _wound(victim: Work[Sheet], wielder: Sheet, gear: Gear, attacker: Sheet, limb: str) -> None:
    """Land a weapon's damage with the S.b of whoever struck the parried blow."""
    line = read_weapon(gear.line)[1].damage
    added = strength_added(Wielding(attacker, line), "melee")
    if line.flag("printed"):
        added = attacker.bonus("S") - wielder.bonus("S")
    strike = plain_strike(line, wielder, Situation())
    strike = replace(strike, weapon=gear, added=added, locations=(limb,), degrees=1, melee=True)
    landing.land(victim, strike, "take", in_fight=victim.scene.now is not None)


class WoundParriedLimb(PairOrder, frozen=True, tag="parry wound"):
    """The one who parried deals their weapon's damage to the attacker's limb."""

    tells_of_sheet = False

    weapon: int
    limb: str
    bought: bool = False
    """Degrees of the Parry pay for it. What Power Field does to a limb is free."""

    def carry_out_on(self, work: Work[Any], other: Work[Any]) -> None:
        if self.weapon >= len(work.sheet.at_hand):
            raise Refusal("panel-outdated")
        if self.bought:
            spare_degrees.take_from_parry(work, other.who, DEGREES_TO_WOUND)
        _wound(other, work.sheet, work.sheet.at_hand[self.weapon], other.sheet, self.limb)


class TakePowerFieldHit(PairOrder, frozen=True, tag="power field hit"):
    """The one who parried a power weapon bare-handed takes its damage on that limb."""

    harms = False
    tells_of_sheet = False

    limb: str

    def carry_out_on(self, work: Work[Any], other: Work[Any]) -> None:
        attacker: Sheet = other.sheet
        last_first = (*attacker.weapons[attacker.last_weapon :], *attacker.weapons)
        powered = (gear for gear in last_first if read_weapon(gear.line)[1].damage.has("power_field"))
        if (gear := next(powered, None)) is None:
            raise Refusal("panel-outdated")
        _wound(work, attacker, gear, attacker, self.limb)
