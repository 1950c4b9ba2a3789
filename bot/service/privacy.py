"""This module tells a user what is stored about them, and erases it from one server at their request."""

import asyncio
import logging
from functools import partial
from typing import NamedTuple

from bot.service.model import Caller
from db import erasure
from db.records import Records
from db.store import Store
from rules.errors import Refusal

log = logging.getLogger(__name__)
_ENTRIES_AT_ONCE = 25
"""A long journal is rewritten in slices of this size, so that other tables' commands get through."""


class Holdings(NamedTuple):
    """This many tables, characters and entries hold a user's id."""

    gm_of: int
    characters: int
    entries: int


def _erase(table: int, user: int, first: int, records: Records) -> int | None:
    """Erase a slice of the journal, and with the last one all the rest.

    Return where the next begins, if there is one.
    """
    row = records.table(table)
    following = first + _ENTRIES_AT_ONCE
    if row and following <= row.last_entry:
        records.erase_user(table, user, range(first, following), only_entries=True)
        return following
    records.erase_user(table, user, range(first, following + 1))
    return None


class Privacy:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._one_at_a_time = asyncio.Lock()

    async def holdings(self, caller: Caller) -> Holdings:
        counts = await self._store.read(lambda records: records.directory.holdings(caller.user_id, caller.guild_id))
        return Holdings(*counts)

    async def erase(self, caller: Caller) -> bool:
        """Erase the caller from this server, and say whether the bot's own backups could all be rewritten too."""
        guild = caller.guild_id
        user = caller.user_id
        store = self._store
        if guild is None:
            raise Refusal("needs-server")
        async with self._one_at_a_time:
            for table in await store.read(lambda records: records.directory.tables_of(guild)):
                first: int | None = 1
                while first:
                    first = await store.write(partial(_erase, table, user, first))
            await store.scrub()
            failed = await asyncio.to_thread(erasure.forget_member_in_copies, store.path, guild, user)
        for copy in failed:
            log.error("A user asked to be erased, and %s could not be rewritten. Delete it.", copy)
        return not failed
