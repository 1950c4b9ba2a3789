"""This module tells what a fight has left on a `klo` sheet.

The rules give no rate of healing, so there is no forecast.
"""

from collections.abc import Mapping

from rules.klo.sheet import LAST_BOX, Sheet, box_name
from rules.klo.steps import NothingHeals
from rules.report import Health
from rules.steps import Step


def health(sheet: Sheet) -> Health:
    return Health(LAST_BOX - sheet.box, LAST_BOX, box_name(sheet.box))


def forecast(sheet: Sheet, house: Mapping[str, str]) -> list[Step]:
    return [NothingHeals()] if sheet.box else []
