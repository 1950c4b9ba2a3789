"""The Act panel offers the library's effects beside the actions of the rules."""

from collections.abc import Iterator
from hashlib import blake2s
from typing import Any

from bot.service import parts
from bot.service.access import Access
from bot.service.own_effects.by_hand import suits_a_horde
from rules.actions import Action, Actor, GainEffect, Offer

KEY = "own_effect"
_LAST = 1_000
_KEY_BYTES = 6


def gaining(access: Access) -> Action[Any]:
    """Return the action by which those who have the turn come under one of the table's own effects."""

    def offers(actor: Actor[Any]) -> Iterator[Offer]:
        horde = parts.is_horde(access.rules, actor.sheet)
        for spelt, name in access.table.library.first_names("effect"):
            if horde and not suits_a_horde(access, name):
                continue
            # A menu's value is short, and must mean the same effect after the library has changed.
            yield Offer(GainEffect(name), blake2s(spelt.encode(), digest_size=_KEY_BYTES).hexdigest(), (name,))

    return Action(KEY, offers, rank=_LAST)
