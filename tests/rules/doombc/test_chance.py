"""The chance of a single test is the same as playing it on every die."""

import pytest

from rules.dice import Dice
from rules.doombc.checks import d100
from rules.doombc.contexts import Test as Check
from rules.effects import Effect
from rules.registry import RULE_SETS
from rules.work import Scene, Work
from tests.support.brute_force import every_way


@pytest.mark.parametrize(
    ("stats", "purpose", "effects"),
    [
        ("I 2", "medicae", ()),
        ("I 99 Medicae+0 Gear: Medkit", "medicae", ()),
        ("I 45 Gear: Narthecium (Best.Q)", "medicae", ()),
        ("I 45 Astartes", "poisoned", ()),
        ("I 80", "medicae", (Effect(kind="fumbling", level=51, scope=("all",)),)),
    ],
)
def test_the_chance_equals_play(stats, purpose, effects):
    work = RULE_SETS["doombc"].new_sheet(f"Wounds 9 {stats}", Scene(Dice(lambda sides: 1), {}))
    work.change(effects=effects)
    sheet = work.sheet

    def play(dice):
        return bool(d100.roll_test(Work(sheet, Scene(dice, {})), "I", draw="test", purpose=purpose).passed)

    target = d100.judge(sheet, "I", (), 1, purpose).target
    assert d100.chance(Check(sheet, "I", purpose), target) == every_way(play)[True]
