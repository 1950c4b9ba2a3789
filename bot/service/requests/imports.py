"""What follows an import."""

from bot.service.requests import Request


class MakeNpcs(Request, frozen=True, tag="make npc"):
    """Of those whom an entry imported without knowing their side."""

    common = ()
    entry: int


class MakePlayers(Request, frozen=True, tag="make player"):
    """Opens the characters whom an entry took for NPCs because their file gave no side."""

    common = ()
    entry: int
