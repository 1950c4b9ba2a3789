"""A weapon is knocked from a hand, and may be taken by whoever knocked it away."""

from rules import limits
from rules.doombc.character.sheet import Sheet
from rules.doombc.effects import dropped
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.manoeuvres.steps import NothingToDrop, WeaponDropped
from rules.effects import Effect
from rules.sheet import Gear
from rules.steps import GearAdded, GearRemoved
from rules.work import Work


def droppable(sheet: Sheet) -> Gear | None:
    """Return the weapon that would be dropped: the one last used, or else the first that is not built in."""
    last = sheet.weapons[sheet.last_weapon : sheet.last_weapon + 1]
    return next(
        (gear for gear in (*last, *sheet.weapons) if dropped.can_fall(gear) and not dropped.is_dropped(sheet, gear)),
        None,
    )


def last_dropped(sheet: Sheet) -> Gear | None:
    marks = dropped.marks(sheet)
    return next((gear for mark in marks for gear in sheet.weapons if dropped.mark_of(gear) == mark), None)


def knock_away(work: Work[Sheet]) -> None:
    gear = droppable(work.sheet)
    if gear is None:
        work.note(NothingToDrop())
        return
    work.note(WeaponDropped(gear))
    effect = Effect(kind=dropped.KIND, cause=dropped.mark_of(gear))
    # Two weapons that are alike leave two effects that are alike, which `gain` would hold only once.
    twins = dropped.effects_on(work.sheet, gear)
    if twins:
        work.change(effects=(*work.sheet.effects, twins[0]))
    else:
        EFFECTS.impose(work, effect)


def take(taker: Work[Sheet], owner: Work[Sheet]) -> None:
    """Move the weapon that was last dropped to the taker's sheet."""
    gear = last_dropped(owner.sheet)
    if gear is None:
        owner.note(NothingToDrop())
        return
    limits.at_most("weapons", len(taker.sheet.weapons) + 1, limits.GEAR)
    weapons = list(owner.sheet.weapons)
    weapons.remove(gear)
    effects = list(owner.sheet.effects)
    effects.remove(dropped.effects_on(owner.sheet, gear)[-1])
    owner.change(weapons=tuple(weapons), effects=tuple(effects), last_weapon=0)
    owner.note(GearRemoved("weapon", gear))
    taker.change(weapons=(*taker.sheet.weapons, gear))
    taker.note(GearAdded("weapon", gear))
