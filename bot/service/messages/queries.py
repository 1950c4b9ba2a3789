"""This query says how the message of a tapped result should read by now."""

from bot.service.access import Access
from bot.service.journal.queries import details
from bot.service.messages.outdated import message_of
from bot.service.views import Shown


def own_message(access: Access, number: int) -> Shown | None:
    """A secret result is whole only for a GM, since a correction may have brought others' figures into it."""
    if access.table.entry(number).secret and not access.is_gm:
        return details(access, number)
    return message_of(access.table, number)
