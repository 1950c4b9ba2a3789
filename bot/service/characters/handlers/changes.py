"""These handlers apply typed changes to sheets, as Remove these does after an update."""

from bot.service.characters.checks import require_light_load
from bot.service.characters.requests import ChangeSheets, RemoveBeyondFile
from bot.service.characters.steps import BeyondTheFile
from bot.service.draft import Draft, carry_out, carry_out_as
from rules.changes import Change, Item, make
from rules.errors import Refusal
from rules.registry import EDITORS


@carry_out.register
def change_sheets(request: ChangeSheets, draft: Draft) -> None:
    for character_id, changes in request.changes.items():
        character = draft.require_control(draft.table.character(character_id))
        draft.secret |= character.visibility != "open"
        with draft.changing(character_id) as work:
            make(EDITORS[draft.rules.key], work, changes)
            require_light_load(work.sheet)


def _removals(listed: tuple[Item, ...], held: list[Item]) -> tuple[Change, ...]:
    """What has been changed or removed since it was listed is left alone."""
    removals = []
    for item in listed:
        if item in held:
            held.remove(item)
            removals.append(Change(before=item))
    return tuple(removals)


@carry_out.register
def remove_beyond_file(request: RemoveBeyondFile, draft: Draft) -> None:
    """A player who clicks under a whole party's update changes only their own characters."""
    entry = draft.table.entry(request.entry)
    listed = [
        (character, step.items)
        for section in entry.body.sections
        for step in section.steps
        if isinstance(step, BeyondTheFile) and (character := draft.table.find(section.character or 0))
    ]
    if entry.mark or not listed:
        raise Refusal("already-answered")
    own = [(character, items) for character, items in listed if draft.controls(character)]
    if not own:
        raise Refusal("not-yours", name=draft.require_known(listed[0][0]).name)
    editor = EDITORS[draft.rules.key]
    removals = {character.id: _removals(items, editor.items(character.sheet)) for character, items in own}
    if not any(removals.values()):
        raise Refusal("already-answered")
    draft.secret = entry.secret
    carry_out_as(ChangeSheets({each: changes for each, changes in removals.items() if changes}), draft)
