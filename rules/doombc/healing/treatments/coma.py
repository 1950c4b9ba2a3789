"""A medic wakes a patient from a coma."""

from math import ceil

from rules.doombc.character.sheet import Sheet
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.healing.procedure import WHOLE_BODY, Outcome, Procedure, Visit, declare, while_under
from rules.effects import Effect
from rules.errors import Refusal
from rules.time import MINUTES_IN_A_DAY, MINUTES_IN_AN_HOUR

_DAYS_BETWEEN_TRIES = 10
"""The patient's T.b is taken off these days."""


def _may_be_woken(sheet: Sheet) -> list[str]:
    is_ready = sheet.under.has("treat:coma") and sheet.value("I") > 0 and not sheet.tagged("prevents:coma")
    return [WHOLE_BODY] if is_ready else []


def _require_ready(visit: Visit) -> None:
    if not visit.patient.value("I"):
        raise Refusal("coma-without-intelligence")
    if visit.medic is not None and (tried := visit.patient.tagged("prevents:coma")):
        raise Refusal("coma-tried", hours=ceil((tried[0].minutes or 0) / MINUTES_IN_AN_HOUR))


def _wake(outcome: Outcome) -> None:
    comas = outcome.patient.sheet.under.having("treat:coma")
    EFFECTS.end_these(outcome.patient, comas)


def _wait(outcome: Outcome) -> None:
    days = max(1, _DAYS_BETWEEN_TRIES - outcome.patient.sheet.bonus("T"))
    EFFECTS.impose(outcome.patient, Effect(kind="waking_tried", minutes=days * MINUTES_IN_A_DAY, cause="treatment"))


declare(
    Procedure(
        key="coma",
        rank=55,
        parts=_may_be_woken,
        allowed=while_under("treat:coma"),
        check=_require_ready,
        modifier=-40,
        passed=_wake,
        failed=_wait,
    )
)
