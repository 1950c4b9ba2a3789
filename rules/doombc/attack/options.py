"""This module says which options and circumstances an attack can take, and refuses the others."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules import limits
from rules.doombc.attack import bursts, hits, shots_in_melee
from rules.doombc.character.gear import DamageLine, Weapon
from rules.doombc.checks import circumstances
from rules.doombc.hordes import magnitude
from rules.doombc.infamy import pool
from rules.doombc.psykers import rating
from rules.errors import Refusal
from rules.orders import Situation

if TYPE_CHECKING:
    from rules.doombc.attack.plan import AttackPlan

AIMING = {"aim": "aim", "called": "called", "weak_spot": "called"}
"""A horde cannot use these options. Each has the action by which an effect bars it."""
_QUALITY_NEEDED = {"one_on_one": "dueling", "enclosed": "blast", "stone_target": "wrecker"}


def words_of(weapon: Weapon) -> tuple[str, ...]:
    """Return the words of the circumstances that can bear on a weapon."""
    words = _words_of_its_kind(weapon)
    if not bursts.most_targets(weapon):
        words = tuple(word for word in words if word != "double_tap")
    return tuple(word for word in words if word not in _QUALITY_NEEDED or weapon.damage.has(_QUALITY_NEEDED[word]))


def _words_of_its_kind(weapon: Weapon) -> tuple[str, ...]:
    if weapon.power:
        return circumstances.OF_A_POWER
    words = circumstances.IN_MELEE if weapon.reach == "melee" else circumstances.OF_A_SHOT
    others = [word for word, types in circumstances.BY_MELEE_TYPE.items() if not weapon.damage.is_a(*types)]
    words = tuple(word for word in words if word not in others)
    if weapon.damage.flag("unaimed"):
        words = ("surprise", "unseen", "running", "in_melee", "maximal")
    return tuple(word for word in words if word != "maximal" or weapon.damage.has("maximal"))


def barred_options(weapon: Weapon, line: DamageLine) -> list[str]:
    barred = ["range"] if weapon.reach == "melee" else []
    if weapon.power:
        barred += ["mode", "aim", "range", "called", "weak_spot"]
    elif line.flag("unaimed"):
        barred += ["roll", "aim", "modifier"]
    if line.covers_area:
        barred.append("called")
    if line.covers_area or line.flag("no_weak_spots"):
        barred.append("weak_spot")
    return barred


def check_cover(situation: Situation) -> None:
    if situation.clear_cover and not situation.cover:
        raise Refusal("option-needs", name="clear_cover", other="cover")


def check(attack: AttackPlan) -> None:
    """Refuse an attack that cannot be made as it was asked for."""
    situation = attack.situation
    check_cover(situation)
    for name in barred_options(attack.weapon, attack.line):
        if getattr(situation, name) is not None:
            raise Refusal("option-not-for-weapon", name=name)
    if situation.weak_spot == "eye" and situation.called not in (None, "head"):
        raise Refusal("options-clash", name="called", other="weak_spot")
    of_the_manoeuvre = attack.manoeuvre.words if attack.manoeuvre else ()
    further = [*(["off_hand"] if attack.beside else ()), *(["footing"] if attack.mode == "charge" else ())]
    circumstances.require_among(attack.words, (*words_of(attack.weapon), *of_the_manoeuvre, *further))
    bursts.check(attack)
    shots_in_melee.check(attack)
    magnitude.check_aim(attack.target, situation)
    if attack.attacker.horde:
        magnitude.refuse(attack.attacker, **{option: getattr(situation, option) for option in AIMING})
        magnitude.refuse(
            attack.attacker, **{each: each in (attack.mode, *attack.words) for each in magnitude.BARRED_MANNERS}
        )
        if attack.beside:
            raise Refusal("horde-one-weapon")
    pool.require_price(attack.attacker, attack.words, attack.rolls)
    if attack.weapon.power:
        rating.require_able(attack.attacker, attack.words)
    else:
        limits.at_most("hits", hits.count(attack, limits.NUMBER), limits.HITS)
