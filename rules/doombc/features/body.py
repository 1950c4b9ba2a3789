"""Traits of a creature's body."""

from rules.doombc import steps
from rules.doombc.contexts import Loss
from rules.doombc.feature import COUNT, Example, Rating, trait
from rules.doombc.hooks import (
    BELOW_ZERO,
    BONUS,
    DEGREES,
    HARMLESS,
    IMMUNE,
    NATURAL_ARMOUR,
    NO_EXTREME,
    REST_GRADE,
    SHIELD,
    TO_BE_HIT,
)
from rules.doombc.sheet import Sheet
from rules.effects import Effect
from rules.orders import Situation
from rules.work import Work


def _field_holds(work: Work[Sheet], rating: str) -> bool:
    field = work.sheet.field
    if field is None or work.sheet.has("field_down"):
        return False
    rolled = work.percentile("field", field.overload, field.rating)
    work.note(steps.FieldRolled(rolled, field.rating, rolled <= field.rating))
    if rolled <= field.overload:
        work.gain(Effect(kind="field_down"))
    return rolled <= field.rating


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
    NATURAL_ARMOUR.add(),
    rating=COUNT,
    words="natural armor, naturalny pancerz, pancerz naturalny, естественная броня, природная броня",
    example=Example("1d4+4", target="Natural Armour(2)"),
)
trait(
    "machine",
    NATURAL_ARMOUR.add(),
    rating=COUNT,
    words="maszyna, машина",
    example=Example("1d4+4", target="Machine(2)"),
)
trait(
    "size",
    TO_BE_HIT.change(lambda _, modifier, size: modifier + 10 * size),
    rating=Rating(needed=True, lowest=None),
    words="rozmiar, размер",
    example=Example(target="Size 1"),
)
trait(
    "true_grit",
    BELOW_ZERO.change(_grit),
    reads={"T"},
    words="hart ducha, истинная стойкость",
    example=Example("1d2*6+1 X", target="Wounds 1 True Grit"),
)
for _skill, _words in (
    ("dodge", "unik, uniki, уклонение"),
    ("parry", "parowanie, парирование"),
    ("medicae", "medycyna, медика, медицина"),
):
    trait(_skill, rating=Rating(needed=True, lowest=None), words=_words, example=Example())
trait("astartes", REST_GRADE.add(1), words="астартес", example=Example("8", target="Astartes", then="rest"))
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
