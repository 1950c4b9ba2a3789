"""A strike reaches its target here, and lands or waits for a reaction."""

from typing import Any

from msgspec.structs import replace

from bot.service import parts
from bot.service.attacks import strikes as attacks_strikes
from bot.service.attacks.steps import Awaits, Harmless, Incoming, SkippedDead
from bot.service.draft import Draft
from bot.service.fights.turn_order import withdraw
from bot.service.follow_ups import standing_in
from bot.service.journal.entry import Landed
from bot.service.model import Character, Identity, Waiting
from bot.service.own_effects import hits as own_hits
from rules import limits
from rules.effects import inflicting
from rules.follow_ups import Role
from rules.orders import Reaction, Strike
from rules.parsing.text import fold
from rules.steps import Outcome
from rules.work import Work

_GONE = Identity(id=0, name="", visibility="hidden")
"""This stands for an attacker who was renamed or deleted while the hit waited, and may have had secret figures."""


def living(draft: Draft, targets: list[Character]) -> list[Character]:
    """The dead are passed over with a note."""
    for target in targets:
        if target.sheet.dead:
            draft.say(SkippedDead(), about=target)
    return [target for target in targets if not target.sheet.dead]


def _attacker_named(draft: Draft, name: str) -> Character | None:
    row = draft.table.records.named(draft.table.id, fold(name)) if name else None
    return draft.table.find(row.id) if row else None


def _after_strike(
    draft: Draft, attacker: Character | None, strike: Strike, target: Character, landed: Work[Any] | None, late: bool
) -> None:
    tactics = draft.rules.tactics
    if tactics and attacker and not attacker.sheet.dead:
        with draft.changing(attacker.id, facing=[target]) as work:
            after = landed.sheet if landed else None
            tactics.after_strike(work, strike, target.sheet, after, late, landed.steps if landed else ())


def _plainly_harmless(draft: Draft, target: Character, strike: Strike, attacker: Character | None) -> bool:
    """With a hidden character on either side the question is always put, or its absence would tell of figures."""
    both_open = attacker is not None and attacker.visibility == target.visibility == "open"
    reactions = draft.rules.reactions
    return both_open and reactions is not None and reactions.is_harmless(Work(target.sheet, draft.scene()), strike)


def _leave_waiting(draft: Draft, target: Character, hit: Waiting) -> None:
    target = draft.table.character(target.id)
    limits.at_most("effects", len(target.waiting) + 1, limits.EFFECTS)
    draft.table.save(replace(target, waiting=(*target.waiting, hit)))
    draft.waiting_on.append(target.id)


def deliver(
    draft: Draft,
    target: Character,
    strike: Strike,
    attacker: str,
    chosen: Reaction | None = None,
    key: str = "",
    wielder: Character | None = None,
    evaded: bool = False,
) -> Character:
    """Land a strike, or leave it waiting for its target. Every strike passes here, so here a GM's ruling bears.

    Returns its target after any ruling.
    `wielder` is one whose figures are in the strike without their being named as its attacker.
    A strike that is `evaded` is past its target's reaction, and has waited for an ally to step in.
    """
    rules = draft.rules
    index = attacks_strikes.place_of(draft, key or str(target.id))
    if adjustment := draft.script.adjustments.get(index):
        strike = rules.adjust(strike, adjustment)
        if adjustment.damage and inflicting.TYPED.search(fold(adjustment.damage)):
            own_hits.recall_for_ruling(draft, strike.line)
        if (name := adjustment.target) is not None:
            (target,) = draft.pin(f"ruled target {index}", lambda: [draft.one(name)])
            draft.secret |= target.visibility == "offstage"
    target = draft.table.character(target.id)
    strike = own_hits.loaded(draft, strike)
    draft.landed[index] = Landed(target.name, replace(strike, dice=(), inflicts=()))
    limits.at_most("hits", sum(len(each.strike.locations) for each in draft.landed.values()), limits.HITS)
    if not living(draft, [target]):
        return target
    source = _attacker_named(draft, attacker)
    by_attack = source if strike.sender else None
    if by_attack and strike.locations:  # One that a GM has called a miss has none.
        strike = standing_in.evaded_by_an_ally(draft, index, strike, by_attack)
        if not strike.locations:
            _after_strike(draft, source, strike, target, Work(target.sheet, draft.scene()), late=False)
            return target
    options = parts.reactions(rules, target.sheet, strike) if target.react != "never" or chosen else []
    would_ask = chosen is None and bool(options) and target.react == "ask" and not draft.secret
    harmless = would_ask and _plainly_harmless(draft, target, strike, source)
    if harmless:
        options = []
    elif would_ask:
        _leave_waiting(draft, target, Waiting(draft.number, index, attacker, strike))
        draft.say(Incoming(strike.weapon, attacker), Awaits(len(strike.locations)), about=target)
        _after_strike(draft, source, strike, target, None, late=False)
        if by_attack:
            standing_in.offer_to_allies(draft, index, strike, target, by_attack, ("evades",))
        return target
    reaction: Reaction = next((option for option in options if chosen in (None, option)), "take")
    roles: tuple[Role, ...] = ("takes",) if chosen else ("evades", "takes")
    draft.dice.scope = attacks_strikes.scope(index)
    stood_in = None
    if by_attack and not (evaded or harmless) and standing_in.may_be_taken(draft, index, strike, target, by_attack):
        strike = standing_in.left_by_the_target(draft, index, strike, target, by_attack, reaction)
        reaction = "take"
        stood_in = standing_in.taken_by_an_ally(draft, index, strike) if strike.locations else None
        if strike.locations and not stood_in:
            _leave_waiting(draft, target, Waiting(draft.number, index, attacker, strike, evaded=True))
            if chosen is None:
                _after_strike(draft, source, strike, target, None, late=False)
            standing_in.offer_to_allies(draft, index, strike, target, by_attack, roles)
            return target
    if stood_in:
        target, strike = stood_in
        draft.landed[index] = replace(draft.landed[index], target=target.name)
    fight = draft.table.fight
    facing = [source or _GONE] if attacker else [wielder] if wielder else []
    with draft.changing(target.id, strike.declared, look=True, facing=facing) as work:
        work.note(Incoming(strike.weapon, attacker))
        if harmless:
            work.note(Harmless())
        before = work.sheet
        rules.land(work, strike, reaction, in_fight=bool(fight and fight.key_of(target.id)))
        own_hits.inflict(draft, work, before, strike)
    waivable = tuple(dict.fromkeys(kind for step in work.steps for kind in step.waivable()))
    draft.landed[index] = replace(draft.landed[index], waivable=waivable)
    if parts.awaits_verdict(rules, work.sheet):
        draft.verdicts.append(target.id)
    _after_strike(draft, source, strike, target, work, late=chosen is not None)
    if by_attack and not (stood_in or evaded) and any(isinstance(step, Outcome) for step in work.steps):
        standing_in.offer_to_allies(draft, index, strike, target, by_attack, roles)
    if parts.has_fled(rules, work.sheet):
        withdraw(draft, [target.id])
    return target
