"""This module finds what the attacker adds to a hit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from rules.doombc import hooks
from rules.doombc.character.gear import Reach
from rules.doombc.contexts import Wielding
from rules.figures import Figure

if TYPE_CHECKING:
    from rules.doombc.attack.plan import AttackPlan

_TWO_HANDS = 3


def strength_times(wielding: Wielding, reach: Reach) -> int:
    by_hand = reach in ("melee", "thrown") and "S.b" not in wielding.line.dice.names
    return hooks.WIELDING["strength_times"].total(wielding, 1) if by_hand else 0


def strength_added(wielding: Wielding, reach: Reach) -> int:
    """Return what S.b adds to the damage. A printed line has it in it already."""
    return 0 if wielding.line.flag("printed") else wielding.sheet.bonus("S") * strength_times(wielding, reach)


def by_hand(wielding: Wielding, reach: Reach) -> list[Figure]:
    """Return what a melee or thrown weapon's qualities add to its damage. A printed line has that in it already."""
    if reach not in ("melee", "thrown") or wielding.line.flag("printed"):
        return []
    return hooks.WIELDING["damage_by_hand"].figures(wielding, of="damage")


def _beyond_print(attack: AttackPlan) -> list[Figure]:
    """A printed line has the usual S.b in it, and not what Frenzy or an own bonus adds to that."""
    attacker = attack.attacker
    if not (attack.line.flag("printed") and (raises := attacker.raises("S"))):
        return []
    times = strength_times(Wielding(attacker, attack.line), attack.weapon.reach)
    more = (attacker.bonus("S") - replace(attacker, effects=(), gives={}).bonus("S")) * times
    cause = raises[0]
    foreign = cause.own_words or not attacker.under.has(cause.reason)
    return [replace(cause, value=more, of="damage", foreign=foreign)] if more else []


def figures(attack: AttackPlan) -> list[Figure]:
    """Return each bonus, with the part of a hit that it adds to in its `of`."""
    own = {to: attack.attacker.given(to, *attack.facts) for to in ("damage", "Pen")}
    return [
        *([Figure("two_hands", _TWO_HANDS, "damage")] if "two_hands" in attack.words else ()),
        *by_hand(Wielding(attack.attacker, attack.line), attack.weapon.reach),
        *_beyond_print(attack),
        *(figure for figure in attack.manoeuvre_figures if figure.of),
        *hooks.ATTACK["damage"].figures(attack, of="damage"),
        *hooks.ATTACK["Pen"].figures(attack, of="Pen"),
        *(replace(each, of=to, foreign=True) for to, figures in own.items() for each in figures),
        *hooks.ATTACK["later_hits"].figures(attack, of="later_hits"),
        *hooks.ATTACK["more_dropped_dice"].figures(attack, of="dropped"),
        *hooks.ATTACK["critical_damage"].figures(attack, of="critical"),
        *(hooks.ATTACK["magnitude"].figures(attack, of="magnitude") if attack.target.horde else ()),
    ]
