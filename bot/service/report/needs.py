"""This module finds what a fight or a rest has left to be seen to, as it stands now."""

from collections.abc import Iterable

from msgspec import Struct

from bot.service import parts
from bot.service.access import About, Access, about
from bot.service.draft import Draft
from bot.service.journal.entry import Entry
from bot.service.model import Character, Waiting
from bot.service.report.steps import SeeTo
from bot.service.table import Table
from rules.effects import deadlines
from rules.effects.deadlines import Due
from rules.errors import Refusal
from rules.orders import Treatment
from rules.report import dangers_of
from rules.treatments import Method


class Need(Struct, frozen=True):
    """A need is what one character still requires. None of it is a hidden figure."""

    id: int
    name: str
    hits: tuple[Waiting, ...]
    dangers: tuple[str, ...]
    treatments: tuple[Treatment, ...]
    awaits_verdict: bool
    deadlines: tuple[Due, ...]
    """Only a character whose figures are open has any, since their length follows from the sheet."""
    own_effects: tuple[str, ...] = ()
    """A fight left these effects in the table's own words, which the bot cannot tell when to end."""

    @property
    def is_urgent(self) -> bool:
        return bool(self.hits or self.dangers or self.treatments or self.awaits_verdict or self.deadlines)


def _need(table: Table, character: Character, before: int, with_wounds: bool) -> Need | None:
    sheet = character.sheet
    if sheet.dead or character.visibility == "offstage":
        return None
    dangers = dangers_of(sheet)
    tended = with_wounds and character.visibility == "open"
    possible = table.rules.care.treatments(sheet) if table.rules.care else []
    treatments = tuple(each for each in possible if tended or each in dangers)
    hits = tuple(hit for hit in character.waiting if hit.entry < before)
    awaits_verdict = parts.awaits_verdict(table.rules, sheet)
    due = tuple(deadlines.pending(sheet)) if character.visibility == "open" else ()
    own = tuple(dict.fromkeys(effect.kind for effect in sheet.effects if effect.own_words and with_wounds))
    need = Need(character.id, character.name, hits, dangers, treatments, awaits_verdict, due, own)
    return need if need.is_urgent or own else None


def ask(draft: Draft, character_ids: Iterable[int], with_wounds: bool) -> None:
    """End the entry with those of these characters who need anything."""
    table = draft.table
    if needy := [each for each in character_ids if _need(table, table.character(each), draft.number, with_wounds)]:
        draft.verdicts += [each for each in needy if parts.awaits_verdict(table.rules, table.character(each).sheet)]
        draft.say(SeeTo(tuple(needy), with_wounds))


def asked_in(entry: Entry) -> SeeTo | None:
    last = entry.body.sections[-1].steps[-1:] if entry.body.sections else ()
    return next((step for step in last if isinstance(step, SeeTo)), None)


def needs(table: Table, entry: Entry) -> list[Need]:
    """Return what an entry has left open, which is nothing once another fight's tracker and turns have taken over."""
    step = asked_in(entry)
    if step is None or entry.mark or (table.fight and table.fight.number > entry.number):
        return []
    present = (character for each in step.characters if (character := table.find(each)))
    return [need for each in present if (need := _need(table, each, entry.number, step.with_wounds))]


def needs_in_entry(access: Access, entry: int) -> list[Need]:
    return needs(access.table, access.table.entry(entry))


class AidChoices(Struct, frozen=True):
    about: About
    entry: int
    seen: int
    medics: dict[int, str]
    medic: int
    cases: list[tuple[int, str, Treatment]]
    refused: list[tuple[str, Treatment, Refusal]]
    """These patients need a treatment that this medic cannot give now, for this reason."""


def method_for(table: Table, patient: Character, treat: Treatment) -> Method:
    """Return the way in which a needed treatment is given to all the parts that call for it."""
    cases = table.rules.care.cases(patient.sheet) if table.rules.care else []
    situations = (case.method.situation for case in cases if case.treat == treat and not case.elective)
    return Method(situation=next(situations, None))


def _obstacle(table: Table, medic: Character, patient: Character, treat: Treatment) -> Refusal | None:
    care = parts.required(table.rules, table.rules.care, "medic")
    try:
        care.prospect(medic.sheet, patient.sheet, treat, method_for(table, patient, treat), table.settings.house)
    except Refusal as refusal:
        return refusal
    return None


def aid_choices(access: Access, entry: int, medic_id: int | None) -> AidChoices:
    def can_treat(character: Character) -> bool:
        mine = access.controls(character) and character.visibility != "offstage"
        return mine and not access.obstacle_to(character, "aid")

    access.require_player()
    table = access.table
    usual = access.usual()
    able = sorted(filter(can_treat, table.everyone()), key=lambda each: (each.npc, each.group is not None))
    if not able:
        raise Refusal("no-medic")
    medics = {each.id: each.name for each in able}
    medic = next(each for each in (medic_id, usual.id if usual else None, able[0].id) if each and each in medics)
    patients = (need for need in needs_in_entry(access, entry) if access.is_gm or not table.character(need.id).npc)
    cases = []
    refused = []
    for need in patients:
        for treat in need.treatments:
            if refusal := _obstacle(table, table.character(medic), table.character(need.id), treat):
                refused.append((need.name, treat, refusal))
            else:
                cases.append((need.id, need.name, treat))
    return AidChoices(about(access), entry, table.row.last_entry, medics, medic, cases, refused)
