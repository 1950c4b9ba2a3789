"""Each of these qualities improves on a common one, and takes its place on a line that has both."""

from msgspec.structs import replace

from rules.doombc.attack.hits import Success
from rules.doombc.attack.plan import AttackPlan
from rules.doombc.attack.to_hit import AIM
from rules.doombc.character.gear import DamageLine
from rules.doombc.feature import Example, Rule, quality
from rules.doombc.features.clauses import flag, modifier
from rules.doombc.features.handling import sniping
from rules.doombc.hooks import ATTACK, LINE_USED, SUCCESS
from rules.orders import Situation

_DICE_FROM = (3, 4)
_EXTREME_DICE_FROM = (5, 6)
_PER_SIZE = 10
_SHARP_FROM = 3
_AT_A_JOINT = Situation(weak_spot="joint")


def _in_place_of(common: str) -> Rule:
    def without(attack: AttackPlan, rating: str) -> DamageLine:
        qualities = {key: each for key, each in attack.line.qualities.items() if key != common}
        return replace(attack.line, qualities=qualities)

    return LINE_USED.do(without, when=lambda attack: attack.line.has(common))


def _aims(attack: AttackPlan) -> bool:
    return attack.shot and bool(attack.situation.aim) and not attack.line.has("inaccurate")


def _better_aim(attack: AttackPlan) -> int:
    return AIM["full"] * (2 if sniping(attack) else 1) - attack.aim_bonus


def _dice(success: Success, thresholds: tuple[int, ...]) -> int:
    return sum(success.degrees >= each for each in thresholds) if sniping(success.attack) else 0


def _shoots_at_a_joint(attack: AttackPlan) -> bool:
    return attack.shot and attack.situation.weak_spot == "joint"


def _small_target_bonus(attack: AttackPlan) -> int:
    counts = attack.shot and not (attack.target.horde or attack.at_random)
    return -_PER_SIZE * min(0, attack.target.trait("size")) if counts else 0


def _is_sharp(success: Success) -> bool:
    return success.degrees >= _SHARP_FROM and _is_single(success)


def _is_single(success: Success) -> bool:
    return success.attack.single_blow if success.attack.melee else not success.attack.burst


quality(
    "eldar_accurate",
    _in_place_of("accurate"),
    ATTACK["hit"].add(_better_aim, when=_aims),
    SUCCESS["first_hit_dice"].add(lambda success: _dice(success, _DICE_FROM)),
    SUCCESS["extreme_dice"].add(lambda success: _dice(success, _EXTREME_DICE_FROM)),
    flag("no_extreme_on_extra_dice"),
    words="eldarska celna, эльдарское меткое",
    example=Example("90m S/-/- 2 Eldar Accurate", situation=Situation(aim="half", called="torso", modifier=-45)),
)
quality(
    "eldar_precise",
    _in_place_of("precise"),
    modifier("small_mark", 20, of="weak_spot"),
    ATTACK["small_mark"].add(20, when=_shoots_at_a_joint),
    ATTACK["small_mark"].add(_small_target_bonus),
    words="eldarska precyzyjna, эльдарское точное",
    example=Example("30m S/-/- 5 Eldar Precise", target="Size -1", situation=_AT_A_JOINT),
)
quality(
    "eldar_razor_sharp",
    _in_place_of("razor_sharp"),
    SUCCESS["pen_times"].change(lambda _, times, __: 2 * times, when=_is_sharp),
    SUCCESS["damage_rolls"].set(
        2, when=lambda success: _is_single(success) and success.attack.situation.weak_spot == "joint"
    ),
    words="eldarska ostra jak brzytwa, эльдарская бритвенная заточка, эльдарская заточка",
    example=Example("melee 2d3 Pen 1 Eldar Razor Sharp", attacker="WS 55", target="AP 6", situation=_AT_A_JOINT),
)
