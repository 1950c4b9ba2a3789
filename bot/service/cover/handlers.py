"""A GM's pick from the menu of cover comes to the same request as `/cover`."""

from bot.service.care.requests import Give
from bot.service.cover.requests import PickCover
from bot.service.draft import Draft, carry_out, carry_out_as
from bot.service.options import require_use
from rules.errors import Refusal
from rules.registry import order_of


@carry_out.register
def pick_cover(request: PickCover, draft: Draft) -> None:
    draft.require_gm()
    require_use(draft.rules, "cover")
    found = [each for each in map(draft.table.find, request.characters) if each]
    if len(found) != len(request.characters):
        raise Refusal("lineup-stale")
    picked = draft.pin("target", lambda: found)
    carry_out_as(Give(", ".join(each.name for each in picked), order_of("cover", amount=request.amount)), draft)
