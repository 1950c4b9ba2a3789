"""These errors say what has gone wrong with the database file."""

import sqlite3
from typing import Literal

_PRIMARY_CODE = 0xFF
"""The low byte of an extended result code is its primary code."""
Trouble = Literal["locked", "full", "unwritable", "damaged", "newer", "in-use", "closed"]
_BY_CODE: dict[int, Trouble] = {
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_LOCKED: "locked",
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_IOERR: "unwritable",
    sqlite3.SQLITE_READONLY: "unwritable",
    sqlite3.SQLITE_CANTOPEN: "unwritable",
    sqlite3.SQLITE_PERM: "unwritable",
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_NOTADB: "damaged",
}


class StoreError(Exception):
    """The work was not done, and the database is as it was."""

    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble)
        self.trouble = trouble


def translated(error: Exception) -> Exception:
    """Return a StoreError for trouble with the file. Any other error is a refusal or a bug, and stays as it is."""
    known: Exception
    if trouble := _BY_CODE.get(getattr(error, "sqlite_errorcode", 0) & _PRIMARY_CODE):
        known = StoreError(trouble)
    elif isinstance(error, StopIteration):  # a future cannot carry one, so its caller would wait for ever
        known = RuntimeError("a job raised StopIteration")
    else:
        return error
    known.__cause__ = error
    return known
