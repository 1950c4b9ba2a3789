"""A strike has a place in its entry, which names its dice and a GM's ruling on it.

A place is pinned, so a strike keeps both when the entry is played again and an earlier strike falls away.
"""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from bot.service.draft import Draft
from bot.service.journal.entry import Entry, Landed
from bot.service.model import Waiting
from rules.dice import Draw

_ROLE = "strikes "


def scope(place: int) -> str:
    return f"strike {place + 1} "


def place_of(draft: Draft, key: str) -> int:
    """`key` tells the entry's strikes apart. Those that share one take its places in turn."""
    own = draft.pinned.get(_ROLE + key, [])
    place = next((each for each in own if each not in draft.landed), None)
    if place is None:
        pinned = (places for role, places in draft.pinned.items() if role.startswith(_ROLE))
        place = 1 + max(map(max, pinned), default=-1) if draft.replayed else len(draft.landed)
        draft.pinned[_ROLE + key] = [*own, place]
    return place


def key_of_waiting(entry: int, index: int) -> str:
    return f"{entry}.{index}"


def landed_in(answer: Entry, attack: int, index: int) -> Landed | None:
    """Return how this hit of an attack landed, if the entry is the one that answered it."""
    places = answer.body.pinned.get(_ROLE + key_of_waiting(attack, index))
    return answer.body.landed.get(places[0]) if places else None


def _moved(draws: Iterable[Draw], old: int, new: int) -> list[Draw]:
    own = (draw for draw in draws if draw.purpose.startswith(scope(old)))
    return [replace(draw, purpose=scope(new) + draw.purpose.removeprefix(scope(old))) for draw in own]


def dice_of_answers(entry: Entry, later: Sequence[Entry]) -> list[Draw]:
    """For a hit that waited, and may now land at once: the dice that were rolled when it was answered."""
    if not entry.body.waiting_on:
        return []
    held = {draw.purpose for draw in entry.body.spare_draws}
    return [
        draw
        for answer in later
        for index in entry.body.landed
        for place in answer.body.pinned.get(_ROLE + key_of_waiting(entry.number, index), ())
        for draw in _moved(answer.body.draws, place, index)
        if draw.purpose not in held
    ]


def recall_dice(draft: Draft, hit: Waiting) -> None:
    """Supply the earlier dice of a hit that had landed until a correction made it wait."""
    sent = draft.table.entry(hit.entry).body
    if sent.revised and not draft.replayed:
        draws = _moved(sent.spare_draws, hit.index, len(draft.landed))
        draft.dice.scope = ""
        for purpose in {draw.purpose for draw in draws}:
            draft.dice.supply(purpose, [draw for draw in draws if draw.purpose == purpose])
