"""This module brings the sheets that an earlier release stored up to date, once and for a whole table.

Those in the journal are rewritten alike. Undo so puts back a current sheet, and Keep the rest, which compares
states as text, still finds that each entry starts where the one before it ended.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from msgspec import DecodeError, Raw, json
from msgspec.structs import replace

from bot.service.journal.entry import Snapshot, States, encode
from bot.service.library.entries import decode_entry
from bot.service.table import CHARACTER, LIBRARY, RECORD, Table, read_character, with_infamy_pool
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
            with suppress(DecodeError, Refusal):
                entries.append(decode_entry(table.library.get(*key) or ""))
        self._packs = early_sheets.pack_gear(table.settings.rules, entries)
        self._table_id = table.id
        self._rewriters: dict[str, Callable[[str], str]] = {
            CHARACTER: lru_cache(_STATES_REMEMBERED)(self._character),
            LIBRARY: self._library_entry,
            RECORD: self._record,
        }

    def _character(self, stored: str) -> str:
        character = read_character(stored)
        sheet = rules_of(character.sheet).upgraded(early_sheets.mended(character.sheet, self._packs, []))
        return encode(with_infamy_pool(replace(character, sheet=sheet)))

    def _library_entry(self, stored: str) -> str:
        entry = early_sheets.mended_entry(decode_entry(stored), self._packs)
        return encode(replace(entry, sheet=entry.sheet and rules_of(entry.sheet).upgraded(entry.sheet)))

    def _record(self, stored: str) -> str:
        body, _, states = stored.partition("\n")
        return f"{self.body(body)}\n{states and self.states(states)}"

    def body(self, stored: str) -> str:
        """An entry is played again on its own copies of the library's entries."""
        fields = json.decode(stored, type=dict[str, Raw])
        if "library" not in fields:
            return stored
        copies = json.decode(fields["library"], type=list[str])
        return encode({**fields, "library": [self.state(LIBRARY, each) for each in copies]})

    def _snapshot(self, snapshot: Snapshot) -> Snapshot:
        rewritten = dict(snapshot)
        for name, stored in snapshot.items():
            kind, _, key = name.partition(" ")
            if stored and key and kind in self._rewriters:
                rewritten[name] = self.state(kind, stored)
        return rewritten

    def state(self, kind: str, stored: str) -> str:
        """Return a state as this release would have stored it. What cannot be read stays as it is."""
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
        table.records.update_sheet(table.id, character_id, rewriter.state(CHARACTER, stored))
    return misread


def _migrate_libraries(table: Table, rewriter: _Rewriter) -> None:
    """A table keeps the library of any rule set that it has played before."""
    for rules in RULE_SETS:
        library = table.records.library(table.id, rules)
        for kind, spelt in library.listed():
            stored = library.get(kind, spelt) or ""
            if (rewritten := rewriter.state(LIBRARY, stored)) != stored:
                library.rewrite(kind, spelt, rewritten)


def _migrate_journal(table: Table, rewriter: _Rewriter) -> None:
    for number in range(max(1, table.oldest_with_states), table.row.last_entry + 1):
        row = table.records.entry(table.id, number)
        states = table.records.states(table.id, number)
        if row and states:
            with suppress(DecodeError):
                table.records.set_record(table.id, number, rewriter.body(row.body), rewriter.states(states))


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
