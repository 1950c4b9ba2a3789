"""The consequences by which being Pinned runs its course, and the shot that overwatch offers."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import d100
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.morale import overwatch, pinning
from rules.doombc.morale.steps import KeepsDown
from rules.effects import Consequence, Effect
from rules.effects.run import Run
from rules.figures import Figure

_LULL = 30
_CLEAR_HEAD = -10


@EFFECTS.consequence("come_under_fire")
def _come_under_fire(run: Run[Sheet], each: Consequence, path: str) -> None:
    pinning.mark_fire(run.work, True)


@EFFECTS.consequence("keep_down")
def _keep_down(run: Run[Sheet], each: Consequence, path: str) -> None:
    work = run.work
    may_act = work.sheet.flag("thinks_under_fire")
    if may_act and d100.roll_test(work, "I", _CLEAR_HEAD, draw=path, purpose="clear_head").passed:
        EFFECTS.impose(work, Effect(kind="clear_headed", turns=0))
    else:
        work.note(KeepsDown(in_cover=work.sheet.has("cover")))


@EFFECTS.consequence("recover_from_pinning")
def _recover_from_pinning(run: Run[Sheet], each: Consequence, path: str) -> None:
    work = run.work
    lull = Figure("lull", 0 if pinning.is_under_fire(work.sheet) else _LULL)
    pinning.mark_fire(work, False)
    if pinning.passes(work, lull, path):
        EFFECTS.end(work, lambda effect: effect.key == "pinned")


@EFFECTS.consequence("offer_overwatch")
def _offer_overwatch(run: Run[Sheet], each: Consequence, path: str) -> None:
    overwatch.offer(run.work)
