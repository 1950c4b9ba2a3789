"""Keeping earlier messages true: undone results, answered hits, and the one live tracker."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Coroutine
from typing import Any
from weakref import WeakValueDictionary

import discord
from msgspec.structs import replace

from bot.interactions import payload
from bot.interactions.responder import UNDELIVERED
from bot.render import results
from bot.render.reply import Reader
from bot.service.model import Place, TrackerPlace
from bot.service.service import Service
from bot.service.views import Shown

log = logging.getLogger(__name__)
_RECENT = 512


class MessageSync:
    """None of this is part of a change, so a failure here is logged and nothing more."""

    def __init__(self, client: discord.Client, service: Service) -> None:
        self._client = client
        self._service = service
        self.tasks: set[asyncio.Task[None]] = set()
        self._redraw_again: dict[int, bool] = {}
        self._landings: OrderedDict[tuple[int, int], asyncio.Future[Place | None]] = OrderedDict()
        self._editing: WeakValueDictionary[Place, asyncio.Lock] = WeakValueDictionary()

    def expect(self, table: int, entry: int) -> asyncio.Future[Place | None]:
        """For where an entry's message lands. A quick Undo may come before the journal has been told."""
        landing = self._landings[table, entry] = asyncio.get_running_loop().create_future()
        if len(self._landings) > _RECENT:
            self._landings.popitem(last=False)
        return landing

    async def outdate(self, shown: Shown, reader: Reader) -> None:
        if shown.place is None and shown.entry and (landing := self._landings.get((shown.table, shown.entry.number))):
            shown = replace(shown, place=await asyncio.shield(landing))
        await self.rewrite(shown, reader)

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        async def guarded() -> None:
            try:
                await work
            except Exception:
                log.exception("An earlier message could not be brought up to date")

        task = asyncio.create_task(guarded())
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)
        return task

    async def rewrite(self, shown: Shown, reader: Reader) -> None:
        if shown.place is None:
            return
        message = self._client.get_partial_messageable(shown.place.channel_id).get_partial_message(
            shown.place.message_id
        )
        try:
            # In turn, or an edit that has to be repeated would overwrite a later one.
            async with self._editing.setdefault(shown.place, asyncio.Lock()):
                await message.edit(**payload.message(results.message(reader, shown), reader, editing=True))
        except (discord.NotFound, discord.Forbidden):
            await self._service.forget_tracker(shown.table, shown.place)
        except UNDELIVERED as error:
            log.warning("Message %s could not be edited: %s", shown.place.message_id, error)

    async def tracker_posted(self, shown: Shown, place: Place, reader: Reader) -> None:
        retired = await self._service.move_tracker(
            shown.table, TrackerPlace(place, shown.entry.number if shown.entry else None)
        )
        if retired:
            await self.rewrite(retired, reader)
        current = await self._service.tracker_message(shown.table)
        if current and current.tracker != shown.tracker:  # something changed while the message was on its way
            await self.redraw_tracker(shown.table, reader)

    async def redraw_tracker(self, table: int, reader: Reader) -> None:
        """A burst of hits makes one edit at a time, each from the latest state."""
        running = table in self._redraw_again
        self._redraw_again[table] = True
        if running:
            return
        try:
            while self._redraw_again[table]:
                self._redraw_again[table] = False
                shown = await self._service.tracker_message(table)
                if shown and shown.place:
                    await self.rewrite(shown, reader)
                    if shown.tracker is None:  # the fight is over
                        await self._service.forget_tracker(table, shown.place)
        finally:
            del self._redraw_again[table]
