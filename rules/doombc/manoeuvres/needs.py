"""Manoeuvres share these needs and refusals."""

from collections.abc import Callable

from rules.doombc.attack.plan import AttackPlan
from rules.doombc.character.gear import Weapon
from rules.doombc.character.sheet import Sheet
from rules.errors import Refusal, Term

Fault = Callable[[Sheet, Weapon], Refusal | None]
_TOO_MUCH_LARGER = 2


def melee_weapon(key: str, *types: str) -> Fault:
    """Return the need for a person with a melee weapon, which must be of one of these types if any are given."""

    def fault(sheet: Sheet, weapon: Weapon) -> Refusal | None:
        if sheet.horde:
            return Refusal("manoeuvre-horde", manoeuvre=Term("manoeuvre", key))
        if types and not (weapon.reach == "melee" and weapon.damage.is_a(*types)):
            return Refusal(
                "manoeuvre-weapon-type",
                manoeuvre=Term("manoeuvre", key),
                types=[Term("quality", each) for each in types],
            )
        return None if weapon.reach == "melee" else Refusal("manoeuvre-melee-only", manoeuvre=Term("manoeuvre", key))

    return fault


def _named(attack: AttackPlan) -> Term:
    return Term("manoeuvre", attack.situation.manoeuvre or "")


def refuse_options(attack: AttackPlan, *names: str) -> None:
    for name in names:
        if getattr(attack.situation, name) is not None:
            raise Refusal("manoeuvre-option", manoeuvre=_named(attack), name=name)


def require_person(attack: AttackPlan) -> None:
    if attack.target.horde:
        raise Refusal("manoeuvre-horde", manoeuvre=_named(attack))


def require_one_weapon(attack: AttackPlan) -> None:
    if attack.beside:
        raise Refusal("manoeuvre-one-weapon", manoeuvre=_named(attack))


def require_small_enough(attack: AttackPlan) -> None:
    if (
        attack.target.trait("size") - attack.attacker.trait("size") >= _TOO_MUCH_LARGER
        and not attack.situation.overridden
    ):
        raise Refusal("manoeuvre-too-large", manoeuvre=_named(attack))
