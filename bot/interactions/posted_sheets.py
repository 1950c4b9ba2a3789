"""A public sheet is redrawn after a change that began with one of its buttons, and for a while after any other."""

import logging
from typing import NamedTuple

from cachetools import TTLCache

from bot.interactions import payload
from bot.interactions.message_sync import MessageSync
from bot.interactions.responder import UNDELIVERED, Responder
from bot.render import characters
from bot.render.kit.reply import Reader
from bot.render.sheet_panel.actions import OnSheet
from bot.service.characters.queries import sheet_view
from bot.service.service import Result, Service
from bot.worker import Worker
from db.errors import StoreError
from rules.errors import Refusal

log = logging.getLogger(__name__)
_FOLLOWED_SECONDS = 15 * 60
_MOST_FOLLOWED = 512


class _Tapped(NamedTuple):
    responder: Responder
    """The sheet is drawn as for the one who tapped, so that it keeps its buttons whoever changes it."""
    on: OnSheet
    message_id: int


class PostedSheets:
    def __init__(self, service: Service, message_sync: MessageSync, worker: Worker) -> None:
        self._service = service
        self._sync = message_sync
        self._worker = worker
        self._followed: TTLCache[tuple[int, int], _Tapped] = TTLCache(_MOST_FOLLOWED, _FOLLOWED_SECONDS)

    def tapped(self, responder: Responder, on: OnSheet) -> None:
        """Follow the sheet from which this responder has just made a change."""
        if on.posted is not None:
            self._followed[on.table, on.character] = _Tapped(responder, on, on.posted)

    def catch_up(self, responder: Responder, result: Result) -> None:
        """In a fight only a sheet's own buttons redraw it, since the tracker needs the edits that a channel allows."""
        for character in result.changed:
            sheet = self._followed.get((result.shown.table, character))
            if sheet and (sheet.responder is responder or result.tracker is None):
                self._sync.start(self._redraw(sheet))

    async def _redraw(self, sheet: _Tapped) -> None:
        """The edit goes through the channel, since the token that posted the sheet may be long gone."""
        caller = sheet.responder.caller
        interaction = sheet.responder.interaction
        if self._sync.channels[caller.channel_id].obstacle:
            return
        may = interaction.app_permissions
        reader = Reader(embeds=may.embed_links or may.administrator, files=may.attach_files or may.administrator)
        message = interaction.client.get_partial_messageable(caller.channel_id).get_partial_message(sheet.message_id)
        try:
            view = await self._service.ask(caller, sheet.on.table, sheet_view, sheet.on.character)
            if view.private:  # The character has been hidden since the sheet was posted.
                return
            reply = await characters.illustrated(reader, view, self._worker)
            await message.edit(**payload.message(reply, reader, editing=True))
        except (Refusal, StoreError, *UNDELIVERED) as error:
            log.warning("Sheet %s could not be redrawn: %r", sheet.message_id, error)
