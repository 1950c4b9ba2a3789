"""This module builds the infirmary's menus and buttons."""

from collections.abc import Iterator
from functools import partial

from bot.render.infirmary import actions, patients
from bot.render.infirmary.actions import USUAL, MenuName
from bot.render.kit.menus import paged_menu
from bot.render.kit.reply import Button, Menu, Row, page_buttons
from bot.render.kit.text import Words, joined, shorten
from bot.service.infirmary.queries import Infirmary, Patient, Room

Turned = tuple[MenuName, int]
"""This menu shows its options from this place on."""
_NAME_IN_A_LABEL = 24
_Screen = tuple[int, int, int | None, int | None]


def _screen(view: Infirmary) -> _Screen:
    return view.about.table, view.focus.page, view.focus.medic, view.focus.patient


def _name(patient: Patient) -> str:
    return shorten(patient.glance.name, _NAME_IN_A_LABEL)


def _with_a_medic(words: Words, view: Infirmary) -> Iterator[tuple[str, str]]:
    """The needed treatments of all patients come before any elective one."""
    remedies = [(patient, remedy) for patient in view.patients if patient.may_treat for remedy in patient.remedies]
    needed = {(patient.id, remedy.case.treat) for patient, remedy in remedies if not remedy.case.elective}
    remedies.sort(key=lambda each: (each[1].case.on_sound_part, (each[0].id, each[1].case.treat) not in needed))
    for patient, remedy in remedies:
        case = remedy.case
        if offered := remedy.offered:
            method = case.method
            value = actions.Treatable(
                view.about.table, patient.id, offered.medic, case.treat, method.location, method.situation
            )
            label = joined(_name(patient), patients.case_name(words, case), patients.attempt(words, offered))
            yield value.id, f"⚠️ {label}" if case.risky else label


def _by_hand(words: Words, view: Infirmary) -> Iterator[tuple[str, str]]:
    for patient in view.patients:
        if not patient.may_treat:
            continue
        mendable = partial(actions.Mendable, view.about.table, patient.id)
        for kind in patient.dangers:
            yield mendable(kind).id, joined(_name(patient), words("need-end", effect=words.term("effect", kind)))
        for place, effect in patient.harmful.items():
            yield mendable(place=place).id, joined(_name(patient), words("need-end", effect=effect.kind))
        if patient.glance.look != "unhurt":
            yield mendable(amount=1).id, joined(_name(patient), words("infirmary-heal-one"))
            yield mendable().id, joined(_name(patient), words("infirmary-heal-all"))


def _treatments(words: Words, view: Infirmary, start: int) -> Menu:
    options = dict(_by_hand(words, view) if view.by_hand else _with_a_medic(words, view))
    action = partial(actions.PickTreatment, *_screen(view), view.seen, view.by_hand)
    return paged_menu(words, words("infirmary-treat"), action, options, start=start)


def _medics(words: Words, view: Infirmary, start: int) -> Menu:
    options = {USUAL: words("infirmary-best-medic")}
    options |= {str(medic): words("tend-medic", name=name) for medic, name in view.medics.items()}
    action = partial(actions.PickFocus, *_screen(view), "medic")
    return paged_menu(words, words("infirmary-medic"), action, options, (str(view.focus.medic or USUAL),), start)


def _patients(words: Words, view: Infirmary, start: int) -> Menu:
    options = {USUAL: words("infirmary-all-patients")}
    options |= {str(each): name for each, name in (view.everyone | view.unhurt).items()}
    action = partial(actions.PickFocus, *_screen(view), "patient")
    return paged_menu(words, words("infirmary-patient"), action, options, (str(view.focus.patient or USUAL),), start)


def room_name(words: Words, room: Room, value: str) -> str:
    return words("infirmary-no-room") if value == room.values[0] else words("infirmary-room-grade", grade=value)


def _rooms(words: Words, view: Infirmary, room: Room) -> Menu:
    options = {value: room_name(words, room, value) for value in room.values}
    return Menu(words("infirmary-room"), actions.PickRoom(*_screen(view), room.rule), options, (room.value,))


def _buttons(words: Words, view: Infirmary) -> list[Button]:
    focus = view.focus
    turn_to = partial(actions.Redraw, view.about.table, medic=focus.medic, patient=None)
    turning = [] if focus.patient else page_buttons(words, focus.page, focus.page + 1 < view.pages, turn_to)
    return [Button(words("button-refresh"), actions.Redraw(*_screen(view))), *turning]


def rows(words: Words, view: Infirmary, turned: Turned | None, is_cut: bool) -> list[Row]:
    """A menu that would offer no choice is left out. `words` are without markdown, as a menu shows them."""

    def start(menu: MenuName) -> int:
        return turned[1] if turned and turned[0] == menu else 0

    has_remedies = any(patient.remedies for patient in view.patients)
    found: list[Row] = [_treatments(words, view, start("treatment"))]
    if has_remedies and len(view.medics) > 1:
        found.append(_medics(words, view, start("medic")))
    if has_remedies and view.room and view.is_gm:
        found.append(_rooms(words, view, view.room))
    has_surgery = bool(view.medics and (view.everyone or view.unhurt))
    if has_surgery or is_cut or view.pages > 1 or view.focus.patient:
        found.append(_patients(words, view, start("patient")))
    return [*found, _buttons(words, view)]
