"""A small room widens a blast, and a grenade may be dropped."""

import pytest

from tests.support import duel
from tests.support.table import read, told


@pytest.mark.parametrize(
    ("kind", "npc", "told"), [("X", False, True), ("E", False, False), ("X", True, False)], ids=["X", "E", "hidden"]
)
async def test_a_small_room_tells_the_wider_radius(doombc, kind, npc, told):
    await duel.start(doombc, f"grenade 2d10 {kind} Blast(3)", npc=npc)
    result = await doombc.attack("Bor", attacker="Ada", situation="enclosed", roll=20, rolled="2 2")
    assert ("the blast reaches 5 m" in read(result).replace("\xa0", " ")) == told


async def test_a_small_room_widens_a_radius_that_is_rolled(doombc):
    await duel.start(doombc, "grenade 12 X Blast(1d5)")
    result = await doombc.attack("Bor", attacker="Ada", situation="enclosed", roll=20, rolled="2", dice=[3])
    assert "the blast reaches 5 m" in read(result).replace("\xa0", " ")


async def test_a_dropped_grenade_says_whose_hit_waits(doombc):
    await duel.start(doombc, "grenade 2d10 X Blast(3)")
    assert "**Ada**: ⏳" in told(await doombc.attack("Bor", attacker="Ada", dice=[96, 8, 7]))
