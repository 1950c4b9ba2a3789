"""Any declared treatment is listed, weighed and carried out here."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import cast

from msgspec.structs import replace

from rules.dice import TypedDice
from rules.doombc.character import skills
from rules.doombc.character.sheet import Severity, Sheet, Skill
from rules.doombc.checks import circumstances, d100
from rules.doombc.checks.steps import PassedUnrolled, Tested
from rules.doombc.contexts import Test
from rules.doombc.damage import wounds
from rules.doombc.features.steps import TraitActs
from rules.doombc.healing import apothecarion
from rules.doombc.healing import treatments as declarations
from rules.doombc.healing.procedure import FIGURES, PROCEDURES, UNROLLED, WHOLE_BODY, Outcome, Procedure, Visit
from rules.doombc.healing.steps import NothingHealed, TreatmentBegun
from rules.doombc.hordes import magnitude
from rules.errors import Refusal, Term
from rules.figures import Figure
from rules.orders import Location, Treatment
from rules.treatments import USUAL_METHOD, Case, Method, Prospect
from rules.work import Work

OF_ANY_MEDICAE = apothecarion.WORDS
"""These words of `situation` bear on every treatment that a medic tests Medicae for."""
_CERTAIN = Prospect(Fraction(1))


@cache
def procedures() -> Mapping[Treatment, Procedure]:
    """Return every treatment, the most urgent first."""
    for module in iter_modules(declarations.__path__):
        import_module(f"{declarations.__name__}.{module.name}")
    return dict(sorted(PROCEDURES.items(), key=lambda each: each[1].rank))


def _procedure(treat: Treatment) -> Procedure:
    if treat not in procedures():
        raise Refusal("treatment-needless", treat=Term("treat", treat))
    return procedures()[treat]


def _case(procedure: Procedure, sheet: Sheet, part: str, situation: str | None) -> Case:
    return Case(
        treat=procedure.key,
        method=Method(location=cast(Location, part) or None, situation=situation),
        minutes=procedure.minutes,
        elective=procedure.elective or situation in procedure.variants or procedure.can_wait(sheet, part),
        risky=procedure.most_damage > 0 and procedure.most_damage > sheet.wounds,
    )


def cases(sheet: Sheet, in_fight: bool = False) -> list[Case]:
    """Return all that could be done for a patient, the most urgent first."""
    if sheet.horde or not (sheet.effects or sheet.untreated):
        return []
    return [
        _case(procedure, sheet, part, word)
        for procedure in procedures().values()
        if procedure.in_fight or not in_fight
        for part in procedure.parts(sheet)
        for word in (procedure.choices(sheet, part) if procedure.choices else (None, *procedure.variants))
    ]


def operations_by_choice(sheet: Sheet) -> list[Case]:
    """Return the operations that could be made although no injury calls for them."""
    called_for = cases(sheet)
    possible = (_case(each, sheet, *choice) for each in procedures().values() for choice in each.by_choice(sheet))
    return [replace(case, elective=True, on_sound_part=True) for case in possible if case not in called_for]


def treatments(sheet: Sheet) -> list[Treatment]:
    """Return the treatments that a sheet needs, the most urgent first."""
    return list(dict.fromkeys(case.treat for case in cases(sheet) if not case.elective))


def harms(treat: Treatment) -> bool:
    return _procedure(treat).harms


def medicae_figures(medic: Sheet, *figures: Figure) -> list[Figure]:
    return [*figures, *skills.figures(medic, Skill("medicae"))]


def heals_as(sheet: Sheet) -> Severity:
    return "light" if sheet.flag("heals_as_light") else sheet.severity


def note_how_it_heals(work: Work[Sheet]) -> bool:
    """Note any trait that changes healing, and tell whether rest and first aid heal the sheet at all."""
    never = work.sheet.flag("never_heals")
    if trait := never or (work.sheet.severity != "light" and work.sheet.flag("heals_as_light")):
        work.note(TraitActs(trait))
    if never:
        work.note(NothingHealed())
    return not never


# What is treated, and how it is tested


def _parts(procedure: Procedure, patient: Sheet, method: Method) -> list[str]:
    """Return the parts to treat. Without a `location` they are all that call for it, each with its own test."""
    name = Term("treat", procedure.key)
    needy = list(procedure.parts(patient))
    allowed = list(procedure.allowed(patient)) if procedure.allowed else needy
    if not allowed:
        raise Refusal("treatment-needless", treat=name)
    if method.location is not None:
        if method.location not in allowed:
            raise Refusal("treatment-not-there", treat=name, location=Term("location", method.location))
        return [method.location]
    if not needy and WHOLE_BODY in allowed:
        return [WHOLE_BODY]
    for_one = procedure.harms or method.roll is not None or method.rolled is not None
    if not needy or (for_one and len(needy) > 1):
        raise Refusal("treatment-needs-location", treat=name)
    return needy


def _purpose(procedure: Procedure, visit: Visit) -> str:
    """A test of another skill in place of Medicae gains nothing from what helps Medicae."""
    return "" if procedure.purpose == "medicae" and procedure.skill(visit) != "medicae" else procedure.purpose


def _visits(
    medic: Sheet | None, patient: Sheet, treat: Treatment, method: Method, alone: bool, house: Mapping[str, str]
) -> list[Visit]:
    """Return a visit for each part, or refuse with the reason."""
    procedure = _procedure(treat)
    words = circumstances.read(method.situation)
    shared = OF_ANY_MEDICAE if medic is not None and procedure.purpose == "medicae" else ()
    circumstances.require_among(words, (*procedure.situations, *shared))
    if method.patient_acted:
        words = {**words, "patient_acted": 1}
    if shared:
        words = apothecarion.with_grade(words, procedure, house)
    if method.location is None and (named := procedure.part_named(words)):
        method = replace(method, location=cast(Location, named))
    visits = [Visit(treat, medic, patient, part, words, alone) for part in _parts(procedure, patient, method)]
    for visit in visits:
        procedure.check(visit)
        if procedure.operation and procedure.skill(visit) == "medicae":
            apothecarion.require(visit)
    return visits


def _tester(procedure: Procedure, visit: Visit) -> Sheet | None:
    if not procedure.tested(visit):
        return None
    return visit.patient if procedure.by_patient else visit.medic


def _unrolled(procedure: Procedure, visit: Visit) -> str:
    rules = (procedure.unrolled,) if procedure.by_patient else (procedure.unrolled, *UNROLLED)
    return next(filter(None, (rule(visit) for rule in rules)), "")


def _figures(procedure: Procedure, visit: Visit, tester: Sheet, method: Method) -> Iterator[Figure]:
    yield Figure("difficulty", procedure.modifier)
    yield from procedure.figures(visit)
    skill = procedure.skill(visit)
    if skill is not None:
        yield from skills.figures(tester, Skill(skill))
    if skill == "medicae":
        yield from apothecarion.figures(procedure, visit)
        for rule in FIGURES:
            yield from rule(visit)
    yield Figure("modifier", method.modifier or 0)


def _about(visit: Visit) -> tuple[str, ...]:
    return (f"treat:{visit.treat}",)


def prospect(
    medic: Sheet, patient: Sheet, treat: Treatment, method: Method = USUAL_METHOD, house: Mapping[str, str] = {}
) -> Prospect:
    """Return the exact chance that a treatment works, or refuse it as play would."""
    procedure = _procedure(treat)
    visit = _visits(medic, patient, treat, method, medic is patient, house)[0]
    tester = _tester(procedure, visit)
    if tester is None or _unrolled(procedure, visit):
        return _CERTAIN
    test = Test(tester, procedure.characteristic, _purpose(procedure, visit), _about(visit))
    figures = tuple(_figures(procedure, visit, tester, method))
    key = test.characteristic, test.purpose, test.about, figures
    if key not in tester.prospects:  # a medic meets the same test with many patients
        tester.prospects[key] = _prospect_of(test, figures)
    return tester.prospects[key]


def _prospect_of(test: Test, figures: tuple[Figure, ...]) -> Prospect:
    if d100.passes_unrolled(test):
        return _CERTAIN
    target = d100.judge(test.sheet, test.characteristic, figures, d100.SIDES, test.purpose, about=test.about).target
    return Prospect(d100.chance(test, target), target)


# Carrying it out


def _supply_dice(procedure: Procedure, patient: Work[Sheet], rolled: str | None) -> None:
    typed = TypedDice(rolled)
    for purpose, sides in procedure.dice.items():
        patient.dice.supply(purpose, typed.deal(sides))
    typed.finish()


def _test(procedure: Procedure, visit: Visit, tester: Work[Sheet] | None, method: Method) -> Tested | None:
    if tester is None or not procedure.tested(visit):
        if method.roll is not None or method.modifier is not None:
            raise Refusal("treatment-untested", name="modifier" if method.roll is None else "roll")
        return None
    if trait := _unrolled(procedure, visit):
        tester.note(PassedUnrolled(trait))
        return None
    purpose = _purpose(procedure, visit)
    skill = procedure.skill(visit)
    return d100.roll_test(
        tester,
        procedure.characteristic,
        _figures(procedure, visit, tester.sheet, method),
        draw=procedure.purpose,
        purpose=purpose,
        skill=Skill(skill) if skill and not purpose else None,
        typed=method.roll,
        about=_about(visit),
    )


def attempt(medic: Work[Sheet] | None, patient: Work[Sheet], treat: Treatment, method: Method = USUAL_METHOD) -> None:
    """Give a treatment. Without a medic it works with no Medicae test."""
    magnitude.refuse(patient.sheet, medic=medic is not None, treat=medic is None)
    procedure = _procedure(treat)
    visits = _visits(
        medic.sheet if medic else None, patient.sheet, treat, method, medic is patient, patient.scene.house
    )
    _supply_dice(procedure, patient, method.rolled)
    for planned in visits:
        visit = planned._replace(patient=patient.sheet)
        if procedure.announced:
            (medic or patient).note(TreatmentBegun(treat, visit.part))
        test = _test(procedure, visit, patient if procedure.by_patient else medic, method)
        outcome = Outcome(visit, medic, patient, test)
        if test is None or test.passed:
            procedure.passed(outcome)
        else:
            procedure.failed(outcome)


def heal_by_hand(work: Work[Sheet], amount: int | None, treat: Treatment) -> None:
    """Heal without a medic or a roll."""
    magnitude.refuse(work.sheet, treat=treat != "wounds")
    if work.sheet.horde:
        magnitude.heal(work, amount)
    elif treat == "wounds":
        wounds.heal(work, amount)
    else:
        attempt(None, work, treat)
