"""Healing can be given without a medic or a roll."""

from rules.doombc.character.sheet import Sheet
from rules.doombc.damage import wounds
from rules.doombc.healing import treatment
from rules.doombc.hordes import magnitude
from rules.orders import Treatment
from rules.work import Work


def heal(work: Work[Sheet], amount: int | None, treat: Treatment) -> None:
    magnitude.refuse(work.sheet, treat=treat != "wounds")
    if work.sheet.horde:
        magnitude.heal(work, amount)
    elif treat == "wounds":
        wounds.heal(work, amount)
    else:
        treatment.attempt(None, work, treat)
