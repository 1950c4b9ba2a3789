"""These talents and qualities bear on where an attack is made from, and on how several hits land."""

from rules.doombc.attack import to_hit
from rules.doombc.attack.hits import Success
from rules.doombc.attack.plan import AttackPlan
from rules.doombc.character.sheet import half_up
from rules.doombc.feature import ANY_AMOUNT, Example, Rating, quality, talent
from rules.doombc.features.clauses import flag, modifier
from rules.doombc.hooks import ATTACK, PLACES, SUCCESS
from rules.orders import Situation

_GUN = "30m S/-/- 5"
_UNBRACED_WITH_A_GYRO = -10
_DEGREES_PER_RAPTOR_DIE = 2
_MOST_RAPTOR_DICE = 2


def _at_most_long(attack: AttackPlan, so_far: int, rating: int) -> int:
    return max(so_far, to_hit.RANGE["long"])


def _is_single(attack: AttackPlan) -> bool:
    return attack.single_blow or (attack.shot and not attack.burst)


def _more_strikes(success: Success, hits: int, rating: int) -> int:
    return hits + min(max(1, rating), half_up(success.degrees)) - 1


def _is_a_flying_charge(success: Success) -> bool:
    return success.attack.mode == "charge" and "flying" in success.attack.words


talent(
    "target_selection",
    modifier("hit", -to_hit.BY_SITUATION["into_melee"], of="into_melee"),
    words="wybór celu, wybór celów, выбор целей, выбор цели",
    example=Example(_GUN, attacker="Target Selection", situation=Situation(situation="into melee")),
)
talent(
    "double_tap",
    flag("double_taps"),
    PLACES.do(lambda *_: ("torso", "head"), when=lambda attack: "double_tap" in attack.words),
    words="podwójny strzał, двойной выстрел",
    example=Example(
        "30m S/-/3 5", attacker="BS 60 Double Tap", situation=Situation(mode="full", situation="double tap")
    ),
)
talent(
    "combat_master",
    modifier("to_be_hit", lambda attack: -sum(each.value for each in to_hit.outnumbering(attack)), of="outnumber"),
    words="mistrz walki, мастер боя",
    example=Example(attacker="Double Team", target="Combat Master", situation=Situation(situation="outnumber 3")),
)
talent(
    "raptor",
    flag("flying_charges"),
    SUCCESS["extra_dice"].add(
        lambda success: min(_MOST_RAPTOR_DICE, success.degrees // _DEGREES_PER_RAPTOR_DIE), when=_is_a_flying_charge
    ),
    words="раптор",
    example=Example(attacker="Raptor", situation=Situation(mode="charge", modifier=-25, situation="flying")),
)
quality(
    "carbine",
    flag("short_rifle"),
    rating=ANY_AMOUNT,
    words="karabinek, карабин",
    example=Example(f"{_GUN} Carbine", situation=Situation(situation="in melee"), reacts=True),
)
quality(
    "gyro_stabilized",
    ATTACK["range"].change(_at_most_long),
    ATTACK["bracing"].change(lambda _, so_far, __: max(so_far, _UNBRACED_WITH_A_GYRO)),
    rating=ANY_AMOUNT,
    spelling="Gyro-Stabilized",
    words="gyro stabilised, żyrostabilizowana, гиро-стабилизированное, гиро-стабилизированный",
    example=Example(f"{_GUN} Gyro-Stabilized", situation=Situation(range="extreme")),
)
quality(
    "anti_air",
    flag("ignores_speed"),
    rating=ANY_AMOUNT,
    spelling="Anti-Air",
    words="przeciwlotnicza, przeciwlotniczy, зенитное, зенитный, зенитная",
    example=Example(f"{_GUN} Anti-Air", target="Nimble, Hard Target", situation=Situation(situation="running")),
)
quality(
    "multi_strike",
    SUCCESS["hits"].change(_more_strikes, when=lambda success: _is_single(success.attack)),
    ATTACK["later_hits"].add(-3, when=_is_single),
    rating=Rating(),  # earlier releases kept it as text, with or without one
    spelling="Multi-strike",
    words="wielokrotne uderzenie, wielocios, мульти-удар",
    example=Example("melee 8 Multi-strike(3)", attacker="WS 50"),
)
talent(
    "steady_footwork",
    *(
        modifier("hit", -to_hit.BY_SITUATION[ground], of=ground)
        for ground in ("difficult_ground", "very_difficult_ground")
    ),
    words="pewny krok, надёжная стойка",
    example=Example(attacker="Steady Footwork", situation=Situation(situation="difficult ground")),
)
