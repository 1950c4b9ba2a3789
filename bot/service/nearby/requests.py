"""These are the requests of the buttons that reach those who are near, or all of a character's foes."""

from msgspec import Struct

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


class Reach(Struct, frozen=True, omit_defaults=True):
    """This is what one offer sends from its character to others."""

    character: int | None
    then: tuple[Consequence, ...]
    strike: AnyStrike | None = None
    """This falls on them in place of the consequences."""
    attacker: str = ""


class AffectOthers(Request, frozen=True, tag="nearby"):
    """Both buttons come to this. Each offer that is taken befalls those who are pinned under its place in `taken`."""

    common = ()
    entry: int
    place: int | None
    """This is the place of the offer whose menu was used. It is None where all the foes are confronted."""
    offers: tuple[Reach, ...]
    """A menu keeps all of its entry's offers, so that its own can be told from the others after a correction."""

    @property
    def taken(self) -> tuple[Reach, ...]:
        return self.offers if self.place is None else (self.offers[self.place],)

    @property
    def command(self) -> str:
        return "confront" if self.place is None else "nearby"


def role(place: int) -> str:
    """Return the role under which an entry pins those whom one of the offers that it takes befalls."""
    return f"reached {place}"
