"""Cover and shields take these steps. Anyone can see what a character hides behind."""

from rules.steps import OpenStep, Step


class CoverWorn(OpenStep, frozen=True, tag="cover-worn"):
    left: int


class Dived(OpenStep, frozen=True, tag="dived"):
    pass


class ShieldBlinds(Step, frozen=True, tag="shield-blinds"):
    pass
