"""Powers, Phenomena and Perils take these steps."""

from typing import Literal

from rules.figures import Figure
from rules.steps import OpenStep, Step


class PowerSeen(OpenStep, frozen=True, tag="power-seen"):
    name: str


class PowerTried(Step, frozen=True, tag="power-tried"):
    name: str
    psy_rating: int

    def veiled(self) -> Step:
        return PowerSeen(self.name)


class PowerFaced(OpenStep, frozen=True, tag="power-faced"):
    """A hidden target's test is not shown, so this step names the target in the result."""


class PowerEnded(OpenStep, frozen=True, tag="power-ended"):
    """This is how a power that is no attack came out."""

    kind: Literal["works", "sustained", "fails", "resisted", "rebounds"]


class PhenomenaRolled(Step, frozen=True, tag="phenomena-rolled"):
    """Beside its row, the roll would tell a hidden psyker's nature."""

    opens_an_aside = True
    roll: int
    modifiers: tuple[Figure, ...] = ()


class PerilsRolled(Step, frozen=True, tag="perils-rolled"):
    opens_an_aside = True
    roll: int


class WarpStirs(OpenStep, frozen=True, tag="warp-stirs"):
    """This is a row of Phenomena or Perils, with its radius and its own dice as they were rolled."""

    opens_an_aside = True
    row: str
    perils: bool = False
    metres: int = 0
    amount: int = 0


class DaemonSpared(Step, frozen=True, tag="daemon-spared"):
    pass


class NotOfChaos(Step, frozen=True, tag="not-of-chaos"):
    pass


class WarpShock(Step, frozen=True, tag="warp-shock"):
    """The radius is kept apart from the offer to pick who is near, since it tells the psyker's PR."""

    metres: int
