"""A character can clear a jammed weapon."""

from collections.abc import Iterator

from rules.actions import Action, Actor, Offer
from rules.doombc.actions import ACTIONS
from rules.doombc.character.sheet import Sheet
from rules.doombc.orders.jams import ClearJam


def _offers(actor: Actor[Sheet]) -> Iterator[Offer]:
    jammed = [(place, gear) for place, gear in enumerate(actor.sheet.weapons) if gear.jammed]
    if len(jammed) == 1:
        yield Offer(ClearJam())
        return
    for place, gear in jammed:
        yield Offer(ClearJam(place=place), str(place), (gear,))


ACTIONS.add(Action("clear", _offers, rank=12))
