"""A character's talents and effects can lessen the damage that poison deals."""

import re

from rules.doombc import hooks
from rules.doombc.character.sheet import Sheet

_USUAL_DIE = 10
_D10 = re.compile(r"d10(?![0-9])")


def on_own_dice(sheet: Sheet, dice: str) -> str:
    """Return a poison's damage with the die that this character suffers in place of each d10."""
    return _D10.sub(f"d{max(1, hooks.figure(sheet, 'poison_die', _USUAL_DIE))}", dice)


def lessened(sheet: Sheet, dice: str) -> str:
    """Return a poison's damage as this character suffers it. A half is rounded up."""
    dice = on_own_dice(sheet, dice)
    return f"({dice}+1)/2" if sheet.flag("halves_poison") else dice
