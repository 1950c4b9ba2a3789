"""A slot in the turn order is named after those who act in it."""

from collections.abc import Iterable, Sequence

from bot.service.care.steps import StillUnder
from bot.service.journal.entry import Section
from bot.service.table import Table
from rules.effects import Effect
from rules.steps import EffectGained


def shared_name(names: Sequence[str]) -> str:
    """Return a character's name or, for copies that share a turn, `Cultist ×3`."""
    if len(names) < 2:
        return names[0] if names else ""
    return f"{names[0].rstrip('0123456789 ') or names[0]} ×{len(names)}"


def slot_name(table: Table, members: Sequence[int]) -> str:
    rows = (table.records.name_of(table.id, member) for member in members)
    return shared_name([row.name for row in rows if row and not row.offstage])


def names_for(table: Table, effects: Iterable[Effect]) -> dict[int, str]:
    """Name the slots at which these effects end, by join order. A slot that has been left has no name."""
    keys = {effect.ends.key for effect in effects if effect.ends}
    return {key.joined: slot_name(table, table.fight.members_at(key)) for key in keys if table.fight}


def turn_names(table: Table, sections: Iterable[Section]) -> dict[int, str]:
    if table.fight is None:
        return {}
    effects: list[Effect] = []
    for step in (step for section in sections for step in section.steps):
        if isinstance(step, EffectGained):
            effects.append(step.effect)
        elif isinstance(step, StillUnder):
            effects += step.effects
    return names_for(table, effects)
