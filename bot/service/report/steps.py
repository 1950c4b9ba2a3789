"""These steps make up a fight's report."""

from msgspec import field

from rules.report import Health
from rules.sheet import Look
from rules.steps import OpenStep, Step


class FaredSeen(OpenStep, frozen=True, tag="fared-seen"):
    look: Look


class Fared(Step, frozen=True, tag="fared"):
    """This step opens a character's part of the report."""

    look: Look
    lost: int
    """The character lost this much in all, whatever was healed meanwhile."""
    timeline: tuple[Health, ...] = field(name="course")
    """The timeline has their health at the start, and at the end of each round."""
    last_round: int

    def veiled(self) -> Step:
        return FaredSeen(self.look)


class ReportBegins(OpenStep, frozen=True, tag="report-begins"):
    """The report begins at this round, since the fight's first entries no longer have their states."""

    round: int


class SeeTo(OpenStep, frozen=True, tag="see-to"):
    """A fight or a rest left these characters in need. What they still need is looked up when it is shown."""

    characters: tuple[int, ...]
    with_wounds: bool = False
    """Wounds that have had no first aid count as a need."""


class HitsDropped(OpenStep, frozen=True, tag="hits-dropped"):
    count: int
