"""A result is worded without holding the event loop for longer than an ordinary hit does."""

import asyncio

from bot.render.kit.reply import Reader, Reply
from bot.render.results import message
from bot.service.views import Shown
from db.turn_taking import OneEach

_QUICK_LINES = 150
"""So many steps and tracker lines take a few milliseconds. For fewer, a thread would cost more than it saves."""
_wording = OneEach()


def _size(shown: Shown) -> int:
    size = sum(len(section.steps) for section in shown.entry.sections) if shown.entry else 0
    if tracker := shown.tracker:
        size += len(tracker.waiting) + sum(1 + len(each.effects) for slot in tracker.slots for each in slot.members)
    return size


async def worded(reader: Reader, shown: Shown) -> Reply:
    if _size(shown) <= _QUICK_LINES:
        return message.message(reader, shown)
    async with _wording[shown.table]:
        return await asyncio.to_thread(message.message, reader, shown)
