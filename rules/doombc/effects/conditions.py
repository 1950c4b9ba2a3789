"""A character collapses from Fatigue, and comes round."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.effects.engine import EFFECTS, fatigue_level, fatigue_limit
from rules.effects import Consequence, Effect
from rules.effects.run import Run

_LONGEST_FAINT = 10
"""A faint lasts this many minutes, less T.b."""


@EFFECTS.consequence("collapse_if_spent", changes={"unconscious"}, reads={"T", "W", "fatigue_limit"})
def _collapse_if_spent(run: Run[Sheet], each: Consequence, path: str) -> None:
    sheet = run.work.sheet
    causes = {effect.cause for effect in sheet.effects}
    if "held_fatigue" in causes or "fatigue" in sheet.under.ignored or fatigue_level(sheet) < fatigue_limit(sheet):
        return
    if any(EFFECTS.declared.of(effect).holds == "fatigue" and effect.count("fatigue") for effect in sheet.effects):
        # Nobody comes round while heat or cold keeps the Fatigue up.
        EFFECTS.afflict(run.work, Effect(kind="unconscious", cause="held_fatigue"))
    elif "fatigue" not in causes:
        minutes = max(1, _LONGEST_FAINT - sheet.bonus("T"))
        EFFECTS.afflict(run.work, Effect(kind="unconscious", minutes=minutes, cause="fatigue"))


@EFFECTS.consequence("come_round")
def _come_round(run: Run[Sheet], each: Consequence, path: str) -> None:
    """Fatigue falls to one under the limit. The levels that other effects include cannot fall."""
    sheet = run.work.sheet
    included = fatigue_level(sheet) - sheet.level("fatigue")
    EFFECTS.lower_to(run.work, "fatigue", fatigue_limit(sheet) - 1 - included)
