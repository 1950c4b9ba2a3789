"""What the rules of a feature are shown."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from rules.orders import Characteristic, Strike

if TYPE_CHECKING:  # sheets and lines ask the hooks themselves
    from rules.doombc.gear import Armour, DamageLine
    from rules.doombc.sheet import Sheet
    from rules.work import Work


class Score(NamedTuple):
    sheet: Sheet
    characteristic: Characteristic


class Test(NamedTuple):
    sheet: Sheet
    characteristic: Characteristic
    purpose: str


class Blow(NamedTuple):
    """One hit on one location of a target."""

    sheet: Sheet
    line: DamageLine
    strike: Strike
    location: str
    piece: Armour | None = None
    """The worn piece in question, once there is one."""

    @property
    def tags(self) -> dict[str, str]:
        return self.piece.tags if self.piece else {}


class Impact(NamedTuple):
    """What is known of a hit once it has met the armour."""

    line: DamageLine
    breached: bool
    wounded: bool


class Loss(NamedTuple):
    """Wounds about to be lost."""

    work: Work[Sheet]
    line: DamageLine | None
    strike: Strike | None


class Threat(NamedTuple):
    """An effect or another consequence that is about to befall a character."""

    sheet: Sheet
    kind: str
    bypass: bool
    """It comes from something against which daemonic traits fail."""
    from_row: bool
