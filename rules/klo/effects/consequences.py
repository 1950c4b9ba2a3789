"""A table's own effects may wound, heal and call for a test."""

from rules.effects.consequence import Consequence
from rules.effects.engine import Engine
from rules.effects.run import Run
from rules.klo import checks, formulas, hit
from rules.klo.care_steps import TestLeftToGm
from rules.klo.effects import DECLARED
from rules.klo.sheet import Sheet
from rules.orders import Strike

EFFECTS = Engine(DECLARED, formulas.figures)


@EFFECTS.consequence("harm", changes={"wounds"})
def _harm(run: Run[Sheet], each: Consequence, path: str) -> None:
    """Land the wound line in `text`."""
    work = run.work
    with work.dice.within(f"{path} "):
        hit.land(work, Strike(line=each.text, locations=("",)))


@EFFECTS.consequence("heal", changes={"wounds"})
def _heal(run: Run[Sheet], each: Consequence, path: str) -> None:
    """Clear `amount` boxes."""
    if box := run.work.sheet.box:
        hit.mark(run.work, max(0, box - run.amount(each.amount, path)))


@EFFECTS.consequence("test")
def _test(run: Run[Sheet], each: Consequence, path: str) -> None:
    """Roll the table's test of the figure in `of`. If the table has none, nothing follows and the GM is told."""
    work = run.work
    stat = each.of[0]
    contest = checks.formula(work.scene.house)
    if contest is None:
        assert run.effect is not None, "only effects have consequences here"
        work.note(TestLeftToGm(run.effect, each, checks.figure(work.sheet, stat, each.modifier)))
    else:
        run.run(each.otherwise if checks.passes(work, contest, stat, each.modifier, path) else each.then, path)
