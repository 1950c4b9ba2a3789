"""The bot and its worker process hand each other these values while they read a file for the library."""

from typing import Any, NamedTuple

from bot.locales import Language
from bot.service.library.entries import LibraryEntry
from bot.service.library.index import MemoryIndex
from rules.errors import Refusal
from rules.registry import RulesKey
from rules.steps import Step


class Piece(NamedTuple):
    content: Any
    place: str = ""
    """This is the piece's path in the zip, and its tab."""
    group: str = ""
    """This is the piece's folder or tab, which tells it from an entry of the same name."""
    stage: int = 0


class Setting(NamedTuple):
    rules: RulesKey
    languages: tuple[Language, ...]
    """The table's own language comes first."""
    library_index: MemoryIndex


class Remark(NamedTuple):
    about: str
    steps: tuple[Step, ...]


class Arrival(NamedTuple):
    """This is an entry as it was read, with its notes and its folder or tab."""

    entry: LibraryEntry
    steps: tuple[Step, ...]
    group: str
    from_foundry: bool


class Portion(NamedTuple):
    entries: list[Arrival]
    skipped: list[Refusal]
    remarks: list[Remark]
    unread: list[Piece]
