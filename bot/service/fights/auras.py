"""What fighters do to one another by their presence is brought up to date as they come, go and fall."""

from collections.abc import Callable
from typing import Any

from bot.service.table import Table
from rules.work import Work


def spread(table: Table, work_on: Callable[[int], Work[Any] | None]) -> None:
    auras = table.rules.auras
    if auras is None or table.fight is None:
        return
    members = set(table.fight.members)
    fighters = [each for each in table.everyone() if each.id in members]
    if not any(auras.concern(each.sheet) for each in fighters):
        return
    alive = [each for each in fighters if not each.sheet.dead]
    sides = {npc: [each.sheet for each in alive if each.npc == npc] for npc in (False, True)}
    for fighter in alive:
        if work := work_on(fighter.id):
            auras.expose(work, sides[fighter.npc], sides[not fighter.npc])
