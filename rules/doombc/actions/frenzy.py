"""Entering a Frenzy."""

from collections.abc import Iterator

from rules.actions import Action, Actor, GainEffect, Offer
from rules.doombc.actions import ACTIONS
from rules.doombc.character.sheet import Sheet
from rules.effects import EFFECT_WORDS


def _has_the_talent(sheet: Sheet) -> bool:
    """The talent does nothing but allow the effect, so it is kept as a name."""
    names = (name for talent in (*sheet.other_talents, *sheet.other_traits) for name in talent.split("/"))
    return bool(sheet.trait("battle_rage")) or any(EFFECT_WORDS.get(name) == "frenzy" for name in names)


def _offers(actor: Actor[Sheet]) -> Iterator[Offer]:
    if _has_the_talent(actor.sheet) and not actor.sheet.has("frenzy"):
        yield Offer(GainEffect("frenzy"))


ACTIONS.add(Action("frenzy", _offers, rank=30))
