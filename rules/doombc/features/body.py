"""Traits of a creature's body."""

from rules.doombc import steps
from rules.doombc.character.sheet import Sheet, half_up
from rules.doombc.checks import d100
from rules.doombc.conditions import EFFECTS
from rules.doombc.contexts import Blow, Loss
from rules.doombc.feature import COUNT, Example, Rating, Rule, talent, trait
from rules.doombc.hooks import (
    BELOW_ZERO,
    BONUS,
    DAMAGE_TAKEN,
    DEGREES,
    FALLS_BELOW_ZERO,
    FIGURE,
    HARMLESS,
    IMMUNE,
    NATURAL_ARMOUR,
    NEVER_HEALS,
    NO_EXTREME,
    NO_ROWS,
    OUTLIVES_POISON,
    REROLLS_FAILURE,
    ROUNDS,
    SHEET_WRITTEN,
    SHIELD,
    SOAK,
    SUSPENDS_ANIMATION,
    TO_BE_HIT,
    TURN_START,
    named,
)
from rules.doombc.notation import read_armour
from rules.effects import Effect
from rules.orders import Situation
from rules.work import Work


def _field_holds(work: Work[Sheet], rating: str) -> bool:
    """Of the sheet's own field and those that it wears, the strongest is rolled."""
    worn = (read_armour(gear.line).field for gear in work.sheet.armour)
    fields = [each for each in (work.sheet.field, *worn) if each]
    if not fields or work.sheet.has("field_down"):
        return False
    field = max(fields, key=lambda each: each.rating)
    rolled = work.percentile("field", field.overload, field.rating)
    work.note(steps.FieldRolled(rolled, field.rating, rolled <= field.rating))
    if rolled <= field.overload:
        work.gain(Effect(kind="field_down"))
    return rolled <= field.rating


def _hide() -> Rule:
    """Of several, only the highest counts."""
    return NATURAL_ARMOUR.change(lambda _, points, rating: max(points, rating))


def _grit(loss: Loss, below: int, rating: int) -> int:
    held = max(1, below - loss.work.sheet.bonus("T"))
    loss.work.note(steps.GritHeld(below, held))
    return held


trait(
    "unnatural",
    BONUS.add(lambda score: score.sheet.unnatural.get(score.characteristic, 0)),
    DEGREES.add(lambda test: test.sheet.unnatural.get(test.characteristic, 0) // 2),
    apart=True,
    example=Example("1d4+4", target="Unnatural T(3)"),
)
trait(
    "field", SHIELD.do(_field_holds), apart=True, reads={"field_down"}, example=Example("1d2+4", target="Field 35/10")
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
    SOAK.add(when=lambda blow: blow.strike.source == "burning"),
    IMMUNE.yes(lambda threat: threat.kind in ("poisoned", "suffocating")),
    NEVER_HEALS.yes(),
    rating=COUNT,
    words="maszyna, машина",
    example=Example("1d4+4", target="Machine(2)"),
)
trait(
    "size",
    TO_BE_HIT.change(lambda _, modifier, size: modifier + 10 * size),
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
    NO_EXTREME.yes(),
    words="pomniejszy, pomniejsza, рядовой, рядовая",
    example=Example("1d2 X", attacker="minor", target="T 99", situation=Situation(location="left_leg"), house={}),
)
trait(
    "not_living",
    HARMLESS.yes(lambda blow: blow.line.subtype == "Tx"),
    IMMUNE.yes(lambda threat: threat.kind == "poisoned"),
    words="nonliving, nieżywy, nieożywiony, nieożywiona, неживой, неживая",
    example=Example("1d4+3 C(Tx)", target="not living"),
)


def _through_a_swarm(blow: Blow) -> bool:
    return not blow.line.has("blast", "flame", "spray", "scatter")


trait(
    "swarm",
    DAMAGE_TAKEN.change(lambda _, damage, __: half_up(damage), when=_through_a_swarm),
    NO_ROWS.yes(),
    FALLS_BELOW_ZERO.yes(),
    IMMUNE.yes(lambda threat: threat.kind in ("prone", "helpless")),
    words="rój, рой",
    example=Example("1d4+8", target="Wounds 2 Swarm"),
)


def _clot(work: Work[Sheet], rating: str) -> None:
    work.note(steps.TraitActs("astartes"))
    if d100.roll_test(work, "T", draw="clotting").passed:
        EFFECTS.end(work, lambda effect: effect.key == "bleeding")


def _check_marine(work: Work[Sheet], rating: str) -> None:
    sheet = work.sheet
    missing = [f"Unnatural {name}(4)" for name in ("S", "T") if name not in sheet.unnatural]
    if missing := [*missing, *([] if sheet.trait("size") else ["Size 1"])]:
        work.note(steps.TraitsMissing("astartes", ", ".join(missing)))


trait(
    "astartes",
    SHEET_WRITTEN.do(_check_marine),
    REROLLS_FAILURE.yes(lambda test: "poisoned" in test.about),
    ROUNDS.set(1, when=lambda threat: threat.kind == "blinded"),
    FIGURE.set(10, when=named("blood_loss_borne")),
    TURN_START.do(_clot, when=lambda work: work.sheet.has("bleeding")),
    FIGURE.set(20, when=named("bleeding_die")),
    FIGURE.add(1, when=named("rest_grade")),
    FIGURE.set(3, when=named("hours_of_sleep")),
    SUSPENDS_ANIMATION.yes(),
    OUTLIVES_POISON.yes(),
    includes={"nimble": 10, "ambidextrous": 1, "bulging_biceps": 1, "resistance_heat": 1, "resistance_poison": 1},
    words="астартес, космодесантник, space marine",
    example=Example("12 Toxic", target="T 80 Astartes", then="rest"),
)
