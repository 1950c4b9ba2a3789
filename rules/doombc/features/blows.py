"""Talents and traits that make a hit harder."""

from msgspec.structs import replace

from rules.doombc import hooks, steps
from rules.doombc.attack.plan import Attack
from rules.doombc.character.gear import DamageLine
from rules.doombc.character.sheet import half_up, set_count
from rules.doombc.contexts import Attacking, Struck
from rules.doombc.feature import COUNT, Example, talent, trait
from rules.doombc.hooks import ATTACKED, CRITICAL_DAMAGE, DAMAGE, LINE, MORE_DROPPED_DICE, PEN, STRUCK
from rules.orders import Situation

_MOST_KILLS = 4


def _half_weapon_skill(attack: Attack) -> int:
    return half_up(attack.attacker.bonus("WS"))


def _unprinted_blow(attack: Attack) -> bool:
    return attack.melee and not hooks.PRINTED.by(attack.line)


def _unprinted_shot(attack: Attack) -> bool:
    return attack.weapon.reach == "ranged" and attack.first and not (attack.unaimed or hooks.PRINTED.by(attack.line))


def _hammered(attack: Attack, rating: str) -> DamageLine:
    line = attack.line
    return replace(line, qualities=line.qualities | {"concussive": str(max(2, line.rating("concussive")))})


def _count_kill(after: Struck, rating: str) -> None:
    if after.killed and after.work.scene.now:
        set_count(after.work, "kills", min(_MOST_KILLS, after.work.sheet.counts.get("kills", 0) + 1))


def _remind_of_tenacity(event: Attacking | Struck, rating: str) -> None:
    event.work.note(steps.Prompted("trait", "tenacity", plain_to_see=False))


def _single_miss(event: Attacking) -> bool:
    return event.missed and event.attack.single_blow


talent(
    "crushing_blow",
    DAMAGE.add(_half_weapon_skill, when=_unprinted_blow),
    words="miażdżący cios, крушащий удар",
    example=Example(attacker="Crushing Blow"),
)
talent(
    "mighty_shot",
    DAMAGE.add(lambda attack: half_up(attack.attacker.bonus("BS")), when=_unprinted_shot),
    words="potężny strzał, могучий выстрел",
    example=Example("30m S/-/- 5", attacker="Mighty Shot"),
)
trait(
    "brutal_charge",
    DAMAGE.add(when=lambda attack: attack.mode == "charge"),
    rating=COUNT,
    words="brutalna szarża, брутальный натиск, свирепый натиск, жестокий натиск",
    example=Example(attacker="Brutal Charge(3)", situation=Situation(mode="charge")),
)
talent(
    "hammer_blow",
    PEN.add(_half_weapon_skill, when=lambda attack: attack.all_out),
    LINE.do(_hammered, when=lambda attack: attack.all_out),
    words="uderzenie młota, удар молота",
    example=Example(attacker="Hammer Blow", target="AP 3", situation=Situation(mode="all_out", modifier=-45)),
)
talent(
    "flesh_render",
    MORE_DROPPED_DICE.add(1, when=lambda attack: attack.melee and hooks.DROPPED_DICE.total(attack.line)),
    words="rozpruwacz, терзатель плоти",
    example=Example("melee 1d3 Tearing", attacker="Flesh Render"),
)
talent(
    "crippling_strike",
    CRITICAL_DAMAGE.add(2, when=lambda attack: attack.melee),
    words="okaleczający cios, калечащий удар",
    example=Example("melee 1d2 X", attacker="Crippling Strike", target="Wounds 1"),
)
talent(
    "crack_shot",
    CRITICAL_DAMAGE.add(2, when=lambda attack: attack.shot),
    words="morderczy strzał, пробивной удар",
    example=Example("30m S/-/- 1d2+7 X", attacker="Crack Shot", target="Wounds 5 True Grit"),
)
trait(
    "blood_for_the_blood_god",
    DAMAGE.add(lambda attack: 2 * attack.attacker.counts.get("kills", 0), when=lambda attack: attack.melee),
    STRUCK.do(_count_kill),
    words="krew dla boga krwi, кровь богу крови",
    example=Example("melee 30", attacker="Blood for the Blood God"),
)
talent(
    "tenacity",
    ATTACKED.do(_remind_of_tenacity, when=_single_miss),
    STRUCK.do(_remind_of_tenacity, when=lambda after: after.strike.single_blow and not after.hurt),
    words="wytrwałość, упорство",
    example=Example(attacker="Tenacity"),
)
