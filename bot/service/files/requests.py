"""These are the requests that bring in a file which has been read, and the buttons under an import."""

from bot.service.files.content import Newcomer, TableContent
from bot.service.model import Request
from rules.files.importing import FileNote


class MakeNpcs(Request, frozen=True, tag="make npc"):
    """Make NPCs of those whom an entry imported without knowing their side."""

    common = ()
    entry: int


class MakePlayers(Request, frozen=True, tag="make player"):
    """Opens the characters whom an entry took for NPCs because their file gave no side."""

    common = ()
    entry: int


class ImportTable(Request, frozen=True, tag="table import"):
    common = ("content",)
    content: TableContent | None = None
    """The journal keeps the request without it."""


class ImportSheets(Request, frozen=True, tag="sheet import"):
    common = ("newcomers", "notes", "npc", "owner", "update")
    newcomers: tuple[Newcomer, ...] = ()
    notes: tuple[FileNote, ...] = ()
    """The journal keeps the request without these two."""
    npc: bool | None = None
    owner: int | None = None
    update: bool = False
