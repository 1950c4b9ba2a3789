"""A message that no longer reads as it should has a mark until it is edited."""

import sqlite3
from typing import NamedTuple

NO_ENTRY = 0


class MessageRow(NamedTuple):
    table_id: int
    entry: int
    """The entry is `NO_ENTRY` for a tracker that has a message to itself."""
    channel_id: int = 0
    message_id: int = 0


def _key(message: MessageRow) -> MessageRow:
    """An entry's message is marked by the entry alone, as it may still be on its way to Discord."""
    return message if message.entry == NO_ENTRY else MessageRow(message.table_id, message.entry)


class OutdatedMessages:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._run = connection.execute

    def mark(self, message: MessageRow) -> None:
        self._run("INSERT OR REPLACE INTO outdated_messages VALUES (NULL, ?, ?, ?, ?)", _key(message))

    def mark_of(self, message: MessageRow) -> int | None:
        """Return the id of the message's latest mark, if it has one."""
        sql = "SELECT id FROM outdated_messages WHERE (table_id, entry, channel_id, message_id) = (?, ?, ?, ?)"
        row = self._run(sql, _key(message)).fetchone()
        return row[0] if row else None

    def clear(self, mark: int) -> None:
        self._run("DELETE FROM outdated_messages WHERE id = ?", (mark,))

    def of_all_tables(self) -> list[MessageRow]:
        """Return the marked messages whose place is known."""
        sql = """SELECT o.table_id, o.entry,
                coalesce(j.channel_id, o.channel_id), coalesce(j.message_id, o.message_id) AS message
            FROM outdated_messages o LEFT JOIN journal j ON j.table_id = o.table_id AND j.number = o.entry
            WHERE message != 0"""
        return [MessageRow(*row) for row in self._run(sql)]
