"""A medic tests once a day against each disease, and the degrees add up to its cure."""

from collections.abc import Iterator
from math import ceil

from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import d100
from rules.doombc.effects import DECLARED, diseases
from rules.doombc.effects.diseases import CURE, TREATABLE, TREATED, recent_treatments
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.healing.procedure import WHOLE_BODY, Outcome, Procedure, Visit, declare, while_under
from rules.effects import Effect
from rules.errors import Refusal, Term
from rules.figures import Figure
from rules.time import MINUTES_IN_A_DAY, MINUTES_IN_AN_HOUR

_BY_MEDICS = "degrees gained"
"""This count is the part of a cure that tests have given, and so all that a setback can take."""
_REGIMEN_WORDS = {"in_bed": "bed", "at_rest": "rest", "active": "active"}
_OUT_OF_BED = {"rest": Figure("patient_at_rest", -20), "active": Figure("patient_active", -40)}
_USUAL_SETBACK = 10


def _untreated(sheet: Sheet) -> list[Effect]:
    treated = {mark.cause for mark in recent_treatments(sheet)}
    return [disease for disease in diseases.illnesses(sheet) if disease.kind not in treated]


def _regimen(visit: Visit, disease: Effect) -> str:
    """`situation` decides, or else the latest rest. One who has just fallen ill rests, in bed if the cure needs it."""
    stated = (kind for word, kind in _REGIMEN_WORDS.items() if word in visit.words)
    usual = "bed" if "treated_in_bed" in DECLARED.of(disease).tags else "rest"
    return next(stated, diseases.regimen(disease) or usual)


def _choices(sheet: Sheet, part: str) -> list[str | None]:
    """A patient who is up is offered treatment in bed, if a disease can be treated nowhere else."""
    needing_a_bed = (disease for disease in _untreated(sheet) if "treated_in_bed" in DECLARED.of(disease).tags)
    is_up = any(diseases.regimen(disease) in _OUT_OF_BED for disease in needing_a_bed)
    return ["in bed" if is_up else None]


def _obstacle(visit: Visit, disease: Effect) -> Refusal | None:
    tags = DECLARED.of(disease).tags
    name = Term("effect", disease.kind)
    if "treated_in_apothecarion" in tags and "apothecarion" not in visit.words:
        return Refusal("treatment-needs-apothecarion", treat=name)
    if "treated_in_bed" in tags and _regimen(visit, disease) != "bed":
        return Refusal("disease-needs-bed", effect=name)
    return None


def _disease(visit: Visit) -> Effect:
    """Return the most urgent disease that this visit can treat, or refuse with the reason."""
    if visit.medic is None:
        return diseases.illnesses(visit.patient)[0]
    waiting = _untreated(visit.patient)
    if not waiting:
        minutes = min(mark.minutes or 0 for mark in recent_treatments(visit.patient))
        raise Refusal("disease-treated-today", hours=ceil(minutes / MINUTES_IN_AN_HOUR))
    obstacles = []
    for disease in waiting:
        obstacle = _obstacle(visit, disease)
        if obstacle is None:
            return disease
        obstacles.append(obstacle)
    raise obstacles[0]


def _check(visit: Visit) -> None:
    _disease(visit)


def _figures(visit: Visit) -> Iterator[Figure]:
    disease = _disease(visit)
    yield Figure(disease.kind, DECLARED.of(disease).figures(disease.terms).get("medicae", 0))
    if penalty := _OUT_OF_BED.get(_regimen(visit, disease)):
        yield penalty


def _advance(outcome: Outcome, degrees: int) -> None:
    """Move the cure by these degrees, and use up the day's test."""
    work = outcome.patient
    before = _disease(outcome.visit)
    degrees = max(degrees, -before.count(_BY_MEDICS))
    disease = before.with_count(_BY_MEDICS, before.count(_BY_MEDICS) + degrees)
    work.swap(before, disease)
    EFFECTS.count(work, disease, CURE, degrees)
    if work.sheet.has(disease.kind):
        EFFECTS.impose(work, Effect(kind=TREATED, cause=disease.kind, minutes=MINUTES_IN_A_DAY))


def _passed(outcome: Outcome) -> None:
    """Without a medic the disease simply ends."""
    if outcome.medic is None:
        disease = _disease(outcome.visit)
        EFFECTS.end(outcome.patient, lambda effect: effect == disease)
    else:
        _advance(outcome, outcome.test.degrees if outcome.test else 1)


def _failed(outcome: Outcome) -> None:
    blundered = outcome.test is not None and outcome.test.roll > d100.ALWAYS_FAILS_ABOVE
    _advance(outcome, -outcome.visit.words.get("setback", _USUAL_SETBACK) if blundered else 0)


declare(
    Procedure(
        key="disease",
        rank=60,
        parts=lambda sheet: [WHOLE_BODY] if _untreated(sheet) else [],
        allowed=while_under(TREATABLE),
        choices=_choices,
        check=_check,
        figures=_figures,
        passed=_passed,
        failed=_failed,
        minutes=MINUTES_IN_A_DAY,
        situations=(*_REGIMEN_WORDS, "setback"),
    )
)
