"""Starting and ending a fight, joining and leaving it, and passing the turn."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.service import steps
from bot.service.command import Command, carry_out
from bot.service.model import Character
from bot.service.requests import EndFight, JoinFight, LeaveFight, NextTurn, StartFight
from bot.service.seat import Seat
from bot.service.turn_names import slot_name
from rules import clock, turns
from rules.errors import Refusal
from rules.turns import Fight, Moment


def current_fight(seat: Seat) -> Fight:
    if seat.table.fight is None:
        raise Refusal("no-fight")
    return seat.table.fight


def _living(command: Command) -> set[int]:
    return {character.id for character in command.table.everyone() if not character.sheet.dead}


def _begin_turn(command: Command, fight: Fight) -> None:
    rules = command.rules
    command.table.set_fight(fight)
    command.now, command.shows_tracker = fight.now, True
    everyone = command.table.everyone()
    for character in everyone:  # whatever was to end on a turn that has been skipped
        if character.sheet.effects:
            with command.changing(character.id) as work:
                rules.after_ending(work, clock.expire(work, fight.now))
                if work.sheet.dead:
                    work.steps.clear()
    if alive := [each.id for each in everyone if each.id in fight.acting and not each.sheet.dead]:
        command.say(steps.TurnBegan(slot_name(command.table, alive), fight.round))
    for character_id in alive:
        command.dice.scope = f"start {character_id} "
        with command.changing(character_id) as work:
            clock.own_turn_starts(work)
            rules.start_turn(work)


def _pass_turn(command: Command, fight: Fight) -> None:
    rules = command.rules
    for character in command.table.everyone():
        if character.sheet.dead or not (character.sheet.effects or character.id in fight.acting):
            continue
        command.dice.scope = f"end {character.id} "
        with command.changing(character.id) as work:
            clock.anchor(work, fight.now)
            if character.id in fight.acting:
                rules.end_turn(work)
                if work.steps:
                    work.steps.insert(0, steps.TurnEnds())
                rules.after_ending(work, clock.own_turn_ends(work))
            rules.after_ending(work, clock.expire(work, Moment(fight.round, fight.turn, "end")))
    if _living(command).isdisjoint(fight.members):
        command.table.set_fight(fight)
    else:
        _begin_turn(command, turns.advance(fight, _living(command)))


def _settle(command: Command, fight: Fight) -> None:
    """After a change of order. Until a turn has ended it goes to whoever is first; later, an emptied turn passes on."""
    command.table.set_fight(fight)
    was = command.now
    if not fight.begun:
        fight = turns.open_with_first(fight, _living(command))
        if fight.now != was:
            _begin_turn(command, fight)
    elif not fight.acting:
        _pass_turn(command, fight)


def withdraw(command: Command, members: Sequence[int]) -> None:
    fight = command.table.fight
    if fight and not set(members).isdisjoint(fight.members):
        _settle(command, turns.leave(fight, members))


def _enrol(command: Command, fight: Fight, characters: list[Character], given: int | None) -> Fight:
    """Copies from one `/spawn` share a slot, and join that of their fellows unless the GM places them."""
    parties: dict[tuple[bool, int], list[Character]] = {}
    for character in characters:
        if character.visibility == "offstage":
            command.table.save(replace(character, visibility="hidden"))
        parties.setdefault((character.group is None, character.group or character.id), []).append(character)
    for first, *others in parties.values():
        members = [each.id for each in (first, *others)]
        present = (command.table.find(member) for member in fight.members)
        fellow = next((each for each in present if each and first.group and each.group == first.group), None)
        if fellow and given is None and (key := fight.key_of(fellow.id)):
            fight = turns.share(fight, key, members)
            continue
        command.dice.scope = f"character {first.id} "
        with command.changing(first.id) as work:
            fight = turns.join(fight, members, *command.rules.initiative(work, given))
    return fight


def _forget_turns(command: Command, character: Character) -> None:
    """Points in one fight's order mean nothing in the next."""
    waiting = tuple(replace(hit, strike=replace(hit.strike, declared=None)) for hit in character.waiting)
    command.table.save(replace(character, waiting=waiting))
    with command.changing(character.id) as work:
        clock.unanchor(work)
        command.rules.leave_fight(work)


@carry_out.register
def start(request: StartFight, command: Command) -> None:
    command.require_gm()
    if command.table.fight:
        raise Refusal("fight-under-way")
    for character in command.table.everyone():
        _forget_turns(command, character)
    on_stage = [each for each in command.table.everyone() if each.visibility != "offstage"]
    named = command.several(request.characters) if request.characters else on_stage
    fighters = [each for each in named if not each.sheet.dead]
    if not fighters:
        raise Refusal("nobody-to-fight")
    for each in named if request.characters else ():
        if each.sheet.dead:
            command.say(steps.SkippedDead(), about=each)
    _settle(command, _enrol(command, Fight(number=command.number), fighters, None))


@carry_out.register
def join(request: JoinFight, command: Command) -> None:
    command.require_gm()
    fight, characters = current_fight(command), command.several(request.character)
    for character in characters:
        if request.initiative is None and fight.key_of(character.id):
            raise Refusal("in-fight-already", name=character.name)
    command.shows_tracker = True
    command.say(steps.Joined(tuple(character.name for character in characters)))
    _settle(command, _enrol(command, fight, characters, request.initiative))


@carry_out.register
def leave(request: LeaveFight, command: Command) -> None:
    command.require_gm()
    fight, rows = current_fight(command), command.lookup_list(request.character)
    for row in rows:
        if not fight.key_of(row.id):
            raise Refusal("not-in-fight", name=row.name)
        if command.table.find(row.id):
            with command.changing(row.id) as work:
                command.rules.leave_fight(work)
    command.shows_tracker = True
    command.say(steps.Left(tuple(row.name for row in rows)))
    withdraw(command, [row.id for row in rows])


@carry_out.register
def next_turn(request: NextTurn, command: Command) -> None:
    fight = current_fight(command)
    if request.expected not in (None, (fight.number, fight.round, fight.turn.joined)):
        raise Refusal("turn-passed")
    if not (command.is_gm or any(row.id in fight.acting for row in command.owned)):
        raise Refusal("not-your-turn", name=slot_name(command.table, fight.acting))
    if _living(command).isdisjoint(fight.members):
        raise Refusal("nobody-to-fight")
    command.shows_tracker = True
    _pass_turn(command, fight)


@carry_out.register
def end(request: EndFight, command: Command) -> None:
    command.require_gm()
    fight, everyone = current_fight(command), command.table.everyone()
    command.table.set_fight(None)
    command.now = None
    command.say(
        steps.FightEnded(fight.round, tuple(each.id for each in everyone if each.group and fight.key_of(each.id)))
    )
    for character in everyone:
        with command.changing(character.id) as work:
            command.rules.after_ending(work, clock.lapse(work))
            if work.sheet.dead:
                work.steps.clear()
        _forget_turns(command, command.table.character(character.id))
