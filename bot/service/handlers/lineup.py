"""The menu of who fights. It starts a fight with those picked, or changes who is in the one under way."""

from zlib import crc32

from msgspec import Struct, json

from bot.service import steps
from bot.service.access import Access
from bot.service.draft import Draft, carry_out, carry_out_as
from bot.service.handlers import fights
from bot.service.library.templates import stem_of
from bot.service.queries import About, about
from bot.service.requests import StartFight
from bot.service.requests.aftermath import PickFighters
from rules.errors import Refusal

PAGE = 25


class Party(Struct, frozen=True):
    """A character, or the copies from one `/spawn`."""

    members: tuple[int, ...]
    name: str
    npc: bool
    offstage: bool
    fighting: bool


class Lineup(Struct, frozen=True):
    about: About
    fight: int | None
    parties: list[Party]
    page: int
    more: bool

    @property
    def checksum(self) -> int:
        return crc32(json.encode(self))


def lineup(access: Access, page: int) -> Lineup:
    access.require_gm()
    fight, grouped = access.table.fight, dict[tuple[object, ...], Party]()
    for each in access.table.everyone():
        if not each.sheet.dead:
            offstage, fighting = each.visibility == "offstage", bool(fight and fight.key_of(each.id))
            key = (each.group or -each.id, offstage, fighting)
            members = (*grouped[key].members, each.id) if key in grouped else (each.id,)
            name = f"{stem_of(each.name)} ×{len(members)}" if members[1:] else each.name
            grouped[key] = Party(members, name, each.npc, offstage, fighting)
    if not grouped:
        raise Refusal("nobody-to-fight")
    parties = sorted(grouped.values(), key=lambda party: party.npc)
    page = min(page, (len(parties) - 1) // PAGE)
    shown = parties[page * PAGE : (page + 1) * PAGE]
    return Lineup(about(access), fight.number if fight else None, shown, page, len(parties) > (page + 1) * PAGE)


def lineup_at_start(access: Access, characters: str | None) -> Lineup:
    access.require_gm()
    if characters is not None:
        raise Refusal("options-clash", name="characters", other="pick")
    if access.table.fight:
        raise Refusal("fight-under-way")
    return lineup(access, 0)


def _pin_choice(request: PickFighters, draft: Draft) -> None:
    shown = lineup(draft, request.page)
    if shown.checksum != request.seen:
        raise Refusal("lineup-stale")
    moved = [party for party in shown.parties if party.fighting != (party.members[0] in request.picked)]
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
    fight, table = fights.current_fight(draft), draft.table
    joining = [each for each in map(table.character, draft.pinned["joining"]) if not fight.key_of(each.id)]
    leaving = [each for each in map(table.character, draft.pinned["leaving"]) if fight.key_of(each.id)]
    if joining:
        draft.say(steps.Joined(tuple(each.name for each in joining)))
    if leaving:
        draft.say(steps.Left(tuple(each.name for each in leaving)))
    fights.regroup(draft, joining, [each.id for each in leaving])
