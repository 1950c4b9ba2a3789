"""A Haywire field hampers the high-tech weapons and the power armour of whoever is in it."""

from msgspec.structs import replace

from rules.doombc.attack.plan import AttackPlan
from rules.doombc.character.gear import DamageLine
from rules.doombc.contexts import Score, Wielding
from rules.doombc.effects import haywire
from rules.doombc.feature import Example, effect_rules
from rules.doombc.features.armour import raised_by_armour
from rules.doombc.hooks import ATTACK, LINE_USED, SCORE, UNUSABLE

_WEAK_PENALTY = -10
_STRONG_PENALTY = -20


def _penalty(attack: AttackPlan) -> int:
    return _STRONG_PENALTY if haywire.strength_on(attack.attacker) >= haywire.STRONG else _WEAK_PENALTY


def _is_hampered(attack: AttackPlan) -> bool:
    return haywire.is_high_tech(attack.attacker, attack.weapon.damage, attack.weapon.reach)


def _loses_power(attack: AttackPlan) -> bool:
    return attack.melee and _is_hampered(attack) and haywire.strength_on(attack.attacker) >= haywire.STRONG


def _unpowered(attack: AttackPlan, rating: str) -> DamageLine:
    qualities = {key: each for key, each in attack.line.qualities.items() if key not in haywire.POWERED}
    return replace(attack.line, qualities=qualities | {"primitive": ""})


def _is_disabled(wielding: Wielding) -> bool:
    is_a_gun = wielding.reach == "ranged" and haywire.is_high_tech(wielding.sheet, wielding.line, "ranged")
    return is_a_gun and haywire.strength_on(wielding.sheet) >= haywire.DEAD_ZONE


def _unpowered_armour(score: Score) -> int:
    """Armour that raises a characteristic is taken to be power armour."""
    return -raised_by_armour(score)


effect_rules(
    "haywire",
    ATTACK["hit"].add(_penalty, when=_is_hampered),
    LINE_USED.do(_unpowered, when=_loses_power),
    UNUSABLE.do(lambda *_: "haywire", when=_is_disabled),
    SCORE["value"].add(_unpowered_armour, when=lambda score: haywire.strength_on(score.sheet) >= haywire.DEAD_ZONE),
    example=Example("10m S/-/- 5", attacker_effects=("haywire",)),
)
