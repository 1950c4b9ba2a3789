"""This module finds whom an entry's offers can still reach."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec import Struct, json

from bot.service.access import About, Access, about
from bot.service.journal.conflicts import require_open
from bot.service.journal.entry import Entry, Head, Section
from bot.service.model import Character
from bot.service.nearby.requests import AffectOthers, Reach, role
from bot.service.table import Table
from rules.errors import Refusal
from rules.nearby import Confronts, Nearby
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


def reaches(entry: Entry) -> tuple[Reach, ...]:
    """Return what each of the entry's menus would send."""
    return tuple(
        Reach(section.character, offer.then, offer.sent, section.name if offer.sent and offer.sent.weapon else "")
        for section, offer in offers(entry.body.sections, Nearby)
    )


def confrontations(table: Table, entry: Entry) -> Iterator[tuple[Character, Reach]]:
    """Yield those who confront their foes, each with what it sends, from the highest rank down."""
    for section, offer in sorted(offers(entry.body.sections, Confronts), key=lambda each: -each[1].rank):
        if source := table.find(section.character or 0):
            yield source, Reach(source.id, offer.then)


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
        for index in range(len(request.taken))
        for character in entry.body.pinned[role(index)]
    }


def _is_over(table: Table, entry: Entry) -> bool:
    return entry.body.fight not in (None, table.fight.number if table.fight else None)


def open_entry(access: Access, number: int) -> Entry:
    """Return the entry, unless the caller is no GM or its moment is over."""
    access.require_gm()
    entry = access.table.entry(number)
    require_open(entry)
    if entry.body.corrects or _is_over(access.table, entry):
        raise Refusal("nearby-over")
    return entry


def present(table: Table) -> list[Character]:
    """Return the living fighters or, outside a fight, all the living who are on stage."""
    alive = [each for each in table.everyone() if not each.sheet.dead and each.visibility != "offstage"]
    alive = [each for each in alive if not each.sheet.under.has("out_of_reach")]
    return [each for each in alive if table.fight is None or table.fight.key_of(each.id)]


def foes_to_confront(table: Table, entry: Entry) -> list[tuple[Reach, list[int]]]:
    """Return each offer with the foes whom it has yet to befall. A foe meets only the one of highest rank."""
    found: list[tuple[Reach, list[int]]] = []
    ranked = list(confrontations(table, entry))
    if not ranked:
        return found
    others = present(table)
    done = reached(table, entry.number, None)
    for source, offer in ranked:
        if foes := [each.id for each in others if each.npc != source.npc and each.id not in done]:
            found.append((offer, foes))
            done.update(foes)
    return found


def _candidates(table: Table, number: int, place: int, section: Section) -> list[tuple[int, str]]:
    left_out = {section.character, *reached(table, number, place)}
    return [(each.id, each.name) for each in present(table) if each.id not in left_out]


def has_offers(entry: Entry) -> bool:
    if entry.body.corrects:  # it only repeats the offers of the entry that it adjusted, which has the buttons
        return False
    return any(isinstance(step, (Nearby, Confronts)) for section in entry.body.sections for step in section.steps)


def open_places(table: Table, entry: Entry) -> list[int | None]:
    """Return the places of the offers that can still reach someone. None stands for confronting all the foes."""
    if entry.mark or not has_offers(entry) or _is_over(table, entry):
        return []
    places: list[int | None] = [None] if foes_to_confront(table, entry) else []
    for place, (section, _) in enumerate(offers(entry.body.sections, Nearby)):
        if _candidates(table, entry.number, place, section):
            places.append(place)
    return places


def nearby_menu(access: Access, number: int, place: int) -> NearbyMenu:
    found = offers(open_entry(access, number).body.sections, Nearby)
    if place >= len(found):
        raise Refusal("nearby-over")
    section, offer = found[place]
    candidates = _candidates(access.table, number, place, section)
    if not candidates:
        raise Refusal("nearby-nobody")
    return NearbyMenu(about(access), number, place, section.name, offer, candidates)
