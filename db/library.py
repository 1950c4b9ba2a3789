"""These queries read and write one table's library, inside a command's transaction."""

import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

_OURS = "table_id = :table AND rules = :rules"
_NAMED = f"FROM library_names WHERE {_OURS} AND kind = :kind"
_BEGINS = "spelling >= :spelling AND spelling < :spelling || '\U0010ffff'"


class NameRow(NamedTuple):
    inside: bool
    spelling: str
    name: str


class LibraryRecords:
    def __init__(self, connection: sqlite3.Connection, table_id: int, rules: str) -> None:
        self._connection = connection
        self._table_id = table_id
        self._rules = rules

    def _run(self, sql: str, **values: object) -> sqlite3.Cursor:
        return self._connection.execute(sql, {"table": self._table_id, "rules": self._rules, **values})

    def get(self, kind: str, spelling: str) -> str | None:
        sql = f"SELECT data FROM library WHERE {_OURS} AND kind = :kind AND spelling = :spelling"
        return next((data for (data,) in self._run(sql, kind=kind, spelling=spelling)), None)

    def delete(self, kind: str, spelling: str) -> None:
        sql = f"DELETE FROM library WHERE {_OURS} AND kind = :kind AND spelling = :spelling"
        self._run(sql, kind=kind, spelling=spelling)

    def add(self, kind: str, spelling: str, data: str, names: Iterable[NameRow]) -> None:
        sql = "INSERT INTO library VALUES (NULL, :table, :rules, :kind, :spelling, :size, :data, 0)"
        entry_id = self._run(sql, kind=kind, spelling=spelling, size=len(data.encode()), data=data).lastrowid
        rows = [
            (self._table_id, self._rules, kind, int(row.inside), row.spelling, entry_id, place, row.name)
            for place, row in enumerate(names)
        ]
        self._connection.executemany("INSERT INTO library_names VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)

    def rewrite(self, kind: str, spelling: str, data: str) -> None:
        """Change an entry's figures. It keeps its names, and its mark as an early import."""
        sql = f"UPDATE library SET data = :data, size = :size WHERE {_OURS} AND kind = :kind AND spelling = :spelling"
        self._run(sql, kind=kind, spelling=spelling, size=len(data.encode()), data=data)

    def counts(self) -> dict[str, int]:
        return dict(self._run(f"SELECT kind, count(*) FROM library WHERE {_OURS} GROUP BY kind"))

    def size(self) -> int:
        return int(self._run(f"SELECT total(size) FROM library WHERE {_OURS}").fetchone()[0])

    def early_imports(self) -> list[tuple[str, str]]:
        """Return the kind and the spelling of each entry that is as an earlier release imported it."""
        return self._run(f"SELECT kind, spelling FROM library WHERE {_OURS} AND early_import").fetchall()

    def listed(self) -> list[tuple[str, str]]:
        """Return the kind and the spelling of each entry."""
        return self._run(f"SELECT kind, spelling FROM library WHERE {_OURS}").fetchall()

    def everything(self) -> list[str]:
        return [data for (data,) in self._run(f"SELECT data FROM library WHERE {_OURS} ORDER BY kind, spelling")]

    def holding(self, text: str) -> list[str]:
        """Return the entries whose stored form has this text in it."""
        sql = f"SELECT data FROM library WHERE {_OURS} AND instr(data, :text) ORDER BY kind, spelling"
        return [data for (data,) in self._run(sql, text=text)]

    def called(self, kind: str, spelling: str) -> list[tuple[str, bool, str]]:
        """Return each name so spelt, whether it is its entry's first, and the entry."""
        sql = f"""SELECT name, place = 0, (SELECT data FROM library WHERE id = entry_id)
            {_NAMED} AND inside = 0 AND spelling = :spelling"""
        return self._run(sql, kind=kind, spelling=spelling).fetchall()

    def starting(self, kind: str, spelling: str, inside: bool, limit: int) -> list[str]:
        """Return names that begin so or, with `inside`, that have a later word that does."""
        sql = f"SELECT name {_NAMED} AND inside = :inside AND {_BEGINS} ORDER BY spelling LIMIT :limit"
        return [name for (name,) in self._run(sql, kind=kind, spelling=spelling, inside=inside, limit=limit)]

    def names(self, kind: str) -> dict[str, str]:
        return dict(self._run(f"SELECT spelling, name {_NAMED} AND inside = 0", kind=kind))

    def first_names(self, kind: str) -> list[tuple[str, str]]:
        """Return the spelling and the first name of each entry, in order."""
        sql = f"SELECT spelling, name {_NAMED} AND inside = 0 AND place = 0 ORDER BY spelling"
        return self._run(sql, kind=kind).fetchall()

    def index(self, kind: str, with_data: bool) -> list[tuple[str, str, bool, str]]:
        """Return what `called` gives for every spelling, after that spelling."""
        sql = f"""SELECT spelling, name, place = 0, iif(:with_data, (SELECT data FROM library WHERE id = entry_id), '')
            {_NAMED} AND inside = 0"""
        return self._run(sql, kind=kind, with_data=with_data).fetchall()

    def matching(self, kind: str, part: str) -> list[int]:
        """Return the ids of the entries whose names hold this, in the order of their first names."""
        sql = f"""SELECT id FROM library WHERE {_OURS} AND kind = :kind
            AND (:part = '' OR id IN (SELECT entry_id {_NAMED} AND inside = 0 AND instr(spelling, :part)))
            ORDER BY spelling"""
        return [entry_id for (entry_id,) in self._run(sql, kind=kind, part=part)]

    def by_id(self, entry_id: int) -> str:
        return str(self._run(f"SELECT data FROM library WHERE id = :id AND {_OURS}", id=entry_id).fetchone()[0])
