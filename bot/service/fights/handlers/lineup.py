"""The menu of who fights. It starts a fight with those picked, or changes who is in the one under way."""

from bot.service.draft import Draft, carry_out, carry_out_as
from bot.service.fights.handlers.turns import regroup
from bot.service.fights.queries import current_fight, lineup, parties_at
from bot.service.fights.requests import PickFighters, StartFight
from bot.service.fights.steps import Joined, Left
from rules.errors import Refusal


def _pin_choice(request: PickFighters, draft: Draft) -> None:
    shown = lineup(draft, request.page)
    if shown.checksum != request.seen:
        raise Refusal("lineup-stale")
    picked = shown.ticked if request.picked is None else request.picked
    moved = [party for party in shown.parties if party.fighting != (party.members[0] in picked)]
    if shown.fight is None:  # the players' characters on other pages are ticked there
        moved[:0] = (party for party in parties_at(draft) if not party.npc and party not in shown.parties)
    if not moved:
        raise Refusal("lineup-unchanged")
    draft.pinned["joining"] = [member for party in moved if not party.fighting for member in party.members]
    draft.pinned["leaving"] = [member for party in moved if party.fighting for member in party.members]


@carry_out.register
def pick_fighters(request: PickFighters, draft: Draft) -> None:
    draft.require_gm()
    if not draft.replayed:
        _pin_choice(request, draft)
        if draft.table.fight is None:
            carry_out_as(StartFight(), draft)
            return
    fight = current_fight(draft)
    table = draft.table
    joining = [each for each in map(table.character, draft.pinned["joining"]) if not fight.key_of(each.id)]
    leaving = [each for each in map(table.character, draft.pinned["leaving"]) if fight.key_of(each.id)]
    if joining:
        draft.say(Joined(tuple(each.name for each in joining)))
    if leaving:
        draft.say(Left(tuple(each.name for each in leaving)))
    regroup(draft, joining, [each.id for each in leaving])
