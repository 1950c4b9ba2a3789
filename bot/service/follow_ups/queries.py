"""These queries find the follow-ups that a caller may take, and whom each can be aimed at."""

from msgspec import Struct

from bot.service.access import About, Access, about
from bot.service.follow_ups import offers
from bot.service.follow_ups.holding import is_hidden_npc
from bot.service.follow_ups.offers import OfferView, Standing
from bot.service.journal.entry import Entry
from rules.errors import Refusal
from rules.follow_ups import OPENING, Offered


class OwnOffers(Struct, frozen=True):
    about: About
    entry: int
    offers: list[OfferView]


class Aiming(Struct, frozen=True):
    about: About
    entry: int
    offer: OfferView
    targets: dict[int, str]
    """This is empty if there is nothing to ask."""


def own_offers(access: Access, number: int) -> OwnOffers:
    """A refusal tells nothing of the offers of a character whom the caller does not control."""
    table = access.table
    entry = table.entry(number)
    own = [each for each in offers.standing(table, entry) if access.controls(each.bearer)]
    if real := [offers.view_of(table, each) for each in own if each.follow_up.key != OPENING]:
        return OwnOffers(about(access), number, real)
    if own:
        raise Refusal("follow-up-none")
    had_one = access.is_gm or any(row.id in entry.body.offers_to for row in access.owned)
    raise Refusal("follow-up-gone" if had_one else "follow-up-not-yours")


def for_the_gm_alone(access: Access, entry: Entry) -> OwnOffers | None:
    """Return the offers that the public message of a GM's entry keeps quiet about."""
    if entry.secret or not entry.body.offers_private:
        return None
    standing = (each for each in offers.standing(access.table, entry) if each.follow_up.key != OPENING)
    found = [offers.view_of(access.table, each) for each in standing if is_hidden_npc(each.bearer)]
    return OwnOffers(about(access), entry.number, found) if found else None


def _require_earned(access: Access, offered: Offered) -> None:
    """Only one who sees the opponent's figures may learn whether they allow it."""
    opponent = access.table.find(offered.opponent or 0)
    if offered.earned is not None and not (access.sees_figures(opponent) if opponent else access.is_gm):
        raise Refusal("follow-up-in-doubt")
    if offered.earned is False:
        raise Refusal("follow-up-unearned")


def own_offer(access: Access, entry: int, character: int, number: int) -> Standing:
    """Rights come first, so that a refusal tells nothing of a hidden character's offers."""
    if bearer := access.table.find(character):
        access.require_control(bearer)
    for offer in offers.standing(access.table, access.table.entry(entry)):
        if (offer.bearer.id, offer.held.number) == (character, number):
            _require_earned(access, offer.held.offered)
            return offer
    raise Refusal("follow-up-gone")


def aiming(access: Access, entry: int, character: int, number: int) -> Aiming:
    """A neighbour is always asked for, since only the users know whether the one who is left stands near."""
    offer = own_offer(access, entry, character, number)
    found = offers.targets(access.table, offer)
    only_the_opponent = [each.id for each in found] == [offer.held.offered.opponent]
    asked = [] if only_the_opponent or offer.follow_up.aim == "nobody" or offer.follow_up.stand_in else found
    return Aiming(about(access), entry, offers.view_of(access.table, offer), {each.id: each.name for each in asked})
