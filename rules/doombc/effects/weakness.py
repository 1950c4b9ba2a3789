"""The Ague of Weakness asks whether a characteristic is whole again."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.effects.engine import EFFECTS
from rules.effects.run import Run


@EFFECTS.condition("undamaged")
def _is_undamaged(run: Run[Sheet], characteristic: str) -> bool:
    return not any(drain.characteristic == characteristic for drain in run.work.sheet.drains)
