"""Corruption is gained for good, and an update from a file keeps it."""

from rules.doombc.character import characteristics
from rules.doombc.character.sheet import Sheet
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.infamy.steps import CorruptionGained, WhollyCorrupt
from rules.effects import Consequence
from rules.effects.run import Run
from rules.work import Work

_WHOLLY_CORRUPT = 100


def gain(work: Work[Sheet], amount: int) -> None:
    before = work.sheet.maximum("Cor")
    characteristics.change_for_good(work, "Cor", amount)
    work.note(CorruptionGained(before, before + amount))
    if before + amount >= _WHOLLY_CORRUPT:
        work.note(WhollyCorrupt())


@EFFECTS.consequence("corruption", changes={"Cor"})
def _corruption(run: Run[Sheet], each: Consequence, path: str) -> None:
    gain(run.work, run.amount(each.amount, path))
