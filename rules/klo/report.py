"""This module tells what a fight has left on a `klo` sheet."""

from rules.klo.sheet import LAST_BOX, Sheet, box_name
from rules.report import Health


def health(sheet: Sheet) -> Health:
    return Health(LAST_BOX - sheet.box, LAST_BOX, box_name(sheet.box))
