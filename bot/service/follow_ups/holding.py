"""A character gains offers from the steps of an entry, and loses them as their moment passes."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from bot.service.model import Character, HeldOffer
from rules.follow_ups import OPENING, Offered
from rules.sheet import BaseSheet
from rules.steps import Step


def _identity(offered: Offered) -> tuple[str, int | None, int | None]:
    return offered.key, offered.opponent, offered.strike


def is_hidden_npc(character: Character) -> bool:
    """No player needs the buttons of such a character."""
    return character.visibility != "open" and not character.owner


def settled(
    steps: Iterable[Step], bearer: Character, opponent: int | None, find: Callable[[int], Character | None]
) -> tuple[list[Step], list[Offered]]:
    """Return the steps to tell, and the offers to hold.

    An offer that rests on a hidden opponent's figures is held whether or not it was earned, and is not told.
    """
    told: list[Step] = []
    held: list[Offered] = []
    for step in steps:
        if not isinstance(step, Offered):
            told.append(step)
            if step.gives_an_opening() and is_hidden_npc(bearer):
                held.append(Offered(OPENING, earned=False))
            continue
        other = None if step.earned is None else find(step.opponent or opponent or 0)
        if other and other.visibility != "open" and not is_hidden_npc(bearer):
            held.append(step)
        elif step.earned is not False:
            certain = replace(step, earned=None)
            told.append(certain)
            held.append(certain)
    return told, held


def with_offers(
    character: Character, new: Iterable[Offered], entry: int, turn: tuple[int, ...], opponent: int | None
) -> Character:
    """An offer takes the place of an earlier one of its kind at the same opponent. Those of other turns are dropped."""
    held = [each for each in character.offers if each.turn == turn]
    for step in new:
        offered = replace(step, opponent=step.opponent or opponent)
        number = 1 + max((each.number for each in held if each.entry == entry), default=0)
        held = [each for each in held if _identity(each.offered) != _identity(offered)]
        held.append(HeldOffer(entry, number, turn, offered))
    return replace(character, offers=tuple(held))


def without_earlier_offers(character: Character, entry: int) -> Character:
    return replace(character, offers=tuple(each for each in character.offers if each.entry == entry))


def _weapon_at(sheet: BaseSheet, place: int | None) -> list[tuple[str, str]]:
    return [] if place is None else [(gear.name, gear.key) for gear in sheet.at_hand[place : place + 1]]


def kept_with(character: Character, sheet: BaseSheet) -> tuple[HeldOffer, ...]:
    """Return the offers that outlast a change of the sheet. One goes if its weapon leaves its place."""
    return tuple(
        each
        for each in character.offers
        if _weapon_at(sheet, each.offered.weapon) == _weapon_at(character.sheet, each.offered.weapon)
    )
