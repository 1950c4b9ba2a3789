"""Some strikes can do nothing to their target, whatever the dice show."""

from itertools import product
from typing import get_args

from rules.doombc import hooks
from rules.doombc.attack import reactions
from rules.doombc.attack.strike import Strike
from rules.doombc.character.gear import DamageLine
from rules.doombc.character.sheet import Sheet
from rules.doombc.contexts import Parrying
from rules.doombc.damage import hit
from rules.doombc.damage.damage_roll import count_damage, handfuls
from rules.doombc.notation import read_damage
from rules.orders import Location
from rules.work import Work

_MOST_POOLS = 4
"""A line with more groups of dice is taken to be harmful, since each group doubles the cases to try."""


def _worst_roll(line: DamageLine, strike: Strike, swap_for: int) -> tuple[int, bool, bool] | None:
    """Return the most damage, and whether it can be Extreme and have a high die.

    Low faces are tried too, as dice may be subtracted.
    """
    hand = handfuls(line, strike)
    if len(hand) > _MOST_POOLS:
        return None
    ends = [([1] * each.pool.count, [each.pool.sides] * each.pool.count) for each in hand]
    rolls = [count_damage(line, strike, hand, list(faces), swap) for faces in product(*ends) for swap in {0, swap_for}]
    most = max(roll.step.total for roll in rolls)
    return most, any(roll.extreme for roll in rolls), any(roll.high_die for roll in rolls)


def _worth_parrying(work: Work[Sheet], strike: Strike, line: DamageLine) -> bool:
    """A parry can bring something of its own, such as a Counter Attack."""
    parrying = Parrying(work, reactions.parrying_weapon(work.sheet, strike), line)
    return strike.melee and any(True for _ in hooks.PARRIED.acting(parrying))


def is_harmless(work: Work[Sheet], strike: Strike) -> bool:
    """Tell whether a strike can do nothing. This rolls no dice, and leaves the sheet as it is."""
    if strike.effort:
        return False
    line = read_damage(strike.line)
    worst = _worst_roll(line, strike, hit.swap_for(strike, work))
    sets_fire = line.subtype == "Fl"
    if worst is None or sets_fire or _worth_parrying(work, strike, line):
        return False
    for location in {*strike.locations, "torso"}:  # armour such as a gorget can move a hit to the torso
        for index in (0, hit.HITS_ON_THE_SPOT):
            landed = hit.Hit(work, hit.aimed(strike, index), line, location or "torso")
            protection = landed.protection()
            if protection and (landed.judge(protection, *worst).stages or protection.wears_cover(worst[0])):
                return False
    return True


def most_unsoaked(work: Work[Sheet], strike: Strike) -> int | None:
    """Return the most that one hit can do after soak on any location, or None if its dice are too many to tell."""
    line = read_damage(strike.line)
    worst = _worst_roll(line, strike, 0)
    if worst is None:
        return None
    most = 0
    for location in get_args(Location):
        landed = hit.Hit(work, strike, line, location)
        if protection := landed.protection():
            most = max(most, landed.judge(protection, *worst).unsoaked)
    return most
