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

    @property
    def ticked(self) -> tuple[int, ...]:
        """The first member of each party that is in the fight or, before one, of each player's character."""
        return tuple(each.members[0] for each in self.parties if (each.fighting if self.fight else not each.npc))


def _parties(access: Access) -> list[Party]:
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
    return sorted(grouped.values(), key=lambda party: party.npc)


def lineup(access: Access, page: int) -> Lineup:
    access.require_gm()
    fight = access.table.fight
    parties = _parties(access)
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
    picked = shown.ticked if request.picked is None else request.picked
    moved = [party for party in shown.parties if party.fighting != (party.members[0] in picked)]
    if shown.fight is None:  # the players' characters on other pages are ticked there
        moved[:0] = (party for party in _parties(draft) if not party.npc and party not in shown.parties)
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
