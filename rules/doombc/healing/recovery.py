"""As game time passes, characteristics return, Wounds heal by the day, and Fatigue and Blood Loss clear."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from rules import time
from rules.dice.source import PERCENTILE
from rules.doombc import hooks
from rules.doombc.character.sheet import Care, Sheet, half_up
from rules.doombc.checks import d100
from rules.doombc.checks.steps import Tested
from rules.doombc.contexts import Test
from rules.doombc.damage import wounds
from rules.doombc.effects import diseases
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.healing import apothecarion, treatment
from rules.doombc.healing.characteristic_recovery import MEDITATION, CharacteristicRecovery, next_rise_from_zero
from rules.doombc.healing.steps import CannotMeditate, CareGiven, DaysRested, DiseaseTested, Meditates
from rules.errors import Refusal
from rules.figures import Figure
from rules.orders import RestKind
from rules.steps import RestSkipped
from rules.time import MINUTES_IN_A_DAY, MINUTES_IN_AN_HOUR, clock
from rules.work import Work

_HOURS_OF_SLEEP = 8
_CARED_FOR = 8 * MINUTES_IN_AN_HOUR
_GRADES: tuple[RestKind, ...] = ("active", "rest", "bed")
_CARING_FOR_THE_CRITICAL = -10


class Healing:
    """Wounds come back over one rest, a day at a time or, in a medic's care, every eight hours."""

    def __init__(self, work: Work[Sheet], medic: Sheet | None, returning: CharacteristicRecovery) -> None:
        self.work = work
        self.returning = returning
        self.medic = medic
        self.periods = 0
        self.rolls: list[int] = []
        self.care_tests: list[Tested] = []

    def _care(self, kind: RestKind) -> Care | None:
        sheet = self.work.sheet
        if self.medic is None or sheet.care:
            return sheet.care if self.medic else None
        critical = treatment.heals_as(sheet) == "critical"
        figures = treatment.medicae_figures(self.medic, Figure("", _CARING_FOR_THE_CRITICAL if critical else 0))
        if kind != "active":
            figures += apothecarion.daily_care_bonuses(self.work.scene.house)
        roll = self.work.dice.roll(PERCENTILE, "care")
        if d100.takes_the_better(Test(self.medic, "I", "medicae")):
            roll = min(roll, self.work.dice.roll(PERCENTILE, "care second"))
        self.care_tests.append(d100.judge(self.medic, "I", figures, roll, "medicae"))
        self.work.change(care=Care(MINUTES_IN_A_DAY, self.care_tests[-1].passed, critical))
        return self.work.sheet.care

    def _amount(self, kind: RestKind, tended: bool) -> int:
        sheet = self.work.sheet
        bonus = sheet.bonus("T")
        severity = treatment.heals_as(sheet)
        kind = _GRADES[min(len(_GRADES) - 1, max(0, hooks.figure(sheet, "rest_grade", _GRADES.index(kind))))]
        table = {"active": (1, None, 0), "rest": (bonus // 2, 1, None), "bed": (bonus, half_up(bonus), 1)}
        column = ("light", "heavy", "critical").index("heavy" if tended and severity == "critical" else severity)
        if (amount := table[kind][column]) is not None:
            return amount
        self.rolls.append(self.work.dice.roll(d100.SIDES, "healing"))
        return 1 if d100.judge(sheet, "T", (), self.rolls[-1]).passed else 0

    def _pass(self, minutes: int, kind: RestKind) -> int:
        """Let time pass up to the next healing or the medic's next test.

        A mixed period counts as the kind that took most of it.
        """
        work = self.work
        given = self._care(kind)
        tended = bool(given and given.passed)
        period = _CARED_FOR if given and tended and not given.critical else MINUTES_IN_A_DAY
        rested = dict(work.sheet.rested)
        held = work.sheet.care
        spent = max(0, min(minutes, period - sum(rested.values()), held.minutes if held else minutes))
        rested[kind] = rested.get(kind, 0) + spent
        if sum(rested.values()) >= period:
            if self.returning.changes_toughness():  # each period heals by the T that it ends with
                self.returning.until(minutes - spent)
            longest = max(_GRADES, key=lambda each: rested.get(each, 0))
            work.sheet = wounds.healed(work.sheet, self._amount(longest, tended))
            self.periods = self.periods + 1
            rested = {}
        left = replace(held, minutes=held.minutes - spent) if held and held.minutes > spent else None
        work.change(rested=rested, care=left)
        return spent

    def go_on(self, minutes: int, kind: RestKind) -> None:
        work = self.work
        before = self.work.sheet
        while minutes and wounds.missing(work.sheet):
            minutes -= self._pass(minutes, kind)
        if not wounds.missing(work.sheet):
            work.change(rested={}, care=None)
        if tests := self.care_tests:
            work.note(CareGiven(tuple((each.roll, each.target) for each in tests), sum(each.passed for each in tests)))
        if self.periods:
            work.note(DaysRested(self.periods, tuple(self.rolls), cared_for=self.medic is not None))
            wounds.report_healing(work, before)


def _spent(sheet: Sheet, kind: RestKind) -> RestKind:
    """Return how a character spends such a rest just now. Nobody meditates while senseless."""
    return "rest" if kind == MEDITATION and sheet.under.has("senseless") else kind


def _grade(kind: RestKind) -> RestKind:
    """Wounds and diseases go in meditation as in any rest."""
    return "rest" if kind == MEDITATION else kind


def _minutes_to_next_change(work: Work[Sheet], kind: RestKind, rate: float) -> int | None:
    """Return the minutes until recovery may wake the character or end another effect."""
    spent = _spent(work.sheet, kind)
    waits = (
        clock.next_lowering(EFFECTS, work, spent),
        next_rise_from_zero(work, _grade(kind), rate, spent == MEDITATION),
    )
    return min(filter(None, waits), default=None)


def _recover(work: Work[Sheet], kind: RestKind, rate: float, medic: Sheet | None, minutes: int) -> None:
    spent = _spent(work.sheet, kind)
    kind = _grade(kind)
    diseases.note_regimen(work, kind)
    returning = CharacteristicRecovery(work, kind, rate, minutes, meditating=spent == MEDITATION)
    if not returning.changes_toughness():
        returning.finish()
    clock.wear_off(EFFECTS, work, minutes, spent)
    locked = clock.pace(EFFECTS, work, "wounds", kind, time.DAY) is None
    if wounds.missing(work.sheet) and not locked and treatment.note_how_it_heals(work):
        Healing(work, medic, returning).go_on(minutes, kind)
    returning.finish()


def _treat_diseases(work: Work[Sheet], kind: RestKind, medic: Sheet | None) -> int | None:
    """Let the medic make each test against a disease that is due, and return the seconds until the next one is."""
    if medic is None or not diseases.illnesses(work.sheet):
        return None
    diseases.note_regimen(work, kind)
    at_the_bedside = Work(medic, work.scene)
    with suppress(Refusal):  # the diseases that are left have had their test, or need a bed or an apothecarion
        for _ in diseases.illnesses(work.sheet):
            place = len(work.steps)
            treatment.attempt(at_the_bedside, work, "disease")
            tests = [step for step in at_the_bedside.steps if isinstance(step, Tested)]
            work.steps[place:place] = [DiseaseTested(test.roll, test.target) for test in tests[-1:]]
    return min(filter(None, map(clock.seconds_left, diseases.recent_treatments(work.sheet))), default=None)


def _note_meditation(work: Work[Sheet], before: Sheet) -> None:
    """Tell how a character has spent the time that was set aside for meditation."""
    awake = not (before.under.has("senseless") and work.sheet.under.has("senseless"))
    if before.flag("meditates") and awake:
        work.note(Meditates())
    elif before.drains or before.tagged("eased_by_meditation"):
        work.note(CannotMeditate())


def _is_a_night(sheet: Sheet, minutes: int, kind: RestKind) -> bool:
    return kind != "active" and minutes >= MINUTES_IN_AN_HOUR * hooks.figure(sheet, "hours_of_sleep", _HOURS_OF_SLEEP)


def rest(work: Work[Sheet], minutes: int, kind: RestKind, rate: float, medic: Sheet | None = None) -> None:
    clock.lapse(EFFECTS, work, work.scene.now)
    EFFECTS.leave_fight(work)
    EFFECTS.end_these(work, [each for each in work.sheet.tagged("ends_in_rest") if clock.seconds_left(each) is None])
    if work.sheet.horde:
        return
    if work.sheet.stance:
        work.change(stance=())
    if dangers := work.sheet.under.having("danger"):
        work.note(RestSkipped(dangers[0].reason))
        return
    before = work.sheet
    for_meditation = kind == MEDITATION
    if not before.flag("meditates"):
        kind = _grade(kind)
    if _is_a_night(work.sheet, minutes, kind):
        EFFECTS.fire(work, "sleep", kind, *(f"locked:{name}" for name in work.sheet.under.locked((kind,))))
    recover = partial(_recover, work, kind, rate, medic)
    turning_point = partial(_minutes_to_next_change, work, kind, rate)
    attend = partial(_treat_diseases, work, _grade(kind), medic)
    clock.pass_time(EFFECTS, work, minutes, recover, kind, turning_point, attend)
    diseases.note_regimen(work, _grade(kind))
    if for_meditation and not work.sheet.dead:
        _note_meditation(work, before)
