"""This module gets an answer to its reader, together with the edits that it calls for."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from http import HTTPStatus
from typing import NamedTuple

import discord
from msgspec.structs import replace

from bot.interactions import payload
from bot.interactions.editor import fingerprint
from bot.interactions.forms import ACTION
from bot.interactions.message_sync import MessageSync, Tried
from bot.interactions.private_messages import PrivateMessages, Sent
from bot.interactions.responder import UNDELIVERED, Responder, is_command
from bot.interactions.wording import worded
from bot.render.corrections.keep_the_rest import question
from bot.render.follow_ups import own_offers
from bot.render.kit import component_ids, errors
from bot.render.kit.illustration import illustrated
from bot.render.kit.reply import Form, Reply
from bot.render.rest.question import question as rest_question
from bot.render.tables import news_messages
from bot.service.corrections.preview import UndoOffer
from bot.service.files.export import for_gm
from bot.service.messages.places import Posted
from bot.service.messages.queries import own_message
from bot.service.model import Place
from bot.service.rest.question import RestQuestion
from bot.service.service import Question, Result, Service
from bot.service.views import Shown
from bot.worker import Worker
from db.errors import StoreError
from rules.errors import Refusal


class ResultWithReply(NamedTuple):
    """This change is answered with a reply of its own, such as an import's summary."""

    result: Result
    reply: Reply


Answer = Reply | Form | Shown | Result | ResultWithReply | Question
Redraw = Callable[[Responder], Awaitable[Reply]]
"""A redraw gives a private panel as it should read after a click on it."""
log = logging.getLogger(__name__)
_EDIT_WAIT = 0.7
"""A reply waits so many seconds for the message that it outdates, so that the two change together."""


def _is_message_of(source: discord.Message | None, table: int, entry: int) -> bool:
    """An entry's own message is known by its Details button."""
    return source is not None and component_ids.Details(table, entry).id in payload.button_ids(source)


def _was_clicked(responder: Responder, shown: Shown) -> bool:
    return shown.entry is not None and _is_message_of(responder.interaction.message, shown.table, shown.entry.number)


def tapped_result(responder: Responder) -> tuple[int, int] | None:
    """Return the table and the entry, if the click was on a result's own button under that result."""
    action = responder.interaction.extras.get(ACTION)
    entry = getattr(action, "entry", None)
    if action and entry and _is_message_of(responder.interaction.message, action.table, entry):
        return action.table, entry
    return None


class Delivery:
    def __init__(self, service: Service, message_sync: MessageSync, worker: Worker) -> None:
        self._service = service
        self._sync = message_sync
        self._worker = worker
        self._private = PrivateMessages()

    async def redraw_source(self, responder: Responder, redraw: Redraw | None, by_click: bool) -> None:
        """Redraw the clicked panel. With `by_click`, a panel too old for an edit takes up the first response."""
        if not (redraw and responder.source and responder.from_private_message):
            return
        with suppress(Refusal, StoreError, *UNDELIVERED):
            reply = await redraw(responder)
            first_panel = self._private.find(responder.form_origin) if responder.form_origin else None
            if sent := first_panel or self._private.find(responder.source.message_id):
                await asyncio.wait([self._sync.start(sent.edit(reply))], timeout=_EDIT_WAIT)
            elif by_click:
                await responder.replace_source(reply)

    async def deliver(self, responder: Responder, answer: Reply | Form | Shown | Question, in_place: bool) -> None:
        if not isinstance(answer, Form):
            await self._mend_source(responder)
        if isinstance(answer, Shown):
            await self._post(responder, answer, [])
        elif isinstance(answer, UndoOffer):
            responder.entry = 0  # only the question was stored
            await self._send(responder, question(responder.reader, answer))
        elif isinstance(answer, RestQuestion):
            responder.entry = 0
            await self._send(responder, rest_question(responder.reader, answer))
        else:
            await self._send(responder, answer, in_place=in_place and responder.from_private_message)

    async def deliver_error(self, responder: Responder, reply: Reply) -> None:
        await self._mend_source(responder)
        await self._send(responder, reply, last_try=True)

    async def announce(
        self, responder: Responder, result: Result, redraw: Redraw | None, reply: Reply | None = None
    ) -> None:
        """Post a change's result, or `reply` in its place, and set off the edits of all that it has outdated."""
        shown = result.shown
        responder.entry = shown.entry.number if shown.entry else None
        responder.hides_options = result.telling and is_command(responder.interaction)
        self._find_lost_source(responder, result)
        edits = [] if shown.tracker else self._sync.add_tracker(result)  # a new tracker retires the old one instead
        outdated = self._sync.add_results(result)
        place = None
        try:
            await self.redraw_source(responder, redraw, by_click=True)
            outdated += self._edit_secret_results(responder, result)
            if outdated:
                await asyncio.wait(outdated, timeout=_EDIT_WAIT)
            if responder.from_private_message:
                await self._mark_secret_source(responder, result.outdated)
            else:
                await self._mend_source_if_closed(responder, result)
            place = await (self._send(responder, reply) if reply else self._post(responder, shown, edits))
        finally:
            if shown.tracker and place is None:
                self._sync.add_tracker(result)
        self._sync.retry_refused(responder.caller.channel_id)
        self._tell_of_obstacles(responder, shown.table, edits + outdated)
        if result.offers:
            await self._send(responder, own_offers(responder.reader, result.offers))
        for news in news_messages(responder.reader, result.news) if result.news else []:
            await self._send(responder, news)

    def _find_lost_source(self, responder: Responder, result: Result) -> None:
        """A kill just after a reply may lose where that reply is. A click on the reply gives its place again."""
        if responder.source and not responder.from_private_message:
            for old in result.outdated:
                if old.entry and old.place is None and _was_clicked(responder, old):
                    self._sync.entry_posted(old.table, old.entry.number, responder.source)

    def _edit_secret_results(self, responder: Responder, result: Result) -> list[Tried]:
        edits: list[Tried] = []
        for old in result.outdated:
            sent = self._private.find((old.table, old.entry.number)) if old.private and old.entry else None
            if sent and old.entry and not _was_clicked(responder, old):
                edits.append(self._sync.start(self._edit_secret_result(sent, old.table, old.entry.number)))
        return edits

    async def _edit_secret_result(self, sent: Sent, table: int, entry: int) -> None:
        """It is drawn afresh for its own reader, who may have ceased to be a GM."""
        with suppress(Refusal, StoreError):
            if shown := await self._service.ask(sent.caller, table, own_message, entry):
                await sent.edit(await worded(sent.reader, shown))

    async def _mark_secret_source(self, responder: Responder, outdated: list[Shown]) -> None:
        """A click on a secret result can edit it however old it is."""
        for old in outdated:
            if old.private and _was_clicked(responder, old):
                try:
                    await responder.replace_source(await worded(responder.reader, old))
                except UNDELIVERED as error:
                    log.warning("A secret result could not be marked: %s", error)

    async def _mend_source_if_closed(self, responder: Responder, result: Result) -> None:
        source = responder.source
        if source is None or not self._sync.channels[source.channel_id].obstacle or self._sync.editor.has_token(source):
            return
        tracker = result.tracker
        if tracker is None or tracker.place != source:
            await self._mend_source(responder)
        else:  # its edit will be refused, and the answer to this click may bring the next tracker
            await self._rewrite_source(responder, tracker, retiring=result.shown.tracker is not None)

    async def _mend_source(self, responder: Responder) -> None:
        """Where edits are refused, a click can still rewrite its own message. The answer then follows it."""
        if responder.source and (message := self._sync.refused(responder.source)):
            await self._rewrite_source(responder, message)
        else:
            await self._catch_up_source(responder)

    async def _catch_up_source(self, responder: Responder) -> None:
        """Only a click can reach a secret result whose token is gone, or a public one whose place a kill has lost."""
        source = responder.interaction.message
        place = responder.source
        if not (source and place) or self._sync.editor.has_token(place) or not (tapped := tapped_result(responder)):
            return
        table, entry = tapped
        with suppress(Refusal, StoreError, *UNDELIVERED):
            shown = await self._service.ask(responder.caller, table, own_message, entry)
            if shown and responder.from_private_message:
                reply = await worded(responder.reader, shown)
                if not payload.is_shown_by(source, reply):
                    await responder.replace_source(reply)
            elif shown and not shown.private and shown.place is None:
                self._sync.entry_posted(table, entry, place)

    async def _rewrite_source(self, responder: Responder, message: Posted, retiring: bool = False) -> None:
        try:
            redrawn = await self._service.messages.redraw(message)
            if redrawn is None:
                return
            reply = await worded(responder.reader, replace(redrawn.shown, tracker=None) if retiring else redrawn.shown)
            if await responder.replace_source(reply):
                self._sync.editor.remember(message.place, fingerprint(reply), None)
                self._sync.rewritten(message, redrawn)
        except (StoreError, *UNDELIVERED) as error:
            log.warning("A stale message could not be rewritten: %r", error)

    def _tell_of_obstacles(self, responder: Responder, table: int, edits: list[Tried]) -> None:
        """A GM, who can have it mended, is told once of a channel that refuses edits."""
        channels = self._sync.channels

        async def tell() -> None:
            with suppress(Refusal, *UNDELIVERED):
                about = await self._service.ask(responder.caller, table, for_gm)
                if obstacles := channels.take_untold(table):
                    await responder.send(errors.closed_channels(responder.reader, about.language, obstacles))

        def check(_: object = None) -> None:
            if channels.has_untold(table):
                self._sync.start(tell())

        under_way = [edit for edit in edits if not edit.done()]
        if len(under_way) == 1:
            under_way[0].add_done_callback(check)
        elif under_way:
            asyncio.gather(*under_way, return_exceptions=True).add_done_callback(check)
        else:
            check()

    async def _post(self, responder: Responder, shown: Shown, edits: list[Tried]) -> Place | None:
        """Post a message, and return its place if it is public. The edits that it sets off are added to `edits`."""
        reply = await worded(responder.reader, shown)
        reads = fingerprint(reply)
        place = await self._send(responder, await illustrated(reply, responder.reader, self._worker))
        number = shown.entry.number if shown.entry else None
        if shown.entry and shown.entry.secret:
            self._private.remember((shown.table, shown.entry.number), responder)
        if place and shown.table:
            self._sync.editor.remember(place, reads, responder.token)
            if number:
                self._sync.entry_posted(shown.table, number, place)
            if shown.tracker:
                tracker = Posted(shown.table, place, number, has_tracker=True)
                edits.append(self._sync.start(self._sync.tracker_posted(tracker)))
        return place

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
            if isinstance(error, discord.HTTPException) and error.status == HTTPStatus.BAD_REQUEST and not last_try:
                raise  # the message itself is at fault, which is ours to mend
            log.warning("Interaction %s could not be answered: %s", responder.interaction.id, error)
            panel = self._private.find(responder.source.message_id) if in_place and responder.source else None
            if panel is None or isinstance(reply, Form):
                return await self._tell_channel(responder, reply)
            await panel.edit(reply)  # or its menu would show a pick that the panel does not hold
        return None

    async def _tell_channel(self, responder: Responder, reply: Reply | Form) -> Place | None:
        """Post an undelivered reply in the channel. Of a private one, say only whether the change was made."""
        try:
            if isinstance(reply, Reply) and not reply.private:
                return await responder.post_in_channel(reply)
            words = responder.reader.words("en", private=True)
            await responder.post_in_channel(errors.unanswered(words, responder.changed, responder.entry))
        except UNDELIVERED as error:
            log.warning("Channel %s could not be told either: %s", responder.caller.channel_id, error)
        return None
