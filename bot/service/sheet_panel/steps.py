"""These steps tell how gear was equipped."""

from rules.sheet import Gear
from rules.steps import Step


class WeaponInHand(Step, frozen=True, tag="weapon-in-hand"):
    gear: Gear


class ArmourTakenOff(Step, frozen=True, tag="armour-taken-off"):
    gear: Gear
