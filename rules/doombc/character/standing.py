"""This module says how a character stands: at a glance, in lists and in an export."""

from typing import Any

from rules.doombc.character.sheet import CHARACTERISTICS, Sheet
from rules.doombc.damage.steps import Standing
from rules.doombc.hordes import magnitude
from rules.doombc.hordes.steps import HordeStanding
from rules.doombc.infamy import pool as infamy_pool
from rules.sheet import Look
from rules.steps import Step


def look(sheet: Sheet) -> Look:
    if sheet.horde:
        return magnitude.look(sheet)
    return "dead" if sheet.dead else "unhurt" if sheet.wounds >= sheet.max_wounds else sheet.severity


def standing(sheet: Sheet) -> Step:
    if sheet.horde:
        return HordeStanding(sheet.wounds, sheet.max_wounds, magnitude.look(sheet))
    return Standing(sheet.wounds, sheet.max_wounds, sheet.ablative, infamy_pool.pool(sheet))


def summary(sheet: Sheet) -> dict[str, Any]:
    pool = infamy_pool.pool(sheet)
    return {
        "magnitude" if sheet.horde else "wounds": {"current": sheet.wounds, "max": sheet.max_wounds},
        **({"infamy": {"current": pool[0], "max": pool[1]}} if pool else {}),
        "ablative": [{"source": pool.source, "amount": pool.amount} for pool in sheet.pools],
        "characteristics": {
            name: {"current": sheet.value(name), "max": sheet.maximum(name)}
            for name in CHARACTERISTICS
            if name in sheet.maxima
        },
    }
