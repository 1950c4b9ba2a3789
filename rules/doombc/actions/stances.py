"""A character can change stance."""

from collections.abc import Iterator

from rules.actions import Action, Actor, EndEffect, GainEffect, Offer
from rules.doombc.actions import ACTIONS
from rules.doombc.character.sheet import Sheet
from rules.doombc.effects.stances import STANCES, has_weapon_for
from rules.errors import Term


def _offers(actor: Actor[Sheet]) -> Iterator[Offer]:
    sheet = actor.sheet
    if sheet.horde or sheet.under.has("on_ground"):
        return
    for stance in STANCES:
        if sheet.has(stance):
            yield Offer(EndEffect(stance), "standard", (Term("stance", "standard"),))
        elif has_weapon_for(sheet, stance):
            choice = stance.removesuffix("_stance")
            yield Offer(GainEffect(stance), choice, (Term("stance", choice),))


ACTIONS.add(Action("stance", _offers, rank=60, place="apart"))
