"""The path that every command, click and form takes, and the one path for errors."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import discord
from discord import app_commands

from bot.exchange import UNDELIVERED, Exchange, caller_of
from bot.gate import Gate
from bot.render import errors, panels, results
from bot.render.reply import Form, Reader, Reply, component_id
from bot.render.words import shorten
from bot.service.completion import CHOICES, Offers
from bot.service.model import Place
from bot.service.requests import Request
from bot.service.service import AlreadyAnswered, Result, Service, UndoOffer
from bot.service.views import Shown
from bot.upkeep import Upkeep
from bot.worker import Worker
from db.errors import StoreError
from rules.errors import Refusal, Term

T = TypeVar("T")
Answer = Reply | Form | Shown | Result | UndoOffer
log = logging.getLogger(__name__)
_CHOICE = 100
_EDIT_WAIT = 0.7
"""Seconds that a reply waits for the message that it outdates, so that the two change together."""


def choices(offers: Offers) -> list[app_commands.Choice[str]]:
    """A choice replaces the whole field, so one that does not fit is not offered."""
    fitting = [(name, value) for name, value in offers if 0 < len(value) <= _CHOICE and value.strip()]
    return [app_commands.Choice(name=shorten(name, _CHOICE), value=value) for name, value in fitting[:CHOICES]]


class Desk:
    def __init__(self, client: discord.Client, service: Service, rate_limit: int) -> None:
        self.service = service
        self.upkeep = Upkeep(client, service)
        self.worker = Worker()
        self._gate = Gate(rate_limit)
        self._answering: set[asyncio.Task[Any]] = set()
        self._closing = False

    async def perform(self, interaction: discord.Interaction, request: Request, table: int | None = None) -> None:
        """Make a change and post its result."""
        secret = getattr(request, "secret", False)
        await self.answer(interaction, lambda asked: self.service.perform(asked.caller, request, table), private=secret)

    async def show(
        self,
        interaction: discord.Interaction,
        render: Callable[[Reader, T], Answer],
        query: Callable[..., T],
        *arguments: object,
        table: int | None = None,
        private: bool | None = True,
        in_place: bool = False,
    ) -> None:
        """Ask one of the service's queries and send what `render` makes of it."""

        async def produce(asked: Exchange) -> Answer:
            return render(asked.reader, await self.service.ask(asked.caller, table, query, *arguments))

        await self.answer(interaction, produce, private=private, in_place=in_place)

    async def complete(
        self, interaction: discord.Interaction, query: Callable[..., Offers], *arguments: object
    ) -> list[app_commands.Choice[str]]:
        try:
            return choices(await self.service.ask(caller_of(interaction), None, query, *arguments))
        except (Refusal, StoreError):
            return []

    async def answer(
        self,
        interaction: discord.Interaction,
        produce: Callable[[Exchange], Awaitable[Answer]],
        *,
        private: bool | None = True,
        in_place: bool = False,
    ) -> None:
        """`private` is how to defer if it is slow; None for a form, which must be the first response.

        With `in_place`, a click on a private message rewrites that message.
        """
        if self._gate.is_repeat(interaction.id):
            return
        exchange, task = Exchange(interaction), asyncio.current_task()
        assert task is not None
        self._answering.add(task)
        try:
            if self._closing:
                raise Refusal("restarting")
            self._gate.admit(exchange.caller.user_id)
            if private is not None:
                exchange.defer_if_slow(private)
            await self._deliver(exchange, await produce(exchange), in_place)
        except AlreadyAnswered:
            pass
        except Exception as error:
            await self.report(exchange, error)
        finally:
            exchange.stop_waiting()
            self._answering.discard(task)

    async def report(self, exchange: Exchange, error: Exception) -> None:
        command = exchange.interaction.command
        name = command.qualified_name if command else ""
        if isinstance(error, StoreError) and not exchange.changed:
            log.error("The database is %s: %s", error.trouble, error.__cause__)
            error = Refusal("store", trouble=Term("trouble", error.trouble))
        if isinstance(error, Refusal) and not exchange.changed:
            reply = errors.refused(exchange.reader, error, name)
        else:
            reference = secrets.token_hex(4)
            log.error("Reference %s: %s failed", reference, f"/{name}" if name else "a click or a form", exc_info=error)
            reply = errors.failed(errors.words_for(exchange.reader, error), reference, exchange.changed, exchange.entry)
        await self._send(exchange, reply, last_try=True)

    async def _deliver(self, exchange: Exchange, answer: Answer, in_place: bool) -> None:
        if isinstance(answer, Result):
            await self._announce(exchange, answer)
        elif isinstance(answer, Shown):
            await self._post(exchange, answer)
        elif isinstance(answer, UndoOffer):
            await self._send(exchange, panels.undo_offer(exchange.reader, answer))
        else:
            await self._send(exchange, answer, in_place=in_place and exchange.from_private_message)

    async def _announce(self, exchange: Exchange, result: Result) -> None:
        shown, upkeep = result.shown, self.upkeep
        exchange.entry = shown.entry.number if shown.entry else None
        if edits := [upkeep.start(upkeep.outdate(old, exchange.reader)) for old in result.outdated if not old.private]:
            await asyncio.wait(edits, timeout=_EDIT_WAIT)
        if result.tracker_outdated:
            upkeep.start(upkeep.redraw_tracker(shown.table, exchange.reader))
        if exchange.from_private_message:
            await self._mark_secret_source(exchange, result.outdated)
        await self._post(exchange, shown)

    async def _mark_secret_source(self, exchange: Exchange, outdated: list[Shown]) -> None:
        """A secret result can be edited only in answer to a click on it."""
        source = exchange.interaction.message
        ids = {
            getattr(part, "custom_id", "")
            for row in (source.components if source else [])
            for part in getattr(row, "children", [])
        }
        for old in outdated:
            if old.private and old.entry and component_id("details", old.table, old.entry.number) in ids:
                try:
                    await exchange.replace_source(results.message(exchange.reader, old))
                except UNDELIVERED as error:
                    log.warning("A secret result could not be marked: %s", error)

    async def _post(self, exchange: Exchange, shown: Shown) -> None:
        landing, place = self.upkeep.expect(shown.table, shown.entry.number if shown.entry else 0), None
        try:
            place = await self._send(exchange, results.message(exchange.reader, shown))
        finally:
            landing.set_result(place)
        if place and shown.entry and shown.entry.number:
            self.service.note_message(shown.table, shown.entry.number, place)
        if place and shown.tracker:
            self.upkeep.start(self.upkeep.tracker_posted(shown, place, exchange.reader))

    async def _send(
        self, exchange: Exchange, reply: Reply | Form, *, in_place: bool = False, last_try: bool = False
    ) -> Place | None:
        try:
            if isinstance(reply, Form):
                await exchange.open(reply)
            elif not (in_place and await exchange.replace_source(reply)):
                return await exchange.send(reply)
        except UNDELIVERED as error:
            if isinstance(error, discord.HTTPException) and error.status == 400 and not last_try:
                raise  # the message itself is at fault, which is ours to mend
            log.warning("Interaction %s could not be answered: %s", exchange.interaction.id, error)
            return await self._tell_channel(exchange, reply)
        return None

    async def _tell_channel(self, exchange: Exchange, reply: Reply | Form) -> Place | None:
        """A public reply goes there whole. Of any other it hears only whether the change was made."""
        try:
            if isinstance(reply, Reply) and not reply.private:
                return await exchange.post_in_channel(reply)
            words = exchange.reader.words("en", private=True)
            await exchange.post_in_channel(errors.unanswered(words, exchange.changed, exchange.entry))
        except UNDELIVERED as error:
            log.warning("Channel %s could not be told either: %s", exchange.caller.channel_id, error)
        return None

    async def finish(self, seconds: float) -> None:
        """Take nothing new, and let what is under way end."""
        self._closing = True
        deadline = asyncio.get_running_loop().time() + seconds
        while (busy := self._answering | self.upkeep.tasks) and (
            left := deadline - asyncio.get_running_loop().time()
        ) > 0:
            await asyncio.wait(busy, timeout=left)
