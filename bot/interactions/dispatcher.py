"""Every command, click and form passes through the dispatcher, and so does every error."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

import discord
from discord import app_commands

from bot.interactions.delivery import Answer, Delivery, Redraw, ResultWithReply, tapped_result
from bot.interactions.forms import HeldForms
from bot.interactions.message_sync import MessageSync
from bot.interactions.posted_sheets import PostedSheets
from bot.interactions.responder import Responder, caller_of, is_command
from bot.interactions.throttle import Throttle
from bot.render.kit import errors
from bot.render.kit.reply import Form, Reader, Reply
from bot.render.kit.text import shorten
from bot.service.completion import CHOICES, Offers
from bot.service.model import Request
from bot.service.service import AlreadyAnswered, Result, Service
from bot.service.telling import is_sure_to_tell
from bot.worker import Worker
from db.errors import StoreError
from rules.errors import Refusal, Term

__all__ = ["CHOICE_LENGTH", "Answer", "Dispatcher", "choices"]
T = TypeVar("T")
log = logging.getLogger(__name__)
CHOICE_LENGTH = 100
_LAST_EDITS_SECONDS = 2
"""A stop waits so long for edits. Those that are left are made after the next start."""
_REFERENCE_BYTES = 4


def choices(offers: Offers) -> list[app_commands.Choice[str]]:
    """A choice replaces the whole field, so one that does not fit is not offered. A label may be sent back too."""
    fitting = [(name, value) for name, value in offers if 0 < len(value) <= CHOICE_LENGTH and value.strip()]
    return [app_commands.Choice(name=shorten(name, CHOICE_LENGTH), value=value) for name, value in fitting[:CHOICES]]


class Dispatcher:
    def __init__(self, client: discord.Client, service: Service, rate_limit: int) -> None:
        self.service = service
        self.worker = Worker()
        self.forms = HeldForms()
        self.message_sync = MessageSync(client, service, self.worker)
        self.posted_sheets = PostedSheets(service, self.message_sync, self.worker)
        self._delivery = Delivery(service, self.message_sync, self.worker)
        self._throttle = Throttle(rate_limit)
        self._answering: set[asyncio.Task[Any]] = set()
        self._closing = False

    async def perform(
        self, interaction: discord.Interaction, request: Request, table: int | None = None, redraw: Redraw | None = None
    ) -> None:
        """Make a change and post its result."""
        private = getattr(request, "secret", False) or (is_command(interaction) and is_sure_to_tell(request))
        await self.answer(
            interaction,
            lambda responder: self.service.perform(responder.caller, request, table),
            private=private,
            redraw=redraw,
        )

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
        """Ask one of the service's queries and send what `render` makes of it, both off the event loop."""

        async def produce(responder: Responder) -> Answer:
            return await self.service.ask(
                responder.caller, table, lambda access: render(responder.reader, query(access, *arguments))
            )

        await self.answer(interaction, produce, private=private, in_place=in_place)

    def redrawn(
        self, render: Callable[[Reader, T], Reply], query: Callable[..., T], *arguments: object, table: int
    ) -> Redraw:
        async def redraw(responder: Responder) -> Reply:
            return render(responder.reader, await self.service.ask(responder.caller, table, query, *arguments))

        return redraw

    async def turn_page(
        self,
        interaction: discord.Interaction,
        render: Callable[[Reader, T], Answer],
        query: Callable[..., T],
        *arguments: object,
        table: int,
    ) -> None:
        """Show a page in the clicker's own, private message, since one turned in public would turn for everyone."""
        await self.show(interaction, render, query, *arguments, table=table, in_place=True)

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
        produce: Callable[[Responder], Awaitable[Answer]],
        *,
        private: bool | None = True,
        in_place: bool = False,
        redraw: Redraw | None = None,
    ) -> None:
        """Send the answer that `produce` gives, or else explain its error.

        `private` says how a slow answer is deferred. It is None for a form, which must be the first response.
        With `in_place`, a click on a private message rewrites that message. With `redraw`, that message is brought up
        to date beside the answer.
        """
        if self._throttle.is_repeat(interaction.id):
            return
        responder = Responder(interaction)
        responder.form_origin = self.forms.origin(interaction)
        task = asyncio.current_task()
        assert task is not None
        self._answering.add(task)
        try:
            if self._closing:
                raise Refusal("restarting")
            self._throttle.admit(responder.caller.user_id)
            self.message_sync.channels.learn_from(interaction)
            if private is not None:
                rewrites_source = responder.from_private_message and bool(
                    in_place or redraw or tapped_result(responder)
                )
                responder.defer_if_slow(private, in_place=rewrites_source)
            try:
                answer = await produce(responder)
            except Refusal:
                await self._delivery.redraw_source(responder, redraw, by_click=False)
                raise
            self._keep_form(responder, answer)
            if isinstance(answer, Result | ResultWithReply):
                self.posted_sheets.catch_up(responder, answer if isinstance(answer, Result) else answer.result)
            if isinstance(answer, Result):
                await self._delivery.announce(responder, answer, redraw)
            elif isinstance(answer, ResultWithReply):
                await self._delivery.announce(responder, answer.result, redraw, answer.reply)
            else:
                await self._delivery.redraw_source(responder, redraw, by_click=False)
                await self._delivery.deliver(responder, answer, in_place)
        except AlreadyAnswered:
            pass
        except Exception as error:
            await self.report(responder, error)
        finally:
            responder.stop_waiting()
            self._answering.discard(task)

    def _keep_form(self, responder: Responder, answer: Answer) -> None:
        if isinstance(answer, Form):
            self.forms.opened(responder.interaction, answer)
        elif isinstance(answer, Reply) and answer.refusal:
            self.forms.offer_fix(responder.interaction, errors.words_for(responder.reader, answer.refusal), answer)
        else:
            self.forms.accepted(responder.interaction)

    async def report(self, responder: Responder, error: Exception) -> None:
        command = responder.interaction.command
        name = command.qualified_name if command else ""
        if isinstance(error, StoreError) and not responder.changed:
            log.error("The database is %s: %s", error.trouble, error.__cause__)
            error = Refusal("store", trouble=Term("trouble", error.trouble))
        if isinstance(error, Refusal) and not responder.changed:
            reply = errors.refused(responder.reader, error, name)
        else:
            reference = secrets.token_hex(_REFERENCE_BYTES)
            log.error("Reference %s: %s failed", reference, f"/{name}" if name else "a click or a form", exc_info=error)
            reply = errors.failed(
                errors.words_for(responder.reader, error), reference, responder.changed, responder.entry
            )
        if not responder.changed:
            self.forms.offer_fix(responder.interaction, errors.words_for(responder.reader, error), reply)
        await self._delivery.deliver_error(responder, reply)

    async def finish(self, seconds: float) -> None:
        """Take nothing new, and let what is under way end."""
        self._closing = True
        self.message_sync.close()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._answering:
                    await asyncio.wait(self._answering)
                async with asyncio.timeout(_LAST_EDITS_SECONDS):
                    while self.message_sync.tasks:
                        await asyncio.wait(self.message_sync.tasks)

    def close(self) -> None:
        self.worker.close()
        for task in self.message_sync.tasks:
            task.cancel()
