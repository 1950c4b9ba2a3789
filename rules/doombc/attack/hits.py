"""This module says how many hits a successful attack scores, and where they land."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from rules import limits
from rules.dice.source import PERCENTILE
from rules.doombc import hooks
from rules.doombc.character.sheet import half_up
from rules.doombc.damage.hit import HITS_ON_THE_SPOT, location_at

if TYPE_CHECKING:
    from rules.doombc.attack.plan import AttackPlan


class Success(NamedTuple):
    attack: AttackPlan
    degrees: int
    passes: int = 1
    """This many of the attack's rolls passed."""


def count(attack: AttackPlan, degrees: int, passes: int = 1) -> int:
    if power := attack.weapon.power:
        return min(limits.HITS, {"bolt": 1, "barrage": half_up(degrees), "storm": degrees}[power.form])
    if attack.burst:
        most = attack.weapon.semi if attack.mode == "semi" else attack.weapon.full
    else:
        most = max(1, attack.attacker.bonus("WS")) if attack.mode in ("swift", "lightning") else 1
    hits = min(most, half_up(degrees) if attack.mode in ("semi", "swift") or attack.at_random else degrees)
    return hooks.SUCCESS["hits"].total(Success(attack, degrees, passes), hits)


def locations(attack: AttackPlan, roll: int, hits: int) -> tuple[str, ...]:
    if attack.line.covers_area or attack.at_random:
        return ("torso",) * hits
    for places in hooks.PLACES.results(attack):
        return (*places, *("torso",) * hits)[:hits]
    swapped = PERCENTILE if roll == PERCENTILE else roll % 10 * 10 + roll // 10
    first = "head" if attack.situation.weak_spot == "eye" else attack.situation.called or location_at(swapped)
    return tuple(first if index < HITS_ON_THE_SPOT else "torso" for index in range(hits))
