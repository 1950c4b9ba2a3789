"""These are the requests of `/weapon` and `/armour`."""

from bot.service.model import Request
from rules.sheet import GearKind, Training


class EditWeapon(Request, frozen=True, tag="weapon edit"):
    common = ("character", "name", "line")
    telling = ("weapon", "name", "line", "training", "round")
    weapon: str
    character: str | None = None
    name: str | None = None
    line: str | None = None
    training: Training | None = None
    round: str | None = None


class AddGear(Request, frozen=True, tag="gear add"):
    common = ("character", "name")
    telling = ("item", "name", "training")
    gear: GearKind
    item: str
    character: str | None = None
    name: str | None = None
    training: Training | None = None

    @property
    def command(self) -> str:
        return f"{self.gear} add"


class RemoveGear(Request, frozen=True, tag="gear remove"):
    common = ("character",)
    telling = ("item",)
    gear: GearKind
    item: str
    character: str | None = None

    @property
    def command(self) -> str:
        return f"{self.gear} remove"
