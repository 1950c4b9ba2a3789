"""Cover and shields take these steps. Anyone can see what a character hides behind."""

from rules.doombc.features.steps import PromptHidden
from rules.steps import OpenStep, Step


class CoverWorn(OpenStep, frozen=True, tag="cover-worn"):
    left: int


class BlastWidened(Step, frozen=True, tag="blast-widened"):
    """A small room has widened a blast to this radius."""

    metres: int

    def veiled(self) -> Step:
        return PromptHidden()


class Dived(OpenStep, frozen=True, tag="dived"):
    pass


class ShieldBlinds(Step, frozen=True, tag="shield-blinds"):
    pass
