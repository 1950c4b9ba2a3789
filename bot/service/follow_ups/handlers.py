"""This module takes a follow-up."""

from msgspec.structs import replace

from bot.service.act_panel.other_actions import OtherAction
from bot.service.draft import Draft, carry_out, carry_out_as
from bot.service.follow_ups import offers
from bot.service.follow_ups.paying import pay_for_follow_up
from bot.service.follow_ups.queries import own_offer
from bot.service.follow_ups.requests import FollowedUp, TakeFollowUp
from bot.service.journal.entry import Follows
from bot.service.journal.replay import amended, play_again
from rules.actions import MakeAttack, Offer
from rules.errors import Refusal


def _stand_in(draft: Draft, offer: offers.Standing) -> None:
    entry = draft.table.entry(offer.held.entry)
    offered = offer.held.offered
    ally = draft.table.find(offered.opponent or 0)
    if draft.table.settings.house.get("approval") == "on" and ally and not draft.controls(ally):
        raise Refusal("follow-up-needs-gm")  # the entry is played again at once, so it cannot wait for Apply
    index = offered.strike or 0
    chosen = Follows(offer.bearer.id, offered.key, offered.opponent)
    stand_ins = entry.body.stand_ins | {index: (*entry.body.stand_ins.get(index, ()), chosen)}
    draft.name = "follow-up"
    play_again(draft, amended(entry, stand_ins=stand_ins), "rerolled")
    own = (section for section in draft.sections if section.character == offer.bearer.id)
    if not any(FollowedUp(*offer.follow_up.label) in section.steps for section in own):
        raise Refusal("follow-up-gone")


@carry_out.register
def take(request: TakeFollowUp, draft: Draft) -> None:
    offer = own_offer(draft, request.entry, request.character, request.number)
    if offer.follow_up.stand_in:
        _stand_in(draft, offer)
        return
    offered = offer.held.offered
    target = None
    if offer.follow_up.aim != "nobody":
        wanted = request.target or offered.opponent
        target = next((each for each in offers.targets(draft.table, offer) if each.id == wanted), None)
        if target is None:
            raise Refusal("follow-up-target-gone")
    deed = offer.follow_up.deed(offered)
    if isinstance(deed, MakeAttack):
        deed = replace(deed, situation=replace(deed.situation, follow_up=offered.key))
    ordinary, pinned = OtherAction(offered.key, Offer(deed), [offer.bearer], target, in_a_group=False).as_request()
    draft.secret |= draft.table.entry(request.entry).secret
    draft.script = replace(draft.script, follows=Follows(offer.bearer.id, offered.key, offered.opponent))
    draft.pinned.update(pinned)
    pay_for_follow_up(draft)
    carry_out_as(ordinary, draft)
