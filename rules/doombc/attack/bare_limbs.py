"""A Parry that meets a bare limb offers to wound it."""

from msgspec.structs import replace

from rules.doombc.attack import parry
from rules.doombc.attack.strike import Strike
from rules.doombc.character.gear import DamageLine
from rules.doombc.character.sheet import Sheet
from rules.doombc.contexts import Parrying
from rules.doombc.features.steps import LimbCaught
from rules.doombc.notation import read_damage, read_weapon
from rules.follow_ups import Offered
from rules.orders import Location, Situation
from rules.sheet import Gear
from rules.work import Work

WOUND = "parry_wound"
FIELD_WOUND = "field_wound"
FIELD_HIT = "power_field_hit"
DEGREES_TO_WOUND = 2


def limb_of(line: DamageLine) -> Location:
    """The bot does not know which side strikes, so it takes the right."""
    if line.is_a("kick"):
        return "right_leg"
    return "head" if line.is_a("headbutt", "bite") or line.flag("needs_a_charge") else "right_arm"


def is_flesh(line: DamageLine) -> bool:
    """Return whether Power Field would hit a limb here, and not break a weapon."""
    return bool(line.flag("natural")) or line.melee_type in ("fist", "kick", "headbutt")


def _offer_wound(work: Work[Sheet], key: str, gear: Gear, parried: DamageLine) -> None:
    """A limb is wounded once, so the free wound of Power Field takes the place of one that costs degrees."""
    offered = Offered(key, work.sheet.at_hand.index(gear), Situation(location=limb_of(parried)))
    work.steps[:] = (step for step in work.steps if step != replace(offered, key=WOUND))
    if offered not in work.steps:
        work.note(offered)


def after_parry(work: Work[Sheet], strike: Strike, degrees: int) -> None:
    """Two degrees of a weapon's Parry buy its damage on an unarmed attacker's limb."""
    guard = parry.guard(work.sheet, strike) if strike.unarmed and degrees >= DEGREES_TO_WOUND else None
    if guard is None or guard.weapon is None:
        return
    parried = read_damage(strike.line)
    own = guard.weapon.damage
    if (own.flag("natural") or not own.is_a("fist")) and not parried.is_a("armoured_fist"):
        _offer_wound(work, WOUND, guard.gear, parried)


def catch_in_field(parrying: Parrying, rolled: int, attackers: bool) -> None:
    """Offer the hit that Power Field deals to the attacker's limb, or else to the one that parried."""
    work = parrying.work
    work.note(LimbCaught(rolled, attackers))
    if attackers:
        gear = next(each for each in work.sheet.at_hand if read_weapon(each.line)[1] == parrying.weapon)
        _offer_wound(work, FIELD_WOUND, gear, parrying.parried)
    else:
        work.note(Offered(FIELD_HIT))
