"""Armour that is not worn stays on its sheet. This module moves a piece there and back."""

from collections.abc import Iterable
from typing import Any

from rules import limits
from rules.changes import Change
from rules.sheet import Gear
from rules.steps import Step
from rules.work import Work


class ArmourTakenOff(Step, frozen=True, tag="armour-taken-off"):
    gear: Gear


class ArmourPutOn(Step, frozen=True, tag="armour-put-on"):
    gear: Gear


def without(carried: tuple[Gear, ...], gear: Gear) -> tuple[Gear, ...]:
    """Return the gear with one of this piece fewer, if it has any."""
    if gear not in carried:
        return carried
    place = carried.index(gear)
    return carried[:place] + carried[place + 1 :]


def keep(work: Work[Any], gear: Gear) -> None:
    """Keep a piece that is no longer among the worn ones."""
    work.change(spare_armour=(*work.sheet.spare_armour, gear))
    limits.at_most("armour", len(work.sheet.spare_armour), limits.GEAR)
    work.note(ArmourTakenOff(gear))


def take_out(work: Work[Any], gear: Gear) -> None:
    work.change(spare_armour=without(work.sheet.spare_armour, gear))


def take_out_added(work: Work[Any], changes: Iterable[Change]) -> None:
    """A piece that is added while the very same one is not worn is that piece, put on."""
    for change in changes:
        if change.after and change.after.gear and not change.before:
            take_out(work, change.after.gear)
