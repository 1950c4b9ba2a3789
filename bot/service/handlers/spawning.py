"""Numbered NPC copies, and clearing them away after a fight."""

from typing import Any

from msgspec.structs import replace

from bot import locales
from bot.service import steps
from bot.service.catalogue import find_key
from bot.service.draft import Draft, carry_out
from bot.service.handlers.sheets import create, free_name, remove, require_room
from bot.service.requests import ClearAway, Spawn
from rules.errors import Refusal
from rules.steps import GearAdded, StatsSet
from rules.text import fold, label


def _template(draft: Draft, text: str) -> tuple[str, Any]:
    """A name and an unhurt sheet. A sheet's whole name comes before the catalogue, and its start after."""
    rules, language = draft.rules, draft.table.settings.language
    key = None if draft.named_exactly(text) else find_key(rules, "npc", text, language)
    if key is None:
        model = draft.one(text)
        return model.name.rstrip("0123456789 ") or model.name, rules.unhurt(model.sheet, draft.scene())
    entry = rules.catalogue.npc[key]
    weapons = tuple(rules.catalogue.gear("weapon", weapon) for weapon in entry.weapons)
    return locales.text(language, f"npc-{key}"), replace(
        rules.new_sheet(entry.stats, draft.scene()).sheet, weapons=weapons
    )


def _last_number(draft: Draft, stem: str) -> int:
    prefix = f"{fold(stem)} "
    tails = [row.folded.removeprefix(prefix) for row in draft.table.records.names_from(draft.table.id, prefix)]
    return max((int(tail) for tail in tails if tail.isascii() and tail.isdecimal()), default=0)


@carry_out.register
def spawn(request: Spawn, draft: Draft) -> None:
    draft.require_gm()
    require_room(draft, request.count)
    stem, sheet = _template(draft, request.template)
    stem = stem if request.name is None else label(request.name)
    first, copies = _last_number(draft, stem) + 1, []
    for number in range(first, first + request.count):
        copy = create(draft, free_name(draft, f"{stem} {number}"), sheet, npc=True, owner=None)
        copies.append(replace(copy, group=draft.number, visibility="offstage" if request.offstage else "hidden"))
        draft.table.save(copies[-1])
    draft.secret = request.offstage
    draft.say(steps.Spawned(tuple(copy.name for copy in copies)))
    weapons = (GearAdded("weapon", gear) for gear in sheet.weapons)
    draft.say(StatsSet(draft.rules.stat_line(sheet)), *weapons, about=copies[0])
    for copy in copies[1:]:
        draft.say(draft.rules.standing(sheet), about=copy)


@carry_out.register
def clear_away(request: ClearAway, draft: Draft) -> None:
    draft.require_gm()
    table = draft.table
    entry = table.entry(request.entry)
    ended = [step for section in entry.body.sections for step in section.steps if isinstance(step, steps.FightEnded)]
    fighting = table.fight.members if table.fight else []
    spawned = [table.find(each) for step in ended for each in step.spawned if each not in fighting]
    rows = [row for each in spawned if each and each.group and (row := table.records.name_of(table.id, each.id))]
    if entry.mark or not rows:
        raise Refusal("already-answered")
    draft.outdates.append(request.entry)
    remove(draft, rows)
