"""These steps tell of what talents, traits and qualities do."""

from typing import Literal

from msgspec.structs import replace

from rules.figures import Figure
from rules.steps import OpenStep, Step


class TraitActs(Step, frozen=True, tag="trait-acts"):
    """A trait acts. The steps after this one say how, if more is to be said."""

    key: str
    rating: str = ""
    plain_to_see: bool = False
    """Players see what comes of it on a hidden character, so they are told its cause too."""

    def veiled(self) -> Step | None:
        return replace(self, rating="") if self.plain_to_see else None


class FigureChanged(Step, frozen=True, tag="figure-changed"):
    figure: Figure
    before: int

    def without_foreign(self) -> Step:
        return replace(self, figure=replace(self.figure, reason="attacker")) if self.figure.foreign else self


class PromptHidden(OpenStep, frozen=True, tag="prompt-hidden"):
    pass


class Prompted(Step, frozen=True, tag="prompted"):
    """A feature that the bot only reminds of has its moment."""

    family: Literal["trait", "quality"]
    key: str
    value: int = 0
    plain_to_see: bool = True

    def veiled(self) -> Step:
        return self if self.plain_to_see else PromptHidden()


class Deflected(Step, frozen=True, tag="deflected"):
    roll: int
    needed: int
    moved: bool


class ReactionLost(OpenStep, frozen=True, tag="reaction-lost"):
    pass


class LimbCaught(OpenStep, frozen=True, tag="limb-caught"):
    """Power Field hits a bare limb, where it would have broken a weapon."""

    roll: int
    attackers: bool
