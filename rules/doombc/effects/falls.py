"""A fall is a consequence that any rule can name."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.effects.engine import EFFECTS
from rules.effects import Consequence
from rules.effects.run import Run


@EFFECTS.consequence("fall", changes={"wounds", "prone"})
def _fall(run: Run[Sheet], each: Consequence, path: str) -> None:
    """`amount` is the height in metres."""
    metres = run.amount(each.amount, path)
    run.run([Consequence("harm", amount=f"1d10+{metres}", text="I ignores armour"), Consequence("prone")], path)
