"""This module finds which of a server's tables a caller may attach to a channel that has none."""

import re

from msgspec import Struct

from bot.service.access import Access
from bot.service.model import Caller
from bot.service.table import Table
from db.records import Records
from rules.errors import Refusal
from rules.registry import RulesKey


class Recoverable(Struct, frozen=True):
    table: int
    rules: RulesKey
    channels: list[int]
    players: list[str]
    """These are the names of the players' characters, by which people know a campaign."""


def may_recover(table: Table, caller: Caller) -> bool:
    return table.row.guild_id == caller.guild_id and (caller.manages_server or Access(table, caller).is_gm)


def require_no_table(records: Records, caller: Caller) -> None:
    """A thread may leave its parent's table, if that table's GM says so."""
    if caller.guild_id is None:
        raise Refusal("needs-server")
    if here := records.table_in(caller.channel_id, caller.parent_id):
        Access(Table(records, here), caller).require_gm()
        if not here.inherited:
            raise Refusal("link-has-table")


def recoverable(caller: Caller, records: Records) -> list[Recoverable]:
    require_no_table(records, caller)
    rows = map(records.table, records.directory.tables_of(caller.guild_id or 0))
    return [
        Recoverable(
            table.id,
            table.settings.rules,
            records.channels(table.id),
            [row.name for row in table.names() if row.owner_id is not None and not row.offstage],
        )
        for table in (Table(records, row) for row in rows if row)
        if may_recover(table, caller)
    ]


def chosen(tables: list[Recoverable], typed: str) -> Recoverable:
    """Pick a table by its number, with which autocomplete's label begins too."""
    number = re.match(r"\s*#?([0-9]{1,18})(?: · |\s*$)", typed)
    for each in tables:
        if number and each.table == int(number[1]):
            return each
    raise Refusal("recover-unknown", name=typed)
