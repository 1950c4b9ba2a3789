"""This module finds who is hurt, and puts the most urgent first. It goes only by what the reader may know."""

from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple, get_args

from bot.service import parts
from bot.service.access import Access
from bot.service.model import Character
from rules.effects import Effect, deadlines
from rules.effects.deadlines import Due
from rules.effects.forecast import HARM, later_changes
from rules.report import dangers_of
from rules.sheet import BaseSheet, Look
from rules.treatments import Case

_LOOKS = get_args(Look)


class Urgency(IntEnum):
    DYING = 0
    ON_A_DEADLINE = 1
    TREATABLE = 2
    MENDING = 3


class Hurt(NamedTuple):
    character: Character
    urgency: Urgency
    dangers: tuple[str, ...]
    deadlines: list[Due]
    cases: list[Case]
    awaits_verdict: bool


def is_of_the_party(character: Character) -> bool:
    """The enemies that a GM has prepared are neither anyone's best medic nor ahead of the party in the queue."""
    return character.visibility == "open" or not (character.npc or character.visibility == "offstage")


def _is_mortally_ill(sheet: BaseSheet) -> bool:
    """What has a deadline does no harm before it."""
    return any(sheet.declarations.of(effect).deadline is None for effect in sheet.under.having("lethal"))


def harmful_effects(access: Access, character: Character) -> dict[int, Effect]:
    """Return the table's own effects that may yet wound, by their places on the sheet.

    A rule set with medics has its own measure of peril.
    """
    if access.rules.care or not access.sees_figures(character):
        return {}
    return {
        place: effect
        for place, effect in enumerate(character.sheet.effects)
        if effect.own_words and HARM in later_changes(access.rules.effects, effect)
    }


def _examine(access: Access, character: Character) -> Hurt | None:
    rules = access.rules
    sheet = character.sheet
    figures = access.sees_figures(character)
    if sheet.dead or parts.is_horde(rules, sheet) or not (figures or is_of_the_party(character)):
        return None
    dangers = dangers_of(sheet)
    due = deadlines.pending(sheet) if figures else []
    cases = [case for case in rules.care.cases(sheet) if figures or case.treat in dangers] if rules.care else []
    awaits_verdict = parts.awaits_verdict(rules, sheet)
    is_wounded = rules.look(sheet) != "unhurt"
    in_peril = figures and rules.care is not None and rules.care.is_in_peril(sheet)
    if dangers or awaits_verdict or in_peril or _is_mortally_ill(sheet) or harmful_effects(access, character):
        urgency = Urgency.DYING
    elif due:
        urgency = Urgency.ON_A_DEADLINE
    elif not all(case.elective for case in cases) or (is_wounded and rules.care is None):
        urgency = Urgency.TREATABLE
    elif cases or is_wounded or (figures and rules.care and rules.care.has_ailment(sheet)):
        urgency = Urgency.MENDING
    else:
        return None
    return Hurt(character, urgency, dangers, due, cases, awaits_verdict)


def can_choose_surgery(access: Access, character: Character) -> bool:
    """Tell whether operations on this character's sound parts are offered to the reader."""
    is_a_living_person = not (character.sheet.dead or parts.is_horde(access.rules, character.sheet))
    return access.rules.care is not None and is_a_living_person and access.sees_figures(character)


def unhurt(access: Access, queue: list[Hurt]) -> list[Hurt]:
    """Return the others of the party, who need nothing but could have an operation."""
    hurt = {each.character.id for each in queue}
    others = (each for each in access.table.everyone() if each.id not in hurt and is_of_the_party(each))
    return [Hurt(each, Urgency.MENDING, (), [], [], False) for each in others if can_choose_surgery(access, each)]


def triage(access: Access) -> list[Hurt]:
    def place(hurt: Hurt) -> tuple[int | Fraction, ...]:
        character = hurt.character
        health = access.rules.health(character.sheet)
        share = Fraction(health.left, max(1, health.maximum)) if access.sees_figures(character) else 1
        return (
            not is_of_the_party(character),
            hurt.urgency,
            not hurt.dangers,
            not hurt.deadlines,
            hurt.deadlines[0].seconds if hurt.deadlines else 0,
            -_LOOKS.index(access.rules.look(character.sheet)),
            share,
        )

    examined = (_examine(access, character) for character in access.table.everyone())
    return sorted(filter(None, examined), key=place)
