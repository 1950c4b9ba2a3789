"""A medic can give first aid to anyone on the same side of the fight."""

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
        cases = treatment.cases(sheet, in_fight=True)
        for case in cases:
            is_one_of_several = len({each.method.location for each in cases if each.treat == case.treat}) > 1
            location = case.method.location if is_one_of_several else None
            situation = case.method.situation
            named = {"treat": case.treat, "location": location, "situation": situation}
            terms = tuple(Term(family, key) for family, key in named.items() if key)
            choice = "-".join(term.key for term in terms)
            label = tuple(part for term in terms for part in ("·", term))[1:]
            yield Offer(Treat(case.treat, location, situation), choice, label, patient)


ACTIONS.add(Action("aid", _offers, rank=20))
