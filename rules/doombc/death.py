"""The one way to die."""

from rules.doombc import hooks
from rules.doombc.contexts import Dying
from rules.doombc.sheet import Sheet
from rules.steps import Cause
from rules.work import Work


def die(work: Work[Sheet], cause: Cause) -> None:
    if not work.sheet.dead and not any(hooks.ESCAPES_DEATH.results(Dying(work, cause))):
        work.die(cause)
