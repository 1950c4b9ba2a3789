"""This query fills the infirmary's screen."""

from math import ceil

from msgspec import Struct

from bot.service import views
from bot.service.access import About, Access, about
from bot.service.care.activity import attacked_in_last_turn
from bot.service.infirmary.medics import Remedy, Staff, able_medics
from bot.service.infirmary.triage import (
    Hurt,
    Urgency,
    can_choose_surgery,
    harmful_effects,
    is_of_the_party,
    triage,
    unhurt,
)
from bot.service.views import Clock, Glance
from rules.effects import Effect
from rules.effects.deadlines import Due
from rules.steps import Step

PATIENTS_ON_A_PAGE = 6


class Focus(Struct, frozen=True):
    """A focus is what the reader has turned the screen to."""

    page: int = 0
    medic: int | None = None
    """Without one, each treatment is given by the reader's best."""
    patient: int | None = None
    """This patient has the screen alone."""


class Patient(Struct, frozen=True, kw_only=True):
    id: int
    glance: Glance
    urgency: Urgency
    hidden: bool
    """This is an NPC whom the players do not see here."""
    may_treat: bool
    awaits_verdict: bool
    dangers: tuple[str, ...]
    harmful: dict[int, Effect]
    """These own effects are ended by hand, and are listed by their places on the sheet."""
    deadlines: list[Due]
    remedies: list[Remedy]
    forecast: list[Step]


class Room(Struct, frozen=True):
    """This house rule says what operating room the party has. Its first value is none."""

    rule: str
    values: tuple[str, ...]
    value: str


class Infirmary(Struct, frozen=True, kw_only=True):
    about: About
    seen: int
    focus: Focus
    pages: int
    patients: list[Patient]
    """These are the patients on this page."""
    everyone: dict[int, str]
    """These are the names of all who are hurt."""
    unhurt: dict[int, str]
    """These can be picked as the patient too, for an operation."""
    medics: dict[int, str]
    """The reader may give treatment with these characters."""
    by_hand: bool
    """The rule set has no medics."""
    room: Room | None
    is_gm: bool
    clock: Clock


def _patient(access: Access, hurt: Hurt, staff: Staff | None, alone: bool) -> Patient:
    character = hurt.character
    figures = access.sees_figures(character)
    may_treat = access.controls(character) or (bool(access.owned) and not character.npc)
    has_acted = attacked_in_last_turn(access.table, character)
    cases = hurt.cases
    if staff and alone and can_choose_surgery(access, character):
        cases = [*cases, *staff.care.operations_by_choice(character.sheet)]
    return Patient(
        id=character.id,
        glance=views.glance(access.table, character, figures),
        urgency=hurt.urgency,
        hidden=not is_of_the_party(character),
        may_treat=may_treat,
        awaits_verdict=hurt.awaits_verdict,
        dangers=hurt.dangers,
        harmful=harmful_effects(access, character),
        deadlines=hurt.deadlines,
        remedies=[staff.remedy(character, case, may_treat, has_acted) for case in cases] if staff else [],
        forecast=access.rules.forecast(character.sheet, access.table.settings.house) if figures else [],
    )


def _room(access: Access) -> Room | None:
    care = access.rules.care
    rule = access.rules.house_rules.get(care.room) if care else None
    if care is None or rule is None:
        return None
    return Room(care.room, rule.values, access.table.settings.house.get(care.room, rule.values[0]))


def infirmary(access: Access, focus: Focus) -> Infirmary:
    """A page, a medic or a patient that is no longer there gives way to the usual one."""
    care = access.rules.care
    queue = triage(access)
    able = able_medics(access) if care else []
    medics = {each.id: each.name for each in able if access.controls(each)}
    pages = max(1, ceil(len(queue) / PATIENTS_ON_A_PAGE))
    page = min(max(0, focus.page), pages - 1)
    others = unhurt(access, queue)
    alone = [hurt for hurt in (*queue, *others) if hurt.character.id == focus.patient]
    focus = Focus(page, focus.medic if focus.medic in medics else None, focus.patient if alone else None)
    staff = Staff(access, care, able, focus.medic) if care else None
    shown = alone or queue[page * PATIENTS_ON_A_PAGE : (page + 1) * PATIENTS_ON_A_PAGE]
    patients = [_patient(access, hurt, staff, bool(alone)) for hurt in shown]
    return Infirmary(
        about=about(access),
        seen=access.table.row.last_entry,
        focus=focus,
        pages=pages,
        patients=patients,
        everyone={hurt.character.id: hurt.character.name for hurt in queue},
        unhurt={each.character.id: each.character.name for each in others},
        medics=medics,
        by_hand=care is None,
        room=_room(access),
        is_gm=access.is_gm,
        clock=views.clock_for(access.table, [patient.glance for patient in patients]),
    )
