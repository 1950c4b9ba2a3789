"""These talents and traits make an attack easier."""

from rules.doombc.attack.plan import AttackPlan
from rules.doombc.character.gun_classes import gun_class
from rules.doombc.checks import d100
from rules.doombc.checks.circumstances import LIGHT as LIGHT_PENALTIES
from rules.doombc.feature import Example, talent, trait
from rules.doombc.features.clauses import flag, modifier, roll_rule
from rules.doombc.hooks import (
    ATTACK,
    PAIRING,
)
from rules.orders import Situation

_FLAMER = "20m S/-/- 4 Spray"
_GUN = "30m S/-/- 5"
_EASED_BY = 10
_AT_THE_HEAD = Situation(called="head")


def _melee(attack: AttackPlan) -> bool:
    return attack.melee


def _shot(attack: AttackPlan) -> bool:
    return attack.shot


def _eased(attack: AttackPlan, penalty: int, rating: int) -> int:
    return max(penalty, min(0, penalty + _EASED_BY))


talent(
    "sure_strike",
    ATTACK["small_mark"].change(_eased, when=_melee),
    words="pewny cios, верный удар",
    example=Example(attacker="Sure Strike", situation=_AT_THE_HEAD),
)
talent(
    "precise_blow",
    ATTACK["small_mark"].change(_eased, when=_melee),
    words="precyzyjny cios, выверенный удар",
    example=Example(attacker="Precise Blow", target="Size -1"),
)
talent(
    "deadeye_shot",
    ATTACK["small_mark"].change(_eased, when=_shot),
    words="sokole oko, в яблочко, deadeye",
    example=Example(_GUN, attacker="Deadeye Shot", situation=_AT_THE_HEAD),
)
talent(
    "sharpshooter",
    ATTACK["small_mark"].change(_eased, when=_shot),
    words="strzelec wyborowy, меткий стрелок",
    example=Example(_GUN, attacker="Sharpshooter", target="Size -1"),
)
talent(
    "marksman",
    ATTACK["range"].change(lambda _, so_far, __: max(0, so_far)),
    words="snajper, снайпер",
    example=Example(_GUN, attacker="Marksman", situation=Situation(range="long")),
)
talent(
    "berserk_charge",
    modifier("hit", 10, of="charge"),
    words="szarża berserkera, натиск берсерка",
    example=Example(attacker="Berserk Charge", situation=Situation(mode="charge")),
)
talent(
    "double_team",
    modifier("outnumbering", 10),
    words="walka w grupie, гурьбой",
    example=Example(attacker="Double Team", situation=Situation(situation="outnumber 2")),
)
talent(
    "hatred",
    modifier("hit", 10, of="hated"),
    roll_rule("reroll", when=("morale", "hated")),
    words="nienawiść, ненависть",
    example=Example(attacker="Hatred", situation=Situation(situation="hated")),
)
talent(
    "bulging_biceps",
    ATTACK["bracing"].set(0),
    words="potężne mięśnie, бугрящиеся мышцы, бугрящиеся бицепсы",
    example=Example(_GUN, attacker="Bulging Biceps", situation=Situation(situation="unbraced")),
)

# Manners of attack that need a talent

talent(
    "swift_attack",
    flag("swift_attacks"),
    words="szybki atak, быстрая атака",
    example=Example(attacker="Talents: Swift Attack", situation=Situation(mode="swift")),
)
talent(
    "lightning_attack",
    flag("lightning_attacks"),
    words="błyskawiczny atak, молниеносная атака",
    example=Example(attacker="Talents: Lightning Attack", situation=Situation(mode="lightning")),
)
talent(
    "reckless_charge",
    flag("reckless_charges"),
    words="szaleńcza szarża, безрассудный натиск",
    example=Example(attacker="Talents: Reckless Charge", situation=Situation(situation="reckless")),
)
talent(
    "two_weapon_wielder",
    flag("two_weapons"),
    words="walka dwiema broniami, два оружия",
    example=Example(attacker="Talents: Two Weapon Wielder", beside=_FLAMER),
)

# Two weapons


def _two_pistols(attack: AttackPlan) -> bool:
    return all(gear and gun_class(gear) == "pistol" for gear in (attack.gear, attack.gear_beside))


def _of_type(attack: AttackPlan, melee_type: str) -> list[bool]:
    """Tell of each of the two weapons whether it is of this type."""
    return [bool(weapon and weapon.damage.is_a(melee_type)) for weapon in (attack.weapon, attack.beside)]


talent(
    "ambidextrous",
    ATTACK["hands"].change(lambda attack, *_: -10 if attack.beside else 0),
    words="oburęczność, амбидекстр, oburęczny",
    example=Example(attacker="Ambidextrous", situation=Situation(situation="off hand")),
)
talent(
    "gunslinger",
    PAIRING.yes(_two_pistols),
    words="rewolwerowiec, македонец",
    example=Example(f"{_GUN} pistol", attacker="Gunslinger", beside=f"{_FLAMER}, pistol"),
)
talent(
    "blade_dancer",
    PAIRING.yes(lambda attack: all(_of_type(attack, "sword"))),
    words="tancerz ostrzy, танцор с клинками",
    example=Example("melee sword 5", attacker="Blade Dancer", beside="melee sword 4"),
)
talent(
    "sideblade",
    PAIRING.yes(lambda attack: any(_of_type(attack, "knife"))),
    words="zapasowe ostrze, запасной клинок",
    example=Example("melee knife 5", attacker="Sideblade", beside=_FLAMER),
)

# Sight and Fatigue


def darkness(attack: AttackPlan) -> int:
    return -sum(LIGHT_PENALTIES[word][0 if attack.melee else 1] for word in ("dim", "dark") if word in attack.words)


trait(
    "dark_sight",
    modifier("light", darkness),
    words="widzenie w ciemności, ночное зрение, тёмное зрение",
    example=Example(attacker="Dark Sight", situation=Situation(situation="dark")),
)
talent(
    "blind_fighting",
    ATTACK["light"].change(lambda _, penalty, __: penalty // 2, when=_melee),
    modifier("tests", lambda test: -d100.penalty_from("blinded", test) // 2, of="WS"),
    flag("evades_unseen_blows"),
    words="walka na ślepo, бой вслепую",
    example=Example(
        attacker="Blind Fighting", target="Blind Fighting", situation=Situation(situation="dark, unseen"), reacts=True
    ),
)
talent(
    "tireless",
    modifier("tests", lambda test: -d100.penalty_from("fatigue", test), but=("mental", "called", "power")),
    words="niestrudzony, неутомимый",
    example=Example("1d2+3 Flame", target="Tireless", target_effects=("fatigue",)),
)
