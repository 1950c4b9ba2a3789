"""These requests change a table's library."""

from bot.service.library.entries import Kind
from bot.service.model import Request


class AddToLibrary(Request, frozen=True, tag="library add"):
    common = ("weapons", "armour")
    telling = ("line", "weapons", "armour")
    kind: Kind
    name: str
    line: str
    weapons: str | None = None
    armour: str | None = None

    @property
    def makes_npc(self) -> bool:
        return self.kind == "npc"


class SaveToLibrary(Request, frozen=True, tag="library save"):
    common = ("name",)
    character: str
    name: str | None = None


class RemoveFromLibrary(Request, frozen=True, tag="library remove"):
    common = ("kind",)
    name: str
    kind: Kind | None = None


class ClearLibrary(Request, frozen=True, tag="library clear"):
    common = ()
    kind: Kind


class ImportLibrary(Request, frozen=True, tag="library import"):
    common = ("entries", "skipped", "remarked", "held_back", "alike")
    rules: str
    entries: tuple[str, ...] = ()
    """The entries are in their stored form. The journal keeps the request without them."""
    skipped: int = 0
    remarked: int = 0
    held_back: tuple[str, ...] = ()
    """These Foundry entries differ from the catalogue's of their name. The journal keeps them for `TakeHeldBack`."""
    alike: int = 0
    """This many Foundry entries are the same as the catalogue's."""


class TakeHeldBack(Request, frozen=True, tag="library take"):
    """This request adds the Foundry entries that an import held back, which then win over the catalogue's."""

    common = ()
    entry: int
