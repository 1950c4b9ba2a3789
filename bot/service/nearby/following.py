"""An entry that took an offer follows that offer when it is played again, since a correction may have changed it."""

from collections.abc import Sequence

from bot.service.draft import Draft
from bot.service.journal import history
from bot.service.journal.entry import Entry
from bot.service.nearby import queries
from bot.service.nearby.requests import AffectOthers, Reach, role
from rules.errors import Refusal


def _same(old: Reach, new: Reach) -> bool:
    return old == new


def _akin(old: Reach, new: Reach) -> bool:
    return old.character == new.character and (old.strike is None) == (new.strike is None)


def _new_places(old: Sequence[Reach], new: Sequence[Reach]) -> dict[int, int]:
    """Pair the unchanged offers first, so that one which is gone is not mistaken for its neighbour."""
    places: dict[int, int] = {}
    for matches in (_same, _akin):
        for was, offer in enumerate(old):
            free = (now for now, each in enumerate(new) if now not in places.values() and matches(offer, each))
            if was not in places and (now := next(free, None)) is not None:
                places[was] = now
    return places


def _confronting(draft: Draft, request: AffectOthers, source: Entry) -> AffectOthers:
    """The same foes face whatever now ranks highest against them."""
    ranked = list(queries.confrontations(draft.table, source))
    groups = [draft.pin(role(place), list) for place in range(len(request.taken))]
    faced: list[Reach] = []
    for foes in groups:
        if offer := next((offer for each, offer in ranked if each.npc != foes[0].npc), None):
            draft.pinned[role(len(faced))] = [each.id for each in foes]
            faced.append(offer)
    if not faced:
        raise Refusal("offer-gone", entry=request.entry)
    return AffectOthers(source.number, None, tuple(faced))


def as_now_offered(draft: Draft, request: AffectOthers) -> AffectOthers:
    """Return the request with its offer as that now stands, or refuse it if the offer is gone."""
    source = history.version_in_force(draft.table, request.entry, before=draft.number)
    if source is None:
        raise Refusal("offer-gone", entry=request.entry)
    if request.place is None:
        return _confronting(draft, request, source)
    offers = queries.reaches(source)
    place = _new_places(request.offers, offers).get(request.place)
    if place is None:
        raise Refusal("offer-gone", entry=request.entry)
    return AffectOthers(source.number, place, offers)
