"""Permanent losses that an earlier release dealt. It kept no record on the sheet, so they are read from the journal."""

from msgspec.structs import replace

from bot.service.journal.entry import read_body
from bot.service.model import Character
from bot.service.report.steps import Fared, FaredSeen
from bot.service.table import Table
from rules.registry import EDITORS


def with_past_losses(table: Table, character: Character) -> Character:
    editor = EDITORS[table.rules.key]
    bodies = table.records.bodies_holding(table.id, character.id, editor.loss_marks) if editor.loss_marks else []
    steps = [
        step
        for body in map(read_body, bodies)
        for section in body.sections
        if section.character == character.id and not body.corrects
        if not any(isinstance(each, Fared | FaredSeen) for each in section.steps)  # a report only repeats them
        for step in section.steps
    ]
    return replace(character, sheet=editor.with_losses(character.sheet, steps)) if steps else character
