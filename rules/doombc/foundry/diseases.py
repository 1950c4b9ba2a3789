"""A Foundry actor holds each disease as an item, which is `active` while the actor is ill."""

from collections.abc import Sequence

from rules import time
from rules.doombc.effects import DECLARED
from rules.doombc.effects.diseases import TREATABLE
from rules.doombc.foundry.schema import Item
from rules.effects import Effect
from rules.parsing.text import halves

_LONGEST_DAYS = 21
"""Foundry keeps no timer and an import rolls no dice, so a disease that passes by itself takes its longest."""


def _disease(item: Item) -> Effect | None:
    if item.type != "disease" or item.system.get("active") is not True:
        return None
    for kind in filter(None, map(DECLARED.words.get, halves(item.name))):
        declaration = DECLARED.by_kind[kind]
        if TREATABLE in declaration.tags:
            minutes = _LONGEST_DAYS * time.DAY // time.MINUTE if declaration.lasts else None
            return Effect(kind=kind, scope=tuple(word for _, word in declaration.scopes), minutes=minutes)
    return None


def split(items: Sequence[Item]) -> tuple[list[Effect], list[Item]]:
    """Return the active diseases that the rules know, and all the other items."""
    found = [(_disease(item), item) for item in items]
    return [effect for effect, _ in found if effect], [item for effect, item in found if not effect]
