"""This module says what a player can choose in an attack, and what it comes to before the roll."""

from collections.abc import Iterable, Sequence

from rules import limits
from rules.doombc.attack import bars, bursts, manoeuvre, shots_in_melee
from rules.doombc.attack.modes import modes_of
from rules.doombc.attack.options import AIMING, barred_options, words_of
from rules.doombc.attack.plan import AttackPlan
from rules.doombc.attack.strikes import plan_pair
from rules.doombc.attack.training import lacks_talent
from rules.doombc.character.gear import Weapon
from rules.doombc.character.gun_classes import takes_two_hands
from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import circumstances
from rules.doombc.effects import dropped, engine
from rules.doombc.hordes import magnitude
from rules.doombc.infamy import pool
from rules.doombc.notation import read_weapon
from rules.doombc.psykers import rating
from rules.figures import Figure
from rules.orders import Situation
from rules.parts import Offers
from rules.sheet import Gear

_NUMBERED = {
    "lowered": ("lowered 1", "lowered 2", "lowered 3"),
    "outnumber": ("outnumber 2", "outnumber 3"),
    "push": tuple(f"push {more}" for more in range(1, 6)),
}
_ONCE = ("surprise", "reckless", "flying", *pool.BEFORE_A_ROLL)
"""They pass with the attack, or cost a point each time."""
_RARE = (
    *("surprise", "unseen", "flank", "stone_target", "off_hand", "in_melee", "flying", "covered_by_ally"),
    *("difficult_ground", "very_difficult_ground", *circumstances.BY_MELEE_TYPE),
)
_OPTIONS = ("aim", "range", "called", "weak_spot", "cover", "modifier")


def _with_numbers(keys: Iterable[str], numbered: dict[str, tuple[str, ...]] = _NUMBERED) -> tuple[str, ...]:
    return tuple(each for key in dict.fromkeys(keys) for each in numbered.get(key, (key,)))


_OF_AN_ATTACK = _with_numbers(
    (*circumstances.IN_MELEE, *circumstances.OF_A_SHOT, *circumstances.OF_A_POWER, *circumstances.IN_A_GRAPPLE)
)
SITUATION_WORDS = {
    "attack": _OF_AN_ATTACK,
    "test": circumstances.OF_A_TEST,
    "heal": circumstances.OF_A_TREATMENT,
    "power": _with_numbers(circumstances.OF_MANIFESTING),
}


def _numbered_for(sheet: Sheet) -> dict[str, tuple[str, ...]]:
    """A psyker is offered only the pushes of its nature, and each PR below its own."""
    return _NUMBERED | {
        "push": tuple(f"push {more}" for more in rating.terms_of(sheet).pushes),
        "lowered": tuple(f"lowered {lower}" for lower in rating.lower(sheet, {})),
    }


def _most_targets(sheet: Sheet, weapon: Weapon) -> int:
    if sheet.horde:
        return magnitude.attacks(sheet, weapon.reach == "melee")
    return limits.TARGETS if weapon.damage.covers_area else 1


def _arcs(weapon: Weapon, manoeuvres: dict[str, tuple[str, ...]]) -> dict[tuple[str, str], int]:
    found = {}
    for key, modes in manoeuvres.items():
        declared = manoeuvre.MANOEUVRES[key]
        shares = bursts.most_targets(declared.weapon(weapon))
        for mode in modes:
            found[key, mode] = declared.targets or shares.get(mode, 1)
    return found


def offers(sheet: Sheet, gear: Gear) -> Offers:
    """Without what needs a talent that the sheet lacks, though a typed command may still ask for that."""
    weapon = read_weapon(gear.line)[1]

    def able(manner: str) -> bool:
        if engine.barred(sheet, *bars.actions_in(manner)):
            return False
        if manner == "in_melee":
            return shots_in_melee.is_possible(gear)
        if manner == "two_hands" and takes_two_hands(gear):
            return False
        if manner in pool.BEFORE_A_ROLL:
            return not pool.fault(sheet, manner)
        if sheet.horde and manner in magnitude.BARRED_MANNERS:
            return False
        return not lacks_talent(sheet, manner)

    barred = barred_options(weapon, weapon.damage)
    barred += (option for option, action in AIMING.items() if sheet.horde or engine.barred(sheet, action))
    # The usual mode stays first even if it is barred, and the panel then names what bars it.
    usual, *others = modes_of(weapon) or ("standard",)
    modes = () if weapon.power else (usual, *filter(able, others))
    manoeuvres = {key: its for key, its in manoeuvre.on_offer(sheet, weapon, modes).items() if able(key)}
    numbered = _numbered_for(sheet) if weapon.power else _NUMBERED
    return Offers(
        modes,
        _with_numbers(filter(able, words_of(weapon)), numbered),
        tuple(option for option in _OPTIONS if option not in barred),
        _most_targets(sheet, weapon),
        bool(sheet.trait("two_weapon_wielder")) and not (weapon.power or sheet.horde),
        manoeuvres,
        shares={} if sheet.horde else bursts.most_targets(weapon),
        arcs={} if sheet.horde else _arcs(weapon, manoeuvres),
        rare=(*_RARE, *numbered["lowered"]),
        mode_names={"standard": "single_shot" if weapon.reach == "ranged" and not weapon.power else "standard_attack"},
    )


def covers_an_arc(key: str | None) -> bool:
    return key in manoeuvre.MANOEUVRES and manoeuvre.MANOEUVRES[key].at_random


def weapon_for(sheet: Sheet, key: str) -> int | None:
    """Return the place of the weapon for a manoeuvre: the last one used if it will do, or else the first that will.

    A manoeuvre that needs no weapon is made with a bare hand.
    """
    wanted = manoeuvre.MANOEUVRES.get(key)
    if wanted is None:
        return None
    weapons = {place: read_weapon(gear.line)[1] for place, gear in enumerate(sheet.at_hand)}
    places = [
        place
        for place, weapon in weapons.items()
        if not (wanted.fault(sheet, weapon) or dropped.is_dropped(sheet, sheet.at_hand[place]))
    ]
    if wanted.listed:
        return min(places, key=lambda place: place != sheet.last_weapon, default=None)
    return min(places, key=lambda place: not weapons[place].damage.is_a("fist"), default=None)


def _parts(attack: AttackPlan) -> list[Figure]:
    """A test that cannot be passed, as a blind shot cannot, comes to 0."""
    test = attack.judge(1)
    parts = [Figure(attack.skill, test.value), *test.modifiers]
    if test.forced_by and not test.passed:
        parts = [parts[0], Figure(test.forced_by, -test.value)]
    return parts if attack.rolls else []


def target_number(attacker: Sheet, gear: Gear, target: Sheet, situation: Situation) -> list[Figure]:
    return _parts(AttackPlan(attacker, gear, target, situation))


def target_numbers_with_two(
    attacker: Sheet, weapons: tuple[Gear, Gear], targets: Sequence[Sheet], situation: Situation
) -> list[list[Figure]]:
    return [_parts(attack) for attack in plan_pair(attacker, weapons, targets, situation)]


def lasting_words(situation: Situation) -> list[str]:
    words = circumstances.read(situation.situation).items()
    return [f"{word} {number}" if word in _NUMBERED else word for word, number in words if word not in _ONCE]


def lasting_mode(situation: Situation) -> str | None:
    """A charge has closed the distance, so the next blow at that foe is a standard attack."""
    return None if situation.mode == "charge" else situation.mode
