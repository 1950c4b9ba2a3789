"""This module puts a weapon or a piece of armour on a sheet."""

from typing import Any

from bot.service.characters.checks import require_light_load
from rules.gear import spare
from rules.ruleset import RuleSet
from rules.sheet import Gear, GearKind
from rules.steps import GearRemoved
from rules.work import Work


def equip(rules: RuleSet[Any], work: Work[Any], kind: GearKind, gear: Gear, in_place_of: int | None) -> None:
    before = work.sheet.carried(kind)
    field = "weapons" if kind == "weapon" else "armour"
    trial = Work(work.sheet, work.scene)  # A refused piece must leave the work as it was.
    if in_place_of is not None:
        trial.change(**{field: before[:in_place_of] + before[in_place_of + 1 :]})
        trial.note(GearRemoved(kind, before[in_place_of]))
    if kind == "armour":
        spare.take_out(trial, gear)
    rules.equip(trial, kind, gear)
    if in_place_of is not None:
        *carried, added = trial.sheet.carried(kind)
        carried.insert(in_place_of, added)
        trial.change(**{field: tuple(carried)})
    work.sheet = trial.sheet
    work.steps += trial.steps
    require_light_load(work.sheet)
