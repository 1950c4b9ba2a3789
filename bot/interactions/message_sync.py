"""This module keeps earlier messages true: undone results, answered hits, and the one live tracker.

A change marks the messages that it outdates in its own transaction. The queues here hold the same messages in memory,
and a mark is cleared once Discord has taken the edit, so whatever is left at a stop is taken up at the next start.
"""

import asyncio
import logging
from collections.abc import Coroutine
from http import HTTPStatus
from typing import Any

import discord
from cachetools import LRUCache
from msgspec.structs import replace

from bot.interactions.channels import Channels, obstacle_in
from bot.interactions.edit_queue import EditQueue, urgency
from bot.interactions.editor import Editor
from bot.interactions.responder import UNDELIVERED
from bot.service.messages.places import Posted, Redrawn
from bot.service.model import Place
from bot.service.service import Result, Service
from bot.worker import Worker
from db.errors import StoreError

log = logging.getLogger(__name__)
_RECENT_MESSAGES = 1024
_TOO_MANY_OLD_EDITS = 30046
Tried = asyncio.Future[None]


def may_pass(error: Exception) -> bool:
    """Says whether the same edit could succeed later."""
    if not isinstance(error, discord.HTTPException):
        return True
    busy = error.status == HTTPStatus.TOO_MANY_REQUESTS or error.code == _TOO_MANY_OLD_EDITS
    return busy or error.status >= HTTPStatus.INTERNAL_SERVER_ERROR


class MessageSync:
    """Edits are made apart from the change that calls for them, so a failed edit never undoes a change."""

    def __init__(self, client: discord.Client, service: Service, worker: Worker) -> None:
        self.channels = Channels()
        self.editor = Editor(client, worker, self.channels)
        self.tasks: set[asyncio.Task[None]] = set()
        self._messages = service.messages
        self._queues: dict[int, EditQueue] = {}
        self._closing = False
        self._places: LRUCache[tuple[int, int], Place] = LRUCache(_RECENT_MESSAGES)
        """The latest places are kept by table and entry, since a quick Undo may come before the journal has them."""
        self._outdated_on_the_way: LRUCache[tuple[int, int], bool] = LRUCache(_RECENT_MESSAGES)

    async def resume(self) -> None:
        for message in await self._messages.marked():
            self.add(message)

    def close(self) -> None:
        """Stop waiting to retry. The marks stay for the next start."""
        self._closing = True
        for queue in self._queues.values():
            queue.close()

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

    # What outdates a message

    def add(self, message: Posted) -> Tried:
        channel_id = message.place.channel_id
        standing = self.channels[channel_id]
        if standing.obstacle:  # a click may mend it before its turn has come
            standing.refused[message.place.message_id] = message
        if channel_id not in self._queues:
            self._queues[channel_id] = EditQueue(self._edit)
            self.start(self._run_queue(channel_id))
        return self._queues[channel_id].add(message)

    def add_tracker(self, result: Result) -> list[Tried]:
        return [self.add(result.tracker)] if result.tracker else []

    def add_results(self, result: Result) -> list[Tried]:
        """Queue the public results that a change has outdated."""
        tried = []
        for old in result.outdated:
            if old.entry is None or old.private:
                continue
            key = (old.table, old.entry.number)
            if place := old.place or self._places.get(key):
                tried.append(self.add(Posted(old.table, place, old.entry.number, old.tracker is not None)))
            else:
                self._outdated_on_the_way[key] = True
        return tried

    def entry_posted(self, table: int, entry: int, place: Place) -> None:
        self._messages.note_place(table, entry, place)
        self._places[table, entry] = place
        if self._outdated_on_the_way.pop((table, entry), False):
            self.add(Posted(table, place, entry))

    async def tracker_posted(self, tracker: Posted) -> None:
        """Record a new tracker, and return once the edit of the earlier one has been tried."""
        if tried := list(map(self.add, await self._messages.move_tracker(tracker))):
            await asyncio.wait(tried)

    # Channels that refuse edits

    def retry_refused(self, channel_id: int) -> None:
        """Try one refused edit again, as the channel may have been mended. If it goes through, the rest follow."""
        if refused := self.channels[channel_id].refused:
            self.add(max(refused.values(), key=urgency))

    def refused(self, place: Place) -> Posted | None:
        return self.channels[place.channel_id].refused.get(place.message_id)

    def rewritten(self, message: Posted, redrawn: Redrawn, deleted: bool = False) -> None:
        self.channels[message.place.channel_id].refused.pop(message.place.message_id, None)
        self._messages.clear_mark(message, redrawn, deleted)

    # The edits

    async def _run_queue(self, channel_id: int) -> None:
        queue = self._queues[channel_id]
        if self._closing:
            queue.close()
        try:
            await queue.run()
        finally:
            del self._queues[channel_id]

    async def _edit(self, message: Posted) -> bool:
        """Bring a message up to date, and return False if the edit should be tried again later."""
        try:
            if redrawn := await self._messages.redraw(message):
                await self._send(message, redrawn)
            else:
                self.channels[message.place.channel_id].refused.pop(message.place.message_id, None)
        except (StoreError, *UNDELIVERED) as error:
            log.warning("Message %s could not be edited yet: %r", message.place.message_id, error)
            return False
        except Exception:
            log.exception("Message %s could not be redrawn", message.place.message_id)
        return True

    async def _send(self, message: Posted, redrawn: Redrawn) -> None:
        try:
            through_channel = await self.editor.edit(message.place, redrawn.shown)
        except discord.NotFound:
            self.rewritten(message, redrawn, deleted=True)
        except discord.HTTPException as error:
            if may_pass(error):
                raise
            if obstacle := obstacle_in(error):
                self.channels.refuse(replace(message, has_tracker=redrawn.shown.tracker is not None), obstacle)
            else:  # the message itself is at fault, and its mark stays for a release that mends it
                log.error("Discord will not take the edit of message %s: %s", message.place.message_id, error)
        else:
            self.rewritten(message, redrawn)
            if through_channel or self.channels[message.place.channel_id].obstacle == "archived":
                for refused in self.channels.reopen(message.place.channel_id):
                    self.add(refused)
