"""A character gains offers from the steps of an entry, and loses them as their moment passes."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.service.model import Character, HeldOffer
from rules.follow_ups import Offered


def _identity(offered: Offered) -> tuple[str, int | None, int | None]:
    return offered.key, offered.opponent, offered.strike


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
