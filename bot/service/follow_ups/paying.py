"""An entry that takes a follow-up uses the offer up and pays for it, each time that it is played."""

from msgspec.structs import replace

from bot.service.draft import Draft
from bot.service.follow_ups.requests import FollowedUp
from rules.errors import Refusal
from rules.follow_ups import OPENING


def pay_for_follow_up(draft: Draft) -> None:
    """This is refused if a correction has taken the offer away."""
    taken = draft.script.follows
    if taken is None:
        return
    table = draft.table
    bearer = table.character(taken.character)
    # A correction gives the entry that made the offer another number, so the offer is known by what it is.
    others = tuple(
        held for held in bearer.offers if (held.offered.key, held.offered.opponent) != (taken.key, taken.opponent)
    )
    follow_up = draft.rules.follow_ups.declared[taken.key]
    earned = any(held.offered.earned is not False for held in bearer.offers if held not in others)
    if not (earned and follow_up.allowed(bearer.sheet)):
        raise Refusal("follow-up-gone")
    others = tuple(held for held in others if held.offered.key not in (*follow_up.rivals, OPENING))
    table.save(replace(bearer, offers=others))
    with draft.changing(bearer.id) as work:
        work.note(FollowedUp(*follow_up.label))
        follow_up.pay(work)
