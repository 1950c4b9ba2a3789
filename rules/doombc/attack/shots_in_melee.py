"""A gun that is fired in melee is at point blank without the bonus, and a long one is easily evaded."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.doombc.character.gun_classes import gun_class
from rules.errors import Refusal, Term
from rules.figures import Figure
from rules.sheet import Gear

if TYPE_CHECKING:
    from rules.doombc.attack.plan import AttackPlan

_TO_EVADE = {"pistol": 0, "rifle": 30}
_TO_EVADE_A_SHORT_RIFLE = 10


def is_possible(gear: Gear) -> bool:
    return gun_class(gear) in _TO_EVADE


def check(attack: AttackPlan) -> None:
    if "in_melee" not in attack.words:
        return
    if not is_possible(attack.gear):
        raise Refusal("not-fired-in-melee")
    if attack.situation.range in ("long", "extreme"):
        raise Refusal("words-clash", word=Term("situation", "in_melee"), other=Term("range", attack.situation.range))


def figures(attack: AttackPlan) -> list[Figure]:
    """Return what the target adds to its evasion."""
    if "in_melee" not in attack.words:
        return []
    bonus = _TO_EVADE[gun_class(attack.gear)]
    if attack.line.flag("short_rifle"):
        bonus = min(bonus, _TO_EVADE_A_SHORT_RIFLE)
    return [Figure("in_melee", bonus, "evade")] if bonus else []
