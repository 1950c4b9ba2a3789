"""These talents and traits make a hit harder."""

from msgspec.structs import replace

from rules.doombc import hooks
from rules.doombc.attack.plan import AttackPlan
from rules.doombc.character.gear import DamageLine
from rules.doombc.character.sheet import half_up, set_count
from rules.doombc.contexts import Struck
from rules.doombc.feature import COUNT, Example, talent, trait
from rules.doombc.features.clauses import modifier
from rules.doombc.hooks import (
    ATTACK,
    LINE_USED,
    STRUCK,
)
from rules.orders import Situation

_MOST_KILLS = 4


def _half_weapon_skill(attack: AttackPlan) -> int:
    return half_up(attack.attacker.bonus("WS"))


def _unprinted_blow(attack: AttackPlan) -> bool:
    return attack.melee and not attack.line.flag("printed")


def _unprinted_shot(attack: AttackPlan) -> bool:
    return attack.weapon.reach == "ranged" and attack.first and not (attack.unaimed or attack.line.flag("printed"))


def _hammered(attack: AttackPlan, rating: str) -> DamageLine:
    line = attack.line
    return replace(line, qualities=line.qualities | {"concussive": str(max(2, line.rating("concussive")))})


def _count_kill(after: Struck, rating: str) -> None:
    if after.killed and after.work.scene.now:
        set_count(after.work, "kills", min(_MOST_KILLS, after.work.sheet.counts.get("kills", 0) + 1))


talent(
    "crushing_blow",
    ATTACK["damage"].add(_half_weapon_skill, when=_unprinted_blow),
    words="miażdżący cios, крушащий удар",
    example=Example(attacker="Crushing Blow"),
)
talent(
    "mighty_shot",
    ATTACK["damage"].add(lambda attack: half_up(attack.attacker.bonus("BS")), when=_unprinted_shot),
    words="potężny strzał, могучий выстрел",
    example=Example("30m S/-/- 5", attacker="Mighty Shot"),
)
trait(
    "brutal_charge",
    modifier("damage", of="charge"),
    rating=COUNT,
    words="brutalna szarża, брутальный натиск, свирепый натиск, жестокий натиск",
    example=Example(attacker="Brutal Charge(3)", situation=Situation(mode="charge")),
)
talent(
    "hammer_blow",
    modifier("Pen", _half_weapon_skill, of="all_out"),
    LINE_USED.do(_hammered, when=lambda attack: attack.all_out),
    words="uderzenie młota, удар молота",
    example=Example(attacker="Hammer Blow", target="AP 3", situation=Situation(mode="all_out", modifier=-45)),
)
talent(
    "flesh_render",
    ATTACK["more_dropped_dice"].add(
        1, when=lambda attack: attack.melee and hooks.LINE["dropped_dice"].total(attack.line)
    ),
    words="rozpruwacz, терзатель плоти",
    example=Example("melee 1d3 Tearing", attacker="Flesh Render"),
)
talent(
    "crippling_strike",
    modifier("critical_damage", 2, of="melee"),
    words="okaleczający cios, калечащий удар",
    example=Example("melee 1d2 X", attacker="Crippling Strike", target="Wounds 1"),
)
talent(
    "crack_shot",
    modifier("critical_damage", 2, of="shot"),
    words="morderczy strzał, пробивной удар",
    example=Example("30m S/-/- 1d2+7 X", attacker="Crack Shot", target="Wounds 5 True Grit"),
)
trait(
    "blood_for_the_blood_god",
    modifier("damage", lambda attack: 2 * attack.attacker.counts.get("kills", 0), of="melee"),
    STRUCK.do(_count_kill),
    words="krew dla boga krwi, кровь богу крови",
    example=Example("melee 30", attacker="Blood for the Blood God"),
)
