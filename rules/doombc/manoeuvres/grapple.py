"""A grab begins a grapple, and these are the moves of its two sides."""

from collections.abc import Callable, Sequence
from dataclasses import replace as replace_fields

from msgspec.structs import replace

from rules.dice import TypedDice
from rules.doombc.attack import links, outcome
from rules.doombc.attack.manoeuvre import Manoeuvre, ManoeuvreKey, declare
from rules.doombc.attack.plan import AttackPlan
from rules.doombc.attack.strike import Strike
from rules.doombc.character import skills
from rules.doombc.character.gear import Weapon
from rules.doombc.character.sheet import Sheet, Skill
from rules.doombc.checks import d100
from rules.doombc.damage import hit
from rules.doombc.effects import DECLARED
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.manoeuvres import needs
from rules.doombc.manoeuvres.contest import Attempt, Contest, Win, declare_contest, without_damage, wounds
from rules.doombc.manoeuvres.steps import Dragged, NoHold, Thrown
from rules.doombc.notation import read_damage
from rules.effects import Effect
from rules.errors import Refusal, Term
from rules.figures import Figure
from rules.work import Work

HOLDER = "grappling"
HELD = "grappled"
_PARRYING_A_GRAB = -30
_TAKING_OVER = -20
_WRENCH = "1d5+S.b I(Cr) ignores armour"
_METRES_PER_STRENGTH = 3
_METRES_PER_DEGREE = 2
_THROW_DICE = {"light throw": 5, "throw metres": 10, "heavy throw": 10}


def _in_a_grapple(sheet: Sheet) -> bool:
    return sheet.under.has("in_grapple")


def _athletics(won: Callable[[Win], None], *threat: str) -> Contest:
    return Contest(
        tested="athletics", resisted_by=("athletics",), by_size=True, about=("grapple",), threat=threat, won=won
    )


def _take_hold(holder: Work[Sheet], held: Work[Sheet]) -> None:
    links.tie(holder, HOLDER, held)
    if holder.sheet.trait("size") < held.sheet.trait("size"):
        EFFECTS.impose(holder, Effect(kind="weighed_down"))


# The grab


def _cannot_grab(sheet: Sheet, weapon: Weapon) -> Refusal | None:
    if _in_a_grapple(sheet):
        return Refusal("grapple-already", manoeuvre=Term("manoeuvre", "grab"))
    return needs.melee_weapon("grab", "claws", "fist", "hook", "bite")(sheet, weapon)


def _check_grab(attack: AttackPlan) -> None:
    needs.require_small_enough(attack)
    if _in_a_grapple(attack.target):
        raise Refusal("grapple-already", manoeuvre=Term("manoeuvre", "grab"))


def _only_claws_wound(weapon: Weapon) -> Weapon:
    return weapon if weapon.damage.is_a("claws") else without_damage(weapon)


def _with_one_degree(attack: AttackPlan, strike: Strike) -> Strike:
    """Claws wound as a hit of one degree would, whatever the attack test came to."""
    return replace(strike, degrees=1, extra_dice=0, pen_factor=1, locations=strike.locations[:1])


def _grab(win: Win) -> None:
    if wounds(win.strike):
        hit.land(win.target, win.strike)
    holder = win.attacker
    if win.target.sheet.dead:
        return
    unable = holder is None or holder.sheet.dead or holder.sheet.under.has(*DECLARED.by_kind[HOLDER].ended_by)
    if holder is None or unable or _in_a_grapple(holder.sheet) or _in_a_grapple(win.target.sheet):
        win.target.note(NoHold())
        return
    _take_hold(holder, win.target)
    if "two_hands" in win.words:
        EFFECTS.impose(holder, Effect(kind="firm_hold"))


declare_contest(
    Manoeuvre(
        key="grab",
        fault=_cannot_grab,
        modes=("standard", "charge", "all_out", "guarded"),
        check=_check_grab,
        weapon=_only_claws_wound,
        figures=lambda attack: [Figure("grab", _PARRYING_A_GRAB, "parry")],
        strike=_with_one_degree,
    ),
    _athletics(_grab, HELD),
)

# What all the moves share


def _bare(weapon: Weapon) -> Weapon:
    return Weapon(read_damage("0"), "melee")


def _move(key: ManoeuvreKey, side: str, *, attacks: bool = False) -> Manoeuvre:
    """Return a move of one side. It needs no weapon, and can be aimed only at the other side."""

    def fault(sheet: Sheet, weapon: Weapon) -> Refusal | None:
        if sheet.has(side):
            return None
        if side == HOLDER:
            return Refusal("grapple-not-grappling", manoeuvre=Term("manoeuvre", key))
        return Refusal("grapple-not-grappled", manoeuvre=Term("manoeuvre", key))

    def check(attack: AttackPlan) -> None:
        needs.require_one_weapon(attack)
        needs.refuse_options(attack, "aim", "called", "weak_spot", "cover")
        by_hand = all(effect.partner is None for effect in attack.attacker.of_kind(side))
        if not by_hand and f"linked:{side}" not in attack.facts:
            raise Refusal("grapple-other-side", manoeuvre=Term("manoeuvre", key))

    return Manoeuvre(
        key=key,
        fault=fault,
        check=check,
        modes=("standard",),
        actions=("attack",) if attacks else (),
        rolled=False,
        listed=False,
        weapon=_bare,
        strike=lambda attack, strike: replace(strike, weapon=None),
    )


# The holder's moves


def _check_unrolled(move: Manoeuvre) -> Callable[[AttackPlan], None]:
    def check(attack: AttackPlan) -> None:
        move.check(attack)
        needs.refuse_options(attack, "roll", "modifier")

    return check


def _squeeze(work: Work[Sheet], strike: Strike) -> None:
    if work.sheet.has(HELD):
        EFFECTS.impose(work, Effect(kind="squeezed", level=1))
    else:
        work.note(NoHold())


_SQUEEZE = _move("squeeze", HOLDER)
declare(replace_fields(_SQUEEZE, check=_check_unrolled(_SQUEEZE), land=_squeeze))


def _wrenching(attack: AttackPlan, strike: Strike) -> Strike:
    if "fatigue_only" in attack.words:
        return replace(strike, line="0", weapon=None)
    if attack.line.is_a("claws"):
        return _with_one_degree(attack, strike)
    plain = outcome.plain_strike(read_damage(_WRENCH), attack.attacker, attack.situation)
    return replace(plain, locations=strike.locations, melee=True, size=strike.size, manoeuvre=strike.manoeuvre)


def _wrench(win: Win) -> None:
    if wounds(win.strike):
        hit.land(win.target, win.strike)
    if "damage_only" not in win.words:
        EFFECTS.afflict(win.target, Effect(kind="fatigue", level=1))


declare_contest(
    replace_fields(
        _move("wrench", HOLDER, attacks=True),
        words=("damage_only", "fatigue_only"),
        weapon=lambda weapon: weapon if weapon.damage.is_a("claws") else _bare(weapon),
        strike=_wrenching,
    ),
    _athletics(_wrench, HELD),
)


def _speed(sheet: Sheet) -> int:
    return max(1, sheet.bonus("A") + sheet.trait("size"))


def _force(win: Win) -> None:
    if "drag" not in win.words:
        EFFECTS.afflict(win.target, Effect(kind="prone"))
        return
    speeds = [_speed(each.sheet) for each in (win.attacker, win.target) if each]
    win.target.note(Dragged(min(win.margin, *speeds)))


declare_contest(replace_fields(_move("force", HOLDER, attacks=True), words=("drag",)), _athletics(_force, HELD))


def throwing(attack: AttackPlan, penalty: int = 0) -> Attempt:
    skill = skills.held(attack.attacker, Skill("athletics")) or Skill("athletics")
    figures = [*skills.figures(attack.attacker, skill), Figure("", (attack.situation.modifier or 0) + penalty)]
    return Attempt("S", figures, skill, "", ())


def _throw(work: Work[Sheet], attack: AttackPlan, targets: Sequence[Sheet], typed: TypedDice) -> list[Strike]:
    """The bot knows no weights, so it rolls for a light body and for a heavy one, and leaves the rest to the GM."""
    if len(targets) > 1:
        raise Refusal("one-target-only")
    for purpose, draw in zip(_THROW_DICE, typed.deal(list(_THROW_DICE.values())), strict=False):
        work.dice.supply(purpose, [draw])
    attempt = throwing(attack)
    test = d100.roll_test(work, "S", attempt.figures, draw="throw", typed=attack.situation.roll, skill=attempt.skill)
    strength = work.sheet.bonus("S")
    light_damage = work.dice.roll(5, "light throw") + strength
    metres = 0
    damage = 0
    if test.passed:
        metres = work.dice.roll(10, "throw metres") + strength + _METRES_PER_DEGREE * test.degrees
        damage = work.dice.roll(10, "heavy throw") + strength + test.degrees
    work.note(Thrown(_METRES_PER_STRENGTH * strength, light_damage, metres, damage))
    return []


declare(replace_fields(_move("throw", HOLDER, attacks=True), carry_out=_throw))

_BITE = _move("bite", HOLDER, attacks=True)
declare(
    replace_fields(
        _BITE,
        fault=lambda sheet, weapon: _BITE.fault(sheet, weapon) or needs.melee_weapon("bite", "bite")(sheet, weapon),
        check=_check_unrolled(_BITE),
        weapon=lambda weapon: weapon,
        strike=lambda attack, strike: strike,
    )
)

# The moves of the one who is held


def _get_free(win: Win) -> None:
    if win.attacker:
        EFFECTS.end(win.attacker, lambda effect: effect.key == HELD)


def _take_over(win: Win) -> None:
    _get_free(win)
    if win.attacker and not _in_a_grapple(win.target.sheet):
        _take_hold(win.attacker, win.target)


declare_contest(_move("break_free", HELD), _athletics(_get_free))
declare_contest(_move("slip", HELD), replace_fields(_athletics(_get_free), tested="acrobatics"))
declare_contest(
    _move("take_over", HELD),
    replace_fields(_athletics(_take_over), figures=lambda attack: [Figure("take_over", _TAKING_OVER)]),
)
