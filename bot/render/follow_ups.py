"""These are the buttons of the follow-ups under a result, and the private questions that they ask."""

from collections import Counter
from functools import partial

from bot.render.attacks import labelled
from bot.render.kit.component_ids import Action
from bot.render.kit.menus import paged_menu
from bot.render.kit.reply import Button, Card, Reader, Reply, Row, Tone
from bot.render.kit.step_writer import Writer, describe
from bot.render.kit.styles import notice, private_writer
from bot.render.kit.text import shorten
from bot.render.results.digest import Digest, condense
from bot.service.access import About
from bot.service.follow_ups.offers import OfferView
from bot.service.follow_ups.queries import Aiming, OwnOffers
from bot.service.follow_ups.requests import FollowedUp
from bot.service.views import EntryView
from rules.follow_ups import Offered
from rules.registry import RULE_SETS

_BUTTONS_SHOWN = 3


class TakeOffer(Action, frozen=True, tag="follow"):
    entry: int
    character: int
    number: int


class ShowOffers(Action, frozen=True, tag="follows"):
    entry: int


class PickFollowUp(Action, frozen=True, tag="followone"):
    """The values of this menu are the ids of `TakeOffer`."""

    entry: int
    start: int = 0
    """The menu's next page starts here."""


class PickTarget(Action, frozen=True, tag="followat"):
    entry: int
    character: int
    number: int
    start: int = 0


@describe.register
def _(step: FollowedUp, writer: Writer) -> str:
    return writer.step(step, name=writer.term(step.family, step.key))


@describe.register
def _(step: Offered, writer: Writer) -> str:
    declared = (rules.follow_ups.declared for rules in RULE_SETS.values())
    follow_up = next(each[step.key] for each in declared if step.key in each)
    label = follow_up.told_as or follow_up.label
    return writer.step(step, name=writer.term(*label))


@condense.register
def _(step: Offered, writer: Writer, digest: Digest) -> None:
    """Its button says it."""


def _labels(writer: Writer, offers: list[OfferView], with_names: bool) -> list[str]:
    """A label is the follow-up's name, with as much more as it takes to tell it from the others."""
    bearers = Counter((each.label, each.character) for each in offers)
    kinds = Counter(each.label for each in offers)
    labels = []
    for offer in offers:
        name = offer.name if with_names or kinds[offer.label] > 1 else ""
        if bearers[offer.label, offer.character] > 1:
            name = f"→ {offer.opponent}"
        labels.append(labelled(writer.term(offer.label.family, offer.label.key), name))
    return labels


def _take(table: int, entry: int, offer: OfferView) -> TakeOffer:
    return TakeOffer(table, entry, offer.character, offer.number)


def _named_buttons(writer: Writer, table: int, entry: int, offers: list[OfferView], with_names: bool) -> list[Button]:
    labels = _labels(writer, offers, with_names)
    return [Button(label, _take(table, entry, each), "success") for label, each in zip(labels, offers, strict=True)]


def unnamed_button(writer: Writer, table: int, entry: int) -> Button:
    return Button(writer("button-follow-up"), ShowOffers(table, entry), "success")


def buttons(writer: Writer, table: int, entry: EntryView, room: int) -> list[Button]:
    """One button without a name stands for the offers of hidden characters, and for too many to show."""
    if not (entry.follow_ups or entry.hidden_follow_ups):
        return []
    fits = len(entry.follow_ups) + entry.hidden_follow_ups <= min(room, _BUTTONS_SHOWN)
    named = entry.follow_ups if fits else []
    found = _named_buttons(writer, table, entry.number, named, with_names=False)
    if entry.hidden_follow_ups or len(named) < len(entry.follow_ups):
        found.append(unnamed_button(writer, table, entry.number))
    return found[:room]


def own_offers(reader: Reader, view: OwnOffers, start: int = 0) -> Reply:
    writer = private_writer(reader, view.about)
    table = view.about.table
    offers = view.offers
    names = dict.fromkeys(each.name for each in offers)
    row: Row
    if len(offers) <= _BUTTONS_SHOWN:
        row = _named_buttons(writer, table, view.entry, offers, with_names=len(names) > 1)
    else:
        labels = _labels(writer, offers, with_names=True)
        options = {_take(table, view.entry, each).id: label for each, label in zip(offers, labels, strict=True)}
        action = partial(PickFollowUp, table, view.entry)
        row = paged_menu(writer, writer("button-follow-up"), action, options, start=start)
    text = shorten(writer("follow-up-whose", names=writer.numbered(names)), reader.page_size())
    return Reply([Card(writer("button-follow-up"), text, Tone.WAITING)], [row], private=True)


def whom(reader: Reader, view: Aiming, start: int = 0) -> Reply:
    writer = private_writer(reader, view.about)
    offer = view.offer

    def action(following: int) -> Action:
        return PickTarget(view.about.table, view.entry, offer.character, offer.number, following)

    options = {str(target): name for target, name in view.targets.items()}
    menu = paged_menu(writer, writer("follow-up-target"), action, options, start=start)
    title = labelled(writer.term(offer.label.family, offer.label.key), writer.quote(offer.name))
    return Reply([Card(title, writer("follow-up-whom"), Tone.WAITING)], [menu], private=True)


def closed(reader: Reader, about: About) -> Reply:
    return notice(reader, about, "follow-up-closed")
