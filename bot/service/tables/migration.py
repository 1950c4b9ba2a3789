"""This module brings the sheets that an earlier release stored up to date, once and for a whole table.

Those in the journal's states are rewritten alike. Undo so puts back a current sheet, and Keep the rest, which compares
states as text, still finds that each entry starts where the one before it ended.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from msgspec import DecodeError, json
from msgspec.structs import replace

from bot.service.journal.entry import Snapshot, States, encode
from bot.service.library.entries import decode_entry
from bot.service.library.storing import library_key
from bot.service.table import CHARACTER, LIBRARY, RECORD, Table, read_character, state_key, with_infamy_pool
from bot.service.tables import early_sheets
from bot.service.tables.upgrade import BeforeUpgrade
from db.records import Records
from rules import limits
from rules.errors import Refusal
from rules.registry import RULE_SETS, AnySheet, rules_of
from rules.steps import Misreading

log = logging.getLogger(__name__)
_STATES_REMEMBERED = 4 * limits.CHARACTERS
"""Most states come twice, as one entry left them and as a later one found them."""


class _Rewriter:
    def __init__(self, table: Table) -> None:
        entries = []
        for key in table.library.early_imports():
            with suppress(Refusal):
                entries.append(decode_entry(table.library.get(*key) or ""))
        self._packs = early_sheets.pack_gear(table.settings.rules, entries)
        self._table_id = table.id
        self._rewriters: dict[str, Callable[[str], str]] = {
            CHARACTER: lru_cache(_STATES_REMEMBERED)(self._character),
            LIBRARY: self._library_entry,
            RECORD: self._record,
        }

    def _sheet(self, sheet: AnySheet) -> AnySheet:
        upgraded: AnySheet = rules_of(sheet).upgraded(early_sheets.mended(sheet, self._packs, []))
        return upgraded

    def _character(self, stored: str) -> str:
        character = read_character(stored)
        return encode(with_infamy_pool(replace(character, sheet=self._sheet(character.sheet))))

    def _library_entry(self, stored: str) -> str:
        entry = decode_entry(stored)
        return encode(replace(entry, sheet=self._sheet(entry.sheet))) if entry.sheet else stored

    def _record(self, stored: str) -> str:
        body, _, states = stored.partition("\n")
        return f"{body}\n{states and self.states(states)}"

    def _snapshot(self, snapshot: Snapshot) -> Snapshot:
        return {name: stored and self.state(name, stored) for name, stored in snapshot.items()}

    def state(self, name: str, stored: str) -> str:
        """Return what is to be stored under a state key. What cannot be read stays as it is."""
        kind, _, key = name.partition(" ")
        if not key or kind not in self._rewriters:
            return stored
        try:
            return self._rewriters[kind](stored)
        except (DecodeError, Refusal) as error:
            log.error("The %s of table %s cannot be brought up to date: %r", kind, self._table_id, error)
            return stored

    def states(self, stored: str) -> str:
        states = json.decode(stored, type=States)
        return encode(States(*map(self._snapshot, (states.before, states.after, states.base))))

    def misreadings(self, sheet: AnySheet) -> list[Misreading]:
        found = rules_of(sheet).misreadings(sheet)
        early_sheets.mended(sheet, self._packs, found)
        return found


def _migrate_characters(table: Table, rewriter: _Rewriter) -> dict[str, list[Misreading]]:
    """Return what the earlier release had misread, by character."""
    misread = {}
    for character_id, stored in table.records.characters(table.id).items():
        with suppress(DecodeError, Refusal):
            character = read_character(stored)
            if found := rewriter.misreadings(character.sheet):
                misread[character.name] = found
        table.records.update_sheet(table.id, character_id, rewriter.state(state_key(CHARACTER, character_id), stored))
    return misread


def _migrate_libraries(table: Table, rewriter: _Rewriter) -> None:
    """A table keeps the library of any rule set that it has played before."""
    for rules in RULE_SETS:
        library = table.records.library(table.id, rules)
        for kind, spelt in library.listed():
            if kind == "npc" and (stored := library.get(kind, spelt)):
                library.rewrite(kind, spelt, rewriter.state(library_key(rules, kind, spelt), stored))


def _migrate_journal(table: Table, rewriter: _Rewriter) -> None:
    for number in range(max(1, table.oldest_with_states), table.row.last_entry + 1):
        if stored := table.records.states(table.id, number):
            with suppress(DecodeError):
                table.records.set_states(table.id, number, rewriter.states(stored))


def migrate(table_id: int, records: Records) -> None:
    """The findings are noted last, and show that the table is done."""
    row = records.table(table_id)
    assert row is not None
    table = Table(records, row)
    before = json.decode(row.before_upgrade or "", type=BeforeUpgrade)
    rewriter = _Rewriter(table)
    misread = _migrate_characters(table, rewriter)
    _migrate_libraries(table, rewriter)
    _migrate_journal(table, rewriter)
    early_sheets.note(table, encode(replace(before, misread=misread)))
