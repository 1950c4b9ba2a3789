"""A mode is the way in which a weapon is used, such as a burst or a charge."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from rules.doombc.character.gear import Weapon
from rules.errors import Refusal, Term

if TYPE_CHECKING:
    from rules.doombc.attack.plan import AttackPlan

Mode = Literal["standard", "semi", "full", "charge", "all_out", "guarded", "swift", "lightning"]
_MELEE_MODES: tuple[Mode, ...] = ("standard", "charge", "all_out", "guarded", "swift", "lightning")
_LEAST_BALANCE = {"swift": -1, "lightning": 0}


def modes_of(weapon: Weapon) -> tuple[Mode, ...]:
    """Return the modes that a weapon has, with the usual one first."""
    if weapon.reach == "melee" and weapon.damage.flag("needs_a_charge"):
        return ("charge",)
    if weapon.reach == "melee":
        return tuple(mode for mode in _MELEE_MODES if (weapon.balance or 0) >= _LEAST_BALANCE.get(mode, -2))
    rates: dict[Mode, int] = {"standard": weapon.single, "semi": weapon.semi, "full": weapon.full}
    return tuple(mode for mode, rate in rates.items() if rate)


def chosen(attack: AttackPlan) -> Mode:
    """Return the mode that was asked for or else the usual one, and refuse one that the weapon lacks."""
    modes = modes_of(attack.weapon)
    mode = attack.situation.mode
    if "reckless" in attack.words and attack.melee:
        if mode not in (None, "charge", "all_out"):
            raise Refusal("words-clash", word=Term("situation", "reckless"), other=Term("mode", str(mode)))
        return "charge"
    if mode is None or attack.weapon.power:
        return modes[0]
    if attack.melee and mode in _LEAST_BALANCE and mode not in modes:
        raise Refusal(
            "mode-balance", mode=Term("mode", mode), least=_LEAST_BALANCE[mode], balance=attack.weapon.balance or 0
        )
    if mode not in modes:
        raise Refusal("mode-unavailable", mode=Term("mode", mode), modes=[Term("mode", each) for each in modes])
    return mode
