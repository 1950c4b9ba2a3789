"""A sheet remembers its latest critical effects until all its Wounds are back."""

from typing import cast

from rules.doombc.character.sheet import CriticalWound, Sheet
from rules.doombc.damage.steps import Critical
from rules.orders import DamageType, Location
from rules.work import Work

MOST_KEPT = 5


def add(work: Work[Sheet], step: Critical) -> None:
    """Remember a row, unless there is nothing true to tell of it or no Wound to heal."""
    sheet = work.sheet
    if sheet.wounds >= sheet.max_wounds or (step.softened and not step.text):
        return
    level = step.used_level or step.level
    wound = CriticalWound(cast(DamageType, step.type), cast(Location, step.location), level, step.text)
    earlier = (each for each in sheet.criticals if each != wound)
    work.change(criticals=(*earlier, wound)[-MOST_KEPT:])
