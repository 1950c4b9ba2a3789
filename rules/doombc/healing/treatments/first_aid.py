"""A medic gives first aid for Wounds, and stops Bleeding and Burning."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.doombc import hooks
from rules.doombc.character.sheet import Sheet
from rules.doombc.damage import wounds
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.features.steps import FigureChanged
from rules.doombc.healing.procedure import WHOLE_BODY, Outcome, Procedure, Visit, declare, while_under
from rules.doombc.healing.steps import FirstAid, NothingHealed
from rules.doombc.healing.treatment import heals_as, note_how_it_heals
from rules.effects import Effect
from rules.errors import Refusal, Term
from rules.figures import Figure

_SMOTHERING_ONESELF = -20
_STAUNCHING = -10
_STAUNCHING_IN_MOTION = -30
_TOURNIQUET = 40
_FIRST_AID_MODIFIER = {"light": 10, "heavy": 0, "critical": -10}


def awaits_treatment(effect: Effect) -> bool:
    return effect.until in ("treated", "first_aid")


def _anyone(sheet: Sheet) -> list[str]:
    """The treatment's own check gives the reason why it does not apply."""
    return [WHOLE_BODY]


def _require_danger(visit: Visit) -> None:
    if not visit.patient.under.has(f"treat:{visit.treat}"):
        raise Refusal("effect-absent", effect=Term("effect", visit.treat))


def _end_danger(outcome: Outcome) -> None:
    treated = outcome.patient.sheet.under.having(f"treat:{outcome.visit.treat}")
    EFFECTS.end_these(outcome.patient, treated)


def _rolls_on_the_ground(visit: Visit) -> str:
    return visit.medic.flag("smothers_unrolled") if visit.medic else ""


def _smother(outcome: Outcome) -> None:
    _end_danger(outcome)
    if _rolls_on_the_ground(outcome.visit) and not outcome.patient.sheet.tagged("on_ground"):
        EFFECTS.impose(outcome.patient, Effect(kind="prone"))


declare(
    Procedure(
        key="burning",
        rank=10,
        parts=while_under("treat:burning"),
        allowed=_anyone,
        check=_require_danger,
        characteristic="A",
        skill=lambda visit: None,
        purpose="smother",
        figures=lambda visit: [Figure("", _SMOTHERING_ONESELF if visit.alone else 0)],
        unrolled=_rolls_on_the_ground,
        passed=_smother,
        in_fight=True,
    )
)


def _staunching(visit: Visit) -> Iterator[Figure]:
    if visit.alone:
        yield Figure("", _STAUNCHING_IN_MOTION)
    elif "patient_acted" in visit.words:
        yield Figure("patient_acted", _STAUNCHING_IN_MOTION)
    else:
        yield Figure("", _STAUNCHING)
    if "tourniquet" in visit.words:
        yield Figure("tourniquet", _TOURNIQUET)


def _staunch(outcome: Outcome) -> None:
    _end_danger(outcome)
    if outcome.medic is not None:
        EFFECTS.fire(outcome.patient, "relieved")


declare(
    Procedure(
        key="bleeding",
        rank=20,
        parts=while_under("treat:bleeding"),
        allowed=_anyone,
        check=_require_danger,
        figures=_staunching,
        passed=_staunch,
        in_fight=True,
        situations=("tourniquet", "patient_acted"),
        variants=("tourniquet",),
    )
)


def _require_fresh_wounds(visit: Visit) -> None:
    if not visit.patient.untreated:
        raise Refusal("first-aid-tried")


def _treats_without_a_test(visit: Visit) -> str:
    is_light = heals_as(visit.patient) == "light"
    return visit.medic.flag("treats_light_wounds_unrolled") if visit.medic and is_light else ""


def _use_up_first_aid(outcome: Outcome) -> bool:
    """Spend the one try that these Wounds get, and tell whether the patient heals at all."""
    patient = outcome.patient
    if not note_how_it_heals(patient):
        return False
    patient.note(FirstAid(heals_as(patient.sheet)))
    patient.change(untreated=0)
    return True


def _bind_wounds(outcome: Outcome) -> None:
    medic = outcome.medic
    patient = outcome.patient
    assert medic is not None, "Wounds are healed without a medic by their amount"
    bout = patient.sheet.untreated
    if not _use_up_first_aid(outcome):
        return
    amount = {"light": medic.sheet.bonus("I"), "heavy": 2, "critical": 1}[heals_as(patient.sheet)]
    if heals_as(patient.sheet) == "light" and (gear := medic.sheet.flag("doubles_first_aid")):
        medic.note(FigureChanged(Figure(gear, 2 * amount, "wounds"), amount))
        amount *= 2
    for figure in hooks.SHEET["first_aid"].figures(medic.sheet, amount, "wounds"):
        medic.note(FigureChanged(replace(figure, value=amount + figure.value), amount))
        amount += figure.value
    wounds.heal(patient, min(bout, amount))
    beyond_first_aid = patient.sheet.under.having("useless_limb", "complication")
    EFFECTS.end(patient, lambda effect: awaits_treatment(effect) and effect not in beyond_first_aid)


def _fail_to_bind(outcome: Outcome) -> None:
    _use_up_first_aid(outcome)
    outcome.patient.note(NothingHealed())


declare(
    Procedure(
        key="wounds",
        rank=30,
        parts=lambda sheet: [WHOLE_BODY] if sheet.untreated and not sheet.flag("never_heals") else [],
        allowed=_anyone,
        check=_require_fresh_wounds,
        figures=lambda visit: [Figure("", _FIRST_AID_MODIFIER[heals_as(visit.patient)])],
        tested=lambda visit: not visit.patient.flag("never_heals"),
        unrolled=_treats_without_a_test,
        passed=_bind_wounds,
        failed=_fail_to_bind,
        announced=False,
        in_fight=True,
    )
)
