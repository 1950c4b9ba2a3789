"""Keeping earlier messages true: undone results, answered hits, and the one live tracker."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Coroutine
from typing import Any

import discord
from msgspec.structs import replace

from bot.interactions import payload
from bot.interactions.channels import Channels
from bot.interactions.responder import UNDELIVERED
from bot.interactions.wording import worded
from bot.render.illustration import illustrated
from bot.render.reply import Reader
from bot.service.model import Place, TrackerPlace
from bot.service.service import Service
from bot.service.views import Shown
from bot.worker import Worker
from db.turn_taking import OneEach

log = logging.getLogger(__name__)
_RECENT = 512
_MISSING_PERMISSIONS = 50013
_THREAD_ARCHIVED = 50083


class MessageSync:
    """None of this is part of a change, so a failure here never undoes one."""

    def __init__(self, client: discord.Client, service: Service, worker: Worker) -> None:
        self._client = client
        self._service = service
        self._worker = worker
        self.channels = Channels()
        self.tasks: set[asyncio.Task[None]] = set()
        self.untold: dict[int, set[int]] = {}
        """By table, the channels that refuse edits, of which no GM has been told."""
        self._stale: OrderedDict[Place, Shown] = OrderedDict()
        self._redraw_again: dict[int, bool] = {}
        self._landings: OrderedDict[tuple[int, int], asyncio.Future[Place | None]] = OrderedDict()
        self._editing = OneEach()

    def expect(self, table: int, entry: int) -> asyncio.Future[Place | None]:
        """For where an entry's message lands. A quick Undo may come before the journal has been told."""
        landing = self._landings[table, entry] = asyncio.get_running_loop().create_future()
        if len(self._landings) > _RECENT:
            self._landings.popitem(last=False)
        return landing

    async def outdate(self, shown: Shown) -> None:
        if shown.place is None and shown.entry and (landing := self._landings.get((shown.table, shown.entry.number))):
            shown = replace(shown, place=await asyncio.shield(landing))
        if shown.place:
            await self._rewrite(shown.table, shown.place, shown)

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

    async def _rewrite(self, table: int, place: Place, otherwise: Shown | None) -> None:
        """Edits of one message take turns, and each asks in its turn whether the tracker is still there.

        Or an edit that was delayed would overwrite a later one, and bring a retired tracker back to life.
        """
        async with self._editing[place]:
            live = await self._service.tracker_message(table, place)
            shown = live or (otherwise and replace(otherwise, tracker=None))
            try:
                if shown:
                    await self._edit(place, shown)
            except discord.NotFound:
                await self._service.forget_tracker(table, place)
            except UNDELIVERED as error:
                log.warning("Message %s could not be edited: %s", place.message_id, error)
        if live and live.tracker is None:  # the fight is over
            await self._service.forget_tracker(table, place)

    async def _edit(self, place: Place, shown: Shown) -> None:
        message = self._client.get_partial_messageable(place.channel_id).get_partial_message(place.message_id)
        standing = self.channels[place.channel_id]
        # Without Embed Links it has to be text, and the right may have been taken since the channel was last seen.
        readers = [Reader(embeds=standing.embeds), Reader(embeds=False, files=False)]
        reply = await worded(readers[0], shown)
        if reply.figure:
            readers.insert(1, Reader(embeds=standing.embeds, files=False))
        elif not standing.embeds:
            del readers[1]
        for reader in readers:
            if reader is not readers[0]:
                reply = await worded(reader, shown)
            try:
                await illustrated(reply, reader, self._worker)
                await message.edit(**payload.message(reply, reader, editing=True))
            except discord.HTTPException as error:
                if error.status != 403 and error.code != _THREAD_ARCHIVED:
                    raise
                if error.code != _MISSING_PERMISSIONS:
                    break
            else:
                standing.embeds, standing.closed, standing.told = reader.embeds, False, False
                self._stale.pop(place, None)
                self.untold.get(shown.table, set()).discard(place.channel_id)
                return
        standing.closed = True
        self._stale[place] = shown
        if len(self._stale) > _RECENT:
            self._stale.popitem(last=False)
        if not standing.told:
            self.untold.setdefault(shown.table, set()).add(place.channel_id)

    def take_stale(self, place: Place) -> Shown | None:
        """How a message should read that could not be edited. A click on it is the one way left to change it."""
        return self._stale.pop(place, None)

    def take_untold(self, table: int) -> list[int]:
        channels = sorted(self.untold.pop(table, ()))
        for channel in channels:
            self.channels[channel].told = True
        return channels

    async def retire_by_click(self, table: int, place: Place) -> None:
        """In a closed channel, a tracker that the answer to this click will replace."""
        if live := await self._service.tracker_message(table, place):
            self._stale[place] = replace(live, tracker=None)

    async def tracker_posted(self, shown: Shown, place: Place) -> None:
        retired = await self._service.move_tracker(
            shown.table, TrackerPlace(place, shown.entry.number if shown.entry else None)
        )
        current = await self._service.tracker_message(shown.table, place)
        if retired and retired.place:
            await self._rewrite(shown.table, retired.place, retired)
        if current and current.tracker != shown.tracker:  # something changed while the message was on its way
            await self.redraw_tracker(shown.table)

    async def redraw_tracker(self, table: int) -> None:
        """A burst of hits makes one edit at a time, each from the latest state."""
        running = table in self._redraw_again
        self._redraw_again[table] = True
        if running:
            return
        try:
            while self._redraw_again[table]:
                self._redraw_again[table] = False
                if place := await self._service.tracker_place(table):
                    await self._rewrite(table, place, None)
        finally:
            del self._redraw_again[table]
