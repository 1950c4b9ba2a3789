"""A medic sets a useless limb."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.doombc.character.sheet import Sheet
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.healing.procedure import WHOLE_BODY, Outcome, Procedure, Visit, declare, parts_of
from rules.doombc.healing.treatments.first_aid import awaits_treatment
from rules.effects import Effect
from rules.errors import Refusal
from rules.figures import Figure
from rules.steps import EffectGained
from rules.time import MINUTES_IN_A_DAY


def _unset(sheet: Sheet) -> list[Effect]:
    return [limb for limb in sheet.under.having("useless_limb") if limb.until == "treated"]


def _to_set(sheet: Sheet) -> list[str]:
    """Other lasting injuries are treated along with any limb, or else by themselves."""
    return parts_of(_unset(sheet)) or ([WHOLE_BODY] if any(map(awaits_treatment, sheet.effects)) else [])


def _require_injury(visit: Visit) -> None:
    if not _to_set(visit.patient):
        raise Refusal("nothing-to-treat")


def _complications(visit: Visit) -> Iterator[Figure]:
    held = visit.patient.under.having("complication")
    levels = (each.level for each in held if not (each.part and visit.part) or each.part == visit.part)
    yield Figure("hard_to_treat", min(levels, default=0))


def _set_limb(outcome: Outcome) -> None:
    work = outcome.patient
    for limb in _unset(work.sheet):
        if limb.part == outcome.visit.part:
            days = max(1, work.amount("2d10", "limb") - work.sheet.bonus("T"))
            mending = replace(limb, until=None, minutes=days * MINUTES_IN_A_DAY, cause="treatment", counts=())
            work.swap(limb, mending)
            work.note(EffectGained(mending))
    waiting = parts_of(_unset(work.sheet))
    EFFECTS.end(work, lambda effect: awaits_treatment(effect) and effect.part not in waiting)


def _fail_to_set(outcome: Outcome) -> None:
    for limb in _unset(outcome.patient.sheet):
        if limb.part == outcome.visit.part:
            EFFECTS.count(outcome.patient, limb, "tries", 1)


declare(
    Procedure(
        key="limb",
        rank=40,
        parts=_to_set,
        allowed=lambda sheet: _to_set(sheet) or [WHOLE_BODY],
        check=_require_injury,
        figures=_complications,
        passed=_set_limb,
        failed=_fail_to_set,
        minutes=5,
        in_fight=True,
        dice={"limb": (10, 10)},
    )
)
