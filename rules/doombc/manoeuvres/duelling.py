"""A feint, a knock-down and disarming are decided by an opposed test alone."""

from rules.doombc.attack import links
from rules.doombc.attack.manoeuvre import Manoeuvre
from rules.doombc.attack.plan import AttackPlan
from rules.doombc.character.craftsmanship import GRADES
from rules.doombc.character.gear import Weapon
from rules.doombc.character.sheet import Sheet
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.manoeuvres import disarming, needs
from rules.doombc.manoeuvres.blows import TWO_HANDS
from rules.doombc.manoeuvres.contest import Contest, Win, declare_contest, without_damage
from rules.effects import Effect
from rules.errors import Refusal, Term
from rules.figures import Figure

_ENTANGLING = 10


def _craftsmanship(attack: AttackPlan) -> list[Figure]:
    """A melee weapon's grade counts in every test that is made with it."""
    return [Figure(key, grade.melee_tests) for key, grade in GRADES.items() if attack.line.has(key)]


def _knocking_down(attack: AttackPlan) -> list[Figure]:
    return [*_craftsmanship(attack), Figure("two_hands", TWO_HANDS if "two_hands" in attack.words else 0)]


def _disarming(attack: AttackPlan) -> list[Figure]:
    entangles = attack.line.is_a("whip", "flail")
    return [*_craftsmanship(attack), Figure(attack.line.melee_type, _ENTANGLING if entangles else 0)]


def _feint(win: Win) -> None:
    if win.attacker:
        links.tie(win.attacker, "feinting", win.target)


declare_contest(
    Manoeuvre(
        key="feint",
        fault=needs.melee_weapon("feint"),
        modes=("standard",),
        actions=("melee",),
        rolled=False,
        weapon=without_damage,
    ),
    Contest(tested="WS", resisted_by=("WS",), figures=_craftsmanship, threat=("against_feint",), won=_feint),
)
declare_contest(
    Manoeuvre(
        key="knock_down",
        fault=needs.melee_weapon("knock_down", "claws", "hook", "fist", "staff", "axe", "shield"),
        modes=("charge", "all_out"),
        rolled=False,
        check=needs.require_small_enough,
        weapon=without_damage,
    ),
    Contest(
        tested="athletics",
        resisted_by=("athletics", "acrobatics"),
        figures=_knocking_down,
        by_size=True,
        threat=("prone",),
        won=lambda win: EFFECTS.afflict(win.target, Effect(kind="prone")),
        extras=lambda win: {"slam": True},
    ),
)


def _cannot_disarm(sheet: Sheet, weapon: Weapon) -> Refusal | None:
    if not sheet.flag("disarms"):
        return Refusal("manoeuvre-talent", manoeuvre=Term("manoeuvre", "disarm"))
    return needs.melee_weapon("disarm")(sheet, weapon)


def _after_disarming(win: Win) -> dict[str, bool]:
    sheet = win.target.sheet
    return {"disarm_second": bool(disarming.droppable(sheet)), "take_weapon": bool(disarming.last_dropped(sheet))}


declare_contest(
    Manoeuvre(
        key="disarm",
        fault=_cannot_disarm,
        modes=("standard", "charge", "guarded"),
        rolled=False,
        weapon=without_damage,
    ),
    Contest(
        tested="WS",
        resisted_by=("WS",),
        figures=_disarming,
        won=lambda win: disarming.knock_away(win.target),
        extras=_after_disarming,
    ),
)
