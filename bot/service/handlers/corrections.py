"""The answer Keep the rest."""

from msgspec import json

from bot.service.corrections import Question
from bot.service.draft import Draft, carry_out
from bot.service.handlers.rulings import rule
from bot.service.handlers.undo import take_back
from bot.service.requests import Undo
from bot.service.requests.corrections import KeepTheRest
from rules.errors import Refusal


@carry_out.register
def keep_the_rest(request: KeepTheRest, draft: Draft) -> None:
    draft.require_gm()
    stored = draft.table.records.take_question(draft.table.id, request.question)
    if stored is None:
        raise Refusal("question-closed")
    asked = json.decode(stored, type=Question)
    if isinstance(asked.request, Undo):
        take_back(asked.request, draft, asked)
    else:
        rule(asked.request, draft, asked)
