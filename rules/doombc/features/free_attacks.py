"""These talents offer a free attack at its moment, and Dueling improves some of them."""

from functools import partial

from rules.doombc.attack import follow_ups
from rules.doombc.attack.follow_ups import FOLLOW_UPS, count_use, place_of, uses
from rules.doombc.attack.plan import AttackPlan
from rules.doombc.attack.steps import WeaponClash
from rules.doombc.character.gear import Weapon
from rules.doombc.character.gun_classes import gun_class
from rules.doombc.character.sheet import Sheet, set_count
from rules.doombc.contexts import Attacking, Parrying, Struck
from rules.doombc.feature import Example, quality, talent
from rules.doombc.features.clauses import flag, modifier
from rules.doombc.hooks import ATTACK, ATTACKED, LINE, PARRIED, STRUCK
from rules.doombc.notation import read_weapon
from rules.errors import Term
from rules.follow_ups import FollowUp, Offered
from rules.orders import Situation
from rules.parsing.text import fold
from rules.sheet import Gear

_COUNTERS = ("counter_attack", "riposte")
_COUNTERED = "counter"
"""Counter Attack and Riposte share this one use a round."""
_ATTACKS = "attacks"
_AFTER_A_COUNTER = "after a counter"
_CLEAVES_FROM = 16
_RANGED = ("ranged", "dystans", "strzel", "стрел", "дальн")
"""The remark after Two Weapon Wielder has one of these if the talent is for guns."""
_STANDARD = Situation(mode="standard")

follow_ups.BASIC_ATTACKS.update((*_COUNTERS, "cleave"))

# After a Parry


def _weapon(gear: Gear) -> Weapon:
    return read_weapon(gear.line)[1]


def _parried_with(parrying: Parrying) -> int | None:
    """Return the place of the weapon that parried. Whoever parries with none of theirs strikes with a fist."""
    sheet = parrying.work.sheet
    melee = [(place, gear) for place, gear in enumerate(sheet.at_hand) if _weapon(gear).reach == "melee"]
    same = [place for place, gear in melee if _weapon(gear) == parrying.weapon]
    fists = [place for place, gear in melee if _weapon(gear).damage.is_a("fist")]
    return next(iter(same or fists), None)


def _other_weapon(parrying: Parrying) -> int | None:
    """Return the place of the weapon for a Riposte: a balanced melee weapon or, failing that, a pistol."""
    sheet = parrying.work.sheet
    used = _parried_with(parrying)
    if used is None or used >= len(sheet.weapons):
        return None
    others = [(place, gear) for place, gear in enumerate(sheet.weapons) if place != used]
    found = [place for place, gear in others if _weapon(gear).reach == "melee" and (_weapon(gear).balance or 0) >= 0]
    if any(word in fold(sheet.remarks.get("two_weapon_wielder", "")) for word in _RANGED):
        found += (place for place, gear in others if gun_class(gear) == "pistol" and _weapon(gear).single)
    return next(iter(found), None)


def _may_counter(sheet: Sheet) -> bool:
    return not uses(sheet, _COUNTERED)


def _offer_counter(key: str, parrying: Parrying, place: int | None) -> None:
    if place is not None and _may_counter(parrying.work.sheet):
        parrying.work.note(Offered(key, place, _STANDARD))


def _kept_the_weapon(parrying: Parrying) -> bool:
    """Power Field is declared before these talents, so it has had its roll."""
    return not any(isinstance(step, WeaponClash) and step.breaks and not step.parried for step in parrying.work.steps)


for _key in _COUNTERS:
    FOLLOW_UPS.add(FollowUp(_key, Term("trait", _key), allowed=_may_counter, pay=partial(count_use, name=_COUNTERED)))

talent(
    "counter_attack",
    PARRIED.do(
        lambda parrying, _: _offer_counter("counter_attack", parrying, _parried_with(parrying)), when=_kept_the_weapon
    ),
    modifier("hit", -10, of="counter_attack"),
    words="kontratak, контратака",
    example=Example(target="WS 60 Counter Attack", weapon_in_hand="melee 1", reacts=True),
)
talent(
    "riposte",
    PARRIED.do(lambda parrying, _: _offer_counter("riposte", parrying, _other_weapon(parrying))),
    modifier("to_evade", -20, of="riposte"),
    words="riposta, рипост",
    example=Example(attacker="Riposte", situation=Situation(follow_up="riposte"), reacts=True),
)


def _track_counterattacks(event: Attacking, rating: str) -> None:
    if event.work.scene.now:
        passed = event.attack.situation.follow_up in _COUNTERS and not event.missed
        set_count(event.work, _AFTER_A_COUNTER, int(passed))


def _gains_from_a_counter(attack: AttackPlan) -> bool:
    return attack.situation.follow_up in _COUNTERS or _AFTER_A_COUNTER in attack.attacker.counts


quality(
    "dueling",
    LINE["parry"].add(10),
    ATTACK["hit"].add(10, when=_gains_from_a_counter),
    modifier("hit", 5, of="one_on_one"),
    ATTACKED.do(_track_counterattacks),
    words="dueling weapon, duelling, pojedynkowa, pojedynkowy, дуэлянтское, дуэлянтский",
    example=Example("melee 5 Dueling", situation=Situation(situation="one on one")),
)

# After an attack


def _attacked_once_at_most(sheet: Sheet) -> bool:
    """A free attack counts too, so one that is made after the offer takes the offer away."""
    return uses(sheet, _ATTACKS) <= 1


def _note_attack(event: Attacking, rating: str) -> None:
    work = event.work
    attack = event.attack
    count_use(work, _ATTACKS)
    again = attack.unrolled_strike.again
    if event.missed and again and _attacked_once_at_most(work.sheet):
        work.note(Offered("tenacity", place_of(work.sheet, attack.gear), again))


def _may_have_failed(after: Struck) -> bool:
    """A manoeuvre that took effect without a wound has not failed."""
    again = after.strike.again
    if again is None or (after.hurt and not after.reached) or after.killed or (again.manoeuvre and after.afflicted):
        return False
    return not after.weapon_broke and _attacked_once_at_most(after.work.sheet)


def _offer_tenacity(after: Struck, rating: str) -> None:
    strike = after.strike
    place = place_of(after.work.sheet, strike.weapon)
    earned = not after.hurt if after.reached else None
    after.work.note(Offered("tenacity", place, strike.again or _STANDARD, earned=earned))


FOLLOW_UPS.add(FollowUp("tenacity", Term("trait", "tenacity"), allowed=_attacked_once_at_most))
talent(
    "tenacity",
    flag("repeats_a_blow"),
    ATTACKED.do(_note_attack, when=lambda event: follow_ups.is_an_attack(event.attack)),
    STRUCK.do(_offer_tenacity, when=_may_have_failed),
    words="wytrwałość, упорство",
    example=Example(attacker="Tenacity"),
)


def _passed_all_out(event: Attacking) -> bool:
    sheet = event.work.sheet
    return event.attack.all_out and not (event.missed or sheet.horde) and follow_ups.has_a_reaction(sheet)


def _offer_assault(event: Attacking, rating: str) -> None:
    attack = event.attack
    again = follow_ups.made_again(attack)
    event.work.note(Offered("furious_assault", place_of(event.work.sheet, attack.gear), again))


FOLLOW_UPS.add(
    FollowUp(
        "furious_assault",
        Term("trait", "furious_assault"),
        aim="foe",
        allowed=follow_ups.has_a_reaction,
        pay=follow_ups.spend_a_reaction,
        rivals=("tenacity",),  # outside a fight no attacks are counted
    )
)
talent(
    "furious_assault",
    ATTACKED.do(_offer_assault, when=_passed_all_out),
    words="wściekły szturm, яростный штурм",
    example=Example(attacker="Furious Assault", situation=Situation(mode="all_out")),
)


def _cleaves(after: Struck) -> bool:
    strike = after.strike
    return strike.single_blow and strike.follow_up != "cleave" and after.put_out


def _offer_cleave(after: Struck, rating: str) -> None:
    place = place_of(after.work.sheet, after.strike.weapon)
    after.work.note(Offered("cleave", place, _STANDARD, earned=after.unsoaked >= _CLEAVES_FROM))


FOLLOW_UPS.add(FollowUp("cleave", Term("trait", "cleave"), aim="neighbour"))
talent(
    "cleave",
    STRUCK.do(_offer_cleave, when=_cleaves),
    modifier("hit", -10, of="cleave"),
    words="rozpłatanie, разрубить",
    example=Example("melee 40", attacker="Cleave"),
)
