"""The one way to die."""

from rules.doombc.sheet import Sheet
from rules.steps import Cause
from rules.work import Work


def die(work: Work[Sheet], cause: Cause) -> None:
    work.die(cause)
