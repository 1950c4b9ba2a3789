"""Some follow-ups are offered to the target of an attack, or to its allies, once it has been rolled."""

from bot.service.draft import Draft
from bot.service.model import Character
from rules.follow_ups import Witnessed
from rules.orders import Situation, Strike
from rules.sheet import Gear


def marked_allies(draft: Draft, target: Character, attacker: Character, marks: set[str]) -> list[Character]:
    """Return the living fighters of the target's side whose stored sheets hold any of the marks."""
    table = draft.table
    fighters = table.fight.members if table.fight else []
    if target.id not in fighters or not marks:
        return []
    marked = table.records.characters_holding(table.id, fighters, [f'"{mark}"' for mark in marks])
    found = (each for each in map(table.find, marked) if each and each.id != attacker.id)
    return [each for each in found if each.npc == target.npc and not each.sheet.dead]


def offer_to_watchers(
    draft: Draft, target: Character, strike: Strike | None, attacker: Character, weapon: Gear, situation: Situation
) -> None:
    watches = [each.watch for each in draft.rules.follow_ups.declared.values() if each.watch]
    for watcher in marked_allies(draft, target, attacker, {watch.mark for watch in watches}):
        seen = Witnessed(watcher.sheet, weapon, situation, strike, target.sheet, at_self=watcher.id == target.id)
        if offered := [each for watch in watches if (each := watch.offer(seen))]:
            with draft.changing(watcher.id, facing=[attacker]) as work:
                work.steps += offered
