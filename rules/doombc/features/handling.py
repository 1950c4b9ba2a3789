"""These qualities change how a weapon is aimed and how often it hits."""

import re
from functools import partial

from msgspec.structs import replace

from rules.dice import TypedDice, parse
from rules.doombc.attack.hits import Success
from rules.doombc.attack.plan import AttackPlan
from rules.doombc.attack.strike import Strike
from rules.doombc.character.gear import DamageLine
from rules.doombc.character.sheet import half_up
from rules.doombc.checks import d100
from rules.doombc.contexts import Attacking, Blow
from rules.doombc.cover.steps import BlastWidened
from rules.doombc.damage import hit
from rules.doombc.damage.damage_roll import dice_of
from rules.doombc.effects import recharge
from rules.doombc.feature import ANY_AMOUNT, POSITIVE, Example, Rating, quality
from rules.doombc.features.clauses import flag, modifier
from rules.doombc.features.steps import Prompted
from rules.doombc.hooks import (
    ATTACK,
    ATTACKED,
    BLOW,
    HORDE_TOLL,
    JAM,
    LINE,
    LINE_USED,
    SPRAY_HITS,
    SUCCESS,
)
from rules.orders import Situation

_DEGREES_FOR_A_FURTHER_HIT = 3
_ONE_SNIPER_DIE_FROM = 3
_TWO_SNIPER_DICE_FROM = 5
_COVER_TIMES_AGAINST_FRAGMENTS = 4
_COVER_TIMES_AGAINST_EXPLOSIONS = 3
_COVER_TIMES_AGAINST_OTHER_BLASTS = 2
_METRES_OF_SPRAY_PER_HIT = 5


def sniping(attack: AttackPlan) -> bool:
    return (
        bool(attack.situation.aim) and attack.mode == "standard" and attack.shot and not attack.line.has("inaccurate")
    )


def _sniper_dice(success: Success) -> int:
    return 2 if success.degrees >= _TWO_SNIPER_DICE_FROM else 1


def _confined(attack: AttackPlan, rating: str) -> DamageLine:
    """Return the line of a blast in a small room."""
    line = attack.line
    qualities = dict(line.qualities)
    dice = line.dice
    if line.type == "X":
        plain = re.fullmatch(r"([0-9]+)d10([+-].*)?", str(dice))
        dice = parse(f"{int(plain[1]) + 1}d10{plain[2] or ''}" if plain else f"{dice}+1d10")
        if (radius := qualities["blast"]).isdecimal():
            qualities["blast"] = str(int(radius) + half_up(int(radius)))
    if line.type == "E":
        qualities.setdefault("tearing", "")
    if line.has("concussive"):
        qualities["concussive"] = str(line.rating("concussive") + 1)
    return replace(line, dice=dice, qualities=qualities)


def _radius(blow: Blow, rating: str) -> str:
    """A widened radius gains half of itself, rounded up."""
    radius = rating or "0"
    return f"(3*({radius})+1)/2" if blow.strike.widened else radius


def _tell_radius(event: Attacking, rating: str) -> None:
    attack = event.attack
    radius = attack.weapon.damage.qualities.get("blast", "")
    if attack.line.type == "X" and radius and (metres := event.work.amount(radius, "blast radius")):
        event.work.note(BlastWidened(metres + half_up(metres)))


def _fires_twice(attack: AttackPlan) -> bool:
    """An aimed Accurate shot keeps to the better roll, since its dice go by that and are only for one hit."""
    if attack.situation.range != "point_blank" or attack.unaimed or attack.attacker.horde or attack.manoeuvre:
        return False
    is_still = attack.target.under.has("motionless")
    return is_still and not (attack.line.has("accurate", "eldar_accurate") and sniping(attack))


def _cover_against_blast(blow: Blow, cover: int, rating: int) -> int:
    if blow.line.type != "X":
        return _COVER_TIMES_AGAINST_OTHER_BLASTS * cover
    return cover * (_COVER_TIMES_AGAINST_FRAGMENTS if blow.line.subtype == "Fr" else _COVER_TIMES_AGAINST_EXPLOSIONS)


quality(
    "accurate",
    ATTACK["hit"].add(lambda attack: attack.aim_bonus, when=sniping),
    SUCCESS["first_hit_dice"].add(
        _sniper_dice, when=lambda success: sniping(success.attack) and success.degrees >= _ONE_SNIPER_DIE_FROM
    ),
    flag("no_extreme_on_extra_dice"),
    words="celna, celny, меткое, меткий, меткая",
    example=Example("90m S/-/- 2 Accurate", situation=Situation(aim="half", called="torso")),
)
quality(
    "attack_bonus",
    modifier("hit"),
    rating=Rating(needed=True, lowest=None),
    words="premia do ataku, бонус к попаданию",
    example=Example("melee 5 Attack Bonus(10)"),
)
quality(
    "scatter",
    flag("no_weak_spots"),
    modifier("hit", 10, of="close"),
    modifier("to_evade", -20, of="close", but="in_melee"),
    SUCCESS["extra_dice"].add(1, when=lambda success: success.attack.situation.range == "point_blank"),
    words="rozrzut, разброс, рассеивание",
    example=Example("30m S/-/- 2 Scatter", situation=Situation(range="point_blank", called="torso")),
)
quality(
    "storm",
    SUCCESS["hits"].change(lambda _, hits, rating: hits * rating, when=lambda success: success.attack.burst),
    rating=POSITIVE,
    words="szturmowa, штурмовое, шторм",
    example=Example("50m S/2/- 5 Storm(2)", situation=Situation(mode="semi")),
)
quality(
    "spray",
    flag("area"),
    flag("unaimed"),
    BLOW["cover"].set(0),
    flag("flows_round"),
    HORDE_TOLL["first_hit"].do(lambda blow, _: str(blow.strike.metres // _METRES_OF_SPRAY_PER_HIT)),
    words="strumień, распыление, спрей",
    example=Example("20m S/-/- 1d3+4 Spray", situation=Situation(cover=2)),
)
quality(
    "blast",
    flag("area"),
    BLOW["cover"].change(_cover_against_blast),
    LINE_USED.do(_confined, when=lambda attack: "enclosed" in attack.words),
    ATTACKED.do(_tell_radius, when=lambda event: "enclosed" in event.attack.words and not event.attack.weapon.power),
    HORDE_TOLL["each_hit"].do(_radius),
    rating=ANY_AMOUNT,
    words="wybuch, взрыв, взрывное",
    example=Example("grenade 1d4+8 X Blast(3)", situation=Situation(cover=2)),
)
quality(
    "precise",
    modifier("small_mark", 20, of="weak_spot"),
    words="precyzyjna, precyzyjny, точное, точный, точная",
    example=Example("melee 5 Precise", situation=Situation(weak_spot="eye")),
)
quality(
    "imprecise",
    flag("no_weak_spots"),
    words="nieprecyzyjna, неточное",
    example=Example("melee 5 Imprecise", situation=Situation(weak_spot="eye")),
)
quality(
    "reliable",
    modifier("reliability", 1),
    words="niezawodna, niezawodny, надёжное, надёжный, надёжная",
    example=Example("30m S/-/- 5 Reliable"),
)
quality(
    "unreliable",
    modifier("reliability", -1),
    words="zawodna, zawodny, ненадёжное, ненадёжный, ненадёжная",
    example=Example("30m S/-/- 5 Unreliable", attacker="BS 90"),
)
quality(
    "very_reliable",
    modifier("reliability", 2),
    words="bardzo niezawodna, очень надёжное",
    example=Example("30m S/-/- 5 Very Reliable"),
)
quality(
    "very_unreliable",
    modifier("reliability", -2),
    words="bardzo zawodna, очень ненадёжное",
    example=Example("30m S/-/- 5 Very Unreliable", attacker="BS 90"),
)
quality(
    "inaccurate",
    modifier("hit", lambda attack: -attack.aim_bonus),
    words="niecelna, неприцельное, niecelny",
    example=Example("30m S/-/- 5 Inaccurate", situation=Situation(aim="full")),
)
quality(
    "twin_linked",
    ATTACK["attacks"].add(1, when=_fires_twice),
    ATTACK["attack_rolls"].add(1, when=lambda attack: not _fires_twice(attack)),
    SUCCESS["hits"].change(lambda _, hits, __: hits + 1, when=lambda success: success.passes > 1),
    LINE["to_leave_spray"].add(-20),
    SPRAY_HITS.add(1, when=lambda sprayed: sprayed.degrees >= _DEGREES_FOR_A_FURTHER_HIT),
    spelling="Twin-Linked",
    words="sprzężona, спаренное, sprzężony, спаренный",
    example=Example("20m S/-/- 1d2+4 Spray, Twin-Linked"),
)


def _overheat(event: Attacking, rating: str) -> bool:
    work = event.work
    attack = event.attack
    arms = d100.usable_arms(work.sheet) or ["right_arm"]
    # No attacker deals it, so like a minor NPC's hit it causes no Extreme Damage.
    burn = Strike(
        line=str(attack.line), locations=(arms[-1 if attack.off_hand else 0],), minor=True, source="overheats"
    )
    with work.dice.within("overheat "):
        work.note(Prompted("quality", "overheats"))
        hit.land(work, replace(burn, dice=(event.typed or TypedDice(None)).deal(dice_of(burn))), shielded=False)
    return True


quality(
    "overheats",
    modifier("reliability", -1),
    JAM.do(_overheat),
    rating=ANY_AMOUNT,
    words="przegrzewa się, перегрев, overheat",
    example=Example("30m S/-/- 5 Overheats", attacker="BS 90"),
)


def _recharge(quality_key: str, event: Attacking, rating: str) -> None:
    """Outside a fight no rounds pass, so there it is only a reminder."""
    if event.work.scene.now:
        recharge.begin(event.work, event.attack.gear)
    else:
        event.work.note(Prompted("quality", quality_key))


quality(
    "recharge",
    ATTACKED.do(partial(_recharge, "recharge")),
    rating=ANY_AMOUNT,
    words="przeładowanie mocy, перезарядка",
    example=Example("30m S/-/- 5 Recharge"),
)


def _on_maximal(attack: AttackPlan) -> bool:
    return "maximal" in attack.words


def _overcharged(attack: AttackPlan, rating: str) -> DamageLine:
    line = attack.line
    qualities = dict(attack.line.qualities)
    if radius := qualities.get("blast"):
        qualities["blast"] = str(int(radius) + 2) if radius.isdecimal() else f"{radius}+2"
    return replace(line, dice=parse(f"{line.dice}+1d10"), qualities=qualities)


quality(
    "maximal",
    LINE_USED.do(_overcharged, when=_on_maximal),
    modifier("Pen", 2, of="maximal"),
    ATTACKED.do(partial(_recharge, "maximal"), when=lambda event: _on_maximal(event.attack)),
    rating=ANY_AMOUNT,
    words="maksymalna, максимальное",
    example=Example("30m S/-/- 2 Maximal", target="AP 2", situation=Situation(situation="maximal")),
)
