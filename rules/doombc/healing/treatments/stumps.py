"""A stump is dressed or cauterised, a limb is amputated, and Gangrene is cut out."""

from rules.doombc.character import characteristics
from rules.doombc.character.sheet import BODY_PART, Drain, Sheet
from rules.doombc.effects import limbs
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.healing.procedure import WHOLE_BODY, Outcome, Procedure, Visit, declare, parts_of, where
from rules.doombc.healing.steps import PulledAway
from rules.effects import Effect
from rules.effects.steps import EffectReminds
from rules.time import MINUTES_IN_AN_HOUR
from rules.work import Work

_BLADES = ("plain_blade", "energy_blade")


def _end_on_part(work: Work[Sheet], tag: str, *parts: str) -> None:
    treated = [effect for effect in work.sheet.under.having(tag) if effect.part in parts]
    EFFECTS.end_these(work, treated)


declare(
    Procedure(
        key="stump",
        rank=45,
        parts=where("treat:stump"),
        modifier=-10,
        passed=lambda outcome: _end_on_part(outcome.patient, "treat:stump", outcome.visit.part),
        minutes=5,
    )
)


def _limbs_left(sheet: Sheet) -> list[str]:
    return [limb for limb in limbs.LIMBS if limb not in limbs.wholly_lost(sheet)]


def _spreading(sheet: Sheet) -> list[str]:
    """Return the limbs whose loss would stop something worse. What has no place may be in any of them."""
    parts = where("treat:amputate")(sheet)
    return [limb for limb in _limbs_left(sheet) if limb in parts or WHOLE_BODY in parts]


def _whole(part: str) -> Effect:
    return Effect(kind=f"lost_{BODY_PART[part]}", part=part)


def _to_be_lost(visit: Visit) -> Effect:
    """Where only a foot is useless, only the foot is taken."""
    useless = {limb.kind for limb in visit.patient.under.having("useless_limb") if limb.part == visit.part}
    return Effect(kind="lost_foot", part=visit.part) if useless == {"useless_foot"} else _whole(visit.part)


def _remove_cleanly(work: Work[Sheet], lost: Effect) -> None:
    _end_on_part(work, "treat:stump", lost.part)
    if lost.part not in limbs.wholly_lost(work.sheet):
        EFFECTS.impose(work, limbs.without_stump(lost))
        EFFECTS.fire(work, "amputated", lost.part)


def _cut_off(outcome: Outcome) -> None:
    lost = _to_be_lost(outcome.visit)
    EFFECTS.impose(outcome.patient, lost)
    if "energy_blade" not in outcome.visit.words:
        EFFECTS.bring_along(outcome.patient, lost)
    EFFECTS.fire(outcome.patient, "amputated", lost.part)


def _is_surgical(visit: Visit) -> bool:
    return visit.words.keys().isdisjoint(_BLADES)


def _amputate(outcome: Outcome) -> None:
    if _is_surgical(outcome.visit):
        _remove_cleanly(outcome.patient, _to_be_lost(outcome.visit))
    else:
        _cut_off(outcome)


declare(
    Procedure(
        key="amputate",
        rank=50,
        parts=lambda sheet: list(dict.fromkeys([*parts_of(limbs.ruined_limbs(sheet)), *_spreading(sheet)])),
        can_wait=lambda sheet, part: part not in _spreading(sheet),
        allowed=_limbs_left,
        by_choice=lambda sheet: [(limb, None) for limb in _limbs_left(sheet)],
        modifier=-10,
        tested=_is_surgical,
        passed=_amputate,
        failed=_cut_off,
        harms=True,
        situations=_BLADES,
    )
)


def _may_be_gangrenous(sheet: Sheet) -> list[str]:
    """Gangrene that was added without a part is in whichever limb `location` names."""
    parts = where("treat:gangrene")(sheet)
    return [*parts, *limbs.LIMBS] if WHOLE_BODY in parts else parts


def _cure_gangrene(outcome: Outcome) -> None:
    part = outcome.visit.part
    _end_on_part(outcome.patient, "treat:gangrene", part, WHOLE_BODY)
    if part in limbs.LIMBS:
        _remove_cleanly(outcome.patient, _whole(part))
        limbs.rule_out_reattaching(outcome.patient, part)
    else:
        outcome.patient.note(EffectReminds(Effect(kind="gangrene"), "gangrene_limb"))


declare(
    Procedure(
        key="gangrene",
        rank=35,
        parts=where("treat:gangrene"),
        allowed=_may_be_gangrenous,
        modifier=-30,
        passed=_cure_gangrene,
        minutes=8 * MINUTES_IN_AN_HOUR,
        operation=True,
        harms=True,
    )
)


def _to_cauterise(sheet: Sheet) -> list[str]:
    if not sheet.under.has("treat:cauterise"):
        return []
    return where("treat:stump")(sheet) or [WHOLE_BODY]


def _may_pull_away(visit: Visit) -> bool:
    return "held" not in visit.words and not visit.patient.under.has("defenceless")


def _cauterise(outcome: Outcome) -> None:
    work = outcome.patient
    other_stumps = [stump for stump in work.sheet.under.having("treat:stump") if stump.part != outcome.visit.part]
    closed = [effect for effect in work.sheet.under.having("treat:cauterise") if effect not in other_stumps]
    bled = work.sheet.under.has("treat:bleeding")
    EFFECTS.end_these(work, closed)
    EFFECTS.fire(work, "cauterised")
    if bled:
        EFFECTS.fire(work, "relieved")
    EFFECTS.afflict(work, Effect(kind="fatigue", level=work.amount("1d5", "cautery fatigue")))
    characteristics.damage(work, Drain("T", work.amount("1d10", "cautery damage")))


declare(
    Procedure(
        key="cauterise",
        rank=90,
        parts=_to_cauterise,
        by_patient=True,
        characteristic="W",
        skill=lambda visit: None,
        purpose="hold_still",
        modifier=-20,
        tested=_may_pull_away,
        passed=_cauterise,
        failed=lambda outcome: outcome.patient.note(PulledAway()),
        in_fight=True,
        elective=True,
        harms=True,
        situations=("held",),
        variants=("held",),
        dice={"cautery fatigue": (5,), "cautery damage": (10,)},
    )
)
