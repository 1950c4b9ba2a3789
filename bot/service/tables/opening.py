"""This module finds the table that a request works on, or creates it."""

from msgspec import json
from msgspec.structs import replace

from bot.service.access import Access, open_table
from bot.service.journal.entry import Head, encode
from bot.service.journal.requests import Undo
from bot.service.model import Caller, Request, Settings
from bot.service.table import LINK, Table, state_key
from bot.service.tables.reattaching import require_no_table
from bot.service.tables.requests import Link, Recover, Setup
from bot.service.tables.upgrade import house_rules_never_set
from db.records import Records
from rules.errors import Refusal


def _table_to_set_up(records: Records, caller: Caller, guild_id: int, request: Setup) -> Table:
    here = records.table_in(caller.channel_id, caller.parent_id)
    if here:
        Access(Table(records, here), caller).require_gm()
    if here is None or here.inherited:
        settings = Settings(rules=request.rules, language=caller.language or "en", gms=(caller.user_id,))
        settings = replace(settings, house=house_rules_never_set(request.rules, {}))
        here = records.create_table(guild_id, caller.channel_id, encode(settings))
    return Table(records, here)


def _table_to_join(records: Records, caller: Caller, request: Link | Recover) -> Table:
    require_no_table(records, caller)
    there = records.table_in(request.channel) if isinstance(request, Link) else records.table(request.table)
    if there is None or there.guild_id != caller.guild_id:
        raise Refusal("link-no-table" if isinstance(request, Link) else "recover-nothing")
    return Table(records, there)


def _table_left(records: Records, caller: Caller, table_id: int, number: int) -> Table | None:
    """If that entry took this channel off the table, its Undo button is in a channel that the table does not have."""
    entry = records.entry(table_id, number)
    row = records.table(table_id)
    if entry and row and state_key(LINK, caller.channel_id) in json.decode(entry.head, type=Head).state_keys:
        return Table(records, row)
    return None


def table_for(records: Records, caller: Caller, request: Request, table_id: int | None) -> Table:
    """Return the table that a request works on: the channel's own, but for the requests that give it one."""
    if caller.guild_id is not None:
        if isinstance(request, Setup):
            return _table_to_set_up(records, caller, caller.guild_id, request)
        if isinstance(request, Link | Recover):
            return _table_to_join(records, caller, request)
        if isinstance(request, Undo) and table_id and request.entry:
            return _table_left(records, caller, table_id, request.entry) or open_table(records, caller, table_id)
    return open_table(records, caller, table_id)
