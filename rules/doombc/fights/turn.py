"""This module rolls initiative, and starts and ends a turn."""

from rules.dice import parse, roll
from rules.doombc import hooks
from rules.doombc.attack import follow_ups, reactions, spare_degrees
from rules.doombc.character.sheet import Horde, Sheet, set_count
from rules.doombc.effects import radiation_sickness
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.infamy import pool
from rules.figures import total
from rules.steps import InitiativeRolled
from rules.work import Work


def initiative(work: Work[Sheet], given: int | None) -> tuple[int, int]:
    sheet = work.sheet
    if given is None:
        more_dice = hooks.SHEET["initiative_dice"].figures(sheet, 1, of="dice")
        dice = f"{1 + total(more_dice, 'dice')}d10kh1" if more_dice else "1d10"
        rolled = roll(parse(f"{dice}+A.b"), work.dice, "initiative", {"A.b": sheet.bonus("A")})
        bonuses = (*hooks.SHEET["initiative"].figures(sheet), *sheet.given("initiative"))
        given = rolled.total + total(bonuses)
        work.note(InitiativeRolled(rolled.working, given, tuple(more_dice), added=bonuses))
    hooks.MOMENT["fight_start"].happen(work)
    return given, sheet.effective("A")


def start(work: Work[Sheet]) -> None:
    work.change(reaction_spent=False, reactions_used=0, stance=())
    set_count(work, reactions.EXTRA_USED, 0)
    follow_ups.renew_uses(work)
    spare_degrees.forget(work)
    pool.renew_free_reroll(work)
    hooks.MOMENT["turn_start"].happen(work)
    EFFECTS.fire(work, "turn_start")


def end(work: Work[Sheet]) -> None:
    EFFECTS.fire(work, "turn_end")
    if not work.sheet.dead:
        hooks.MOMENT["turn_end"].happen(work)
    EFFECTS.fire(work, "turn_over")
    work.change(acted=False)


def leave_fight(work: Work[Sheet]) -> None:
    radiation_sickness.after_fight(work)
    work.change(reaction_spent=False, reactions_used=0, acted=False, stance=(), counts={})
    EFFECTS.leave_fight(work)
    if horde := work.sheet.horde:
        work.change(horde=Horde(horde.psychological))
