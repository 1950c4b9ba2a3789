"""These are the ready-made fighters with which `/help` sets up a first fight."""

from msgspec import Struct

from rules.sheet import GearKind, Training


class Carried(Struct, frozen=True):
    """This is an entry of the catalogue."""

    kind: GearKind
    key: str
    training: Training | None = None


class ReadyMade(Struct, frozen=True):
    stats: str
    gear: tuple[Carried, ...]


class Spawned(Struct, frozen=True):
    """Copies of one of the catalogue's NPCs."""

    key: str
    count: int


class Practice(Struct, frozen=True):
    hero: ReadyMade
    enemies: ReadyMade | Spawned
