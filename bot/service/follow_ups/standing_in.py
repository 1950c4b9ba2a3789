"""An ally can stand in for the target of a strike, by evading it or by taking it.

The entry of the strike is then played again with the same dice. A hit waits only for an ally who might take it, since
that is decided before the damage is known.
"""

from collections.abc import Collection, Iterator
from typing import Any

from msgspec.structs import replace

from bot.service.attacks.steps import AwaitsAlly, Incoming
from bot.service.draft import Draft
from bot.service.follow_ups.requests import FollowedUp, SteppedIn
from bot.service.follow_ups.watching import marked_allies
from bot.service.model import Character
from rules.follow_ups import FollowUp, Offered, Role
from rules.orders import Reaction, Strike


def _declared(draft: Draft, role: Role) -> dict[str, FollowUp[Any]]:
    declared = draft.rules.follow_ups.declared.values()
    return {each.key: each for each in declared if each.stand_in and each.stand_in.role == role}


def _chosen(draft: Draft, index: int, role: Role, strike: Strike) -> Iterator[tuple[Character, FollowUp[Any]]]:
    """Yield whoever was chosen to stand in, unless a correction has left them unable to."""
    for each in draft.script.stand_ins.get(index, ()):
        follow_up = _declared(draft, role).get(each.key)
        ally = draft.table.find(each.character)
        if follow_up and follow_up.stand_in and ally and follow_up.stand_in.able(ally.sheet, strike):
            yield ally, follow_up


def evaded_by_an_ally(draft: Draft, index: int, strike: Strike, attacker: Character) -> Strike:
    """Return what is left of the strike for its target."""
    for ally, follow_up in _chosen(draft, index, "evades", strike):
        assert follow_up.stand_in
        draft.say(SteppedIn(), FollowedUp(*follow_up.label), about=ally)
        draft.dice.scope = f"ally {ally.id} strike {index + 1} "
        with draft.changing(ally.id, strike.declared, facing=[attacker]) as work:
            work.note(Incoming(strike.weapon, attacker.name))
            return follow_up.stand_in.act(work, strike)
    return strike


def _able(
    draft: Draft, follow_ups: Collection[FollowUp[Any]], strike: Strike, target: Character, attacker: Character
) -> Iterator[tuple[Character, list[str]]]:
    """Yield each ally who can stand in, with the keys of the ways in which they can."""
    for ally in marked_allies(draft, target, attacker, {each.key for each in follow_ups}):
        able = [each.key for each in follow_ups if each.stand_in and each.stand_in.able(ally.sheet, strike)]
        if able and ally.id != target.id:
            yield ally, able


def may_be_taken(draft: Draft, index: int, strike: Strike, target: Character, attacker: Character) -> bool:
    """Say whether an ally has stepped in, or must be asked before the damage is rolled.

    A hidden ally is never asked, since the wait would tell of the talent.
    """
    if any(_chosen(draft, index, "takes", strike)):
        return True
    if draft.secret or not strike.locations:
        return False
    able = _able(draft, _declared(draft, "takes").values(), strike, target, attacker)
    return any(ally.react == "ask" and ally.visibility == "open" for ally, _ in able)


def left_by_the_target(
    draft: Draft, index: int, strike: Strike, target: Character, attacker: Character, reaction: Reaction
) -> Strike:
    """Let the target react, and return the rest of the strike, which it cannot evade again."""
    assert draft.rules.reactions is not None
    with draft.changing(target.id, strike.declared, facing=[attacker]) as work:
        left = draft.rules.reactions.evade(work, strike, reaction, True)
        if left.locations and not any(_chosen(draft, index, "takes", left)):
            work.note(AwaitsAlly(len(left.locations)))
        if work.steps:
            work.steps.insert(0, Incoming(strike.weapon, attacker.name))
    return replace(left, evadable=False)


def taken_by_an_ally(draft: Draft, index: int, strike: Strike) -> tuple[Character, Strike] | None:
    """Return who has stepped in and what lands on them, or None if nobody has."""
    for ally, follow_up in _chosen(draft, index, "takes", strike):
        assert follow_up.stand_in
        with draft.changing(ally.id) as work:
            work.steps += SteppedIn(), FollowedUp(*follow_up.label)
            left = follow_up.stand_in.act(work, strike)
        return draft.table.character(ally.id), left
    return None


def offer_to_allies(
    draft: Draft, index: int, strike: Strike, target: Character, attacker: Character, roles: tuple[Role, ...]
) -> None:
    """Only one ally can stand in for a strike in each way."""
    taken = {each.key for each in draft.script.stand_ins.get(index, ())}
    declared = [_declared(draft, role) for role in roles]
    follow_ups = [each for of_a_role in declared if taken.isdisjoint(of_a_role) for each in of_a_role.values()]
    for ally, able in list(_able(draft, follow_ups, strike, target, attacker)):
        with draft.changing(ally.id) as work:
            work.steps += (Offered(key, opponent=target.id, strike=index) for key in able)
