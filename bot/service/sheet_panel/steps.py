"""This step tells how gear was equipped."""

from rules.sheet import Gear
from rules.steps import Step


class WeaponInHand(Step, frozen=True, tag="weapon-in-hand"):
    gear: Gear
