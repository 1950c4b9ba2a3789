"""Suppressing fire is a burst at everyone in an arc. `effects/pinning.py` has the test that each of them makes."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules import limits
from rules.dice import TypedDice
from rules.doombc.attack import strikes
from rules.doombc.attack.manoeuvre import Manoeuvre, declare
from rules.doombc.attack.plan import AttackPlan
from rules.doombc.attack.strike import Strike
from rules.doombc.character.gear import Weapon
from rules.doombc.character.sheet import Sheet
from rules.doombc.damage.damage_roll import dice_of
from rules.errors import Refusal
from rules.figures import Figure
from rules.work import Work

_TO_HIT = -20
_UNUSABLE = ("called", "weak_spot")
_TOO_FAR = ("long", "extreme")


def _fault(sheet: Sheet, weapon: Weapon) -> Refusal | None:
    fires_bursts = weapon.reach == "ranged" and not weapon.power and (weapon.semi or weapon.full)
    return None if fires_bursts and not weapon.damage.flag("unaimed") else Refusal("suppress-needs-burst")


def _check(attack: AttackPlan) -> None:
    for option in _UNUSABLE:
        if getattr(attack.situation, option):
            raise Refusal("options-clash", name=option, other="manoeuvre")
    if attack.situation.range in _TOO_FAR:
        raise Refusal("suppress-too-far")
    if attack.beside:
        raise Refusal("suppress-one-weapon")


def _fire(work: Work[Sheet], attack: AttackPlan, targets: Sequence[Sheet], typed: TypedDice) -> list[Strike]:
    """Roll one attack, and send each of its hits to a random target."""
    sent = strikes.carry_out(work, attack, targets[:1], typed)
    if not sent or len(targets) == 1:
        return sent
    (whole,) = sent
    hits = Counter(work.dice.roll(len(targets), "random target") - 1 for _ in whole.locations)
    dice = whole.dice
    shares = []
    for place, target in enumerate(targets):
        dealt = hits[place] * len(dice_of(whole))
        own = attack.against(target).strike(0, whole.degrees) if place else whole
        share = replace(own, locations=("torso",) * hits[place], dice=dice[:dealt], evade_modifier=whole.evade_modifier)
        shares.append(share)
        dice = dice[dealt:]
    return shares


declare(
    Manoeuvre(
        key="suppress",
        fault=_fault,
        modes=("semi", "full"),
        check=_check,
        figures=lambda attack: [Figure("suppress", _TO_HIT)],
        carry_out=_fire,
        targets=limits.TARGETS,
        at_random=True,
    )
)
