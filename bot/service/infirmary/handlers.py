"""A pick in the infirmary is carried out as the matching command, with that command's rights and consent."""

from bot.service.care.requests import Heal, RemoveEffect
from bot.service.draft import Draft, carry_out, carry_out_as
from bot.service.infirmary.requests import Mend, Treat
from bot.service.model import Character
from rules.errors import Refusal


def _as_seen(draft: Draft, character_id: int, seen: int) -> Character:
    """Refuse a character who has changed since the menu was drawn, or a doubled pick would be a second try."""
    table = draft.table
    character = draft.require_known(table.character(character_id))
    if any(row.number > seen for row in table.records.log(table.id, character.id, True, 0, 1)):
        raise Refusal("aid-stale", name=character.name)
    return character


@carry_out.register
def treat(request: Treat, draft: Draft) -> None:
    patient = _as_seen(draft, request.patient, request.seen)
    medic = _as_seen(draft, request.medic, request.seen)
    method = request.method
    heal = Heal(
        patient.name, medic=medic.name, treat=request.treat, location=method.location, situation=method.situation
    )
    carry_out_as(heal, draft)


@carry_out.register
def mend(request: Mend, draft: Draft) -> None:
    patient = _as_seen(draft, request.patient, request.seen)
    if request.place is not None:
        if request.place not in range(len(patient.sheet.effects)):
            raise Refusal("aid-stale", name=patient.name)
        carry_out_as(RemoveEffect(patient.name, patient.sheet.effects[request.place].kind), draft)
    elif request.danger:
        carry_out_as(RemoveEffect(patient.name, request.danger), draft)
    else:
        carry_out_as(Heal(patient.name, None if request.amount is None else str(request.amount)), draft)
