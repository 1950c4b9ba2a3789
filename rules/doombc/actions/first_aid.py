"""First aid for anyone on the medic's side of the fight."""

from collections.abc import Iterator

from rules.actions import Action, Actor, Offer, Treat
from rules.doombc.actions import ACTIONS
from rules.doombc.character.sheet import Sheet
from rules.doombc.healing import treatment
from rules.errors import Term


def _offers(medic: Actor[Sheet]) -> Iterator[Offer]:
    if not medic.alone:
        return
    for patient, sheet in medic.allies():
        for treat in treatment.treatments(sheet):
            yield Offer(Treat(treat), treat, (Term("treat", treat),), patient)


ACTIONS.add(Action("aid", _offers, rank=20))
