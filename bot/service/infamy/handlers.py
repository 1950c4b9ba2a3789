"""These handlers change the Infamy pool, spend a point after a roll, and cheat death."""

from typing import Any

from msgspec.structs import replace

from bot.service import consent, parts
from bot.service.draft import Draft, carry_out
from bot.service.infamy import offers
from bot.service.infamy.requests import Buy, CheatDeath, PurchaseAsked, RefreshInfamy, SetInfamy, SpendInfamy
from bot.service.journal.conflicts import in_the_way, require_open
from bot.service.journal.entry import Entry
from bot.service.journal.replay import amended, play_again
from bot.service.model import Character
from bot.service.table import CHARACTER, state_key
from rules.errors import Refusal
from rules.parts import Infamy
from rules.steps import Revived
from rules.time.turns import Moment


def _infamy(draft: Draft) -> Infamy[Any]:
    return parts.required(draft.rules, draft.rules.infamy, "/infamy")


@carry_out.register
def spend(request: SpendInfamy, draft: Draft) -> None:
    (spender,) = draft.pin("target", lambda: [draft.require_control(draft.one(request.character))])
    draft.secret |= spender.visibility == "offstage"
    with draft.changing(spender.id, look=True) as work:
        _infamy(draft).spend_point(work, request.use)


@carry_out.register
def set_points(request: SetInfamy, draft: Draft) -> None:
    draft.require_gm()
    for character in draft.targets(request.character):
        with draft.changing(character.id) as work:
            _infamy(draft).set_points(work, request.points)


@carry_out.register
def refresh(request: RefreshInfamy, draft: Draft) -> None:
    draft.require_gm()
    for character in draft.table.everyone():
        with draft.changing(character.id) as work:
            _infamy(draft).set_points(work, None)
            if character.npc and character.visibility != "open":  # or the list would tell who has a pool
                work.steps.clear()
    if not (draft.sections or draft.table.before):
        raise Refusal("infamy-nobody")


def _require_fresh(draft: Draft, entry: Entry, buyer: Character) -> None:
    """Nothing stands on the result, its buyer is as they were, and the order has not come round again."""
    fight = draft.table.fight
    then = entry.body.now
    if (fight.number if fight else None) != entry.body.fight:
        raise Refusal("reroll-too-late")
    if fight and then and fight.now.rank >= Moment(then.round + 1, then.key, "start").rank:
        raise Refusal("reroll-too-late")
    draft.table.states(entry.number)
    watched = replace(entry.head, state_keys=(*entry.head.state_keys, state_key(CHARACTER, buyer.id)))
    if entry.mark is None and in_the_way(draft.table, replace(entry, head=watched)):
        raise Refusal("reroll-too-late")


def _ask_first(draft: Draft, entry: Entry, buyer: Character) -> None:
    """Playing an entry again needs the approval or the consent that making it would need."""
    if entry.mark:
        return
    pinned = entry.body.pinned
    targets = list(filter(None, map(draft.table.find, pinned.get("target", ()))))
    if draft.table.settings.house.get("approval") == "on":
        draft.pending = not all(map(draft.controls, targets))
    if buyer.id in pinned.get("attacker", ()):
        consent.ask_before_harming(draft, targets, [buyer])


@carry_out.register
def buy(request: Buy, draft: Draft) -> None:
    entry = draft.table.entry(request.entry)
    require_open(entry, "pending")
    found = [
        each
        for each in offers.offers(entry)
        if (each.number, each.purchase.benefit) == (request.index, request.benefit)
    ]
    if not found:
        raise Refusal("nothing-to-buy")
    (offer,) = found
    buyer = draft.require_control(draft.table.character(offer.section.character or 0))
    if entry.secret:
        draft.require_gm()
    _require_fresh(draft, entry, buyer)
    _ask_first(draft, entry, buyer)
    if draft.pending:  # nothing is rolled yet, so asking shows nothing
        draft.say(PurchaseAsked(request.benefit, entry.number), about=buyer)
        return
    play_again(draft, amended(entry, bought=(*entry.body.bought, offer.purchase)), "rerolled")
    if offer.step.unsold() not in (step.unsold() for section in draft.sections for step in section.steps):
        raise Refusal("reroll-too-late")  # its target has changed since, so it would be another test


@carry_out.register
def cheat_death(request: CheatDeath, draft: Draft) -> None:
    """The dead keep their place in the order, so coming back needs nothing of the fight."""
    character = draft.require_control(draft.table.character(request.character))
    entry = draft.table.entry(request.entry)
    if not draft.replayed:
        require_open(entry)
    draft.secret |= entry.secret or character.visibility == "offstage"
    draft.outdates.append(entry.number)
    fight = draft.table.fight
    if fight and fight.number != entry.body.fight and not fight.key_of(character.id):
        draft.now = None  # the fight under way is not the one in which they died
    with draft.changing(character.id, look=True) as work:
        _infamy(draft).rescue(work, request.way)
        if not work.sheet.dead:
            work.note(Revived())
    if not work.sheet.dead and character.interrupted:
        draft.table.save(replace(draft.table.character(character.id), waiting=character.interrupted))
