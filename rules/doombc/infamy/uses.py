"""Surge, Heal and Recover are the uses of an Infamy point that bear on no roll."""

from typing import get_args

from rules.doombc.character.sheet import Sheet
from rules.doombc.damage import wounds
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.infamy import pool
from rules.errors import Refusal, Term
from rules.infamy import Use
from rules.work import Work

_HEALING = ((60, "1d10", 10), (20, "1d5+1", 6), (0, "1d5", 5))
"""Each row has the least Cor, the dice that heal, and their maximum."""
_CLEARS_NEGATIVE_FROM = 20
_KHORNE_WITHHOLDS = 2


def _ended_by_surge(sheet: Sheet) -> list[str]:
    """Return the kinds of effect that lose their levels to a Surge. The levels that another effect includes stay."""
    meant = (effect for effect in sheet.effects if "ends_by_surge" in EFFECTS.declared.of(effect).tags)
    return [effect.key for effect in meant if effect.level > (1 if effect.key in sheet.under.kept else 0)]


def _fault(sheet: Sheet, use: Use) -> Refusal | None:
    if refusal := pool.fault(sheet, use):
        return refusal
    if use == "heal" and sheet.patron == "khorne" and sheet.under.has("treat:bleeding"):
        return Refusal("infamy-khorne-bleeding")
    needed = {
        "surge": _ended_by_surge(sheet),
        "heal": wounds.missing(sheet),
        "recover": sheet.under.has("ends_by_infamy"),
    }
    return None if needed[use] else Refusal("infamy-needless", use=Term("use", use))


def available(sheet: Sheet) -> list[Use]:
    return [use for use in get_args(Use) if not _fault(sheet, use)]


def _heal(work: Work[Sheet]) -> None:
    sheet = work.sheet
    corruption = pool.corruption(work.sheet)
    dice, most = next((dice, most) for least, dice, most in _HEALING if corruption >= least)
    amount = most if sheet.patron == "nurgle" else work.amount(dice, "infamy heal")
    if sheet.patron == "khorne":
        amount = max(1, amount - _KHORNE_WITHHOLDS)
    wounds.heal(work, amount + (max(0, -sheet.wounds) if corruption >= _CLEARS_NEGATIVE_FROM else 0))


def spend(work: Work[Sheet], use: Use) -> None:
    if refusal := _fault(work.sheet, use):
        raise refusal
    pool.pay(work, use)
    if use == "heal":
        _heal(work)
    elif use == "surge":
        for kind in _ended_by_surge(work.sheet):
            EFFECTS.lower_to(work, kind, 0)
            EFFECTS.end_caused_by(work, kind)
    else:
        EFFECTS.end(work, lambda effect: "ends_by_infamy" in EFFECTS.declared.of(effect).tags)
