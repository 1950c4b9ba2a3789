"""A stage is what is still to happen in a hit. Play takes these one by one, and odds for all their dice at once."""

from msgspec import Struct

from rules.effects import Effect
from rules.orders import Characteristic


class Stage(Struct, frozen=True, gc=False, cache_hash=True):
    pass


class Harm(Stage, frozen=True):
    """Harm is damage past all soak."""

    amount: int
    type: str
    location: str
    main: bool = False
    """This harm is the hit's own, and not a quality's."""
    rows_higher: int = 0

    def brings(self, level: int) -> tuple[Stage, ...]:
        """Return the stages that follow once this harm has been taken to this critical level."""
        return (Row(self.type, self.location, level + self.rows_higher),) if level else ()


class RolledHarm(Stage, frozen=True):
    dice: str
    type: str
    location: str
    draw: str


class SoakedHarm(Stage, frozen=True):
    """A quality deals this damage line, which is soaked but is never Extreme and sets off nothing more."""

    line: str
    location: str
    draw: str
    at_a_joint: bool = False


class Row(Stage, frozen=True):
    type: str
    location: str
    level: int
    extreme: bool = False


class ExtremeRow(Stage, frozen=True):
    """This is the row of Extreme Damage, which has yet to be rolled."""

    type: str
    location: str


class Trigger(Stage, frozen=True):
    quality: str
    rating: str
    location: str


class Afflict(Stage, frozen=True):
    effect: Effect


class Weaken(Stage, frozen=True):
    characteristic: Characteristic
    amount: str
    draw: str
    source: str = ""
