"""These queries fill the tracker and the menu of who fights."""

from zlib import crc32

from msgspec import Struct, json

from bot.service import parts, views
from bot.service.access import About, Access, about
from bot.service.library.templates import stem_of
from bot.service.views import Shown
from rules.errors import Refusal
from rules.time.turns import Fight

PAGE = 25
"""A menu holds this many options."""
_CHECKED = ("about", "fight", "parties", "page", "more")
"""The menus of earlier releases hold a checksum of these fields."""


def current_fight(access: Access) -> Fight:
    if access.table.fight is None:
        raise Refusal("no-fight")
    return access.table.fight


def tracker(access: Access, private: bool = False) -> Shown:
    current_fight(access)
    return views.shown(
        access.table, tracker=views.tracker_view(access.table, access if private else None), private=private
    )


class Party(Struct, frozen=True):
    """A party is one character, or the copies from one `/spawn`."""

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
    offers_surprise: bool = False
    offers_cover: bool = False

    @property
    def checksum(self) -> int:
        return crc32(json.encode({name: getattr(self, name) for name in _CHECKED}))

    @property
    def ticked(self) -> tuple[int, ...]:
        """Return the first member of each party that is in the fight or, before one, of each player's character."""
        return tuple(each.members[0] for each in self.parties if (each.fighting if self.fight else not each.npc))

    def among(self, bits: int) -> list[Party]:
        """Return the parties at the places whose bits are set."""
        return [party for place, party in enumerate(self.parties) if bits >> place & 1]

    def ticked_with(self, caught: int) -> tuple[int, ...]:
        """Whoever is to be surprised is ticked too."""
        return tuple(dict.fromkeys((*self.ticked, *(party.members[0] for party in self.among(caught)))))


def parties_at(access: Access) -> list[Party]:
    fight = access.table.fight
    grouped: dict[tuple[object, ...], Party] = {}
    for each in access.table.everyone():
        if not each.sheet.dead:
            offstage = each.visibility == "offstage"
            fighting = bool(fight and fight.key_of(each.id))
            key = (each.group or -each.id, offstage, fighting)
            members = (*grouped[key].members, each.id) if key in grouped else (each.id,)
            name = f"{stem_of(each.name)} ×{len(members)}" if len(members) > 1 else each.name
            grouped[key] = Party(members, name, each.npc, offstage, fighting)
    if not grouped:
        raise Refusal("nobody-to-fight")
    return sorted(grouped.values(), key=lambda party: party.npc)


def lineup(access: Access, page: int) -> Lineup:
    access.require_gm()
    fight = access.table.fight
    parties = parties_at(access)
    page = min(page, (len(parties) - 1) // PAGE)
    shown = parties[page * PAGE : (page + 1) * PAGE]
    return Lineup(
        about(access),
        fight.number if fight else None,
        shown,
        page,
        more=len(parties) > (page + 1) * PAGE,
        offers_surprise=bool(parts.surprise(access.rules)) and (fight is None or fight.round == 1),
        offers_cover=bool(access.rules.tactics and access.rules.tactics.materials),
    )


def lineup_at_start(access: Access, characters: str | None, surprised: str | None = None) -> Lineup:
    access.require_gm()
    if characters is not None:
        raise Refusal("options-clash", name="characters", other="pick")
    if surprised is not None:
        raise Refusal("surprise-in-menu")
    if access.table.fight:
        raise Refusal("fight-under-way")
    return lineup(access, 0)
