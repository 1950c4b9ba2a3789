"""Even a stunned character can spend an Infamy point."""

from collections.abc import Iterator

from rules.actions import Action, Actor, Offer, SpendPoint
from rules.doombc.actions import ACTIONS
from rules.doombc.character.sheet import Sheet
from rules.doombc.infamy import uses
from rules.errors import Term


def _offers(actor: Actor[Sheet]) -> Iterator[Offer]:
    for use in uses.available(actor.sheet):
        yield Offer(SpendPoint(use), use, (Term("use", use),))


ACTIONS.add(Action("infamy", _offers, rank=40, needs_to_act=False, together=False))
