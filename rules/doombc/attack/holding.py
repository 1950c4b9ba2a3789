"""The holder in a grapple can attack the one who is held only with a pistol or with a short standard blow."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.doombc.character.gun_classes import gun_class
from rules.errors import Refusal

if TYPE_CHECKING:
    from rules.doombc.attack.plan import AttackPlan

_TOO_LONG = ("spear", "glaive", "staff", "whip", "flail", "bayonet", "kick")
"""A sheet does not give a weapon's reach, so its type stands for that."""


def check(attack: AttackPlan) -> None:
    if "linked:grappling" not in attack.facts or attack.weapon.power:
        return
    if attack.melee:
        allowed = attack.mode == "standard" and not attack.line.is_a(*_TOO_LONG)
    else:
        allowed = gun_class(attack.gear) == "pistol"
    if not allowed:
        raise Refusal("grapple-too-close")
