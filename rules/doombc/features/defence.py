"""These features make a character harder to hit, or better at evading."""

from rules.doombc.attack import bare_limbs, to_hit
from rules.doombc.attack.outcome import wielded
from rules.doombc.attack.plan import AttackPlan
from rules.doombc.attack.steps import WeaponClash
from rules.doombc.contexts import Parrying, Wielding
from rules.doombc.effects import engine
from rules.doombc.feature import ANY_AMOUNT, Example, Rating, quality, talent, trait
from rules.doombc.features.clauses import flag, lifts_bar, modifier
from rules.doombc.hooks import (
    ATTACK,
    HORDE_TOLL,
    LINE,
    PARRIED,
)
from rules.orders import Situation

_BREAKS_UP_TO = 75
_RARELY_HITS = Situation(modifier=-30)


def _can_dart(attack: AttackPlan) -> bool:
    return not (engine.barred(attack.target, "move") or to_hit.ignores_speed(attack))


def _shot_on_the_move(attack: AttackPlan) -> bool:
    moves = "running" in attack.words or "charge" in attack.target.stance
    return attack.shot and moves and not to_hit.ignores_speed(attack)


def _may_break(parrying: Parrying, rating: str) -> None:
    work = parrying.work
    weapon = parrying.weapon
    lines = (wielded(Wielding(work.sheet, weapon.damage)), parrying.parried) if weapon else ()
    if weapon and not all(line.has("power_field", "reinforced") for line in lines):
        rolled = work.percentile("power field", _BREAKS_UP_TO)
        breaks = rolled <= _BREAKS_UP_TO
        parried = weapon.damage.has("power_field")
        if breaks and bare_limbs.is_flesh(parrying.parried if parried else weapon.damage):
            bare_limbs.catch_in_field(parrying, rolled, attackers=parried)
        else:
            work.note(WeaponClash(rolled, breaks, parried=parried))


trait(
    "nimble",
    ATTACK["to_be_hit"].change(lambda _, so_far, rating: so_far - rating, when=_can_dart),
    rating=Rating(usual=10),
    words="zwinny, проворный",
    example=Example(target="Nimble"),
)
talent(
    "hard_target",
    ATTACK["to_be_hit"].add(-10, when=_shot_on_the_move),
    words="trudny cel, трудная цель",
    example=Example("30m S/-/- 5", target="Hard Target", situation=Situation(situation="running")),
)
talent(
    "step_aside",
    modifier("reactions", 1),
    modifier("reactions_only_to_evade", 1),
    words="krok w bok, шаг в сторону",
    example=Example(target="Step Aside", beside="melee 4", reacts=True, situation=_RARELY_HITS),
)
talent(
    "battle_rage",
    lifts_bar("parry", of="frenzy"),
    words="bitewny gniew, боевой гнев",
    example=Example(target="Battle Rage", target_effects=("frenzy",), reacts=True),
)
quality(
    "defensive",
    LINE["parry"].add(15),
    modifier("hit", -10),
    words="obronna, защитное, obronny, защитный",
    example=Example("melee 5 Defensive", weapon_in_hand="melee 1 Defensive", reacts=True),
)
quality(
    "flexible",
    flag("unparried"),
    words="giętka, гибкое, giętki, гибкий",
    example=Example("melee 5 Flexible", target="WS 90", reacts=True),
)
quality(
    "power_field",
    PARRIED.do(_may_break),
    HORDE_TOLL["first_hit"].do(lambda *_: "1"),
    rating=ANY_AMOUNT,
    words="pole energetyczne, силовое поле",
    example=Example(
        "melee 5 Power Field", target="WS 31 A 1", weapon_in_hand="melee 1", reacts=True, situation=_RARELY_HITS
    ),
)
