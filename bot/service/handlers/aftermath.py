"""Seeing to what a fight or a rest has left: waiting hits, Bleeding and the like, and first aid."""

from msgspec import Struct
from msgspec.structs import replace

from bot.service import attention
from bot.service.access import Access
from bot.service.attention import Need
from bot.service.draft import Draft, carry_out, carry_out_as
from bot.service.model import Character
from bot.service.queries import About, about
from bot.service.requests import Answer, Heal
from bot.service.requests.aftermath import DropHits, EndDanger, GiveAid, SettleHits
from bot.service.steps.report import HitsDropped
from rules.errors import Refusal
from rules.orders import Situation, Treatment


def _needs(access: Access, entry: int) -> list[Need]:
    return attention.needs(access.table, access.table.entry(entry))


def _pin_waiting(draft: Draft, entry: int) -> None:
    waiting = [need for need in _needs(draft, entry) if need.hits]
    if not waiting:
        raise Refusal("already-answered")
    mine = [need for need in waiting if draft.controls(draft.table.character(need.id))]
    if not mine:
        raise Refusal("not-yours", name=waiting[0].name)
    draft.pinned["waiting"] = [n for need in mine for hit in need.hits for n in (need.id, hit.entry, hit.index)]


@carry_out.register
def settle_hits(request: SettleHits, draft: Draft) -> None:
    _pin_waiting(draft, request.entry)
    draft.outdates.append(request.entry)
    carry_out_as(Answer(None), draft)


@carry_out.register
def drop_hits(request: DropHits, draft: Draft) -> None:
    draft.require_gm()
    for need in _needs(draft, request.entry):
        if need.hits:
            character = draft.table.character(need.id)
            draft.table.save(replace(character, waiting=tuple(h for h in character.waiting if h not in need.hits)))
            draft.say(HitsDropped(sum(len(hit.strike.locations) for hit in need.hits)), about=character)
    if not draft.sections:
        raise Refusal("already-answered")
    draft.outdates.append(request.entry)


@carry_out.register
def end_danger(request: EndDanger, draft: Draft) -> None:
    draft.require_gm()
    for need in _needs(draft, request.entry):
        if request.kind in need.dangers:
            with draft.changing(need.id) as work:
                draft.rules.after_ending(work, work.end(work.sheet.of_kind(request.kind).__contains__))
    if not draft.sections:
        raise Refusal("already-answered")
    draft.outdates.append(request.entry)


@carry_out.register
def give_aid(request: GiveAid, draft: Draft) -> None:
    table = draft.table
    medic, patient = table.character(request.medic), table.character(request.patient)
    for character in (draft.require_control(medic), patient):  # or a doubled pick would be a second try
        if any(row.number > request.seen for row in table.records.log(table.id, character.id, True, 0, 1)):
            raise Refusal("aid-stale", name=character.name)
    carry_out_as(Heal(patient.name, medic=medic.name, treat=request.treat), draft)


class AidChoices(Struct, frozen=True):
    about: About
    entry: int
    seen: int
    medics: dict[int, str]
    medic: int
    cases: list[tuple[int, str, Treatment]]


def aid_choices(access: Access, entry: int, medic_id: int | None) -> AidChoices:
    def can_treat(character: Character) -> bool:
        mine = access.controls(character) and character.visibility != "offstage"
        return mine and not access.obstacle(character, None, Situation())

    access.require_player()
    table, usual = access.table, access.usual()
    able = sorted(filter(can_treat, table.everyone()), key=lambda each: (each.npc, each.group is not None))
    if not able:
        raise Refusal("no-medic")
    medics = {each.id: each.name for each in able}
    medic = next(each for each in (medic_id, usual.id if usual else None, able[0].id) if each and each in medics)
    patients = (need for need in _needs(access, entry) if access.is_gm or not table.character(need.id).npc)
    cases = [(need.id, need.name, treatment) for need in patients for treatment in need.treatments]
    return AidChoices(about(access), entry, table.row.last_entry, medics, medic, cases)
