"""A fall is a consequence that any rule can name."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.features.steps import TraitActs
from rules.effects import Consequence
from rules.effects.run import Run


@EFFECTS.consequence("fall", changes={"wounds", "prone"}, reads={"A"})
def _fall(run: Run[Sheet], each: Consequence, path: str) -> None:
    """`amount` is the height in metres."""
    metres = run.amount(each.amount, path)
    if talent := run.work.sheet.flag("lands_on_feet"):
        run.work.note(TraitActs(talent))
        if (metres := metres - run.work.sheet.bonus("A")) > 0:
            run.run([Consequence("harm", of=("right_leg",), amount=f"1d10+{metres}", text="I ignores armour")], path)
        return
    run.run([Consequence("harm", amount=f"1d10+{metres}", text="I ignores armour"), Consequence("prone")], path)
