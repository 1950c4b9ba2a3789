"""These are the rules of injuries that their declarations cannot say."""

from msgspec.structs import replace

from rules.doombc.character.sheet import Sheet
from rules.doombc.damage import criticals
from rules.doombc.effects.engine import EFFECTS
from rules.effects import Consequence
from rules.effects.run import Run


@EFFECTS.consequence("linger_at_start")
def _linger_at_start(run: Run[Sheet], each: Consequence, path: str) -> None:
    criticals.fire(run.work, "turn_start", "each_turn")
    criticals.fire(run.work, "move_this_leg", only_remind=True)


@EFFECTS.consequence("linger_at_end")
def _linger_at_end(run: Run[Sheet], each: Consequence, path: str) -> None:
    work = run.work
    if work.sheet.acted or not work.sheet.under.bar("move"):
        # The bot sees attacks, but not movement or other actions.
        criticals.fire(work, "turn_end_if_acted", only_remind=not work.sheet.acted)
    criticals.fire(work, "turn_if_no_hand_on_wound", only_remind=True)
    criticals.fire(work, "own_turn_end")


def mend_pierced_head(sheet: Sheet) -> Sheet:
    """An earlier release stored a weapon in the head without the scope of its penalty."""
    unscoped = [effect for effect in sheet.of_kind("pierced") if effect.part == "head" and not effect.scope]
    if not unscoped:
        return sheet
    effects = tuple(replace(effect, scope=("all",)) if effect in unscoped else effect for effect in sheet.effects)
    return replace(sheet, effects=effects)
