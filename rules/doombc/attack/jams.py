"""This module says when a weapon jams."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.doombc import hooks

if TYPE_CHECKING:
    from rules.doombc.attack.plan import AttackPlan

_JAMS_FROM = {-2: 81, -1: 91, 0: 96, 1: 100, 2: 101}
"""For each Reliability, this is the lowest attack roll that jams."""
_SPRAY_JAMS_ON = (9,)
_UNRELIABLE_SPRAY_JAMS_ON = (8, 9)


def reliability(attack: AttackPlan) -> int:
    return max(min(_JAMS_FROM), min(max(_JAMS_FROM), hooks.ATTACK["reliability"].total(attack)))


def on_roll(attack: AttackPlan, roll: int) -> bool:
    """Return whether this attack roll jams the weapon."""
    may_jam = attack.weapon.reach == "ranged" and not (attack.attacker.horde or "khorne" in attack.words)
    return may_jam and roll >= _JAMS_FROM[attack.reliability]


def damage_faces(attack: AttackPlan) -> tuple[int, ...]:
    """Return the faces of the first damage die that jam a spray, which has no attack roll."""
    if attack.rolls or attack.weapon.reach != "ranged" or attack.reliability > 0 or attack.attacker.horde:
        return ()
    return _UNRELIABLE_SPRAY_JAMS_ON if attack.reliability < 0 else _SPRAY_JAMS_ON


def drops_grenade(attack: AttackPlan, roll: int) -> bool:
    """Return whether a throw that missed with this roll leaves the grenade at the thrower's feet."""
    return attack.weapon.reach == "grenade" and roll >= _JAMS_FROM[0]
