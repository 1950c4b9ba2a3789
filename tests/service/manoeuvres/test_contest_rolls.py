"""These tests are about what goes into the two rolls of a contest. Both sides have WS 50 and Athletics 50."""

import re

import pytest

from bot.service.attacks.requests import Answer
from rules.errors import Refusal
from tests.service.manoeuvres.test_manoeuvres import STATS, grab, move, two
from tests.support.table import ADA, read


def rolls(result):
    return [(int(roll), int(target)) for roll, target in re.findall(r"rolled (\d+) against (\d+)", read(result))]


@pytest.mark.parametrize(("grade", "target"), [("Poor.Q", 40), ("", 50), ("Good.Q", 55), ("Best.Q", 60)])
async def test_craftsmanship_counts_in_a_contest_with_the_weapon(doombc, grade, target):
    await two(doombc, ada="Disarm", weapon=f"melee axe 10 R {grade}")
    for manoeuvre in ("feint", "disarm", "knock_down"):
        assert rolls(await move(doombc, manoeuvre, 90, 10)) == [(90, target), (10, 50)]


async def test_the_targets_d100_follows_the_attackers(doombc):
    await two(doombc)
    assert rolls(await move(doombc, "feint", roll=20, rolled="70")) == [(20, 50), (70, 50)]
    assert await doombc.kinds("Bor") == ["feinted"]


async def test_a_grab_keeps_the_targets_d100_while_it_waits(doombc):
    await two(doombc)
    assert rolls(await move(doombc, "grab", roll=20, rolled="35 70")) == [(20, 60), (35, 50)]
    assert rolls(await doombc.do(Answer("take"), dice=[])) == [(70, 50)]
    assert await doombc.kinds("Bor") == ["grappled"]


@pytest.mark.parametrize(("rolled", "dice"), [("70 3", ()), ("3", (70,))])
async def test_the_damage_of_a_wrench_comes_last(doombc, rolled, dice):
    await two(doombc)
    await grab(doombc)
    assert rolls(await move(doombc, "wrench", *dice, roll=50, rolled=rolled)) == [(50, 50), (70, 50)]
    assert (await doombc.sheet("Bor")).wounds == 20 - (3 + 5 - 3)


async def test_a_player_cannot_roll_for_a_hidden_target(doombc):
    await doombc.new("Ada", STATS, by=ADA)
    await doombc.new("Bor", STATS, npc=True)
    with pytest.raises(Refusal, match="rolled-surplus"):
        await doombc.attack("Bor", by=ADA, attacker="Ada", manoeuvre="feint", roll=20, rolled="70")


async def test_a_throw_takes_real_dice_in_their_order(doombc):
    await two(doombc)
    await grab(doombc)
    assert "15 m, 7 I(Cr).\nUp to ½: 15 m, 14 I(Cr)." in read(await move(doombc, "throw", roll=30, rolled="2 4 6"))
