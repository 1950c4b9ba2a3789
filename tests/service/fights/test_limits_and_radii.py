"""A small room widens any radius, Wrestler has its limit, and a hidden target is seen to keep its head."""

import pytest

from bot.service.characters.requests import EditSheet
from bot.service.fights.requests import NextTurn, StartFight
from rules.doombc.checks.steps import Rerolled
from tests.support.table import posted


@pytest.mark.parametrize(("situation", "radius"), [(None, 3), ("enclosed", 5)])
async def test_a_horde_loses_magnitude_by_the_widened_radius(doombc, situation, radius):
    await doombc.new("Ada", "BS 50 Wounds 20", weapon="grenade 20 X Blast(1d5)")
    await doombc.new("Mob", "T 30 Magnitude 90", npc=True)
    doombc.service.source = lambda sides: 3
    await doombc.attack("Mob", attacker="Ada", roll=40, situation=situation)
    assert (await doombc.sheet("Mob")).wounds == 90 - 1 - radius


async def test_wrestler_rerolls_once_a_turn(doombc):
    await doombc.new("Ada", "WS 50 A 90 Wounds 20 Wrestler", npc=False)
    await doombc.new("Bor", "A 10 Wounds 20", npc=False)
    await doombc.do(EditSheet("Bor", react="never"))
    doombc.service.source = lambda sides: min(sides, 90)
    await doombc.do(StartFight())

    async def rerolls():
        result = await doombc.attack("Bor", attacker="Ada", weapon="Fist", manoeuvre="grab", roll=20)
        return sum(isinstance(step, Rerolled) for section in result.shown.entry.sections for step in section.steps)

    await doombc.do(EditSheet("Bor", "S 99 Athletics+0"))
    assert [await rerolls(), await rerolls()] == [1, 0]
    await doombc.do(NextTurn())
    assert [await rerolls(), await rerolls()] == [1, 0]


@pytest.mark.parametrize("stats", ["W 90", "W 1 AP 30", "W 1 Fearless"])
async def test_a_hidden_target_that_is_not_pinned_has_a_line(doombc, stats):
    await doombc.new("Ada", "BS 30 Wounds 20", npc=False, weapon="100m S/3/10 12 I")
    await doombc.new("Ork", f"Wounds 20 {stats}", npc=True)
    doombc.service.source = lambda sides: min(sides, 10)
    result = await doombc.attack("Ork", attacker="Ada", manoeuvre="suppress", roll=90)
    assert "• **Ork**: Not Pinned" in posted(result)
