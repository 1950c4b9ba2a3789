"""Enough radiation, from the surroundings or from weapons in one fight, may bring radiation sickness."""

from rules.doombc.character.sheet import Sheet, set_count
from rules.doombc.checks import d100
from rules.doombc.effects import engine
from rules.doombc.hazards.steps import RadTaken
from rules.effects import Effect
from rules.work import Work

DOSE = 10
"""This much T damage from radiation calls for a test."""
_SICKNESS = "radiation_sickness"
_IN_THIS_FIGHT = "rad"


def risk(work: Work[Sheet], amount: int, draw: str) -> None:
    sheet = work.sheet
    if sheet.dead or sheet.has(_SICKNESS) or engine.is_immune(sheet, _SICKNESS):
        return
    work.note(RadTaken(amount))
    if not d100.roll_test(work, "T", draw=draw, about=(_SICKNESS,)).passed:
        engine.afflict(work, Effect(kind=_SICKNESS))


def count_hit(work: Work[Sheet], amount: int) -> None:
    """Add a hit's radiation to what the character has taken in this fight."""
    if work.scene.now is not None:
        set_count(work, _IN_THIS_FIGHT, work.sheet.counts.get(_IN_THIS_FIGHT, 0) + amount)


def after_fight(work: Work[Sheet]) -> None:
    amount = work.sheet.counts.get(_IN_THIS_FIGHT, 0)
    if amount >= DOSE:
        risk(work, amount, f"character {work.who} rad after the fight")
