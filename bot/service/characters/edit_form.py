"""The form that edits a sheet. Somebody else may change the sheet while it is open."""

from msgspec.structs import replace

from bot.service.characters.requests import EditSheet
from bot.service.draft import Draft
from bot.service.model import Character
from bot.service.table import CHARACTER, Table, read_character, state_key
from rules.changes import typed_in_form
from rules.errors import Refusal
from rules.registry import EDITORS
from rules.steps import Step


def _as_shown(table: Table, now: Character, last_entry: int | None) -> Character:
    """The character as it was when the form was opened, at which time `last_entry` was the journal's last."""
    key = state_key(CHARACTER, now.id)
    for number in range(last_entry + 1, table.row.last_entry + 1) if last_entry else ():
        try:
            stored = table.states(number).before.get(key)
        except Refusal:
            raise Refusal("form-too-old") from None
        if stored:
            return read_character(stored)
    return now


def as_changes(draft: Draft, character: Character, form: EditSheet) -> tuple[EditSheet, list[Step]]:
    """The request with only what the user changed in the form, and the remarks on what they typed."""
    shown = _as_shown(draft.table, character, form.form_opened)
    changes, remarks = typed_in_form(EDITORS[draft.rules.key], shown.sheet, form.stats or "", draft.scene())
    name = None if form.name == shown.name else form.name
    return replace(form, name=name, changes=tuple(changes), stats=None, whole=False, form_opened=None), remarks
