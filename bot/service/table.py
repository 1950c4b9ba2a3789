"""This module holds a table during one transaction. It reads what is asked for, and remembers what changed."""

import logging
from collections.abc import Collection
from functools import lru_cache
from typing import Any

from msgspec import DecodeError, json
from msgspec.structs import replace

from bot.service.journal.entry import Entry, Mark, Snapshot, States, encode, read_body, read_entry
from bot.service.library.entries import decode_label
from bot.service.model import Character, Identity, Settings, TrackerPlace
from bot.service.tables.upgrade import current_settings
from db.library import LibraryRecords
from db.records import UNDO_DEPTH, NameRow, Records, TableRow
from rules.errors import Refusal
from rules.parsing.text import fold
from rules.registry import RULE_SETS, rules_of
from rules.ruleset import RuleSet
from rules.time.turns import Fight

SETTINGS = "settings"
FIGHT = "fight"
CHARACTER = "character"
MARK = "mark"
LINK = "link"
LIBRARY = "library"
RECORD = "record"
"""This state is an entry's body and states, a line each. Only a correction that keeps the later entries changes one."""
log = logging.getLogger(__name__)
read_character = json.Decoder(Character).decode
decode_identity = json.Decoder(Identity).decode


def state_key(kind: str, number: int) -> str:
    return f"{kind} {number}"


def numbers(snapshot: Snapshot, kind: str) -> list[int]:
    return [int(name.split()[1]) for name in snapshot if name.startswith(kind)]


@lru_cache(maxsize=2048)
def _settings(stored: str) -> Settings:
    return current_settings(json.decode(stored, type=Settings))


def with_infamy_pool(character: Character) -> Character:
    """Return the character with the pool that follows from its sheet and its side, in a rule set that has one."""
    infamy = rules_of(character.sheet).infamy
    sheet = infamy.with_pool(character.sheet, character.npc) if infamy else character.sheet
    return character if sheet is character.sheet else replace(character, sheet=sheet)


def name_row(character: Identity) -> NameRow:
    return NameRow(
        character.id, character.name, fold(character.name), character.owner, character.visibility == "offstage"
    )


class Table:
    """Changes go straight to the database; a refusal rolls them back with the transaction."""

    def __init__(self, records: Records, row: TableRow) -> None:
        self.records = records
        self.row = row
        self.id = row.id
        self.before: Snapshot = {}
        self.settings = _settings(row.settings)
        self.fight = json.decode(row.fight, type=Fight) if row.fight else None
        self._stored: Snapshot = {SETTINGS: row.settings, FIGHT: row.fight}
        self._characters: dict[int, Character] = {}
        self._last_character = row.last_character
        self.reused_ids: list[int] = []
        """An entry that is played again gives these ids to the characters that it makes."""

    @property
    def rules(self) -> RuleSet[Any]:
        return RULE_SETS[self.settings.rules]

    @property
    def tracker(self) -> TrackerPlace | None:
        return json.decode(self.row.tracker, type=TrackerPlace) if self.row.tracker else None

    @property
    def library(self) -> LibraryRecords:
        return self.records.library(self.id, self.settings.rules)

    # States, each under a key: the units in which the journal remembers and restores

    @property
    def met(self) -> Collection[str]:
        """Return the state keys that have been read or written."""
        return self._stored.keys()

    def get(self, name: str) -> str | None:
        if name not in self._stored:
            kind, _, number = name.partition(" ")
            if kind == CHARACTER:
                self._stored[name] = self.records.character(self.id, int(number))
            elif kind == LIBRARY:
                rules, *key = number.split()
                self._stored[name] = self.records.library(self.id, rules).get(*key)
            elif kind == RECORD:
                row = self.records.entry(self.id, int(number))
                states = self.records.states(self.id, int(number))
                self._stored[name] = f"{row.body}\n{states or ''}" if row else None
            elif kind == MARK:
                row = self.records.entry(self.id, int(number))
                self._stored[name] = row.mark if row else None
            else:
                self._stored[name] = "true" if int(number) in self.records.channels(self.id) else None
        return self._stored[name]

    def _remember(self, name: str, stored: str | None) -> bool:
        """Note the new state, and say whether it differs."""
        old = self.get(name)
        self.before.setdefault(name, old)
        self._stored[name] = stored
        return stored != old

    def put(self, name: str, stored: str | None) -> None:
        if not self._remember(name, stored):
            return
        kind, _, number = name.partition(" ")
        if kind == SETTINGS:
            assert stored is not None
            self.settings = _settings(stored)
            self.records.set_settings(self.id, stored)
        elif kind == FIGHT:
            self.fight = json.decode(stored, type=Fight) if stored else None
            self.records.set_fight(self.id, stored)
        elif kind == MARK:
            self.records.set_mark(self.id, int(number), stored)
        elif kind == RECORD:
            assert stored is not None
            self.records.rewrite_entry(self.id, int(number), read_body(stored).subjects, *stored.split("\n"))
        elif kind == LINK:
            self.records.set_link(int(number), self.id if stored else None)
        elif kind == LIBRARY:
            self._put_in_library(number, stored)
        else:
            self._put_character(int(number), stored)

    def _put_in_library(self, key: str, stored: str | None) -> None:
        rules, kind, spelt = key.split()
        library = self.records.library(self.id, rules)
        library.delete(kind, spelt)
        if stored is not None:
            library.add(kind, spelt, stored, decode_label(stored).name_rows())

    def _put_character(self, character_id: int, stored: str | None) -> None:
        self._characters.pop(character_id, None)
        if stored is None:
            self.records.delete_character(self.id, character_id)
            return
        try:
            self.records.put_character(self.id, name_row(decode_identity(stored)), stored)
        except DecodeError:
            raise Refusal("sheet-unreadable", name=f"#{character_id}") from None

    def take_back(self) -> None:
        """Leave everything as it was, for a change that awaits approval."""
        for name, stored in list(self.before.items()):
            self.put(name, stored)
        self.before.clear()

    def set_settings(self, settings: Settings) -> None:
        self.put(SETTINGS, encode(settings))

    def set_fight(self, fight: Fight | None) -> None:
        self.put(FIGHT, encode(fight) if fight else None)

    def set_mark(self, number: int, mark: Mark) -> None:
        self.put(state_key(MARK, number), encode(mark))

    # Characters

    def names(self) -> list[NameRow]:
        return self.records.names(self.id)

    def find(self, character_id: int) -> Character | None:
        """None for one who is gone, or whose sheet cannot be read."""
        if character_id not in self._characters and (stored := self.get(state_key(CHARACTER, character_id))):
            try:
                self._characters[character_id] = read_character(stored)
            except DecodeError as error:
                log.error("Character %s of table %s cannot be read: %s", character_id, self.id, error)
        return self._characters.get(character_id)

    def character(self, character_id: int) -> Character:
        if character := self.find(character_id):
            return character
        row = self.records.name_of(self.id, character_id)
        raise Refusal("sheet-unreadable", name=row.name) if row else Refusal("character-gone")

    def everyone(self) -> list[Character]:
        """Return all readable characters, oldest first."""
        return self._readable(self._as_read(self.records.characters(self.id)))

    def on_tracker(self, fighters: Collection[int]) -> list[Character]:
        """Return the readable ones of these fighters and of those on whom a hit may be waiting, oldest first."""
        return self._readable(self.stored_on_tracker(fighters))

    def stored_on_tracker(self, fighters: Collection[int]) -> dict[int, str]:
        """Return the JSON of those whom `on_tracker` reads, by id and oldest first, without decoding any."""
        return self._as_read(self.records.characters_on_tracker(self.id, fighters))

    def _as_read(self, stored: dict[int, str]) -> dict[int, str]:
        self._stored |= {state_key(CHARACTER, character_id): data for character_id, data in stored.items()}
        return dict(sorted(stored.items()))

    def _readable(self, stored: dict[int, str]) -> list[Character]:
        return [character for character_id in stored if (character := self.find(character_id))]

    def next_character_id(self, at_least: int = 0) -> int:
        if self.reused_ids:
            return self.reused_ids.pop(0)
        self._last_character = max(self._last_character + 1, at_least)
        self.records.set_last_character(self.id, self._last_character)
        return self._last_character

    def save(self, character: Character) -> None:
        old = self._characters.get(character.id)
        character = with_infamy_pool(character)
        if old == character:
            return
        name = state_key(CHARACTER, character.id)
        stored = encode(character)
        if old and (old.name, old.owner, old.visibility) == (character.name, character.owner, character.visibility):
            self._remember(name, stored)
            self.records.update_sheet(self.id, character.id, stored)
        else:
            self.put(name, stored)
        self._characters[character.id] = character

    def delete(self, character_id: int) -> None:
        self.put(state_key(CHARACTER, character_id), None)

    # Journal

    def entry(self, number: int) -> Entry:
        row = self.records.entry(self.id, number)
        if row is None:
            raise Refusal("entry-unknown", entry=number)
        return read_entry(row, row.mark)

    @property
    def oldest_with_states(self) -> int:
        return self.row.last_entry - UNDO_DEPTH + 1

    def states(self, number: int) -> States:
        stored = self.records.states(self.id, number)
        if stored is None:
            raise Refusal("undo-too-old", entry=number, depth=UNDO_DEPTH)
        return json.decode(stored, type=States)
