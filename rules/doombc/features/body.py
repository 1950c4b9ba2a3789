"""These traits belong to a creature's body."""

from rules.doombc.character.sheet import Sheet, half_up
from rules.doombc.character.steps import TraitsMissing
from rules.doombc.checks import d100
from rules.doombc.contexts import Blow, Loss
from rules.doombc.damage.steps import GritHeld
from rules.doombc.effects import force_fields
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.feature import COUNT, Example, Rating, Rule, talent, trait
from rules.doombc.features.clauses import flag, immune, modifier, roll_rule, sets_rounds
from rules.doombc.features.steps import TraitActs
from rules.doombc.hooks import (
    ATTACK,
    BELOW_ZERO,
    BLOW,
    HARMLESS,
    MOMENT,
    SCORE,
    SHEET,
    SHIELD,
)
from rules.orders import Situation
from rules.work import Work

_PER_SIZE = 10


def _hide() -> Rule:
    """Give natural armour. Of several such traits, only the highest counts."""
    return SHEET["natural_armour"].change(lambda _, points, rating: max(points, rating))


def _grit(loss: Loss, below: int, rating: int) -> int:
    held = max(1, below - loss.work.sheet.bonus("T"))
    loss.work.note(GritHeld(below, held))
    return held


trait(
    "unnatural",
    SCORE["bonus"].add(lambda score: score.sheet.unnatural_rating(score.characteristic)),
    modifier("degrees", lambda test: test.sheet.unnatural_rating(test.characteristic) // 2),
    apart=True,
    example=Example("1d4+4", target="Unnatural T(3)"),
)
trait(
    "field",
    SHIELD.do(force_fields.stops_the_hit),
    apart=True,
    reads={"field_down"},
    example=Example("1d2+4", target="Field 35/10"),
)
trait(
    "natural_armour",
    _hide(),
    rating=COUNT,
    words="natural armor, naturalny pancerz, pancerz naturalny, естественная броня, природная броня",
    example=Example("1d4+4", target="Natural Armour(2)"),
)
trait(
    "machine",
    _hide(),
    modifier("soak", of="burning"),
    immune("disease"),
    immune("chemicals", "poisoned", "suffocating", "vacuum", "heat", "cold"),
    flag("never_heals"),
    rating=COUNT,
    words="maszyna, машина",
    example=Example("1d4+4", target="Machine(2)"),
)
trait(
    "size",
    ATTACK["to_be_hit"].change(lambda _, so_far, size: so_far + _PER_SIZE * size),
    rating=Rating(needed=True, lowest=None),
    plain_to_see=True,
    words="rozmiar, размер",
    example=Example(target="Size 1"),
)
talent(
    "true_grit",
    BELOW_ZERO.change(_grit),
    reads={"T"},
    words="hart ducha, истинная стойкость, настоящая выдержка",
    example=Example("1d2*6+1 X", target="Wounds 1 True Grit"),
)
trait(
    "minor",
    flag("no_extreme"),
    words="pomniejszy, pomniejsza, рядовой, рядовая",
    example=Example("1d2 X", attacker="minor", target="T 99", situation=Situation(location="left_leg"), house={}),
)
trait(
    "not_living",
    HARMLESS.yes(lambda blow: blow.line.subtype == "Tx"),
    immune("poisoned"),
    words="nonliving, nieżywy, nieożywiony, nieożywiona, неживой, неживая",
    example=Example("1d4+3 C(Tx)", target="not living"),
)


def _through_a_swarm(blow: Blow) -> bool:
    return not blow.line.has("blast", "flame", "spray", "scatter")


trait(
    "swarm",
    BLOW["damage_taken"].change(lambda _, damage, __: half_up(damage), when=_through_a_swarm),
    flag("no_rows"),
    flag("falls_below_zero"),
    immune("prone", "helpless"),
    words="rój, рой",
    example=Example("1d4+8", target="Wounds 2 Swarm"),
)


def _clot(work: Work[Sheet], rating: str) -> None:
    work.note(TraitActs("astartes"))
    if d100.roll_test(work, "T", draw="clotting").passed:
        EFFECTS.end_these(work, work.sheet.tagged("treat:bleeding"))


def _check_marine(work: Work[Sheet], rating: str) -> None:
    sheet = work.sheet
    missing = [f"Unnatural {name}(4)" for name in ("S", "T") if name not in sheet.unnatural]
    if missing := [*missing, *([] if sheet.trait("size") else ["Size 1"])]:
        work.note(TraitsMissing("astartes", ", ".join(missing)))


trait(
    "astartes",
    MOMENT["sheet_written"].do(_check_marine),
    modifier("tests", 20, of="swallowed"),
    modifier("tests", 30, of="inhaled"),
    roll_rule("reroll", of=("poisoned", "suffocating", "vacuum", "heat", "cold")),
    flag("breathes_water"),
    sets_rounds("blinded", to=1),
    SHEET["blood_loss_borne"].set(10),
    MOMENT["turn_start"].do(_clot, when=lambda work: bool(work.sheet.tagged("treat:bleeding"))),
    SHEET["bleeding_die"].set(20),
    modifier("rest_grade", 1),
    SHEET["hours_of_sleep"].set(3),
    flag("suspends_animation"),
    flag("outlives_poison"),
    immune("ordinary_disease"),
    includes={
        "nimble": 10,
        "ambidextrous": 1,
        "bulging_biceps": 1,
        "resistance_heat": 1,
        "resistance_cold": 1,
        "resistance_poison": 1,
    },
    words="астартес, космодесантник, space marine",
    example=Example("12 Toxic", target="T 80 Astartes", then="rest"),
)
