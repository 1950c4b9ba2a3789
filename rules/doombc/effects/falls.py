"""A fall is a consequence that any rule can name."""

from typing import NamedTuple

from rules.doombc.character import skills
from rules.doombc.character.sheet import Sheet, Skill
from rules.doombc.checks import d100
from rules.doombc.effects import engine
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.hazards.steps import FallShortened, LandedUnhurt
from rules.effects import Consequence
from rules.effects.run import Run
from rules.figures import Figure
from rules.work import Work

_HIGHEST = 25
"""A fall does no more harm from above this many metres."""
_CATFALL_BONUS = 20
_ACROBATICS = Skill("acrobatics")


class Landing(NamedTuple):
    jumped: bool = False
    modifier: int = 0
    roll: int | None = None


def _acrobatics(work: Work[Sheet], figures: list[Figure], path: str, part: str, typed: int | None = None) -> int:
    """Return the degrees of success of the Acrobatics test for the jump or the landing, which are 0 if it fails."""
    sheet = work.sheet
    figures = [*skills.figures(sheet, _ACROBATICS), *figures]
    skill = skills.held(sheet, _ACROBATICS) or _ACROBATICS
    result = d100.roll_test(
        work, "A", figures, draw=f"{path} {part}", typed=typed, about=(part, "with_legs"), skill=skill
    )
    return result.degrees if result.passed else 0


def _shortened(work: Work[Sheet], metres: int, reason: str) -> int:
    metres = max(0, metres - work.sheet.bonus("A"))
    work.note(FallShortened(reason, metres))
    return metres


def fall(run: Run[Sheet], metres: int, path: str, landing: Landing) -> None:
    """One who cannot move has no tests and no use of a talent, and neither has a horde."""
    work = run.work
    agile = not (work.sheet.horde or engine.barred(work.sheet, "move"))
    talent = work.sheet.flag("lands_on_feet") if agile else ""
    figures = [Figure("", landing.modifier)]
    if talent:
        figures.append(Figure(talent, _CATFALL_BONUS))
        metres = _shortened(work, metres, talent)
    if agile and metres and landing.jumped and _acrobatics(work, figures, path, "jump"):
        metres = _shortened(work, metres, "jump")
    degrees = _acrobatics(work, figures, path, "landing", landing.roll) if agile and metres else 0
    if not metres or degrees > metres:
        work.note(LandedUnhurt())
        return
    amount = f"1d10+{min(metres, _HIGHEST)}" + (f"-{degrees}" if degrees else "")
    place = ("right_leg",) if talent else ()
    harm = Consequence("harm", of=place, amount=amount, text="I ignores armour", about=("own_figures",))
    run.run([harm] if talent else [harm, Consequence("prone")], path)


@EFFECTS.consequence("fall", changes={"wounds", "prone"}, reads={"A"})
def _fall(run: Run[Sheet], each: Consequence, path: str) -> None:
    """`amount` is the height in metres."""
    fall(run, run.amount(each.amount, path), path, Landing())
