"""Making, editing and deleting sheets."""

from typing import Any

from msgspec.structs import replace

from bot.service import steps
from bot.service.command import Command, carry_out
from bot.service.handlers.fights import withdraw
from bot.service.model import Character, Identity
from bot.service.requests import DeleteSheet, EditSheet, NewSheet, Verdict
from bot.service.seat import Seat
from db.records import NameRow
from rules import limits
from rules.effects import Effect
from rules.errors import Refusal
from rules.sheet import BaseSheet, Status
from rules.steps import Revived, StatsSet, Step
from rules.text import fold, label
from rules.work import Work


def free_name(seat: Seat, text: str, for_id: int | None = None) -> str:
    name = label(text)
    holder = seat.table.records.named(seat.table.id, fold(name))
    if holder and holder.id != for_id:
        raise Refusal("name-taken", name=name)
    return name


def require_room(seat: Seat, newcomers: int) -> None:
    limits.at_most("characters", len(seat.table.names()) + newcomers, limits.CHARACTERS)


def require_light_load(sheet: BaseSheet) -> None:
    limits.at_most("weapons", len(sheet.weapons), limits.GEAR)
    limits.at_most("armour", len(sheet.armour), limits.GEAR)


def check_newcomer(seat: Seat, name: str, npc: bool | None, owner: int | None) -> str:
    if seat.table.settings.house.get("joining") == "gm" and not seat.is_gm:
        raise Refusal("joining-closed")
    seat.require_gm_for(npc=npc or None, owner=None if owner == seat.caller.user_id else owner)
    require_room(seat, 1)
    return free_name(seat, name)


def create(command: Command, name: str, sheet: Any, npc: bool, owner: int | None) -> Character:
    """Store a new character. An NPC belongs to the GMs, hides its figures and reacts by itself."""
    require_light_load(sheet)
    character = Character(
        id=command.table.next_character_id(),
        name=name,
        owner=owner or (None if npc else command.caller.user_id),
        npc=npc,
        visibility="hidden" if npc else "open",
        react="auto" if npc else "ask",
        sheet=sheet,
    )
    command.table.save(character)
    return character


@carry_out.register
def new_sheet(request: NewSheet, command: Command) -> None:
    name = check_newcomer(command, request.name, request.npc, request.owner)
    work = command.rules.new_sheet(request.stats, command.scene())
    character = create(command, name, work.sheet, bool(request.npc), request.owner)
    stats = StatsSet(command.rules.stat_line(work.sheet))
    created = steps.Created(character.owner, character.npc)
    command.say(created, stats, command.rules.standing(work.sheet), *work.steps, about=character)


def _set_status(command: Command, work: Work[Any], status: Status) -> None:
    if status == "dead":
        work.die()
        return
    if work.sheet.dead:
        work.change(dead=False)
        work.note(Revived())
    if status == "unconscious":
        command.rules.add_effect(work, Effect(kind="unconscious"))
    else:
        command.rules.after_ending(work, work.end(lambda effect: effect.kind == "unconscious"))


def _edit_identity(request: EditSheet, command: Command, old: Character) -> tuple[Character, list[Step]]:
    new = old
    if request.name is not None:
        new = replace(new, name=free_name(command, request.name, old.id))
    if request.npc is not None and request.npc != old.npc:
        owner = None if request.npc else old.owner or command.caller.user_id
        new = replace(new, npc=request.npc, owner=owner, group=None)
        new = replace(new, visibility="hidden" if new.npc else "open", react="auto" if new.npc else "ask")
    visibility, react = request.visibility or new.visibility, request.react or new.react
    new = replace(new, owner=request.owner or new.owner, visibility=visibility, react=react)
    if visibility == "offstage" and command.table.fight and command.table.fight.key_of(old.id):
        raise Refusal("offstage-in-fight", name=old.name)
    told: list[Step] = [steps.Renamed(old.name)] if new.name != old.name else []
    told += [steps.OwnerSet(request.owner)] if request.owner else []
    for option in ("npc", "visibility", "react"):
        changed = getattr(request, option) is not None or getattr(new, option) != getattr(old, option)
        if changed and option not in command.rules.unused:
            told.append(steps.OptionSet(option, str(getattr(new, option)).lower()))
    return new, told


@carry_out.register
def edit_sheet(request: EditSheet, command: Command) -> None:
    who = request.character
    old = command.require_control(command.table.character(who) if isinstance(who, int) else command.one(who))
    command.require_gm_for(owner=request.owner, npc=request.npc, visibility=request.visibility, status=request.status)
    character, told = _edit_identity(request, command, old)
    command.table.save(character)
    command.secret = character.visibility == "offstage"
    with command.changing(character.id) as work:
        work.steps += told
        if request.stats is not None:
            command.rules.edit(work, request.stats, request.whole)
            require_light_load(work.sheet)
            work.steps.insert(len(told), StatsSet(command.rules.stat_line(work.sheet)))
        if request.status:
            _set_status(command, work, request.status)
        if not work.steps:
            work.note(command.rules.standing(work.sheet))


@carry_out.register
def give_verdict(request: Verdict, command: Command) -> None:
    command.require_gm()
    character = command.table.character(request.character)
    if not command.rules.awaits_verdict(character.sheet):
        raise Refusal("already-answered")
    command.secret = command.table.entry(request.entry).secret
    command.outdates.append(request.entry)
    with command.changing(character.id) as work:
        _set_status(command, work, request.status)


def remove(command: Command, rows: list[NameRow]) -> None:
    """Works from the name alone, so that a sheet that cannot be read can still be deleted."""
    for row in rows:
        about = Identity(id=row.id, name=row.name, visibility="offstage" if row.offstage else "open")
        command.say(steps.Deleted(), about=about)
        command.table.delete(row.id)
    withdraw(command, [row.id for row in rows])


@carry_out.register
def delete_sheet(request: DeleteSheet, command: Command) -> None:
    row = command.lookup(request.character, exact=True)
    if not command.is_gm and row.owner_id != command.caller.user_id:
        raise Refusal("not-yours", name=row.name)
    command.secret = bool(row.offstage)
    remove(command, [row])
