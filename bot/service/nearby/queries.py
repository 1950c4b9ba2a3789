"""This module finds whom an entry's offers can still reach."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec import Struct, json

from bot.service.access import About, Access, about
from bot.service.journal.conflicts import require_open
from bot.service.journal.entry import Entry, Head, Section
from bot.service.model import Character
from bot.service.nearby.requests import AffectOthers, role
from bot.service.table import Table
from rules.errors import Refusal
from rules.nearby import Nearby
from rules.steps import Step

T = TypeVar("T", bound=Step)
_CARRIED_OUT_BY = ("nearby", "confront", "adjust", "reroll")


class NearbyMenu(Struct, frozen=True):
    about: About
    entry: int
    place: int
    source: str
    offer: Nearby
    candidates: list[tuple[int, str]]


def offers(sections: list[Section], kind: type[T]) -> list[tuple[Section, T]]:
    return [(section, step) for section in sections for step in section.steps if isinstance(step, kind)]


def _answers(table: Table, number: int, place: int | None) -> Iterator[tuple[Entry, AffectOthers]]:
    for later, _, mark, head in table.records.heads_after(table.id, number):
        if mark or json.decode(head, type=Head).command not in _CARRIED_OUT_BY:
            continue
        entry = table.entry(later)
        request = entry.body.request
        if isinstance(request, AffectOthers) and (request.entry, request.place) == (number, place):
            yield entry, request


def reached(table: Table, number: int, place: int | None) -> set[int]:
    """Return those whom this offer has befallen already, so that it befalls nobody twice."""
    return {
        character
        for entry, request in _answers(table, number, place)
        for index in range(len(request.lists))
        for character in entry.body.pinned[role(index)]
    }


def open_entry(access: Access, number: int) -> Entry:
    """Return the entry, unless the caller is no GM or its moment is over."""
    access.require_gm()
    entry = access.table.entry(number)
    require_open(entry)
    fight = access.table.fight
    if entry.body.fight not in (None, fight.number if fight else None):
        raise Refusal("nearby-over")
    return entry


def present(table: Table) -> list[Character]:
    """Return the living fighters or, outside a fight, all the living who are on stage."""
    alive = [each for each in table.everyone() if not each.sheet.dead and each.visibility != "offstage"]
    alive = [each for each in alive if not each.sheet.under.has("out_of_reach")]
    return [each for each in alive if table.fight is None or table.fight.key_of(each.id)]


def nearby_menu(access: Access, number: int, place: int) -> NearbyMenu:
    found = offers(open_entry(access, number).body.sections, Nearby)
    if place >= len(found):
        raise Refusal("nearby-over")
    section, offer = found[place]
    left_out = {section.character, *reached(access.table, number, place)}
    candidates = [(each.id, each.name) for each in present(access.table) if each.id not in left_out]
    if not candidates:
        raise Refusal("nearby-nobody")
    return NearbyMenu(about(access), number, place, section.name, offer, candidates)
