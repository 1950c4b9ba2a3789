"""This is what a file holds, once it has been read and checked."""

from typing import Any

from msgspec import Struct

from bot.locales import Language
from bot.service.model import Character, React, Visibility
from rules.files.importing import FileNote
from rules.orders import RowRuling
from rules.registry import AnySheet, RulesKey
from rules.sheet import Gear
from rules.time.turns import Fight

LAST_USER_ID = 2**63 - 1
MEGABYTE = 1024 * 1024


class Newcomer(Struct, frozen=True, kw_only=True):
    """A newcomer is a character on the way in. A field is None if the file does not give it."""

    name: str
    sheet: AnySheet
    npc: bool | None = None
    owner: int | None = None
    visibility: Visibility | None = None
    react: React | None = None
    dead: bool | None = None
    side_unknown: bool = False
    """It is a Foundry actor, whose file does not tell a player's character from an enemy."""
    updates: bool = False
    """It was read beside the sheet that it updates, and may be no whole sheet."""
    row: int = 0
    steps: tuple[Any, ...] = ()
    """This is what was assumed or skipped."""


class People(Struct, frozen=True, omit_defaults=True):
    """These people run and play the table that a file came from."""

    server: int
    gms: tuple[int, ...] = ()
    gm_role: int | None = None
    default_characters: dict[int, int] = {}
    """Each user's id has the id of their default character."""


class TableContent(Struct, frozen=True, kw_only=True):
    """This is a table as a file has it. None leaves that setting as the importing table has it."""

    rules: RulesKey
    language: Language | None
    house: dict[str, str] | None
    rulings: tuple[RowRuling, ...] | None
    fight: Fight | None
    characters: tuple[Character, ...]
    """One with the id 0 is to get a new one."""
    notes: tuple[FileNote, ...]
    remarks: dict[str, tuple[Any, ...]]
    """Steps by the character's name."""
    catalogue_gear: tuple[Gear, ...] = ()
    """The file gave the catalogue's gear these lines. The characters have today's."""
    people: People | None = None
    library: tuple[str, ...] | None = None
    """Its entries, as they are stored."""
