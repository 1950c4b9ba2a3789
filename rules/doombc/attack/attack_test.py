"""This module judges the roll of an attack test."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rules.doombc.attack import jams
from rules.doombc.checks import d100
from rules.doombc.checks.steps import Tested
from rules.doombc.infamy import pool

if TYPE_CHECKING:
    from rules.doombc.attack.plan import AttackPlan


def judge(attack: AttackPlan, roll: int, typed: bool = False) -> Tested:
    called = attack.situation.called or attack.situation.weak_spot
    about: tuple[str, ...] = ("power",) if attack.weapon.power else ("called",) if called else ()
    about += ("in_melee",) if "in_melee" in attack.words else ()
    certain = attack.certain and not jams.on_roll(attack, roll)
    result = d100.judge(
        attack.attacker, attack.skill, attack.modifiers, roll, "attack", typed=typed, certain=certain, about=about
    )
    if "khorne" in attack.words:
        return pool.granted(result)
    if result.passed and jams.on_roll(attack, roll):
        return replace(result, passed=False, degrees=1, forced_by="jam")
    return result


def best_of(tests: Sequence[Tested]) -> Tested:
    return min(tests, key=lambda test: (not test.passed, -test.degrees if test.passed else 0, test.roll))
