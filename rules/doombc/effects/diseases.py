"""A disease is resisted here, and keeps how its bearer last spent a rest, which decides its treatment."""

from msgspec.structs import replace

from rules.doombc.character.sheet import Sheet
from rules.doombc.effects import DECLARED
from rules.doombc.effects.engine import EFFECTS, checks_by_hand
from rules.effects import Consequence, Effect
from rules.effects.run import Run
from rules.errors import Refusal, Term
from rules.work import Work

TREATABLE = "treat:disease"
TREATED = "disease_treated"
CURE = "cure"
"""A disease ends when this counter reaches its limit."""
REGIMENS = ("active", "rest", "bed")
_REGIMEN = "regimen"


def recent_treatments(sheet: Sheet) -> list[Effect]:
    """Return an effect for each disease that has had its test for the day. Its cause is that disease."""
    return sheet.of_kind(TREATED)


def illnesses(sheet: Sheet) -> list[Effect]:
    """Return the diseases that a medic can treat, the most urgent first."""
    return [held.effect for held in sheet.under.acting if TREATABLE in held.declaration.tags]


def note_regimen(work: Work[Sheet], kind: str) -> None:
    for disease in illnesses(work.sheet):
        work.swap(disease, disease.with_count(_REGIMEN, REGIMENS.index(kind) + 1))


def regimen(disease: Effect) -> str | None:
    """Return the kind of the latest rest with this disease, if there has been one."""
    return dict(enumerate(REGIMENS, 1)).get(disease.count(_REGIMEN))


@EFFECTS.consequence("resist_disease")
def _resist_disease(run: Run[Sheet], each: Consequence, path: str) -> None:
    """Test T at the modifier that the GM has given this disease."""
    assert run.effect is not None, "only a disease has this consequence"
    modifier = DECLARED.of(run.effect).figures(run.effect.terms)["resist"]
    run.dispatch(replace(each, do="test", of=("T",), modifier=modifier, about=("disease",)), path)


@EFFECTS.condition("unplaced")
def _is_unplaced(run: Run[Sheet], argument: str) -> bool:
    """An infection that was given no place is taken to be in whichever limb is cut off."""
    return not run.location


@checks_by_hand("disease")
def _check_by_hand(sheet: Sheet, effect: Effect) -> None:
    name = Term("effect", effect.kind)
    if effect.level:
        raise Refusal("disease-has-no-level", effect=name)
    if TREATABLE in DECLARED.of(effect).tags and sheet.has(effect.kind):
        raise Refusal("disease-held", effect=name)
