"""This module finds the modifiers of an attack test."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from rules.doombc import hooks
from rules.doombc.attack.follow_ups import BASIC_ATTACKS
from rules.doombc.character import skills
from rules.doombc.character.sheet import BODY_PART, Skill
from rules.doombc.checks.circumstances import LIGHT
from rules.doombc.hordes import magnitude as hordes_magnitude
from rules.doombc.psykers.rating import PER_PR
from rules.figures import Figure, total

if TYPE_CHECKING:
    from rules.doombc.attack.plan import AttackPlan

MODES = {
    "standard": 10,
    "semi": 0,
    "full": -10,
    "charge": 20,
    "all_out": 30,
    "guarded": -10,
    "swift": 0,
    "lightning": -10,
}
AIM = {None: 0, "half": 10, "full": 20}
RANGE = {None: 0, "point_blank": 30, "short": 10, "normal": 0, "long": -10, "extreme": -30}
BOOST = 10
_CALLED = {"torso": -10, "leg": -15, "arm": -20, "head": -20, "joint": -40, "eye": -50}
BY_SITUATION = {
    "surprise": 30,
    "into_melee": -20,
    "high_ground": 10,
    "difficult_ground": -10,
    "very_difficult_ground": -20,
    "covered_by_ally": -20,
}
_UNBRACED = -30
_RUNNING_IN_MELEE = 20
_RUNNING_FROM_A_SHOT = -20
_TWO_WEAPONS = -20
_OFF_HAND = -20
_PAIRING = 10
_MOST_OUTNUMBERING = 3
_PER_OUTNUMBERING = 10


def ignores_speed(attack: AttackPlan) -> bool:
    return attack.shot and bool(attack.line.flag("ignores_speed"))


def _as_changed(attack: AttackPlan, name: hooks.AttackFigure, figure: Figure) -> list[Figure]:
    """Return a modifier, and then what features make of it."""
    return [figure, *hooks.ATTACK[name].figures(attack, figure.value)] if figure.value else []


def outnumbering(attack: AttackPlan) -> list[Figure]:
    more = min(_MOST_OUTNUMBERING, attack.words.get("outnumber", 1)) - 1
    return _as_changed(attack, "outnumbering", Figure("outnumber", _PER_OUTNUMBERING * more))


def _of_the_target(attack: AttackPlan) -> list[Figure]:
    if attack.at_random:
        return []
    target = attack.target
    found = hooks.ATTACK["to_be_hit"].figures(attack)
    if target.horde:
        magnitude = Figure("magnitude", hordes_magnitude.to_hit(target), foreign=True)
        found = [magnitude, *(each for each in found if each.reason != "size")]
    for figure in target.given("to_be_hit", *attack.facts):
        # A built-in effect is plain to see, and what a table's own gives is not.
        found.append(replace(figure, foreign=True) if figure.own_words else figure)
    if "running" in attack.words and not ignores_speed(attack):
        found.append(Figure("running", _RUNNING_IN_MELEE if attack.melee else _RUNNING_FROM_A_SHOT))
    return found


def _of_a_small_mark(attack: AttackPlan, of_the_target: list[Figure]) -> list[Figure]:
    """Return the penalty for a called shot, and what eases it or a target's small Size."""
    situation = attack.situation
    spot = situation.weak_spot or BODY_PART.get(situation.called or "")
    called = _CALLED[spot] if spot else 0
    small = min(0, total(each for each in of_the_target if each.reason == "size"))
    return [
        Figure("called", called),
        *(hooks.ATTACK["small_mark"].figures(attack, called + small) if called or small else ()),
    ]


def _of_the_light(attack: AttackPlan) -> list[Figure]:
    found = [Figure(word, LIGHT[word][0 if attack.melee else 1]) for word in LIGHT if word in attack.words]
    return found + hooks.ATTACK["light"].figures(attack, total(found)) if total(found) else []


def _of_the_hands(attack: AttackPlan) -> list[Figure]:
    if attack.beside is None and not attack.off_hand:
        return []
    found = [
        Figure("two_weapons", _TWO_WEAPONS if attack.beside else 0),
        Figure("off_hand", _OFF_HAND if attack.off_hand else 0),
    ]
    found += hooks.ATTACK["hands"].figures(attack, total(found))
    if attack.beside and (pairing := hooks.PAIRING.by(attack)):
        found.append(Figure(pairing, min(_PAIRING, -total(found))))
    return found


def _of_the_mode(attack: AttackPlan) -> Figure:
    if "reckless" in attack.words:
        return Figure("reckless", MODES["all_out"])
    is_basic = attack.situation.follow_up in BASIC_ATTACKS
    return Figure(attack.mode, 0 if attack.at_random or is_basic else MODES[attack.mode])


def _of_a_weapon(attack: AttackPlan) -> list[Figure]:
    words = attack.words
    of_the_target = _of_the_target(attack)
    return [
        _of_the_mode(attack),
        Figure("aim", attack.aim_bonus),
        *_as_changed(attack, "range", Figure("range", 0 if "in_melee" in words else RANGE[attack.situation.range])),
        *_of_a_small_mark(attack, of_the_target),
        *(Figure(word, value) for word, value in BY_SITUATION.items() if word in words),
        *_as_changed(attack, "bracing", Figure("unbraced", _UNBRACED if "unbraced" in words else 0)),
        *outnumbering(attack),
        *_of_the_light(attack),
        *_of_the_hands(attack),
        *hooks.ATTACK["hit"].figures(attack),
        *(figure for figure in attack.manoeuvre_figures if not figure.of),
        *of_the_target,
    ]


def modifiers(attack: AttackPlan) -> list[Figure]:
    if power := attack.weapon.power:
        found = [Figure("power", power.modifier), Figure("psy_rating", PER_PR * attack.psy_rating)]
        found += skills.figures(attack.attacker, Skill(power.skill)) if power.skill else []
    else:
        found = _of_a_weapon(attack)
    return [
        *found,
        *attack.attacker.given("hit", *attack.facts),
        Figure("boost", BOOST * attack.words.get("boost", 0)),
        Figure("", attack.situation.modifier or 0),
    ]
