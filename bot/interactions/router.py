"""Clicks, picks and forms are routed by their ids so that they work after a restart.

discord.py's DynamicItem drops a click whose button has since left the message, which is just what the second
half of a double click looks like. Here every click is answered.
"""

import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar, cast

from discord import Interaction
from discord.utils import time_snowflake

from bot.interactions.dispatcher import Dispatcher
from bot.interactions.forms import ACTION, form_values
from bot.interactions.payload import REPEAT
from bot.interactions.responder import Responder
from bot.render.kit.component_ids import PREFIX, Action
from db.errors import StoreError
from rules.errors import Refusal

__all__ = ["Router", "form_values", "handles", "picked"]
A = TypeVar("A", bound=Action)
C = TypeVar("C")
Handler = Callable[[C, Interaction, A], Awaitable[None]]
_REPEATS = re.compile(rf"(?:{REPEAT}[0-9]*)+$")


def handles(kind: type[A]) -> Callable[[Handler[C, A]], Handler[C, A]]:
    """Mark the cog's method that answers this kind of action."""

    def mark(method: Handler[C, A]) -> Handler[C, A]:
        vars(method)["handles"] = kind
        return method

    return mark


def _data(interaction: Interaction) -> dict[str, Any]:
    return cast(dict[str, Any], interaction.data)


def picked(interaction: Interaction) -> list[str]:
    """Return the values that were chosen in a menu."""
    return list(_data(interaction)["values"])


class Router:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher
        self._routes: dict[str, tuple[type[Action], Callable[[Interaction, Any], Awaitable[None]]]] = {}

    def add(self, cog: object) -> None:
        for method in vars(type(cog)).values():
            if kind := getattr(method, "handles", None):
                if kind.tag() in self._routes:
                    raise ValueError(f"Two handlers for the action {kind.tag()}")
                self._routes[kind.tag()] = kind, partial(method, cog)

    def read(self, custom_id: str) -> Action | None:
        """Return the action that an id spells, or None if this version does not know it."""
        match _REPEATS.sub("", custom_id).split(":"):
            case [prefix, tag, *parts] if prefix == PREFIX and tag in self._routes:
                try:
                    return self._routes[tag][0].read(parts)
                except ValueError:
                    return None
        return None

    async def _predates_its_entry(self, interaction: Interaction, action: Action) -> bool:
        """A restore gives entry numbers out again, so a button newer than the backup would act on another entry."""
        message = interaction.message
        entry = getattr(action, "entry", None)
        if message is None or not entry:
            return False
        written = time_snowflake(message.edited_at, high=True) if message.edited_at else message.id
        with suppress(StoreError):  # which the handler meets too, and reports
            return await self._dispatcher.service.is_reissued(action.table, entry, written)
        return False

    async def route(self, interaction: Interaction) -> None:
        action = self.read(_data(interaction)["custom_id"])
        if action is None:
            await self._dispatcher.report(Responder(interaction), Refusal("command-outdated"))
        elif await self._predates_its_entry(interaction, action):
            await self._dispatcher.report(Responder(interaction), Refusal("button-restored"))
        else:
            interaction.extras[ACTION] = action
            await self._routes[action.tag()][1](interaction, action)
