"""These are the rules of the stances that their declarations cannot say."""

from collections.abc import Iterator

from rules.doombc.attack import follow_ups
from rules.doombc.attack.follow_ups import FOLLOW_UPS
from rules.doombc.character.gear import Weapon
from rules.doombc.character.sheet import Sheet
from rules.doombc.contexts import Barred
from rules.doombc.cover import shields
from rules.doombc.effects import engine
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.feature import Example, effect_rules
from rules.doombc.features.steps import ReactionLost
from rules.doombc.hooks import LIFTS_BAR, UNUSABLE
from rules.doombc.notation import read_weapon
from rules.effects import Consequence, Effect
from rules.effects.run import Run
from rules.errors import Refusal, Term
from rules.follow_ups import FollowUp, Offered, Watch, Witnessed
from rules.orders import Situation

STANCES = ("aggressive_stance", "defensive_stance", "covering_stance", "springing_stance", "hedge_stance")
_POLEARMS = ("glaive", "spear", "bayonet")
_SET_AGAINST_CHARGES = ("glaive", "spear")
_HEDGE = "hedge_strike"


def _melee_weapons(sheet: Sheet) -> Iterator[tuple[int, Weapon]]:
    """Yield each with its place among those at hand, the last one used first."""
    weapons = [(place, read_weapon(gear.line)[1]) for place, gear in enumerate(sheet.at_hand)]
    weapons.sort(key=lambda each: each[0] != sheet.last_weapon)
    return (each for each in weapons if each[1].reach == "melee" and not each[1].damage.flag("needs_a_charge"))


def has_weapon_for(sheet: Sheet, stance: str) -> bool:
    weapons = (weapon for _, weapon in _melee_weapons(sheet))
    if stance == "springing_stance":
        return any((weapon.balance or 0) >= 0 for weapon in weapons)
    return stance != "hedge_stance" or any(weapon.damage.is_a(*_POLEARMS) for weapon in weapons)


@engine.checks_by_hand("stance")
def _check_stance(sheet: Sheet, effect: Effect) -> None:
    """A sheet that lists no weapon at all may be holding any."""
    if sheet.under.has("on_ground"):
        raise Refusal("stance-on-foot")
    if sheet.weapons and not has_weapon_for(sheet, effect.kind):
        raise Refusal("stance-needs-weapon", stance=effect.kind.removesuffix("_stance"))


@EFFECTS.consequence("lose_reaction", changes={"reactions", "open_guard"})
def _lose_reaction(run: Run[Sheet], each: Consequence, path: str) -> None:
    work = run.work
    if follow_ups.has_a_reaction(work.sheet):
        follow_ups.spend_a_reaction(work)
        work.note(ReactionLost())
    else:
        EFFECTS.afflict(work, Effect(kind="open_guard"))


def _attacks_past_a_shield(barred: Barred) -> bool:
    sheet = barred.sheet
    has_shield = any(shields.is_shield(gear) and not shields.disabled_by(sheet, gear) for gear in sheet.weapons)
    return barred.kind == "defensive_stance" and barred.action == "attack" and has_shield


effect_rules(
    "defensive_stance",
    LIFTS_BAR.yes(_attacks_past_a_shield),
    UNUSABLE.do(lambda *_: "defensive_stance", when=lambda wielding: wielding.line.is_a("shield")),
    example=Example(attacker_effects=("defensive_stance",), beside="melee shield 1"),
)


def _cover_an_ally(seen: Witnessed) -> Offered | None:
    is_melee = read_weapon(seen.weapon.line)[1].reach == "melee"
    if seen.at_self or not is_melee:
        return None
    place, _ = next(_melee_weapons(seen.sheet))
    return Offered("covering_strike", place)


def _strike_first(seen: Witnessed) -> Offered | None:
    """The bot knows no lengths, so it takes every melee weapon but a polearm to be shorter."""
    theirs = read_weapon(seen.weapon.line)[1]
    if theirs.reach != "melee" or theirs.damage.is_a(*_POLEARMS):
        return None
    for place, weapon in _melee_weapons(seen.sheet):
        if weapon.damage.is_a(*_POLEARMS):
            is_set = seen.at_self and seen.situation.mode == "charge" and weapon.damage.is_a(*_SET_AGAINST_CHARGES)
            return Offered(_HEDGE, place, Situation(situation="set against charge" if is_set else None))
    return None


FOLLOW_UPS.add(
    FollowUp(
        "covering_strike",
        Term("follow-up", "covering_strike"),
        allowed=lambda sheet: sheet.under.has("covering_stance"),
        watch=Watch("covering_stance", _cover_an_ally),
        in_plain_sight=True,
    )
)
FOLLOW_UPS.add(
    FollowUp(
        _HEDGE,
        Term("follow-up", _HEDGE),
        allowed=lambda sheet: sheet.under.has("hedge_stance") and not follow_ups.uses(sheet, _HEDGE),
        pay=lambda work: follow_ups.count_use(work, _HEDGE),
        watch=Watch("hedge_stance", _strike_first),
        in_plain_sight=True,
    )
)
