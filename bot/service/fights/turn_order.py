"""These functions pass the turn and change who is in the order, for the handlers of several features."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from bot.service import parts
from bot.service.corrections.steps import InitiativeKept
from bot.service.draft import Draft
from bot.service.fights.queries import current_fight
from bot.service.fights.steps import TurnBegan, TurnEnds
from bot.service.fights.turn_names import slot_name
from bot.service.model import Character
from rules.orders import Situation
from rules.time import clock, turns
from rules.time.turns import Fight, Moment
from rules.work import Work


def living(draft: Draft) -> set[int]:
    return {character.id for character in draft.table.everyone() if not character.sheet.dead}


def stand_up(draft: Draft, work: Work[Any]) -> None:
    """Given time, whoever can act gets up."""
    lying = [effect for effect in work.sheet.under.having("ends_by_standing") if not (effect.timed or effect.until)]
    if lying and not (work.sheet.dead or draft.rules.obstacle(work.sheet, None, Situation())):
        draft.rules.effects.end(work, lambda effect: effect in lying)


def let_rounds_lapse(draft: Draft, character_id: int, ended: Moment | None = None) -> None:
    """Once a fight is over, what is measured in rounds ends, or runs on with the rounds left at `ended`."""
    with draft.changing(character_id) as work:
        was_dead = work.sheet.dead
        clock.lapse(draft.rules.effects, work, ended)
        if was_dead:
            work.steps.clear()
        stand_up(draft, work)


def as_played(draft: Draft, fight: Fight) -> Fight | None:
    """Return this fight at the turn where a replayed entry first left it, or None outside such a correction."""
    was = draft.fight_as_played
    if was is None or was.number != fight.number:
        return None
    key = next((key for member in was.members_at(was.turn) if (key := fight.key_of(member))), was.turn)
    return replace(fight, round=was.round, turn=key, begun=was.begun, finishing=was.finishing)


def _begin_turn(draft: Draft, fight: Fight, announced: bool = True) -> None:
    rules = draft.rules
    new_round = draft.table.fight is not None and draft.table.fight.round < fight.round
    draft.table.set_fight(fight)
    draft.now = fight.now
    draft.shows_tracker = True
    draft.spread_auras()
    everyone = draft.table.everyone()
    for character in everyone:  # whatever was to end on a turn that has been skipped
        if character.sheet.effects:
            with draft.changing(character.id) as work:
                clock.expire(rules.effects, work, fight.now)
                if new_round:
                    rules.effects.run_out(work, lambda effect: effect.until == "round_ends")
                if character.sheet.dead:
                    work.steps.clear()
    alive = [each.id for each in everyone if each.id in fight.acting and not each.sheet.dead]
    if alive and announced:
        draft.say(TurnBegan(slot_name(draft.table, alive), fight.round))
    for character_id in alive:
        draft.dice.scope = f"start {character_id} "
        with draft.changing(character_id) as work:
            clock.own_turn_starts(work)
            rules.start_turn(work)
    if announced:
        _alert_foes(draft, fight, everyone)


def _alert_foes(draft: Draft, fight: Fight, everyone: list[Character]) -> None:
    """Some effects act as the turn of one of their bearer's foes starts."""
    acting = [each for each in everyone if each.id in fight.acting and not each.sheet.dead]
    for watcher in everyone:
        if "foe_turn_start" not in watcher.sheet.under.moments or not fight.key_of(watcher.id):
            continue
        if foes := [each for each in acting if each.npc != watcher.npc]:
            with draft.changing(watcher.id, facing=foes) as work:
                draft.rules.effects.fire(work, "foe_turn_start")


def _end_turn(draft: Draft, fight: Fight) -> None:
    rules = draft.rules
    for character in draft.table.everyone():
        if character.sheet.dead or not (character.sheet.effects or character.id in fight.acting):
            continue
        draft.dice.scope = f"end {character.id} "
        with draft.changing(character.id) as work:
            clock.anchor(work, fight.now)
            if character.id in fight.acting:
                rules.end_turn(work)
                if work.steps:
                    work.steps.insert(0, TurnEnds())
                clock.own_turn_ends(rules.effects, work)
            clock.expire(rules.effects, work, Moment(fight.round, fight.turn, "end"))


def pass_turn(draft: Draft, fight: Fight) -> None:
    _end_turn(draft, fight)
    if played := as_played(draft, fight):
        # Whoever was skipped as dead, and now lives, has a turn in which they do nothing.
        following = turns.advance(fight, living(draft))
        while fight.now.rank < following.now.rank < played.now.rank:
            fight = following
            _begin_turn(draft, fight, announced=False)
            _end_turn(draft, fight)
            following = turns.advance(fight, living(draft))
        _begin_turn(draft, played)
    elif living(draft).isdisjoint(fight.members):
        draft.table.set_fight(fight)
    else:
        _begin_turn(draft, turns.advance(fight, living(draft)))


def settle(draft: Draft, fight: Fight) -> None:
    """Store a changed order.

    Until a turn has ended the turn goes to whoever is first; later, an emptied turn passes on.
    """
    draft.table.set_fight(fight)
    draft.spread_auras()
    was = draft.now
    played = as_played(draft, fight)
    if not fight.begun:
        fight = played or turns.open_with_first(fight, living(draft))
        if fight.now != was:
            _begin_turn(draft, fight)
        return
    turn_is_over = played.now != fight.now if played else not fight.acting
    if turn_is_over:
        pass_turn(draft, fight)


def pass_emptied_turn(draft: Draft) -> None:
    """Pass the turn on if a correction has taken whoever has it out of the fight."""
    fight = draft.table.fight
    if fight and fight.members and not fight.acting:
        settle(draft, fight)


def withdraw(draft: Draft, members: Sequence[int]) -> None:
    fight = draft.table.fight
    if fight and not set(members).isdisjoint(fight.members):
        settle(draft, turns.leave(fight, members))


def withdraw_the_fled(draft: Draft, characters: Sequence[Character]) -> None:
    """Take out of the order those of these who have just fled, as a broken horde does."""
    sheets = {each.id: draft.table.character(each.id).sheet for each in characters}
    withdraw(draft, [member for member, sheet in sheets.items() if parts.has_fled(draft.rules, sheet)])


def enrol(draft: Draft, fight: Fight, characters: list[Character], given: int | None) -> Fight:
    """Copies from one `/spawn` share a slot, and join that of their fellows unless the GM places them."""
    parties: dict[tuple[bool, int], list[Character]] = {}
    for character in characters:
        if character.visibility == "offstage":
            draft.table.save(replace(character, visibility="hidden"))
        parties.setdefault((character.group is None, character.group or character.id), []).append(character)
    for first, *others in parties.values():
        members = [each.id for each in (first, *others)]
        present = (draft.table.find(member) for member in fight.members)
        fellow = next((each for each in present if each and first.group and each.group == first.group), None)
        if fellow and given is None and (key := fight.key_of(fellow.id)):
            fight = turns.share(fight, key, members)
            continue
        draft.dice.scope = f"character {first.id} "
        with draft.changing(first.id) as work:
            initiative, tie_break = draft.rules.initiative(work, given)
            key = draft.fight_as_played.key_of(first.id) if draft.fight_as_played else None
            if key:
                if key.initiative != initiative:
                    work.steps[:] = [InitiativeKept(key.initiative)]
                initiative = key.initiative
                tie_break = key.tie_break
            fight = turns.join(fight, members, initiative, tie_break)
    return fight


def _let_go(draft: Draft, members: Sequence[int]) -> None:
    for member in members:
        if draft.table.find(member):
            with draft.changing(member) as work:
                draft.rules.leave_fight(work)


def regroup(draft: Draft, joining: list[Character], leaving: Sequence[int]) -> None:
    _let_go(draft, leaving)
    draft.shows_tracker = True
    settle(draft, enrol(draft, turns.leave(current_fight(draft), leaving), joining, None))


def forget_turns(draft: Draft, character: Character, starting: bool = False) -> None:
    """Points in one fight's order mean nothing in the next. What awaits a fight stays as one is `starting`."""
    waiting = tuple(replace(hit, strike=replace(hit.strike, declared=None)) for hit in character.waiting)
    draft.table.save(replace(character, waiting=waiting, interrupted=()))
    with draft.changing(character.id) as work:
        clock.unanchor(work)
        prepared = work.sheet.under.having("awaits_fight") if starting else []
        work.change(effects=tuple(effect for effect in work.sheet.effects if effect not in prepared))
        draft.rules.leave_fight(work)
        work.change(effects=(*work.sheet.effects, *prepared))
