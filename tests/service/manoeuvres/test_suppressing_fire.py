"""Suppressing fire pins its targets and may hit them."""

from fractions import Fraction

import pytest

from bot.service.care.requests import AddEffect
from rules.doombc.odds.attack import odds
from rules.odds.question import Question
from rules.orders import Situation
from rules.sheet import Gear
from tests.support import duel
from tests.support.fighter import Fighter
from tests.support.table import posted, told


async def test_hits_that_all_fall_on_one_of_several_targets_name_it(doombc):
    await duel.start(doombc, duel.GUN)
    await doombc.new("Cyr", duel.STATS, npc=False)
    # Three degrees against 30 are two hits. Both go to the first target, and both targets pass W.
    result = await doombc.attack("Bor, Cyr", attacker="Ada", manoeuvre="suppress", roll=10, dice=[1, 1, 5, 5])
    assert any(line.startswith("• **Bor**, torso") for line in posted(result))


@pytest.mark.parametrize(("target", "percent"), [("W 35", 85), ("W 35 Fearless", 0), ("W 35 AP 6", 0)])
def test_odds_of_suppressing_fire_give_the_chance_to_pin(target, percent):
    situation = Situation(mode="full", manoeuvre="suppress")
    question = Question(
        target=Fighter(target).sheet, blow=Gear(duel.GUN), attacker=Fighter().sheet, situation=situation
    )
    assert odds(question).chances["pin"] == Fraction(percent, 100)


async def test_suppressing_fire_names_one_who_is_pinned_already(doombc):
    await duel.start(doombc, duel.GUN)
    await doombc.do(AddEffect("Bor", "pinned"))
    assert "Pinned already" in told(await doombc.attack("Bor", attacker="Ada", manoeuvre="suppress", roll=80))
