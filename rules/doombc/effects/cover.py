"""A character leans out of cover to shoot and ducks back, raises a shield, and may be too quick to be surprised."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import d100
from rules.doombc.cover import shields, state
from rules.doombc.cover.steps import ShieldBlinds
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.features.steps import TraitActs
from rules.effects import Consequence
from rules.effects.run import Run
from rules.errors import Refusal

_BARED_BY_A_SHOT = ("head", "right_arm", "left_arm")


@EFFECTS.consequence("replace_cover")
def _replace_cover(run: Run[Sheet], each: Consequence, path: str) -> None:
    """A character is behind one cover at a time."""
    if run.effect is None or not run.effect.level:
        raise Refusal("cover-needs-points")
    kept = (effect for effect in run.work.sheet.effects if effect.key != state.COVER or effect == run.effect)
    run.work.change(effects=tuple(kept))


@EFFECTS.consequence("lean_out")
def _lean_out(run: Run[Sheet], each: Consequence, path: str) -> None:
    if not run.work.sheet.horde:  # every hit on a horde counts as one on the torso
        state.bare(run.work, _BARED_BY_A_SHOT)


@EFFECTS.consequence("duck_back")
def _duck_back(run: Run[Sheet], each: Consequence, path: str) -> None:
    state.bare(run.work, ())


@EFFECTS.consequence("raise_shield")
def _raise_shield(run: Run[Sheet], each: Consequence, path: str) -> None:
    if shields.blinds(run.work.sheet):
        run.work.note(ShieldBlinds())


@EFFECTS.consequence("escape_surprise")
def _escape_surprise(run: Run[Sheet], each: Consequence, path: str) -> None:
    work = run.work
    if not work.sheet.flag("escapes_surprise"):
        return
    work.note(TraitActs("rapid_reaction"))
    if d100.roll_test(work, "A", 0, draw=path, about=("surprised",)).passed:
        EFFECTS.end(work, lambda effect: effect == run.effect)
