"""A manoeuvre is a special way to attack, such as a feint. Each is declared in `rules/doombc/manoeuvres/`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from rules.doombc.attack.modes import modes_of
from rules.errors import Refusal, Term

if TYPE_CHECKING:
    from rules.dice import TypedDice
    from rules.doombc.attack.modes import Mode
    from rules.doombc.attack.plan import AttackPlan
    from rules.doombc.attack.strike import Strike
    from rules.doombc.character.gear import Weapon
    from rules.doombc.character.sheet import Sheet
    from rules.figures import Figure
    from rules.orders import Situation
    from rules.work import Work

ManoeuvreKey = Literal[
    "feint",
    "swing",
    "thrust",
    "saw",
    "stun",
    "knock_down",
    "disarm",
    "grab",
    "wide_burst",
    "suppress",
    "squeeze",
    "wrench",
    "force",
    "break_free",
    "slip",
    "take_over",
    "throw",
    "bite",
]


@dataclass(frozen=True, kw_only=True)
class Manoeuvre:
    """Its key is one of the attack's facts, so effects and features can select it."""

    key: ManoeuvreKey
    fault: Callable[[Sheet, Weapon], Refusal | None]
    """It returns why this character cannot make it with this weapon. With a fault, it is not on offer."""
    modes: tuple[Mode, ...] = ()
    """It goes with these modes, of which the first that the weapon has is the usual one. If empty, it goes with all."""
    check: Callable[[AttackPlan], None] = lambda attack: None
    """It refuses a target or an option that does not go with it."""
    weapon: Callable[[Weapon], Weapon] = lambda weapon: weapon
    """It returns the weapon as it is in this attack."""
    figures: Callable[[AttackPlan], Iterable[Figure]] = lambda attack: ()
    """Each is added to the attack test, unless its `of` sends it with the strike: `damage`, `evade` or a reaction."""
    carry_out: Callable[[Work[Sheet], AttackPlan, Sequence[Sheet], TypedDice], list[Strike]] | None = None
    """It takes the place of the usual attack, and returns a strike for each target, in their order."""
    at_random: bool = False
    """Nobody in particular is aimed at, so neither the mode nor the target bears on the test.

    Each odd degree of success is a hit on the torso.
    """
    targets: int = 0
    """It can be aimed at this many, if that is not the weapon's own number."""
    rolled: bool = True
    """It has an attack test. Without one it reaches the torso, and cannot be evaded."""
    listed: bool = True
    """It is among a weapon's offers. One that is not needs no weapon, and has an action of its own."""
    actions: tuple[str, ...] | None = None
    """Only these actions bar it, if it is no ordinary attack. It then leaves the attacker's last mode in force."""
    words: tuple[str, ...] = ()
    """It takes these words of `situation` beside the weapon's."""
    situation: Callable[[Sheet, Situation], Situation] = lambda sheet, situation: situation
    """It returns the situation with whatever the manoeuvre implies."""
    strike: Callable[[AttackPlan, Strike], Strike] = lambda attack, strike: strike
    """It returns the strike as the manoeuvre sends it."""
    leaves: str = ""
    """It has succeeded if it leaves this effect, and odds give that chance under its key."""
    land: Callable[[Work[Sheet], Strike], None] | None = None
    """It takes the place of the usual hits on a person, after any evasion."""


MANOEUVRES: dict[str, Manoeuvre] = {}
_WAIVABLE = ("manoeuvre-weapon-type", "manoeuvre-saw-quality", "manoeuvre-talent")
"""A GM can waive these needs for any melee weapon."""
IN_ANY_MODE: set[str] = set()
"""The follow-ups with these keys make their manoeuvre without the mode that it otherwise needs."""


def declare(manoeuvre: Manoeuvre) -> None:
    if manoeuvre.key in MANOEUVRES:
        raise ValueError(f"the manoeuvre {manoeuvre.key} is declared twice")
    MANOEUVRES[manoeuvre.key] = manoeuvre


def chosen(key: str | None, sheet: Sheet, weapon: Weapon, overridden: bool = False) -> Manoeuvre | None:
    """Return the manoeuvre that was asked for, and refuse one whose needs are not met."""
    if key is None:
        return None
    if key not in MANOEUVRES:
        raise Refusal("option-not-for-weapon", name="manoeuvre")
    fault = MANOEUVRES[key].fault(sheet, weapon)
    if fault and not (overridden and weapon.reach == "melee" and fault.code in _WAIVABLE):
        raise fault
    return MANOEUVRES[key]


def narrowed(manoeuvre: Manoeuvre, modes: Sequence[Mode]) -> tuple[Mode, ...]:
    """Return those of a weapon's modes that go with the manoeuvre, with the usual one first."""
    return tuple(mode for mode in manoeuvre.modes or modes if mode in modes)


def mode_for(manoeuvre: Manoeuvre, mode: Mode, asked_for: bool, modes: Sequence[Mode]) -> Mode:
    """Return the mode of a manoeuvre. `mode` is what the attack would have without it."""
    allowed = narrowed(manoeuvre, modes)
    if not allowed or (asked_for and mode not in allowed):
        names = [Term("mode", each) for each in allowed or manoeuvre.modes]
        raise Refusal("manoeuvre-mode", manoeuvre=Term("manoeuvre", manoeuvre.key), modes=names)
    return mode if asked_for else allowed[0]


def on_offer(sheet: Sheet, weapon: Weapon, modes: Sequence[Mode]) -> dict[str, tuple[str, ...]]:
    """Return the manoeuvres that can be made in any of these modes, each with the modes that it goes with."""
    found: dict[str, tuple[str, ...]] = {}
    for key, manoeuvre in MANOEUVRES.items():
        if not manoeuvre.listed or manoeuvre.fault(sheet, weapon):
            continue
        left = modes_of(manoeuvre.weapon(weapon))
        if allowed := narrowed(manoeuvre, [mode for mode in modes if mode in left]):
            found[key] = allowed
    return found
