"""`/spawn` makes numbered copies of an NPC, and Clear away deletes them after a fight."""

from msgspec.structs import replace

from bot.service import parts
from bot.service.characters.checks import free_name, require_room
from bot.service.characters.handlers.sheets import create, remove
from bot.service.characters.requests import ClearAway, Spawn
from bot.service.characters.steps import Spawned
from bot.service.draft import Draft, carry_out
from bot.service.fights.steps import FightEnded
from bot.service.library.templates import Copies, templates
from bot.service.model import Character
from rules import limits
from rules.errors import Refusal
from rules.files.importing import RUNNING_TOTAL
from rules.parsing.text import fold, label
from rules.steps import GearAdded, StatsSet

_STEM = limits.NAME - len(" 1000")


def _last_number(draft: Draft, stem: str) -> int:
    prefix = f"{fold(stem)} "
    tails = [row.folded.removeprefix(prefix) for row in draft.table.records.names_from(draft.table.id, prefix)]
    return max((int(tail) for tail in tails if tail.isascii() and tail.isdecimal()), default=0)


def _make(draft: Draft, request: Spawn, template: Copies, group: int) -> list[Character]:
    stem = template.stem[:_STEM].rstrip() if request.name is None else label(request.name)
    first = _last_number(draft, stem) + 1
    copies = []
    for number in range(first, first + template.number * request.count):
        copy = create(draft, free_name(draft, f"{stem} {number}"), template.sheet, npc=True, owner=None)
        copies.append(replace(copy, group=group, visibility="offstage" if request.offstage else "hidden"))
        draft.table.save(copies[-1])
    return copies


@carry_out.register
def spawn(request: Spawn, draft: Draft) -> None:
    """The copies of each template are a group of their own, which takes its own turn."""
    draft.require_gm()
    wanted = templates(draft, request.template)
    require_room(draft, request.count * sum(each.number for each in wanted))
    if request.name is not None and len(wanted) > 1:
        raise Refusal("spawn-one-name")
    if request.magnitude:
        hordes = parts.required(draft.rules, draft.rules.hordes, "magnitude")
        wanted = [each._replace(sheet=hordes.as_horde(each.sheet, request.magnitude)) for each in wanted]
    groups = [_make(draft, request, each, draft.number + place * RUNNING_TOTAL) for place, each in enumerate(wanted)]
    draft.secret = request.offstage
    draft.say(Spawned(tuple(copy.name for group in groups for copy in group)))
    for first, *others in groups:
        weapons = (GearAdded("weapon", gear) for gear in first.sheet.weapons)
        draft.say(StatsSet(draft.rules.stat_line(first.sheet)), *weapons, about=first)
        for copy in others:
            draft.say(draft.rules.standing(copy.sheet), about=copy)


@carry_out.register
def clear_away(request: ClearAway, draft: Draft) -> None:
    draft.require_gm()
    table = draft.table
    entry = table.entry(request.entry)
    ended = [step for section in entry.body.sections for step in section.steps if isinstance(step, FightEnded)]
    fighting = table.fight.members if table.fight else []
    spawned = [table.find(each) for step in ended for each in step.spawned if each not in fighting]
    rows = [row for each in spawned if each and each.group and (row := table.records.name_of(table.id, each.id))]
    if entry.mark or not rows:
        raise Refusal("already-answered")
    draft.outdates.append(request.entry)
    remove(draft, rows)
