"""The menu of a caller's follow-ups."""

from bot.render.follow_ups import TakeOffer, own_offers
from bot.render.kit.menus import MORE
from bot.render.kit.reply import Reader
from bot.service.access import About
from bot.service.follow_ups.offers import OfferView
from bot.service.follow_ups.queries import OwnOffers
from rules.errors import Term


def test_every_offer_is_on_one_of_its_pages():
    offers = [OfferView(each, 1, Term("trait", "counter_attack"), f"Ork {each}", "Ada") for each in range(30)]
    view = OwnOffers(About(1, "doombc", "en"), 7, offers)
    (first,) = own_offers(Reader(), view).rows
    (second,) = own_offers(Reader(), view, first.action.start).rows
    values = [value for value in (*first.options, *second.options) if value != MORE]
    assert [TakeOffer.from_id(value).character for value in values] == list(range(30))
