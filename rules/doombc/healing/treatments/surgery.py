"""A surgeon reattaches a limb, or fits a bionic."""

from collections.abc import Iterable, Iterator
from typing import cast

from rules.doombc.attack.strike import Strike
from rules.doombc.character import equipment_items, implants
from rules.doombc.character.craftsmanship import GRADES
from rules.doombc.character.equipment import LIMBS, Equipment, Grade, Side
from rules.doombc.character.sheet import BODY_PART, LOCATIONS, Sheet
from rules.doombc.damage import hit
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.effects.limbs import ruined_limbs, rule_out_reattaching
from rules.doombc.features.steps import TraitActs
from rules.doombc.healing.procedure import Outcome, Procedure, Visit, declare, only_one, parts_of
from rules.doombc.healing.steps import BionicFitted, RecoveryRolled
from rules.effects import Effect
from rules.errors import Refusal, Term
from rules.figures import Figure
from rules.time import MINUTES_IN_A_DAY
from rules.work import Work

_SURGERY = -30
_ON_A_MACHINE = 20
_ADDED_DAYS = 3
_QUICKER_WITH_IMPLANTS = 10
_DIE = "surgery"
_ORGANS = {"eye": "head", "hearing": "head", "heart": "torso", "lungs": "torso"}
_LIMBS_FIRST = sorted(LOCATIONS, key=lambda part: part in _ORGANS.values())
_GRADES = ("poor_quality", "common_quality", "good_quality", "best_quality")
_TOO_CRUDE = ("poor_quality", "common_quality")
"""Regeneration rejects a bionic of these grades."""


def _recovery(work: Work[Sheet], quicker_by: str = "") -> int:
    """Roll the recovery from an operation, and return it in minutes."""
    rolled = work.amount("1d10", _DIE)
    bonus = work.sheet.bonus("T")
    days = max(1, rolled + _ADDED_DAYS - bonus)
    work.note(RecoveryRolled(rolled, bonus, days))
    if quicker_by:
        work.note(TraitActs(quicker_by))
    return days * MINUTES_IN_A_DAY // (_QUICKER_WITH_IMPLANTS if quicker_by else 1)


def _rest_limb(work: Work[Sheet], kind: str, part: str, minutes: int) -> None:
    EFFECTS.impose(work, Effect(kind=kind, part=part, minutes=minutes, cause="treatment"))


# Reattaching


def _lost(sheet: Sheet) -> list[str]:
    return parts_of(sheet.under.having("lost_limb"))


def _still_alive(sheet: Sheet) -> list[str]:
    dead = parts_of(sheet.tagged("prevents:reattach"))
    return [part for part in _lost(sheet) if part not in dead]


def _require_no_gangrene(visit: Visit) -> None:
    if any(effect.part == visit.part for effect in visit.patient.under.having("treat:gangrene")):
        raise Refusal("surgery-on-gangrene")


def _check_reattaching(visit: Visit) -> None:
    if visit.part not in _still_alive(visit.patient):
        raise Refusal("limb-dead")
    _require_no_gangrene(visit)


def _reattach(outcome: Outcome) -> None:
    work = outcome.patient
    part = outcome.visit.part
    mended = [effect for effect in work.sheet.under.having("lost_limb", "treat:stump") if effect.part == part]
    is_a_foot = BODY_PART[part] == "leg" and part not in parts_of(work.sheet.tagged("whole_limb_lost"))
    EFFECTS.end_these(work, mended)
    _rest_limb(work, "useless_foot" if is_a_foot else f"useless_{BODY_PART[part]}", part, _recovery(work))


declare(
    Procedure(
        key="reattach",
        rank=70,
        parts=_still_alive,
        allowed=_lost,
        check=_check_reattaching,
        modifier=_SURGERY,
        passed=_reattach,
        failed=lambda outcome: rule_out_reattaching(outcome.patient, outcome.visit.part),
        operation=True,
        elective=True,
        harms=True,
        dice={_DIE: (10,)},
    )
)


# Bionics


def _lost_organs(sheet: Sheet) -> list[str]:
    needs = {
        "eye": implants.lost_organs(sheet, "bionic_eye") or implants.lost_senses(sheet, "bionic_eye"),
        "hearing": implants.lost_senses(sheet, "bionic_hearing"),
    }
    return [organ for organ, is_lost in needs.items() if is_lost]


def _to_replace(sheet: Sheet) -> list[str]:
    return [
        *parts_of([*sheet.under.having("lost_limb"), *ruined_limbs(sheet)]),
        *(["head"] if _lost_organs(sheet) else []),
    ]


def _bionics_for(sheet: Sheet, part: str, organs: Iterable[str]) -> list[str]:
    """Return each bionic limb, or each of these organs, that could go there, as words of `situation`."""
    grades = [grade for grade in _GRADES if grade not in _TOO_CRUDE or not sheet.trait("regeneration")]
    grades.sort(key=lambda grade: grade != "common_quality")
    if part not in _ORGANS.values():
        return grades
    return [f"{organ}, {grade}" for organ in organs if _ORGANS[organ] == part for grade in grades]


def _side_of_eye(sheet: Sheet) -> Side:
    """The sheet does not say which eye was lost, so a side is given only to tell two bionic eyes apart."""
    taken = [piece.side for piece in sheet.equipment if piece.name == "bionic_eye" and not piece.own_words]
    if not taken or (len(taken) == 1 and not implants.lost_organs(sheet, "bionic_eye")):
        return taken[0] if taken else ""
    if len(taken) > 1:
        return taken[0]
    return "right" if taken == ["left"] else "left"


def _piece(visit: Visit) -> Equipment:
    """Return the bionic that a visit fits. A marine is given the Legion's limbs."""
    patient = visit.patient
    grade = cast(Grade, named if (named := only_one(visit.words, _GRADES)) in GRADES else "")
    organ = only_one(visit.words, _ORGANS)
    if organ and _ORGANS[organ] != visit.part:
        raise Refusal("words-clash", word=Term("situation", organ), other=Term("location", visit.part))
    if (limb := f"bionic_{BODY_PART[visit.part]}") in LIMBS:
        is_legion = "legion" in visit.words or patient.trait("astartes")
        return Equipment(limb, grade, cast(Side, visit.part.partition("_")[0]), "legion" if is_legion else "")
    if "legion" in visit.words:
        raise Refusal("situation-unusable", word=Term("situation", "legion"))
    if not organ:
        lost = _lost_organs(patient) if visit.part == "head" else []
        if len(lost) != 1:
            raise Refusal("bionic-which")
        organ = lost[0]
    return Equipment(f"bionic_{organ}", grade, _side_of_eye(patient) if organ == "eye" else "")


def _check_implanting(visit: Visit) -> None:
    if not _piece(visit).is_good and visit.patient.trait("regeneration"):
        raise Refusal("bionic-rejected")
    _require_no_gangrene(visit)


def _is_machine(visit: Visit) -> bool:
    return "machine" in visit.patient.held


def _on_a_machine(visit: Visit) -> Iterator[Figure]:
    if _is_machine(visit):
        yield Figure("machine", _ON_A_MACHINE)


def _implant(outcome: Outcome) -> None:
    work = outcome.patient
    piece = _piece(outcome.visit)
    senses = implants.lost_senses(work.sheet, piece.name)
    work.change(equipment=equipment_items.distinct((*work.sheet.equipment, piece)))
    work.note(BionicFitted(piece))
    implants.replace_part(work, piece)
    if _is_machine(outcome.visit):
        return
    minutes = _recovery(work, "mechanicum_implants" if work.sheet.trait("mechanicum_implants") else "")
    if piece.name in LIMBS:
        _rest_limb(work, f"useless_{LIMBS[piece.name]}", piece.location, minutes)
        return
    kind = "healing_eye" if piece.name == "bionic_eye" else "healing_implant"
    EFFECTS.impose(work, Effect(kind=kind, part=piece.location, minutes=minutes, cause=piece.key))
    for sense in senses[:1]:
        EFFECTS.impose(work, Effect(kind=sense.kind, minutes=minutes))


def _botch(outcome: Outcome) -> None:
    work = outcome.patient
    line = f"{work.amount('1d10', _DIE)} R unsoakable"
    part = outcome.visit.part
    location = "torso" if part in _lost(work.sheet) else part
    hit.land(work, Strike(line=line, locations=(location,), minor=True), shielded=False)


declare(
    Procedure(
        key="bionic",
        rank=75,
        parts=_to_replace,
        allowed=lambda sheet: LOCATIONS,
        part_named=lambda words: _ORGANS.get(only_one(words, _ORGANS), ""),
        choices=lambda sheet, part: _bionics_for(sheet, part, _lost_organs(sheet)),
        by_choice=lambda sheet: [(part, each) for part in _LIMBS_FIRST for each in _bionics_for(sheet, part, _ORGANS)],
        check=_check_implanting,
        modifier=_SURGERY,
        figures=_on_a_machine,
        skill=lambda visit: "tech_use" if _is_machine(visit) else "medicae",
        passed=_implant,
        failed=_botch,
        most_damage=10,
        operation=True,
        elective=True,
        harms=True,
        situations=(*_GRADES, *_ORGANS, "legion"),
        dice={_DIE: (10,)},
    )
)
