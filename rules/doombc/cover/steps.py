"""Cover and shields take these steps. Anyone can see what a character hides behind."""

from rules.steps import OpenStep


class CoverWorn(OpenStep, frozen=True, tag="cover-worn"):
    left: int


class Dived(OpenStep, frozen=True, tag="dived"):
    pass
