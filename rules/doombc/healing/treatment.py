"""A medic gives first aid, stops Bleeding and Burning, and treats limbs."""

from msgspec.structs import replace

from rules.doombc import hooks
from rules.doombc.character import skills
from rules.doombc.character.sheet import Severity, Sheet, Skill
from rules.doombc.checks import d100
from rules.doombc.checks.steps import PassedUnrolled
from rules.doombc.damage import wounds
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.features.steps import FigureChanged, TraitActs
from rules.doombc.healing.steps import FirstAid, NothingHealed
from rules.doombc.hordes import magnitude
from rules.effects import Effect
from rules.errors import Refusal, Term
from rules.figures import Figure
from rules.orders import Treatment
from rules.steps import EffectGained
from rules.work import Work

DAY = 24 * 60
_SMOTHERING_ONESELF = -20
_STAUNCHING = -10
_STAUNCHING_ONESELF = -30
_FIRST_AID_MODIFIER = {"light": 10, "heavy": 0, "critical": -10}


def _awaits_treatment(effect: Effect) -> bool:
    return effect.until in ("treated", "first_aid")


def treatments(sheet: Sheet) -> list[Treatment]:
    """Return the treatments that a sheet needs, the most urgent first."""
    needed: dict[Treatment, bool] = {
        "burning": sheet.under.has("treat:burning"),
        "bleeding": sheet.under.has("treat:bleeding"),
        "wounds": sheet.untreated > 0 and not sheet.flag("never_heals"),
        "limb": any(map(_awaits_treatment, sheet.effects)),
    }
    return [treat for treat, needs in needed.items() if needs]


def _needs(sheet: Sheet, treat: Treatment) -> None:
    if treat != "wounds" and treat not in treatments(sheet):
        raise Refusal("nothing-to-treat") if treat == "limb" else Refusal("effect-absent", effect=Term("effect", treat))


def _set_limbs(work: Work[Sheet]) -> None:
    for limb in work.sheet.under.having("useless_limb"):
        if limb.until == "treated":
            days = max(1, work.amount("2d10", "limb") - work.sheet.bonus("T"))
            mending = replace(limb, until=None, minutes=days * DAY, cause="treatment")
            work.swap(limb, mending)
            work.note(EffectGained(mending))
    EFFECTS.end(work, _awaits_treatment)


def succeed(work: Work[Sheet], treat: Treatment) -> None:
    """Carry out a treatment that has worked, other than first aid for Wounds."""
    _needs(work.sheet, treat)
    if treat == "limb":
        _set_limbs(work)
    else:
        treated = work.sheet.under.having(f"treat:{treat}")
        EFFECTS.end(work, lambda effect: effect in treated)


def medicae_figures(medic: Sheet, *figures: Figure) -> list[Figure]:
    return [*figures, *skills.figures(medic, Skill("medicae"))]


def _medicae(medic: Work[Sheet], *figures: Figure) -> bool:
    return d100.roll_test(medic, "I", medicae_figures(medic.sheet, *figures), draw="medicae", purpose="medicae").passed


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


def _first_aid(medic: Work[Sheet], patient: Work[Sheet]) -> None:
    bout = patient.sheet.untreated
    severity = heals_as(patient.sheet)
    if not bout:
        raise Refusal("first-aid-tried")
    if not note_how_it_heals(patient):
        return
    patient.note(FirstAid(severity))
    patient.change(untreated=0)
    if severity == "light" and (talent := medic.sheet.flag("treats_light_wounds_unrolled")):
        medic.note(PassedUnrolled(talent))
    elif not _medicae(medic, Figure("", _FIRST_AID_MODIFIER[severity])):
        patient.note(NothingHealed())
        return
    amount = {"light": medic.sheet.bonus("I"), "heavy": 2, "critical": 1}[severity]
    for figure in hooks.SHEET["first_aid"].figures(medic.sheet, amount, "wounds"):
        medic.note(FigureChanged(replace(figure, value=amount + figure.value), amount))
        amount += figure.value
    wounds.heal(patient, min(bout, amount))
    beyond_first_aid = patient.sheet.under.having("useless_limb", "complication")
    EFFECTS.end(patient, lambda effect: _awaits_treatment(effect) and effect not in beyond_first_aid)


def attempt(medic: Work[Sheet], patient: Work[Sheet], treat: Treatment) -> None:
    magnitude.refuse(patient.sheet, medic=True)
    _needs(patient.sheet, treat)
    alone = medic is patient
    if treat == "wounds":
        _first_aid(medic, patient)
        return
    if treat == "burning":
        passed = d100.roll_test(
            medic, "A", _SMOTHERING_ONESELF if alone else 0, draw="smother", purpose="smother"
        ).passed
    elif treat == "bleeding":
        passed = _medicae(medic, Figure("", _STAUNCHING_ONESELF if alone else _STAUNCHING))
    else:
        penalty = min((effect.level for effect in patient.sheet.under.having("complication")), default=0)
        passed = _medicae(medic, Figure("hard_to_treat", penalty))
    if passed:
        succeed(patient, treat)
    if passed and treat == "bleeding":
        EFFECTS.fire(patient, "relieved")
