"""These are the requests of the buttons that reach those who are near, or all of a character's foes."""

from bot.service.model import Request
from rules.effects import Consequence
from rules.registry import AnyStrike


class PickNearby(Request, frozen=True, tag="PickNearby"):
    common = ()
    entry: int
    place: int
    """This is the offer's place among those of the entry."""
    picked: tuple[int, ...]


class ConfrontFoes(Request, frozen=True, tag="ConfrontFoes"):
    common = ()
    entry: int


class AffectOthers(Request, frozen=True, tag="nearby"):
    """Both buttons come to this. Each list of consequences befalls those who are pinned under its place."""

    common = ()
    entry: int
    place: int | None
    """This is the place of the offer whose menu was used. It is None where all the foes are confronted."""
    lists: tuple[tuple[Consequence, ...], ...]
    strike: AnyStrike | None = None
    """This falls on those of the first list."""
    attacker: str = ""

    @property
    def command(self) -> str:
        return "confront" if self.place is None else "nearby"


def role(place: int) -> str:
    """Return the role under which an entry pins those whom one of its lists befalls."""
    return f"reached {place}"
