"""These are the rules that come with a melee weapon's type."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from rules.dice import parse
from rules.doombc.attack import follow_ups, manoeuvre
from rules.doombc.attack.hits import Success
from rules.doombc.attack.plan import AttackPlan
from rules.doombc.attack.strike import Strike
from rules.doombc.character.gear import DamageLine
from rules.doombc.character.sheet import BODY_PART
from rules.doombc.contexts import Attacking, Struck, Wielding
from rules.doombc.damage import hit
from rules.doombc.damage.stages import Stage
from rules.doombc.feature import Example, melee_type, quality
from rules.doombc.features.after_hit import ensnare
from rules.doombc.features.clauses import flag, modifier
from rules.doombc.features.steps import Prompted
from rules.doombc.hooks import AFTER_HIT, ATTACKED, FUMBLED, LINE_USED, STRUCK, SUCCESS, UNUSABLE
from rules.errors import Term
from rules.follow_ups import FollowUp, Offered
from rules.orders import Situation

_KNOCK_DOWN = "hook_down"
_HOOKS_FROM = 3
"""A hook needs this many degrees for a knock-down."""
_WHIP_SNARE = "-2"
_OWN_WHIP_SNARE = "0"


def _with_another_die(attack: AttackPlan, rating: str = "") -> DamageLine:
    return replace(attack.line, dice=parse(f"{attack.line.dice}+1d10"))


def _target_cannot_retreat(attack: AttackPlan) -> bool:
    return attack.target.under.has("on_ground") or "against_a_wall" in attack.words


def _finishing_with(key: str, usual: int) -> Callable[[AttackPlan, str], DamageLine]:
    """Return the rule that adds a die and this quality, or 1 to its rating if the weapon has it."""

    def finishing(attack: AttackPlan, rating: str) -> DamageLine:
        line = _with_another_die(attack)
        raised = line.rating(key) + 1 if line.has(key) else usual
        return replace(line, qualities=line.qualities | {key: str(raised)})

    return finishing


def _is_set(attack: AttackPlan) -> bool:
    return "set_against_charge" in attack.words and attack.attacker.under.has("sets_polearm")


def _is_a_mounted_charge(attack: AttackPlan) -> bool:
    return "mounted" in attack.words and attack.mode == "charge"


def _for_odd_degrees(success: Success) -> int:
    return max(0, success.degrees - 1) // 2


def _offer_knock_down(after: Struck, rating: str) -> None:
    sheet = after.work.sheet
    place = follow_ups.place_of(sheet, after.strike.weapon)
    if after.landed and place is not None and follow_ups.has_a_reaction(sheet) and not sheet.horde:
        after.work.note(Offered(_KNOCK_DOWN, place, Situation(mode="standard", manoeuvre="knock_down")))


def _called_at_a_leg(after: Struck) -> bool:
    return after.strike.called and any(BODY_PART.get(each) == "leg" for each in after.strike.locations)


manoeuvre.IN_ANY_MODE.add(_KNOCK_DOWN)
follow_ups.FOLLOW_UPS.add(
    FollowUp(
        _KNOCK_DOWN, Term("follow-up", _KNOCK_DOWN), allowed=follow_ups.has_a_reaction, pay=follow_ups.spend_a_reaction
    )
)
melee_type(
    "staff",
    STRUCK.do(_offer_knock_down, when=_called_at_a_leg),
    example=Example("melee staff 5", situation=Situation(called="left_leg")),
)
melee_type("mace", modifier("hit", 10, but="called"), example=Example("melee mace 5", rolls_location=True))
melee_type(
    "axe",
    LINE_USED.do(_finishing_with("felling", 2), when=_target_cannot_retreat),
    example=Example("melee axe 1", target="Unnatural T(3)", target_effects=("prone",)),
)
melee_type(
    "hammer",
    LINE_USED.do(_finishing_with("concussive", -1), when=_target_cannot_retreat),
    example=Example("melee hammer 1", target_effects=("prone",), situation=Situation(modifier=-45)),
)
melee_type(
    "hook",
    modifier("hit", lambda attack: -15 if "called" in attack.facts else -10),
    STRUCK.do(_offer_knock_down, when=lambda after: after.strike.degrees >= _HOOKS_FROM),
    example=Example("melee hook 5"),
)
melee_type(
    "hand_claws",
    SUCCESS["degree_damage"].add(_for_odd_degrees),
    example=Example("melee hand claws 5", attacker="WS 60"),
)
melee_type(
    "spear",
    LINE_USED.do(_with_another_die, when=lambda attack: _is_set(attack) or _is_a_mounted_charge(attack)),
    example=Example("melee spear 1", situation=Situation(mode="charge", situation="mounted")),
)
melee_type(
    "glaive",
    LINE_USED.do(_with_another_die, when=_is_set),
    example=Example(
        "melee glaive 1", attacker_effects=("hedge_stance",), situation=Situation(situation="set against charge")
    ),
)
melee_type(
    "rapier",
    modifier("hit", 10, of="thrust"),
    modifier("hit", -10, of="swing"),
    example=Example("melee rapier 5", situation=Situation(manoeuvre="thrust")),
)
melee_type(
    "sabre",
    modifier("hit", 10, of="swing"),
    modifier("hit", -10, of="thrust"),
    example=Example("melee sabre 5", situation=Situation(manoeuvre="thrust")),
)


def _hit_self(event: Attacking, line: DamageLine, with_strength: bool) -> None:
    work = event.work
    sent = event.attack.unrolled_strike
    # No attacker deals it, so like a minor NPC's hit it causes no Extreme Damage.
    own = Strike(
        line=str(line),
        figures=sent.figures,
        added=sent.added if with_strength else 0,
        locations=("random",),
        minor=True,
    )
    with work.dice.within("fumble "):
        work.note(Prompted("quality", line.melee_type))
        hit.land(work, own, shielded=False)


def _flail_self(event: Attacking, rating: str) -> None:
    _hit_self(event, event.attack.line, with_strength=True)


def _whip_self(event: Attacking, rating: str) -> None:
    line = event.attack.weapon.damage
    _hit_self(event, replace(line, qualities=line.qualities | {"snare": _OWN_WHIP_SNARE}), with_strength=False)


def _entangling(attack: AttackPlan, rating: str) -> DamageLine:
    return replace(attack.line, qualities=attack.line.qualities | {"entangling": ""})


def _snare_a_limb(landed: hit.Hit, rating: str) -> Iterable[Stage]:
    on_a_limb = BODY_PART[landed.location] in ("arm", "leg")
    return ensnare(landed, _WHIP_SNARE) if on_a_limb and not landed.line.has("snare") else ()


melee_type("flail", FUMBLED.do(_flail_self), example=Example("melee flail 1"))
melee_type(
    "whip",
    FUMBLED.do(_whip_self),
    LINE_USED.do(_entangling, when=lambda attack: "entangle" in attack.words),
    example=Example("melee whip 1", situation=Situation(called="left_leg", situation="entangle", modifier=-20)),
)
quality(
    "entangling",
    AFTER_HIT.do(_snare_a_limb),
    reads={"A", "S"},
    leaves={"helpless"},
    words="oplątująca, оплетающее",
    example=Example("1d4+2 Entangling", situation=Situation(location="left_leg")),
)


def _lacks_a_reaction(wielding: Wielding) -> bool:
    return not follow_ups.has_a_reaction(wielding.sheet)


melee_type(
    "headbutt",
    UNUSABLE.do(lambda *_: "no_reaction", when=_lacks_a_reaction),
    ATTACKED.do(lambda event, _: follow_ups.spend_a_reaction(event.work)),
    example=Example("melee headbutt 5"),
)
quality(
    "two_handed",
    flag("two_handed"),
    words="two-handed, dwuręczna, dwuręczny, двуручное, двуручный, двуручная",
    example=Example("melee 5 Two Handed", attacker_effects=("lost_hand left_arm",)),
)
