"""A daemon's visage lends Fear for the rest of the round."""

from bot.service.care.requests import Give
from bot.service.fights.requests import NextTurn, StartFight
from rules.doombc.orders.powers import Manifest


async def test_the_visage_outlasts_the_turn_and_ends_with_the_round(doombc):
    await doombc.new("Ada", "A 90 W 45 PR 4 Psyker bound Inf 20 Wounds 10")
    await doombc.new("Bor", "Wounds 10")
    await doombc.do(StartFight("Ada, Bor"), dice=[10, 1])
    await doombc.do(Give("Ada", Manifest("W+0", roll=11)), dice=[37])
    await doombc.do(NextTurn())
    assert await doombc.kinds("Ada") == ["fearsome"]
    await doombc.do(NextTurn())
    assert await doombc.kinds("Ada") == []
