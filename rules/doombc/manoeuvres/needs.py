"""Manoeuvres share these needs and refusals."""

from collections.abc import Callable

from rules.doombc.attack.plan import AttackPlan
from rules.doombc.character.gear import Weapon
from rules.doombc.character.sheet import Sheet
from rules.errors import Refusal, Term

Fault = Callable[[Sheet, Weapon], Refusal | None]
_TOO_MUCH_LARGER = 2


def refusal(code: str, key: str, **facts: Term | str | list[Term]) -> Refusal:
    return Refusal(code, manoeuvre=Term("manoeuvre", key), **facts)


def melee_weapon(key: str, *types: str) -> Fault:
    """Return the need for a person with a melee weapon, which must be of one of these types if any are given."""

    def fault(sheet: Sheet, weapon: Weapon) -> Refusal | None:
        if sheet.horde:
            return refusal("manoeuvre-horde", key)
        if types and not (weapon.reach == "melee" and weapon.damage.is_a(*types)):
            return refusal("manoeuvre-weapon-type", key, types=[Term("quality", each) for each in types])
        return None if weapon.reach == "melee" else refusal("manoeuvre-melee-only", key)

    return fault


def _key(attack: AttackPlan) -> str:
    return attack.situation.manoeuvre or ""


def refuse_options(attack: AttackPlan, *names: str) -> None:
    for name in names:
        if getattr(attack.situation, name) is not None:
            raise refusal("manoeuvre-option", _key(attack), name=name)


def require_person(attack: AttackPlan) -> None:
    if attack.target.horde:
        raise refusal("manoeuvre-horde", _key(attack))


def require_one_weapon(attack: AttackPlan) -> None:
    if attack.beside:
        raise refusal("manoeuvre-one-weapon", _key(attack))


def require_small_enough(attack: AttackPlan) -> None:
    if attack.target.trait("size") - attack.attacker.trait("size") >= _TOO_MUCH_LARGER:
        raise refusal("manoeuvre-too-large", _key(attack))
