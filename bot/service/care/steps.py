"""These steps tell of treatment, effects and time passing."""

from rules.effects import Effect
from rules.steps import OpenStep, Step, visible


class NotFirstAid(OpenStep, frozen=True, tag="not-first-aid"):
    pass


class NothingToTreat(OpenStep, frozen=True, tag="nothing-to-treat"):
    pass


class Treats(OpenStep, frozen=True, tag="treats"):
    name: str


class StillUnder(Step, frozen=True, tag="still-under"):
    effects: tuple[Effect, ...]

    def veiled(self) -> Step:
        return StillUnder(tuple(map(visible, self.effects)))


class TimePassed(OpenStep, frozen=True, tag="time-passed"):
    minutes: int


class OwnWords(OpenStep, frozen=True, tag="own-words"):
    """This effect is in the table's own words, and one slip away from one that acts by itself."""

    suggestion: str


class OwnVersion(OpenStep, frozen=True, tag="own-version"):
    """An effect that has a drug's name and the table's own bonuses does only what those say."""
