"""This module shares the hits of a burst among several targets, and says what only a burst can do."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from rules import limits
from rules.doombc.attack import hits
from rules.doombc.attack.strike import Strike
from rules.doombc.character.gear import Weapon
from rules.doombc.checks import d100
from rules.errors import Refusal, Term

if TYPE_CHECKING:
    from rules.doombc.attack.plan import AttackPlan
    from rules.doombc.character.sheet import Sheet


def most_targets(weapon: Weapon) -> dict[str, int]:
    """Return how many can share each of a weapon's bursts. A blast shares nothing, since it hits all under it."""
    if weapon.damage.covers_area or weapon.power:
        return {}
    times = max(1, weapon.damage.rating("storm"))
    rates = {"semi": weapon.semi, "full": weapon.full}
    return {mode: min(limits.TARGETS, rate * times) for mode, rate in rates.items() if rate * times > 1}


def can_share(attack: AttackPlan) -> bool:
    return attack.burst and not attack.line.covers_area


def check_targets(attack: AttackPlan, count: int) -> None:
    """Refuse more targets than the attack can hit."""
    if count == 1 or attack.line.covers_area:
        return
    if not attack.burst:
        raise Refusal("one-target-only")
    if "double_tap" in attack.words:
        raise Refusal("double-tap-needs")
    most = hits.count(attack, limits.NUMBER, attack.rolls)
    if count > most:
        raise Refusal("burst-targets", mode=Term("mode", attack.mode), most=most)


def check(attack: AttackPlan) -> None:
    aimed = attack.situation.called or attack.situation.weak_spot
    if "double_tap" in attack.words and (aimed or attack.target.horde or not can_share(attack)):
        raise Refusal("double-tap-needs")


def further_plan(attack: AttackPlan, target: Sheet) -> AttackPlan:
    """Return the attack as it stands for a target beside the main one, at whom no shot is called."""
    situation = replace(attack.situation, called=None, weak_spot=None)
    return type(attack)(attack.attacker, attack.gear, target, situation, first=False)


def main_share(strike: Strike, count: int) -> Strike:
    """The hits go round in rotation, so the main target has the most. Its own land where they would have."""
    return replace(strike, locations=strike.locations[: len(strike.locations[::count])])


def further_share(strike: Strike, further: AttackPlan, place: int, count: int) -> Strike:
    """Return the hits of the target at this place in the rotation, which all land on the torso."""
    own = further.strike(1 if strike.was_perfect else d100.ANY_ROLL, strike.degrees)
    # One attack swaps one die for its degrees, and that is the main target's.
    return replace(own, locations=("torso",) * len(strike.locations[place::count]), degrees=0)
