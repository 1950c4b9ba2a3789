"""These are the queries that a command makes, inside its transaction."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from typing import Any, NamedTuple

from db import user_traces
from db.directory import Directory
from db.library import LibraryRecords
from db.outdated_messages import OutdatedMessages

UNDO_DEPTH = 500
"""This is how many of a table's latest entries keep their states."""
_QUESTIONS = 20
"""This is how many of a table's latest questions can be answered."""


class TableRow(NamedTuple):
    id: int
    guild_id: int
    settings: str
    fight: str | None
    tracker: str | None
    last_character: int
    last_entry: int
    before_upgrade: str | None
    inherited: bool
    """The channel is a thread, and this is its parent's table."""


class NameRow(NamedTuple):
    id: int
    name: str
    folded: str
    owner_id: int | None
    offstage: bool


class EntryRow(NamedTuple):
    number: int
    actor_id: int
    at: int
    secret: bool
    mark: str | None
    channel_id: int | None
    message_id: int | None
    head: str
    body: str


_TABLE = """SELECT t.id, guild_id, settings, fight, tracker, last_character,
    (SELECT coalesce(max(number), 0) FROM journal WHERE table_id = t.id), before_upgrade"""
_NAMES = "SELECT id, name, folded, owner_id, offstage FROM characters WHERE table_id = ?"
_ENTRY_COLUMNS = "number, actor_id, at, secret, mark, channel_id, message_id, head, body"
_ENTRIES = f"SELECT {_ENTRY_COLUMNS} FROM journal"
_ENTRY_ID = "(SELECT id FROM journal WHERE table_id = ? AND number = ?)"
_SLICE = 100
_LAST_LETTER = "\U0010ffff"


def _listed(ids: Iterable[int]) -> str:
    return ",".join(["", *map(str, ids), ""])


class Records:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._run = connection.execute

    def _value(self, sql: str, *parameters: object) -> Any:
        row = self._run(sql, parameters).fetchone()
        return row and row[0]

    @property
    def directory(self) -> Directory:
        return Directory(self._connection)

    @property
    def outdated_messages(self) -> OutdatedMessages:
        return OutdatedMessages(self._connection)

    def erase_user(self, table_id: int, user_id: int, entries: range, only_entries: bool = False) -> None:
        user_traces.erase(self._connection, table_id, user_id, entries, only_entries)

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Whatever is written inside is taken back."""
        self._run("SAVEPOINT trial")
        try:
            yield
        finally:
            if self._connection.in_transaction:  # a full disk ends the whole transaction
                self._run("ROLLBACK TO trial")
                self._run("RELEASE trial")

    # Tables

    def table_in(self, channel_id: int, parent_id: int | None = None) -> TableRow | None:
        sql = f"{_TABLE}, c.id != ?1 FROM channels c JOIN tables t ON t.id = c.table_id WHERE c.id = ?2"
        row = self._run(sql, (channel_id, channel_id)).fetchone()
        if row is None and parent_id is not None:
            row = self._run(sql, (channel_id, parent_id)).fetchone()
        return TableRow(*row) if row else None

    def table(self, table_id: int) -> TableRow | None:
        row = self._run(f"{_TABLE}, 0 FROM tables t WHERE t.id = ?", (table_id,)).fetchone()
        return TableRow(*row) if row else None

    def create_table(self, guild_id: int, channel_id: int, settings: str) -> TableRow:
        table_id = self._run("INSERT INTO tables (guild_id, settings) VALUES (?, ?)", (guild_id, settings)).lastrowid
        assert table_id is not None
        self.set_link(channel_id, table_id)
        return TableRow(table_id, guild_id, settings, None, None, 0, 0, None, False)

    def delete_table(self, table_id: int) -> None:
        self._run("DELETE FROM tables WHERE id = ?", (table_id,))
        self._run("INSERT OR IGNORE INTO chores VALUES ('rebuild')")

    def delete_oldest_entries(self, table_id: int) -> bool:
        """Delete a slice of the entries, but never the latest, which numbers the next.

        Return whether the slice was whole.
        """
        sql = "SELECT number FROM journal WHERE table_id = ? ORDER BY number LIMIT 1 OFFSET ?"
        if first_kept := self._value(sql, table_id, _SLICE):
            self._run("DELETE FROM journal WHERE table_id = ? AND number < ?", (table_id, first_kept))
        return bool(first_kept)

    def set_settings(self, table_id: int, settings: str) -> None:
        self._run("UPDATE tables SET settings = ? WHERE id = ?", (settings, table_id))

    def set_fight(self, table_id: int, fight: str | None) -> None:
        self._run("UPDATE tables SET fight = ? WHERE id = ?", (fight, table_id))

    def set_tracker(self, table_id: int, tracker: str | None) -> None:
        self._run("UPDATE tables SET tracker = ? WHERE id = ?", (tracker, table_id))

    def tables_to_migrate(self) -> list[int]:
        """Return the tables that a migration of the schema has noted, and whose sheets are still as they were."""
        sql = "SELECT id FROM tables WHERE before_upgrade NOTNULL AND json_type(before_upgrade, '$.misread') IS NULL"
        return [table_id for (table_id,) in self._run(sql)]

    def note_upgrade(self, table_id: int, before: str) -> None:
        self._run("UPDATE tables SET before_upgrade = ? WHERE id = ?", (before, table_id))

    def forget_upgrade(self, table_id: int) -> None:
        self._run("UPDATE tables SET before_upgrade = NULL WHERE id = ?", (table_id,))

    def set_last_character(self, table_id: int, character_id: int) -> None:
        self._run("UPDATE tables SET last_character = ? WHERE id = ?", (character_id, table_id))

    def channels(self, table_id: int) -> list[int]:
        return [row[0] for row in self._run("SELECT id FROM channels WHERE table_id = ? ORDER BY id", (table_id,))]

    def set_link(self, channel_id: int, table_id: int | None) -> None:
        self._run("DELETE FROM channels WHERE id = ?", (channel_id,))
        if table_id is not None:
            self._run("INSERT INTO channels VALUES (?, ?)", (channel_id, table_id))

    # Characters

    def names(self, table_id: int) -> list[NameRow]:
        return [NameRow(*row) for row in self._run(f"{_NAMES} ORDER BY id", (table_id,))]

    def name_of(self, table_id: int, character_id: int) -> NameRow | None:
        row = self._run(f"{_NAMES} AND id = ?", (table_id, character_id)).fetchone()
        return NameRow(*row) if row else None

    def named(self, table_id: int, folded: str) -> NameRow | None:
        row = self._run(f"{_NAMES} AND folded = ?", (table_id, folded)).fetchone()
        return NameRow(*row) if row else None

    def names_from(self, table_id: int, prefix: str) -> list[NameRow]:
        sql = f"{_NAMES} AND folded >= ? AND folded < ? ORDER BY folded"
        return [NameRow(*row) for row in self._run(sql, (table_id, prefix, prefix + _LAST_LETTER))]

    def names_between(self, table_id: int, prefix: str, ending: str) -> list[NameRow]:
        sql = f"{_NAMES} AND folded >= ? AND folded < ? AND substr(folded, ?) = ?"
        return [
            NameRow(*row) for row in self._run(sql, (table_id, prefix, prefix + _LAST_LETTER, -len(ending), ending))
        ]

    def suggest_names(self, table_id: int, part: str, offstage: bool, limit: int) -> list[str]:
        """Names that begin with `part` or, if none does, names that hold it."""
        for test in (f"folded >= ?2 AND folded < ?2 || '{_LAST_LETTER}'", "instr(folded, ?2)"):
            sql = f"SELECT name FROM characters WHERE table_id = ?1 AND {test} AND offstage <= ?3"
            if found := self._run(f"{sql} ORDER BY folded LIMIT ?4", (table_id, part, offstage, limit)).fetchall():
                return [name for (name,) in found]
        return []

    def owned_by(self, table_id: int, user_id: int) -> list[NameRow]:
        return [NameRow(*row) for row in self._run(f"{_NAMES} AND owner_id = ?", (table_id, user_id))]

    def character(self, table_id: int, character_id: int) -> str | None:
        data: str | None = self._value(
            "SELECT data FROM characters WHERE table_id = ? AND id = ?", table_id, character_id
        )
        return data

    def characters(self, table_id: int) -> dict[int, str]:
        return dict(self._run("SELECT id, data FROM characters WHERE table_id = ?", (table_id,)))

    def characters_on_tracker(self, table_id: int, fighters: Iterable[int]) -> dict[int, str]:
        """Returns these fighters, and any other character on whom a hit may be waiting."""
        sql = """SELECT id, data FROM characters
            WHERE table_id = ? AND (instr(?, ',' || id || ',') OR instr(data, '"waiting":'))"""
        return dict(self._run(sql, (table_id, _listed(fighters))))

    def characters_holding(self, table_id: int, among: Iterable[int] | None, texts: list[str]) -> list[int]:
        """Returns the ids of those whose stored JSON holds any of the texts, which is far quicker than reading them."""
        holds = " OR ".join(["instr(data, ?)"] * len(texts))
        sql = f"""SELECT id FROM characters
            WHERE table_id = ? AND (? OR instr(?, ',' || id || ',')) AND ({holds}) ORDER BY id"""
        return [row[0] for row in self._run(sql, (table_id, among is None, _listed(among or ()), *texts))]

    def put_character(self, table_id: int, name: NameRow, data: str) -> None:
        self._run("INSERT OR REPLACE INTO characters VALUES (?, ?, ?, ?, ?, ?, ?)", (table_id, *name, data))

    def update_sheet(self, table_id: int, character_id: int, data: str) -> None:
        """Store a change that leaves the name, the owner and the stage alone, and so the indexes too."""
        self._run("UPDATE characters SET data = ? WHERE table_id = ? AND id = ?", (data, table_id, character_id))

    def delete_character(self, table_id: int, character_id: int) -> None:
        self._run("DELETE FROM characters WHERE table_id = ? AND id = ?", (table_id, character_id))

    def default_character(self, table_id: int, user_id: int) -> int | None:
        sql = "SELECT character_id FROM default_characters WHERE table_id = ? AND user_id = ?"
        character_id: int | None = self._value(sql, table_id, user_id)
        return character_id

    def default_characters(self, table_id: int) -> dict[int, int]:
        """Returns each user's default character."""
        return dict(self._run("SELECT user_id, character_id FROM default_characters WHERE table_id = ?", (table_id,)))

    def set_default_character(self, table_id: int, user_id: int, character_id: int) -> None:
        self._run("INSERT OR REPLACE INTO default_characters VALUES (?, ?, ?)", (table_id, user_id, character_id))

    def library(self, table_id: int, rules: str) -> LibraryRecords:
        return LibraryRecords(self._connection, table_id, rules)

    # Journal

    def has_answered(self, interaction_id: int) -> bool:
        return bool(self._value("SELECT 1 FROM journal WHERE interaction_id = ?", interaction_id))

    def add_entry(self, table_id: int, interaction_id: int, entry: EntryRow, subjects: list[int], states: str) -> None:
        entry_id = self._run(
            """INSERT INTO journal (table_id, interaction_id, subjects, number, actor_id, at, secret, mark,
                channel_id, message_id, head, body) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
            (table_id, interaction_id, _listed(subjects), *entry),
        ).lastrowid
        self._run("INSERT INTO states VALUES (?, ?)", (entry_id, states))
        if entry.number > UNDO_DEPTH:
            self._run(f"DELETE FROM states WHERE entry_id = {_ENTRY_ID}", (table_id, entry.number - UNDO_DEPTH))

    def rewrite_entry(self, table_id: int, number: int, subjects: list[int], body: str, states: str) -> None:
        sql = "UPDATE journal SET subjects = ? WHERE table_id = ? AND number = ?"
        self._run(sql, (_listed(subjects), table_id, number))
        self.set_record(table_id, number, body, states)

    def set_record(self, table_id: int, number: int, body: str, states: str) -> None:
        self._run("UPDATE journal SET body = ? WHERE table_id = ? AND number = ?", (body, table_id, number))
        self._run(f"UPDATE states SET data = ? WHERE entry_id = {_ENTRY_ID}", (states, table_id, number))

    def entry(self, table_id: int, number: int) -> EntryRow | None:
        row = self._run(f"{_ENTRIES} WHERE table_id = ? AND number = ?", (table_id, number)).fetchone()
        return EntryRow(*row) if row else None

    def states(self, table_id: int, number: int) -> str | None:
        data: str | None = self._value(f"SELECT data FROM states WHERE entry_id = {_ENTRY_ID}", table_id, number)
        return data

    def stored_size(self, table_id: int, number: int, with_states: bool = True) -> int:
        """Return the size in bytes, without handing any of it over."""
        sql = """SELECT length(CAST(body AS BLOB))
            + iif(?3, coalesce((SELECT length(CAST(data AS BLOB)) FROM states WHERE entry_id = id), 0), 0)
            FROM journal WHERE table_id = ?1 AND number = ?2"""
        return self._value(sql, table_id, number, with_states) or 0

    def heads_after(self, table_id: int, number: int) -> list[tuple[int, int, str | None, str]]:
        """Number, actor, mark and head of each later entry, newest first."""
        sql = "SELECT number, actor_id, mark, head FROM journal WHERE table_id = ? AND number > ? ORDER BY number DESC"
        return self._run(sql, (table_id, number)).fetchall()

    def log(self, table_id: int, subject: int | None, secrets: bool, offset: int, limit: int) -> list[EntryRow]:
        """Returns entries newest first: all of them, or those about one character."""
        page = "secret <= ? ORDER BY number DESC LIMIT ? OFFSET ?"
        if subject is None:
            rows = self._run(f"{_ENTRIES} WHERE table_id = ? AND {page}", (table_id, secrets, limit, offset))
        else:
            about = f"SELECT {_ENTRY_COLUMNS} FROM subjects CROSS JOIN journal USING (table_id, number)"
            sql = f"{about} WHERE table_id = ? AND character_id = ? AND {page}"
            rows = self._run(sql, (table_id, subject, secrets, limit, offset))
        return [EntryRow(*row) for row in rows]

    def bodies_of_commands(self, table_id: int, commands: Iterable[str]) -> list[str]:
        """Returns the bodies of the entries in force that these commands made."""
        sql = """SELECT body FROM journal WHERE table_id = ? AND mark IS NULL
            AND json_extract(head, '$.command') IN (SELECT value FROM json_each(?))"""
        return [body for (body,) in self._run(sql, (table_id, json.dumps(list(commands))))]

    def bodies_holding(self, table_id: int, subject: int, marks: Iterable[str]) -> list[str]:
        """Returns, oldest first, the bodies of the entries in force about a character that hold any of these texts."""
        sql = """SELECT body FROM subjects CROSS JOIN journal USING (table_id, number)
            WHERE table_id = ? AND character_id = ? AND mark IS NULL
            AND EXISTS (SELECT 1 FROM json_each(?) WHERE instr(body, value)) ORDER BY number"""
        return [body for (body,) in self._run(sql, (table_id, subject, json.dumps(list(marks))))]

    def public_entries_about(self, table_id: int, subjects: Iterable[int], after: int) -> Iterator[EntryRow]:
        """Newest first, and read only as far as they are asked for."""
        sql = f"""{_ENTRIES} WHERE table_id = ? AND number > ? AND NOT secret
            AND EXISTS (SELECT 1 FROM json_each(?) WHERE instr(subjects, ',' || value || ',')) ORDER BY number DESC"""
        with closing(self._run(sql, (table_id, after, str(list(subjects))))) as rows:
            yield from (EntryRow(*row) for row in rows)

    def set_mark(self, table_id: int, number: int, mark: str | None) -> None:
        self._run("UPDATE journal SET mark = ? WHERE table_id = ? AND number = ?", (mark, table_id, number))

    def set_message(self, table_id: int, number: int, channel_id: int, message_id: int) -> None:
        sql = "UPDATE journal SET channel_id = ?, message_id = ? WHERE table_id = ? AND number = ?"
        self._run(sql, (channel_id, message_id, table_id, number))

    # Questions that wait for a click

    def add_question(self, table_id: int, interaction_id: int, data: str) -> None:
        self._run("INSERT OR REPLACE INTO questions VALUES (?, ?, ?)", (table_id, interaction_id, data))
        newest = "SELECT id FROM questions WHERE table_id = ?1 ORDER BY id DESC LIMIT ?2"
        self._run(f"DELETE FROM questions WHERE table_id = ?1 AND id NOT IN ({newest})", (table_id, _QUESTIONS))

    def take_question(self, table_id: int, interaction_id: int) -> str | None:
        which = "FROM questions WHERE table_id = ? AND id = ?"
        data: str | None = self._value(f"SELECT data {which}", table_id, interaction_id)
        self._run(f"DELETE {which}", (table_id, interaction_id))
        return data
