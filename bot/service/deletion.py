"""What `/table delete` would erase."""

from msgspec import Struct

from bot.service.access import Access
from bot.service.files.export import Export, table_export


class Deletion(Struct, frozen=True):
    export: Export
    characters: int
    entries: int
    library: int
    other_channels: list[int]
    """Those that lose the table too."""
    linked: bool
    """The caller's channel could leave the table instead."""


def deletion(access: Access) -> Deletion:
    export, table = table_export(access), access.table
    channels = table.records.channels(table.id)
    others = [channel for channel in channels if channel != access.caller.channel_id]
    library = sum(table.records.library(table.id, table.settings.rules).counts().values())
    return Deletion(export, len(table.names()), table.row.last_entry, library, others, 0 < len(others) < len(channels))
