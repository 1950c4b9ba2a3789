"""This module builds the strike that an attack's rolls send."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from msgspec.structs import replace

from rules.doombc import hooks
from rules.doombc.attack import damage_bonuses, follow_ups, hits, shots_in_melee
from rules.doombc.attack.attack_test import best_of
from rules.doombc.attack.options import check_cover
from rules.doombc.attack.parry import is_unarmed
from rules.doombc.attack.strike import PERFECT_ROLL, Strike
from rules.doombc.character.gear import DamageLine
from rules.doombc.character.sheet import Sheet
from rules.doombc.checks.steps import Tested
from rules.doombc.contexts import Wielding
from rules.doombc.hordes import magnitude
from rules.errors import Refusal
from rules.figures import Figure, total
from rules.orders import Situation

if TYPE_CHECKING:
    from rules.doombc.attack.aiming import WeakSpot
    from rules.doombc.attack.plan import AttackPlan

_BOTH_HANDS = "both hands"
_PERFECT_ROLLS = range(1, 6)
_PERFECT_ROLL = Figure(PERFECT_ROLL, -30, "evade")


def wielded(wielding: Wielding) -> DamageLine:
    """Return a weapon's line as it is in these hands."""
    return next(hooks.WIELDED.results(wielding), wielding.line)


def plain_strike(
    line: DamageLine, attacker: Sheet | None, situation: Situation, psy_rating: int | None = None
) -> Strike:
    """Return what a line sends in these hands, however it came to hit."""
    check_cover(situation)
    cover = situation.cover or 0
    clear_cover = bool(situation.clear_cover)
    if attacker is None:
        if line.names:
            raise Refusal("attacker-needed", name=line.names[0])
        return Strike(line=str(line), cover=cover, clear_cover=clear_cover)
    psy_rating = attacker.present_psy_rating if psy_rating is None else psy_rating
    wielding = Wielding(attacker, line)
    line = wielded(wielding).at_psy_rating(psy_rating)
    figures = attacker.figures | {"PR": psy_rating} if line.dice.names else {}
    return Strike(
        line=str(line),
        cover=cover,
        clear_cover=clear_cover,
        figures={name: figures[name] for name in line.dice.names},
        minor=bool(attacker.horde or attacker.flag("no_extreme")),
        bonuses=(
            *hooks.WIELDING["damage"].figures(wielding, of="damage"),
            *hooks.WIELDING["Pen"].figures(wielding, of="Pen"),
        ),
        no_psyker=not attacker.present_psy_rating and bool(line.flag("bypasses_with_a_psyker")),
    )


def _may_be_repeated(attack: AttackPlan) -> bool:
    alone = not (attack.beside or attack.situation.follow_up or attack.attacker.horde)
    is_a_blow = attack.single_blow and follow_ups.is_an_attack(attack)
    return is_a_blow and alone and bool(attack.attacker.flag("repeats_a_blow"))


def _widens_later(attack: AttackPlan) -> bool:
    """A plain radius is widened in the line itself. One of dice or of PR has to be known first."""
    radius = attack.line.qualities.get("blast", "0")
    return "enclosed" in attack.words and attack.line.type == "X" and not radius.isdecimal()


def before_rolling(attack: AttackPlan) -> Strike:
    """Return all of the strike that does not depend on the roll."""
    situation = attack.situation
    words = attack.words
    plain = plain_strike(attack.line, attack.attacker, situation, attack.psy_rating)
    own = (attack.melee and attack.line.flag("printed")) or attack.line.flag("natural") or attack.line.flag("summoned")
    natural = own and attack.attacker.flag("natural_weapons")
    return replace(
        plain,
        weapon=attack.gear,
        weak_spot=cast("WeakSpot | None", situation.weak_spot),
        called=bool(situation.called or situation.weak_spot),
        added=damage_bonuses.strength_added(Wielding(attack.attacker, attack.line), attack.weapon.reach),
        bonuses=(*plain.bonuses, *damage_bonuses.figures(attack), *shots_in_melee.figures(attack)),
        most_hits=len(next(hooks.PLACES.results(attack), ())),
        bypass=bool(attack.weapon.power or natural),
        meets_cover=not attack.melee and situation.cover is None,
        flanks="flank" in words,
        widened=_widens_later(attack),
        doubled=attack.certain,
        evadable="surprise" not in words and "running" not in words and "linked:unevadable" not in attack.facts,
        unseen="unseen" in words and not (attack.weapon.power and attack.target.flag("sees_powers")),
        sprayed=attack.unaimed,
        melee=attack.melee,
        unarmed=attack.melee and is_unarmed(attack.attacker, attack.gear, attack.line),
        single_blow=attack.single_blow,
        sender=_BOTH_HANDS if attack.beside else "",
        follow_up=situation.follow_up or "",
        again=follow_ups.made_again(attack) if _may_be_repeated(attack) else None,
        size=attack.attacker.trait("size") if attack.melee else 0,
        metres=attack.weapon.metres if attack.unaimed else 0,
    )


def of_success(attack: AttackPlan, roll: int, degrees: int, passes: int = 1) -> Strike:
    """Return what a successful roll sends. A spray has no roll, and gives 0 for it and for the degrees."""
    success = hits.Success(attack, degrees, passes)
    first_hit_dice = hooks.SUCCESS["first_hit_dice"].total(success)
    perfect = (_PERFECT_ROLL,) if roll in _PERFECT_ROLLS else ()
    strike = replace(
        attack.unrolled_strike,
        bonuses=(
            *attack.unrolled_strike.bonuses,
            *perfect,
            *hooks.SUCCESS["degree_damage"].figures(success, of="damage"),
        ),
        locations=hits.locations(attack, roll, hits.count(attack, max(1, degrees), passes)),
        extra_dice=hooks.SUCCESS["extra_dice"].total(success, first_hit_dice),
        first_hit_dice=first_hit_dice,
        extreme_dice=hooks.SUCCESS["extreme_dice"].total(success),
        rerolls_damage=hooks.SUCCESS["damage_rolls"].total(success, 1) > 1,
        pen_factor=hooks.SUCCESS["pen_times"].total(success, 1),
        degrees=degrees,
        evade_modifier=hooks.ATTACK["to_evade"].total(attack, total(perfect, "evade"))
        + total(attack.manoeuvre_figures, "evade")
        + total(shots_in_melee.figures(attack), "evade")
        + total(attack.attacker.given("to_evade", *attack.facts)),
    )
    manoeuvre = attack.manoeuvre
    if manoeuvre is None:
        return strike
    if manoeuvre.land:
        strike = replace(strike, manoeuvre=manoeuvre.key)
    if not manoeuvre.rolled:
        strike = replace(strike, locations=("torso",), evadable=False)
    return manoeuvre.strike(attack, strike)


def of_tests(attack: AttackPlan, tests: Sequence[Tested]) -> Strike | None:
    """Return what these tests send, or None for a miss. Of several tests, the best counts."""
    if not tests:
        return of_success(attack, 0, 0)
    best = best_of(tests)
    if best.passed:
        strike = of_success(attack, best.roll, best.degrees, sum(test.passed for test in tests))
        return _overwhelming(attack, strike) if attack.attacker.horde else strike
    if not attack.attacker.horde:
        return None
    stray = of_success(attack, best.roll, 0)  # with so many of them, one hits all the same
    return replace(stray, locations=stray.locations[:1], extra_dice=0, first_hit_dice=0, pen_factor=1)


def _overwhelming(attack: AttackPlan, strike: Strike) -> Strike:
    if attack.target.flag("outpaces_hordes"):
        return strike
    return replace(strike, extra_dice=strike.extra_dice + magnitude.extra_dice(attack.attacker), evadable=False)


def of_a_dropped_grenade(attack: AttackPlan) -> Strike | None:
    """Return what a grenade does to the one who dropped it. One without a blast hits nobody."""
    return replace(of_a_stray_blast(attack), backfires=True) if attack.line.covers_area else None


def of_a_stray_blast(attack: AttackPlan) -> Strike:
    plain = plain_strike(attack.line, attack.attacker, Situation())
    return replace(plain, weapon=attack.gear, locations=("torso",), evadable=True)
