"""A public sheet is redrawn after a change that began with one of its buttons."""

import logging

from bot.interactions import payload
from bot.interactions.dispatcher import Dispatcher
from bot.interactions.responder import UNDELIVERED, Responder
from bot.render import characters
from bot.render.kit.reply import Reader
from bot.render.sheet_panel.actions import OnSheet
from bot.service.characters.queries import sheet_view
from db.errors import StoreError
from rules.errors import Refusal

log = logging.getLogger(__name__)


async def redraw_posted(dispatcher: Dispatcher, responder: Responder, on: OnSheet) -> None:
    """The edit goes through the channel, since the token that posted the sheet may be long gone."""
    channel_id = responder.caller.channel_id
    if on.posted is None or dispatcher.message_sync.channels[channel_id].obstacle:
        return
    may = responder.interaction.app_permissions
    reader = Reader(embeds=may.embed_links or may.administrator, files=may.attach_files or may.administrator)
    message = responder.interaction.client.get_partial_messageable(channel_id).get_partial_message(on.posted)
    try:
        view = await dispatcher.service.ask(responder.caller, on.table, sheet_view, on.character)
        if view.private:  # The character has been hidden since the sheet was posted.
            return
        reply = await characters.illustrated(reader, view, dispatcher.worker)
        await message.edit(**payload.message(reply, reader, editing=True))
    except (Refusal, StoreError, *UNDELIVERED) as error:
        log.warning("Sheet %s could not be redrawn: %r", on.posted, error)
