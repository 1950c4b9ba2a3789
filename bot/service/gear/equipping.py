"""This module puts a weapon or a piece of armour on a sheet."""

from typing import Any

from bot.service.characters.checks import require_light_load
from rules.ruleset import RuleSet
from rules.sheet import Gear, GearKind
from rules.steps import GearRemoved
from rules.work import Work


def equip(rules: RuleSet[Any], work: Work[Any], kind: GearKind, gear: Gear, in_place_of: int | None) -> None:
    before = work.sheet.carried(kind)
    first_step = len(work.steps)
    rules.equip(work, kind, gear)
    *carried, added = work.sheet.carried(kind)
    if in_place_of is not None and len(carried) == len(before):  # a rule set may have replaced it itself
        carried[in_place_of] = added
        work.change(**{"weapons" if kind == "weapon" else "armour": tuple(carried)})
        work.steps.insert(first_step, GearRemoved(kind, before[in_place_of]))
    require_light_load(work.sheet)
