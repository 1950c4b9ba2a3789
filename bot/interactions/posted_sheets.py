"""A public sheet is brought up to date by a tap on it, and then follows its character for a while."""

import logging
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from cachetools import TTLCache
from discord import Interaction

from bot.interactions import payload
from bot.interactions.edit_queue import EditQueue
from bot.interactions.message_sync import MessageSync, may_pass
from bot.interactions.responder import UNDELIVERED, Responder, caller_of
from bot.render import characters
from bot.render.kit.reply import Reader
from bot.render.sheet_panel.actions import OnSheet
from bot.service.characters.queries import SheetView, sheet_view
from bot.service.messages.places import Posted
from bot.service.model import Place
from bot.service.service import Result, Service
from bot.worker import Worker
from db.errors import StoreError
from rules.errors import Refusal

log = logging.getLogger(__name__)
_FOLLOWED_SECONDS = 15 * 60
_MOST_FOLLOWED = 512
_Key = tuple[int, int]
"""A key is a table and the id of a character."""


class _Tapped(NamedTuple):
    interaction: Interaction
    """The sheet is drawn as for the one who tapped, so that it keeps its buttons whoever changes it."""
    place: Place


class PostedSheets:
    def __init__(self, service: Service, message_sync: MessageSync, worker: Worker) -> None:
        self._service = service
        self._sync = message_sync
        self._worker = worker
        self._followed: TTLCache[_Key, _Tapped] = TTLCache(_MOST_FOLLOWED, _FOLLOWED_SECONDS)
        self._queues: dict[_Key, EditQueue] = {}

    def follow(self, interaction: Interaction, on: OnSheet) -> None:
        """Follow the public sheet, if any, at which this interaction began."""
        if on.posted is not None:
            self._followed[on.table, on.character] = _Tapped(interaction, Place(interaction.channel_id or 0, on.posted))

    async def opened(self, interaction: Interaction, on: OnSheet) -> None:
        """After a tap that changed nothing, redraw the tapped sheet if it has fallen behind."""
        message = interaction.message
        if message is None or message.id != on.posted:
            return
        key = on.table, on.character
        with suppress(Refusal, StoreError):  # of which the tap's own answer has told
            view = await self._view(interaction, key)
            if view.controlled:
                self.follow(interaction, on)
                if not payload.is_shown_by(message, characters.sheet(Reader(), view)):
                    self._add(key, Place(message.channel.id, message.id))

    def catch_up(self, responder: Responder, result: Result) -> None:
        """In a fight only a sheet's own buttons redraw it, since the tracker needs the edits that a channel allows."""
        for character in result.changed:
            key = result.shown.table, character
            sheet = self._followed.get(key)
            if sheet and (sheet.interaction is responder.interaction or result.tracker is None):
                self._add(key, sheet.place)

    def _add(self, key: _Key, place: Place) -> None:
        """A sheet has a queue of its own, which keeps its edits in order and tries a failed one again."""
        if key not in self._queues:
            self._queues[key] = EditQueue(partial(self._redraw, key))
            self._sync.start(self._run_queue(key))
        table, _ = key
        self._queues[key].add(Posted(table, place, None))

    async def _run_queue(self, key: _Key) -> None:
        try:
            await self._queues[key].run()
        finally:
            del self._queues[key]

    async def _view(self, interaction: Interaction, key: _Key) -> SheetView:
        table, character = key
        return await self._service.ask(caller_of(interaction), table, sheet_view, character)

    async def _redraw(self, key: _Key, posted: Posted) -> bool:
        """The edit goes through the channel, since the token that posted the sheet may be long gone."""
        sheet = self._followed.get(key)
        place = posted.place
        if sheet is None or self._sync.channels[place.channel_id].obstacle:
            return True
        may = sheet.interaction.app_permissions
        reader = Reader(embeds=may.embed_links or may.administrator, files=may.attach_files or may.administrator)
        channel = sheet.interaction.client.get_partial_messageable(place.channel_id)
        try:
            view = await self._view(sheet.interaction, key)
            if not view.private:  # The character may have been hidden since the sheet was posted.
                reply = await characters.illustrated(reader, view, self._worker)
                await channel.get_partial_message(place.message_id).edit(**payload.message(reply, reader, editing=True))
        except Refusal:
            return True
        except (StoreError, *UNDELIVERED) as error:
            log.warning("Sheet %s could not be redrawn: %r", place.message_id, error)
            return not may_pass(error)
        return True
