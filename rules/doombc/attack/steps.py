"""These steps tell of an attack and of the reaction to it."""

from rules.doombc.attack.strike import Strike
from rules.effects import Effect
from rules.nearby import Nearby
from rules.sheet import Gear
from rules.steps import OpenStep, Remark, Step, visible


class Mind(Step, frozen=True, tag="mind"):
    """This effect may bear on the attack, depending on the hand used or the actions spent."""

    effect: Effect

    def veiled(self) -> Step:
        return Mind(visible(self.effect))


class HitsScored(OpenStep, frozen=True, tag="hits"):
    hits: int


class HitsShared(OpenStep, frozen=True, tag="hits-shared"):
    shares: str
    """These are the hits of each target, in their order, as in `3/2`."""


class HitsFlyOver(OpenStep, frozen=True, tag="hits-fly-over"):
    hits: int


class Jammed(OpenStep, frozen=True, tag="jammed"):
    pass


class RoundsSpoilt(Step, frozen=True, tag="rounds-spoilt"):
    """It tells a rate of fire, so it is not shown on a hidden character."""

    rounds: int


class JamTried(OpenStep, frozen=True, tag="jam-tried"):
    weapon: Gear
    """It is as the try has left it."""


class Evaded(OpenStep, frozen=True, tag="evaded"):
    cancelled: int
    left: int


class SpareDegreesSpent(Step, frozen=True, tag="spare-degrees-spent"):
    """Degrees that an earlier evasion left over cancel hits. The step after it says how many."""

    degrees: int = 0

    def veiled(self) -> Step:
        return SpareDegreesSpent()


class TalentLacking(Remark, frozen=True, tag="talent-lacking"):
    why: str


class Phenomena(OpenStep, frozen=True, tag="phenomena"):
    roll: int
    perils: bool


class RoundFired(OpenStep, frozen=True, tag="round-fired"):
    key: str


class ModeUsed(OpenStep, frozen=True, tag="mode-used"):
    """A manoeuvre is made in this mode, which the bot may have chosen."""

    mode: str


class HandUsed(OpenStep, frozen=True, tag="hand-used"):
    weapon: Gear
    off_hand: bool


class WeaponClash(OpenStep, frozen=True, tag="weapon-clash"):
    """A power field meets a weapon that has none."""

    roll: int
    breaks: bool
    parried: bool
    """The weapon at risk is the one that was parried."""


class AttacksAgain(OpenStep, frozen=True, tag="attacks-again"):
    weapon: Gear


class FellInCharge(OpenStep, frozen=True, tag="fell-in-charge"):
    stops_the_attack = True


class Burst(Nearby, frozen=True, tag="burst"):
    """A hit reaches those who are near. Each may evade it, and has cover and a force field as usual."""

    strike: Strike | None = None

    @property
    def sent(self) -> Strike | None:
        return self.strike

    def veiled(self) -> Step:
        return Burst((), self.metres)

    def without_foreign(self) -> Step:
        return self.veiled()
