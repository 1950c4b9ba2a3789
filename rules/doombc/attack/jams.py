"""This module says when a weapon jams, and leaves the jam on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from rules.doombc import hooks
from rules.doombc.attack.modes import modes_of
from rules.doombc.attack.steps import RoundsSpoilt
from rules.doombc.notation import read_weapon

if TYPE_CHECKING:
    from rules.doombc.attack.plan import AttackPlan
    from rules.doombc.character.sheet import Sheet
    from rules.sheet import Gear
    from rules.work import Work

_JAMS_FROM = {-2: 81, -1: 91, 0: 96, 1: 100, 2: 101}
"""For each Reliability, this is the lowest attack roll that jams."""
_SPOILT_PER_SHOT = 2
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


def leave(work: Work[Sheet], gear: Gear, mode: str | None = None) -> None:
    """Jam a carried weapon until it is cleared. Without a mode, it was fired in its usual one."""
    weapons = list(work.sheet.weapons)
    if gear.jammed or gear not in weapons:
        return
    weapons[weapons.index(gear)] = replace(gear, jammed=True)
    work.change(weapons=tuple(weapons))
    weapon = read_weapon(gear.line)[1]
    rate = {"semi": weapon.semi, "full": weapon.full}.get(mode or modes_of(weapon)[0], 1)
    work.note(RoundsSpoilt(_SPOILT_PER_SHOT * rate))
