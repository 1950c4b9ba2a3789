"""Getting an answer to its reader, together with the edits that it calls for."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.interactions.message_sync import MessageSync
from bot.interactions.private_messages import PrivateMessages
from bot.interactions.responder import UNDELIVERED, Responder
from bot.interactions.wording import worded
from bot.render import actions, errors
from bot.render.illustration import illustrated
from bot.render.question import question
from bot.render.reply import Form, Reply
from bot.service.files.export import for_gm
from bot.service.model import Place
from bot.service.service import Result, Service, UndoOffer
from bot.service.views import Shown
from bot.worker import Worker
from db.errors import StoreError
from rules.errors import Refusal

Answer = Reply | Form | Shown | Result | UndoOffer
Redraw = Callable[[Responder], Awaitable[Reply]]
"""A private panel as it should read after a click on it."""
log = logging.getLogger(__name__)
_EDIT_WAIT = 0.7
"""Seconds that a reply waits for the message that it outdates, so that the two change together."""


class Delivery:
    def __init__(self, service: Service, message_sync: MessageSync, worker: Worker) -> None:
        self._service = service
        self._sync = message_sync
        self._worker = worker
        self._private = PrivateMessages()

    async def redraw_source(self, responder: Responder, redraw: Redraw | None, by_click: bool) -> None:
        """`by_click` lets it use up the first response, where the panel is too old to be edited otherwise."""
        if not (redraw and responder.source and responder.from_private_message):
            return
        with suppress(Refusal, StoreError, *UNDELIVERED):
            reply = await redraw(responder)
            if sent := self._private.find(responder.source.message_id):
                await asyncio.wait([self._sync.start(sent.edit(reply))], timeout=_EDIT_WAIT)
            elif by_click:
                await responder.replace_source(reply)

    async def deliver(self, responder: Responder, answer: Answer, in_place: bool) -> None:
        if isinstance(answer, Result):
            await self._announce(responder, answer)
            return
        if not isinstance(answer, Form):
            await self._mend_source(responder)
        if isinstance(answer, Shown):
            await self._post(responder, answer)
        elif isinstance(answer, UndoOffer):
            responder.entry = 0  # only the question was stored
            await self._send(responder, question(responder.reader, answer))
        else:
            await self._send(responder, answer, in_place=in_place and responder.from_private_message)

    async def deliver_error(self, responder: Responder, reply: Reply) -> None:
        await self._mend_source(responder)
        await self._send(responder, reply, last_try=True)

    async def _announce(self, responder: Responder, result: Result) -> None:
        shown, message_sync = result.shown, self._sync
        responder.entry = shown.entry.number if shown.entry else None
        edits = [message_sync.start(message_sync.outdate(old)) for old in result.outdated if not old.private]
        for old in result.outdated:
            sent = self._private.find((old.table, old.entry.number)) if old.private and old.entry else None
            if sent and not (responder.source and responder.source.message_id == sent.message_id):
                edits.append(message_sync.start(sent.edit(await worded(sent.reader, old))))
        if edits:
            await asyncio.wait(edits, timeout=_EDIT_WAIT)
        if result.tracker_outdated:
            edits.append(message_sync.start(message_sync.redraw_tracker(shown.table)))
        if responder.from_private_message:
            await self._mark_secret_source(responder, result.outdated)
        elif (source := responder.source) and message_sync.channels[source.channel_id].closed:
            if edits:
                await asyncio.wait(edits, timeout=_EDIT_WAIT)
            if shown.tracker:
                await message_sync.retire_by_click(shown.table, source)
            await self._mend_source(responder)
        edits += await self._post(responder, shown)
        if edits or shown.table in message_sync.untold:
            message_sync.start(self._tell_of_closed_channels(responder, shown.table, edits))

    async def _mend_source(self, responder: Responder) -> None:
        """Where edits are refused, a click can still rewrite its own message. The answer then follows it."""
        if responder.source and (shown := self._sync.take_stale(responder.source)):
            try:
                await responder.replace_source(await worded(responder.reader, shown))
            except UNDELIVERED as error:
                log.warning("A stale message could not be rewritten: %s", error)

    async def _tell_of_closed_channels(self, responder: Responder, table: int, edits: list[asyncio.Task[None]]) -> None:
        """Once, and to a GM, who can have it mended."""
        await asyncio.gather(*edits)
        if table in self._sync.untold:
            with suppress(Refusal, *UNDELIVERED):
                about = await self._service.ask(responder.caller, table, for_gm)
                if channels := self._sync.take_untold(table):
                    await responder.send(errors.closed_channels(responder.reader, about.language, channels))

    async def _mark_secret_source(self, responder: Responder, outdated: list[Shown]) -> None:
        """A click on a secret result can edit it however old it is."""
        source = responder.interaction.message
        ids = {
            getattr(part, "custom_id", "")
            for row in (source.components if source else [])
            for part in getattr(row, "children", [])
        }
        for old in outdated:
            if old.private and old.entry and actions.Details(old.table, old.entry.number).id in ids:
                try:
                    await responder.replace_source(await worded(responder.reader, old))
                except UNDELIVERED as error:
                    log.warning("A secret result could not be marked: %s", error)

    async def _post(self, responder: Responder, shown: Shown) -> list[asyncio.Task[None]]:
        """Returns the edits that it has set off."""
        landing, place = self._sync.expect(shown.table, shown.entry.number if shown.entry else 0), None
        try:
            reply = await illustrated(await worded(responder.reader, shown), responder.reader, self._worker)
            place = await self._send(responder, reply)
        finally:
            landing.set_result(place)
        if shown.entry and shown.entry.secret:
            self._private.remember((shown.table, shown.entry.number), responder)
        if place and shown.entry and shown.entry.number:
            self._service.note_message(shown.table, shown.entry.number, place)
        if place and shown.tracker:
            return [self._sync.start(self._sync.tracker_posted(shown, place))]
        return []

    async def _send(
        self, responder: Responder, reply: Reply | Form, *, in_place: bool = False, last_try: bool = False
    ) -> Place | None:
        try:
            if isinstance(reply, Form):
                await responder.open(reply)
            elif not (in_place and await responder.replace_source(reply)):
                place = await responder.send(reply)
                if reply.private and reply.rows and responder.private_message_id:
                    self._private.remember(responder.private_message_id, responder)
                return place
        except UNDELIVERED as error:
            if isinstance(error, discord.HTTPException) and error.status == 400 and not last_try:
                raise  # the message itself is at fault, which is ours to mend
            log.warning("Interaction %s could not be answered: %s", responder.interaction.id, error)
            return await self._tell_channel(responder, reply)
        return None

    async def _tell_channel(self, responder: Responder, reply: Reply | Form) -> Place | None:
        """A public reply goes there whole. Of any other it hears only whether the change was made."""
        try:
            if isinstance(reply, Reply) and not reply.private:
                return await responder.post_in_channel(reply)
            words = responder.reader.words("en", private=True)
            await responder.post_in_channel(errors.unanswered(words, responder.changed, responder.entry))
        except UNDELIVERED as error:
            log.warning("Channel %s could not be told either: %s", responder.caller.channel_id, error)
        return None
