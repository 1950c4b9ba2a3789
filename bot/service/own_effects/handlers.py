"""This handler takes a page of the form that writes an own effect."""

from bot.service.draft import Draft, carry_out, carry_out_as
from bot.service.library.requests import AddToLibrary
from bot.service.own_effects.queries import draft_of
from bot.service.own_effects.requests import WriteEffect
from rules.effects.notation import fields, standard_line
from rules.errors import Refusal
from rules.files.faults import each_fault


@carry_out.register
def write_effect(request: WriteEffect, draft: Draft) -> None:
    held = draft_of(draft, request.name)
    notation = draft.rules.effect_notation(draft.table.settings.house)
    parts = fields.parts_of(held.declaration)
    kept = (standard_line(notation, part) for key, part in parts.items() if key not in fields.FIELDS[request.page])
    line = "; ".join(filter(None, [request.line, *kept]))
    if not line:
        raise Refusal("effect-form-empty")
    try:
        carry_out_as(AddToLibrary("effect", held.name, line), draft)
    except Refusal as refusal:
        for fault in each_fault(refusal):
            fields.name_the_field(fault, request.page)
        raise
