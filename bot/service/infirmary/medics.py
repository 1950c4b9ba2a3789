"""This module finds who can give a treatment, and who has the best chance of it."""

from fractions import Fraction
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from bot.service.access import Access
from bot.service.infirmary.triage import is_of_the_party
from bot.service.model import Character
from rules.errors import Refusal
from rules.parts import Care
from rules.treatments import Case


class Attempt(Struct, frozen=True):
    medic: int
    name: str
    chance: Fraction


class Remedy(Struct, frozen=True):
    """A remedy is a case together with those who could take it on."""

    case: Case
    best: Attempt | None
    """This is the best of the party, whoever plays them."""
    offered: Attempt | None
    """This is what the reader's pick would roll."""
    refusal: Refusal | None
    """This says why nobody can."""


def able_medics(access: Access) -> list[Character]:
    """Return those who can act and whose figures the reader sees, player characters first."""
    everyone = access.table.everyone()
    able = [each for each in everyone if access.sees_figures(each) and not access.obstacle_to(each, "aid")]
    return sorted(able, key=lambda each: (each.npc, each.group is not None))


class Staff:
    """The staff are the medics who are compared for one drawing of the screen."""

    def __init__(self, access: Access, care: Care[Any], able: list[Character], chosen: int | None) -> None:
        self.care = care
        self.house = access.table.settings.house
        self.party = {each.id for each in able if is_of_the_party(each) or each.owner}
        own = {each.id for each in able if access.controls(each)}
        self.at_hand = own & self.party if chosen is None else {chosen}
        self.medics = [each for each in able if each.id in self.party or each.id in self.at_hand]

    def remedy(self, patient: Character, case: Case, may_treat: bool, has_acted: bool) -> Remedy:
        method = replace(case.method, patient_acted=has_acted)
        attempts = []
        refusal = None
        for medic in self.medics:
            sheet = patient.sheet if medic.id == patient.id else medic.sheet
            try:
                prospect = self.care.prospect(sheet, patient.sheet, case.treat, method, self.house)
            except Refusal as refused:
                refusal = refusal or refused
            else:
                attempts.append(Attempt(medic.id, medic.name, prospect.chance))
        attempts.sort(key=lambda each: (-each.chance, each.medic == patient.id))
        offered = next((each for each in attempts if may_treat and each.medic in self.at_hand), None)
        best = next((each for each in attempts if each.medic in self.party), offered)
        return Remedy(case, best, offered, None if attempts else refusal)
