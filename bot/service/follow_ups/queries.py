"""These queries find the follow-ups that a caller may take, and whom each can be aimed at."""

from msgspec import Struct

from bot.service.access import About, Access, about
from bot.service.follow_ups import offers
from bot.service.follow_ups.offers import OfferView, Standing
from bot.service.journal.entry import Entry
from rules.errors import Refusal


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
    entry = access.table.entry(number)
    found = offers.standing(access.table, entry)
    if not found:
        raise Refusal("follow-up-gone")
    own = [offers.view_of(access.table, each) for each in found if access.controls(each.bearer)]
    if not own:
        raise Refusal("follow-up-not-yours")
    return OwnOffers(about(access), number, own)


def for_the_gm_alone(access: Access, entry: Entry) -> OwnOffers | None:
    """Return the offers that the entry's public message keeps quiet about."""
    if entry.secret or not offers.kept_private(access.table, entry):
        return None
    hidden = [each for each in offers.standing(access.table, entry) if each.bearer.visibility != "open"]
    found = [offers.view_of(access.table, each) for each in hidden]
    return OwnOffers(about(access), entry.number, found) if found else None


def own_offer(access: Access, entry: int, character: int, number: int) -> Standing:
    """Rights come first, so that a refusal tells nothing of a hidden character's offers."""
    bearer = access.table.find(character)
    if bearer and not access.controls(bearer):
        raise Refusal("not-yours", name=bearer.name)
    for offer in offers.standing(access.table, access.table.entry(entry)):
        if (offer.bearer.id, offer.held.number) == (character, number):
            return offer
    raise Refusal("follow-up-gone")


def aiming(access: Access, entry: int, character: int, number: int) -> Aiming:
    """A neighbour is always asked for, since only the users know whether the one who is left stands near."""
    offer = own_offer(access, entry, character, number)
    found = offers.targets(access.table, offer)
    only_the_opponent = [each.id for each in found] == [offer.held.offered.opponent]
    asked = [] if only_the_opponent or offer.follow_up.aim == "nobody" or offer.follow_up.stand_in else found
    return Aiming(about(access), entry, offers.view_of(access.table, offer), {each.id: each.name for each in asked})
