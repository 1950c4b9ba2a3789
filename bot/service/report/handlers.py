"""These handlers see to what a fight or a rest has left: waiting hits, dangerous effects, and first aid."""

from msgspec.structs import replace

from bot.service.attacks.requests import Answer
from bot.service.care.requests import Heal
from bot.service.draft import Draft, carry_out, carry_out_as
from bot.service.report.needs import method_for, needs_in_entry
from bot.service.report.requests import DropHits, EndDanger, GiveAid, SettleHits
from bot.service.report.steps import HitsDropped
from rules.errors import Refusal


def _pin_waiting(draft: Draft, entry: int) -> None:
    waiting = [need for need in needs_in_entry(draft, entry) if need.hits]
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
    for need in needs_in_entry(draft, request.entry):
        if need.hits:
            character = draft.table.character(need.id)
            still_waiting = tuple(hit for hit in character.waiting if hit not in need.hits)
            draft.table.save(replace(character, waiting=still_waiting))
            draft.say(HitsDropped(sum(len(hit.strike.locations) for hit in need.hits)), about=character)
    if not draft.sections:
        raise Refusal("already-answered")
    draft.outdates.append(request.entry)


@carry_out.register
def end_danger(request: EndDanger, draft: Draft) -> None:
    draft.require_gm()
    for need in needs_in_entry(draft, request.entry):
        if request.kind in need.dangers:
            with draft.changing(need.id) as work:
                dangers = work.sheet.of_kind(request.kind)
                draft.rules.effects.after_ending(work, work.end(dangers.__contains__))
    if not draft.sections:
        raise Refusal("already-answered")
    draft.outdates.append(request.entry)


@carry_out.register
def give_aid(request: GiveAid, draft: Draft) -> None:
    table = draft.table
    medic = table.character(request.medic)
    patient = draft.require_known(table.character(request.patient))
    for character in (draft.require_control(medic), patient):  # or a doubled pick would be a second try
        if any(row.number > request.seen for row in table.records.log(table.id, character.id, True, 0, 1)):
            raise Refusal("aid-stale", name=character.name)
    situation = method_for(table, patient, request.treat).situation
    carry_out_as(Heal(patient.name, medic=medic.name, treat=request.treat, situation=situation), draft)
