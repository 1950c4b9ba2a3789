"""These are the questions that Reroll and Cheat death ask."""

from msgspec import Struct

from bot.service.access import About, Access, about
from bot.service.infamy import offers
from bot.service.journal.conflicts import require_open
from rules.errors import Refusal
from rules.infamy import Benefit, Rescue
from rules.steps import Step


class Choice(Struct, frozen=True):
    """This is an offer, as its reader may see it."""

    index: int
    benefit: Benefit
    name: str
    step: Step


class Choices(Struct, frozen=True):
    about: About
    entry: int
    button: Benefit
    choices: list[Choice]


class Rescues(Struct, frozen=True):
    about: About
    entry: int
    character: int
    name: str
    ways: list[Rescue]
    cancel: Choice | None
    """This cancels the row that killed."""


def _choice(access: Access, offer: offers.Offer) -> Choice:
    step = offer.step if access.is_gm or not offer.section.facing else offer.step.without_foreign()
    return Choice(offer.number, offer.purchase.benefit, offer.section.name, step or offer.step)


def choices(access: Access, number: int, button: Benefit) -> Choices:
    entry = access.table.entry(number)
    require_open(entry, "pending")
    found = [_choice(access, each) for each in offers.own_offers(access, entry, button)]
    return Choices(about(access), number, button, found)


def rescues(access: Access, number: int) -> list[Rescues]:
    """Return the ways to cheat death for each of the entry's dead who are the caller's."""
    table = access.table
    entry = access.table.entry(number)
    dead = offers.rescuable(table, entry, entry.body.sections)
    dead = [each for each in dead if access.is_gm or each.visibility != "offstage"]
    infamy = table.rules.infamy
    if not dead or infamy is None:
        raise Refusal("rescue-unavailable")
    found = []
    for each in list(filter(access.controls, dead)) or [access.require_control(dead[0])]:
        rows = [o for o in offers.offers(entry) if o.section.character == each.id and o.purchase.benefit == "never_die"]
        cancel = _choice(access, rows[-1]) if rows else None
        found.append(Rescues(about(access), number, each.id, each.name, infamy.rescues(each.sheet), cancel))
    return found
