"""A character can enter a Frenzy."""

from collections.abc import Iterator

from rules.actions import Action, Actor, GainEffect, Offer
from rules.doombc.actions import ACTIONS
from rules.doombc.character.sheet import Sheet


def _has_the_talent(sheet: Sheet) -> bool:
    return bool(sheet.flag("enters_frenzy") or sheet.trait("battle_rage"))


def _offers(actor: Actor[Sheet]) -> Iterator[Offer]:
    if _has_the_talent(actor.sheet) and not actor.sheet.has("frenzy"):
        yield Offer(GainEffect("frenzy"))


ACTIONS.add(Action("frenzy", _offers, rank=30))
