"""A wide swing, a thrust, a saw and a stunning blow are ordinary attacks with a difference."""

from msgspec.structs import replace

from rules.doombc.attack import damage_bonuses
from rules.doombc.attack.manoeuvre import MANOEUVRES, Manoeuvre, declare
from rules.doombc.attack.plan import AttackPlan
from rules.doombc.attack.strike import Strike
from rules.doombc.character.gear import Weapon
from rules.doombc.character.sheet import Sheet, half_up
from rules.doombc.contexts import Wielding
from rules.doombc.damage import hit
from rules.doombc.manoeuvres import needs
from rules.errors import Refusal, Term
from rules.figures import Figure
from rules.follow_ups import Offered
from rules.orders import Situation
from rules.steps import EffectGained
from rules.work import Work

_EASIER_OR_HARDER = 10
_SAW = -10
TWO_HANDS = 10
"""A grip with two hands adds this to a stunning blow and to a knock-down."""

_SWINGING = ("mace", "glaive", "flail", "whip", "claws", "sword", "hammer", "knife", "staff", "axe")
_POINTED = ("glaive", "claws", "spear", "sword", "knife", "bayonet")
_BLUNT = ("mace", "flail", "fist", "hammer", "staff", "shield")


def _against_reactions(key: str, harder: str, easier: str) -> list[Figure]:
    return [Figure(key, -_EASIER_OR_HARDER, harder), Figure(key, _EASIER_OR_HARDER, easier)]


declare(
    Manoeuvre(
        key="swing",
        fault=needs.melee_weapon("swing", *_SWINGING),
        check=lambda attack: needs.refuse_options(attack, "called", "weak_spot"),
        figures=lambda attack: _against_reactions("swing", harder="dodge", easier="parry"),
    )
)
declare(
    Manoeuvre(
        key="thrust",
        fault=needs.melee_weapon("thrust", *_POINTED, "staff"),
        figures=lambda attack: _against_reactions("thrust", harder="parry", easier="dodge"),
    )
)


def _cannot_saw(sheet: Sheet, weapon: Weapon) -> Refusal | None:
    if fault := needs.melee_weapon("saw", *_POINTED, "axe")(sheet, weapon):
        return fault
    return (
        None
        if weapon.damage.has("tearing", "power_field")
        else Refusal("manoeuvre-saw-quality", manoeuvre=Term("manoeuvre", "saw"))
    )


def _sawing(attack: AttackPlan) -> list[Figure]:
    strength = attack.attacker.bonus("S")
    times = damage_bonuses.strength_times(Wielding(attack.attacker, attack.line), "melee")
    if "S.b" in attack.line.dice.names:
        times = 1
    lost = (strength - half_up(strength)) * times
    return [Figure("saw", _SAW), *([Figure("saw", -lost, "damage", foreign=True)] if lost else ())]


declare(
    Manoeuvre(
        key="saw",
        fault=_cannot_saw,
        modes=("standard", "charge"),
        figures=_sawing,
        strike=lambda attack, strike: replace(strike, past_fields=True),
    )
)


def _cannot_stun(sheet: Sheet, weapon: Weapon) -> Refusal | None:
    types = () if sheet.flag("takes_down") else _BLUNT
    return needs.melee_weapon("stun", *types)(sheet, weapon)


def _at_the_head(sheet: Sheet, situation: Situation) -> Situation:
    return situation if sheet.flag("takes_down") else replace(situation, called=situation.called or "head")


def _check_stun(attack: AttackPlan) -> None:
    needs.require_person(attack)
    if not attack.attacker.flag("takes_down"):
        needs.refuse_options(attack, "weak_spot", *(["called"] if attack.situation.called != "head" else ()))


def _not_primitive(weapon: Weapon) -> Weapon:
    qualities = {key: rating for key, rating in weapon.damage.qualities.items() if key != "primitive"}
    return replace(weapon, damage=replace(weapon.damage, qualities=qualities))


def _land_stunning(work: Work[Sheet], strike: Strike) -> None:
    start = len(work.steps)
    hit.land(work, strike)
    gained = [step.effect.kind for step in work.steps[start:] if isinstance(step, EffectGained)]
    succeeded = MANOEUVRES[strike.manoeuvre].leaves in gained
    attacker = work.other(strike.by) if succeeded and not work.sheet.tagged("on_ground") else None
    if attacker and attacker.sheet.flag("takes_down"):
        attacker.note(Offered("takedown", opponent=work.who))


declare(
    Manoeuvre(
        key="stun",
        fault=_cannot_stun,
        modes=("standard", "charge", "all_out"),
        situation=_at_the_head,
        check=_check_stun,
        weapon=_not_primitive,
        figures=lambda attack: [Figure("two_hands", TWO_HANDS)] if "two_hands" in attack.words else [],
        strike=lambda attack, strike: replace(strike, stuns=True),
        leaves="stunned",
        land=_land_stunning,
    )
)
