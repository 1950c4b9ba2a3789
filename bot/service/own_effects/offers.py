"""The Act panel offers the library's effects beside the actions of the rules."""

from collections.abc import Iterator
from hashlib import blake2s
from typing import Any

from bot.service.access import Access
from rules.actions import Action, Actor, GainEffect, Offer

KEY = "own_effect"
_LAST = 1_000
_KEY_BYTES = 6


def gaining(access: Access) -> Action[Any]:
    """Return the action by which those who have the turn come under one of the table's own effects."""

    def offers(actor: Actor[Any]) -> Iterator[Offer]:
        for spelt, name in access.table.library.first_names("effect"):
            # A menu's value is short, and must mean the same effect after the library has changed.
            yield Offer(GainEffect(name), blake2s(spelt.encode(), digest_size=_KEY_BYTES).hexdigest(), (name,))

    return Action(KEY, offers, rank=_LAST)
