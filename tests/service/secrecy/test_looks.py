"""Whatever hits a hidden character tells players how hurt it looks."""

import pytest

from bot.service.care.requests import AddEffect, Give
from bot.service.fights.requests import NextTurn, StartFight
from rules.doombc.orders.cover import TakeCover
from rules.doombc.orders.hazards import Expose
from rules.doombc.orders.morale import FaceFear
from rules.steps import Looks
from tests.support.table import told


@pytest.fixture
async def table(doombc):
    await doombc.new("Thug", "T 10 Wounds 40", npc=True)
    return doombc


def looks(result):
    return [step for section in result.shown.entry.sections for step in section.steps if isinstance(step, Looks)]


@pytest.mark.parametrize(
    "order",
    [
        Expose("fall", 8, roll=100),
        Expose("decompression"),
        Expose("vacuum", situation="held_breath", roll=100, rolled="3"),
    ],
)
async def test_a_hazard_says_how_its_victim_looks(table, order):
    result = await table.do(Give("Thug", order))
    (seen,) = looks(result)
    assert not seen.unchanged
    assert "wounded" in told(result).lower()


async def test_so_does_an_effect_that_burns_as_turns_pass(table):
    await table.do(StartFight())
    await table.do(AddEffect(target="Thug", effect="burning"))
    assert len(looks(await table.do(NextTurn()))) == 1


async def test_so_does_fear_that_thins_a_horde(table):
    await table.new("Mob", "W 30 T 30 Magnitude 200", npc=True)
    assert looks(await table.do(Give("Mob", FaceFear(4, roll=100)))) == [Looks("thinned")]


async def test_an_order_that_deals_no_hit_does_not(table):
    assert not looks(await table.do(Give("Thug", TakeCover(amount="2"))))
