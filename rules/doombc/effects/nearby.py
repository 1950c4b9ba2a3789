"""The consequence that reaches whoever is near."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.effects.engine import EFFECTS
from rules.effects import Consequence
from rules.effects.run import Run
from rules.nearby import Nearby


@EFFECTS.consequence("all_near")
def _all_near(run: Run[Sheet], each: Consequence, path: str) -> None:
    """Roll the radius in `amount`, and leave it to the GM to say whom `then` befalls."""
    run.work.note(Nearby(each.then, run.amount(each.amount, path) if each.amount else 0))
