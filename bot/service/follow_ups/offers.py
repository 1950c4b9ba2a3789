"""A character holds the follow-ups on offer. This module says which of them still stand, and at whom."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import Struct

from bot.service import parts
from bot.service.journal.conflicts import in_the_way
from bot.service.journal.entry import Entry
from bot.service.model import Character, HeldOffer, Identity
from bot.service.table import Table
from rules.errors import Term
from rules.follow_ups import OPENING, FollowUp
from rules.orders import Situation
from rules.time.turns import Fight


class Standing(NamedTuple):
    bearer: Character
    held: HeldOffer
    follow_up: FollowUp[Any]


class OfferView(Struct, frozen=True):
    character: int
    number: int
    label: Term
    name: str
    opponent: str
    asked: int | None = None
    """This player may stand in for an ally, and is told if the hit waits."""


def turn_of(fight: Fight | None) -> tuple[int, ...]:
    return (fight.number, fight.round, fight.turn.joined) if fight else ()


def _is_down(table: Table, character: Character) -> bool:
    sheet = character.sheet
    return sheet.dead or parts.has_fled(table.rules, sheet)


def targets(table: Table, offer: Standing) -> list[Character]:
    """Return those at whom it can be aimed."""
    opponent = table.find(offer.held.offered.opponent or 0)
    if opponent is None:
        return []
    aim = offer.follow_up.aim
    found = [] if aim == "neighbour" else [opponent]
    if aim in ("neighbour", "any_foe") or (aim == "foe" and _is_down(table, opponent)):
        present = map(table.find, table.fight.members) if table.fight else table.everyone()
        others = (each for each in present if each and each.id not in (opponent.id, offer.bearer.id))
        found += (each for each in others if each.npc == opponent.npc and each.visibility != "offstage")
    return [each for each in found if not _is_down(table, each)]


def can_take(table: Table, offer: Standing) -> bool:
    """Say whether its bearer is able to take it and to pay for it."""
    sheet = offer.bearer.sheet
    offered = offer.held.offered
    if sheet.dead or (offered.weapon or 0) >= max(1, len(sheet.at_hand)):
        return False
    weapon = sheet.at_hand[offered.weapon] if offered.weapon is not None and sheet.at_hand else None
    situation = offered.situation if weapon else Situation()
    return not table.rules.obstacle(sheet, weapon, situation) and bool(offer.follow_up.allowed(sheet))


def _stands(table: Table, entry: Entry, offer: Standing) -> bool:
    if offer.held.turn != turn_of(table.fight) or not can_take(table, offer):
        return False
    if offer.follow_up.stand_in:  # the entry has to be played again
        return not in_the_way(table, entry)
    return offer.follow_up.aim == "nobody" or bool(targets(table, offer))


def held_by(table: Table, bearer: Character, entry: int) -> Iterator[Standing]:
    for held in bearer.offers:
        if held.entry == entry and (follow_up := table.rules.follow_ups.declared.get(held.offered.key)):
            yield Standing(bearer, held, follow_up)


def standing(table: Table, entry: Entry) -> list[Standing]:
    """Return what this entry still offers."""
    bearers = filter(None, map(table.find, entry.body.offers_to if entry.mark is None else ()))
    return [
        offer for bearer in bearers for offer in held_by(table, bearer, entry.number) if _stands(table, entry, offer)
    ]


def view_of(table: Table, offer: Standing) -> OfferView:
    opponent = table.find(offer.held.offered.opponent or 0)
    name = opponent.name if opponent and opponent.visibility != "offstage" else ""
    asked = offer.bearer.owner if offer.follow_up.stand_in else None
    return OfferView(offer.bearer.id, offer.held.number, offer.follow_up.label, offer.bearer.name, name, asked)


def is_public(bearer: Identity, follow_up: FollowUp[Any], entry: Entry) -> bool:
    """Say whether the entry's message has a button for this offer. A hidden NPC's button could tell of a talent."""
    if entry.secret or bearer.visibility == "open" or bearer.owner:
        return True
    return follow_up.in_plain_sight and not entry.body.offers_private


def shown(table: Table, entry: Entry, whole: bool) -> tuple[list[OfferView], bool]:
    """Return the offers that a view of the entry names, and whether it has a button for those of hidden characters."""
    found = [each for each in standing(table, entry) if entry.secret or each.bearer.visibility != "offstage"]
    if not found:
        return [], False
    if whole:
        found = [each for each in found if each.follow_up.key != OPENING]
    else:
        found = [each for each in found if is_public(each.bearer, each.follow_up, entry)]
    named = [view_of(table, each) for each in found if entry.secret or each.bearer.visibility == "open"]
    return named, len(named) < len(found)
