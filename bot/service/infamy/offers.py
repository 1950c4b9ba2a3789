"""This module finds what a result still offers for an Infamy point, and whose death in it can be cheated."""

from typing import NamedTuple

from bot.service.access import Access
from bot.service.journal.entry import Entry, Section
from bot.service.model import Character
from bot.service.table import Table
from rules.errors import Refusal
from rules.infamy import Benefit, Purchase
from rules.steps import Died, Looks, Step

_LOOKS_DEAD = Looks("dead")


class Offer(NamedTuple):
    number: int
    section: Section
    step: Step
    purchase: Purchase


def offers(entry: Entry) -> list[Offer]:
    if entry.body.corrects or (entry.mark and entry.mark.status != "pending"):
        return []
    sections = entry.body.sections
    if entry.mark and any(section.facing for section in sections):  # the offers would tell the outcome
        return []
    found = [(section, step, each) for section in sections for step in section.steps for each in step.for_sale()]
    numbered = (Offer(number, *each) for number, each in enumerate(found))
    # A step offers what could be paid for at that moment, but a later one may have taken the last point.
    spent = {section.character for section in sections if any(step.empties_pool() for step in section.steps)}
    return [offer for offer in numbered if offer.section.character not in spent or offer.step.may_be_free()]


def benefits_shown(entry: Entry) -> list[Benefit]:
    """For a hidden character Reroll stands for all: the others would tell of its Cor, patron or talents."""
    shown = (offer for offer in offers(entry) if entry.secret or not offer.section.offstage)
    return list(dict.fromkeys(_button_of(entry, offer) for offer in shown))


def _button_of(entry: Entry, offer: Offer) -> Benefit:
    return "reroll" if offer.section.hidden and not entry.secret else offer.purchase.benefit


def own_offers(access: Access, entry: Entry, button: Benefit) -> list[Offer]:
    found = [offer for offer in offers(entry) if _button_of(entry, offer) == button]
    if not found:
        raise Refusal("nothing-to-buy")
    bearers = (access.table.find(offer.section.character or 0) for offer in found)
    own = [offer for offer, bearer in zip(found, bearers, strict=True) if bearer and access.controls(bearer)]
    if not own:
        raise Refusal("not-yours", name=next((each.section.name for each in found if not each.section.offstage), "…"))
    return own


def _tells_of_death(step: Step) -> bool:
    return isinstance(step, Died) or step == _LOOKS_DEAD


def rescuable(table: Table, entry: Entry, sections: list[Section]) -> list[Character]:
    dead = [section.character for section in sections if section.character and any(map(_tells_of_death, section.steps))]
    if not dead:
        return []
    found = (table.find(each) for each in dict.fromkeys(dead) if entry.mark is None)
    infamy = table.rules.infamy
    return [each for each in found if each and infamy and infamy.rescues(each.sheet)]
