"""Corners of a fight in which two features meet."""

from fractions import Fraction

import pytest

from bot.service.care.requests import AddEffect
from bot.service.characters.requests import EditSheet
from bot.service.fights.requests import StartFight
from bot.service.nearby.requests import PickNearby
from rules.doombc.attack import tactics
from rules.doombc.checks import steps as checks
from rules.doombc.feature import Example
from rules.doombc.odds import attack as odds
from rules.figures import total
from rules.orders import Situation
from tests.support import duel
from tests.support.feature_examples import question_of
from tests.support.table import number, read

PISTOL = "Pistol: 30m S/-/- 5 I"
MISS = 94


def first_target(result):
    steps = (step for section in result.shown.entry.sections for step in section.steps)
    return next(step.target for step in steps if isinstance(step, checks.Tested))


async def test_a_shot_in_melee_is_not_pinned_and_frees_both_sides(doombc):
    await duel.start(doombc, PISTOL)
    await doombc.do(AddEffect("Ada, Bor", "pinned"))
    assert first_target(await doombc.attack("Bor", attacker="Ada", dice=[MISS])) == 50 + 10 - 20
    assert first_target(await doombc.attack("Bor", attacker="Ada", situation="in melee", dice=[MISS])) == 50 + 10
    assert await doombc.kinds("Ada") == await doombc.kinds("Bor") == []


@pytest.mark.parametrize(
    ("weapon", "penalty"), [("melee sword 5 R", 0), ("melee staff 5 I", -20), ("melee sword 5 R двуручный", -20)]
)
async def test_a_lost_hand_hampers_a_weapon_that_takes_two(doombc, weapon, penalty):
    await duel.start(doombc, weapon)
    await doombc.do(AddEffect("Ada", "lost hand", location="left_arm"))
    assert first_target(await doombc.attack("Bor", attacker="Ada", dice=[MISS])) == 50 + 10 + penalty


async def test_the_panel_offers_each_lower_psy_rating(doombc):
    await duel.start(doombc, "Bolt: power W+0 bolt 1d10+PR E", ada="PR 5")
    sheet = await doombc.sheet("Ada")
    words = tactics.offers(sheet, sheet.weapons[0]).words
    assert [word for word in words if word.startswith("lowered")] == [f"lowered {rating}" for rating in (1, 2, 3, 4)]


@pytest.mark.parametrize(
    ("move", "chances"),
    [("squeeze", {"succeed": 1}), ("throw", {"throw_half": Fraction(60, 100), "throw_whole": Fraction(30, 100)})],
)
def test_a_squeeze_and_a_throw_have_odds(move, chances):
    example = Example(
        "melee fist 1",
        attacker="S 50 Athletics+10",
        attacker_effects=("grappling",),
        situation=Situation(manoeuvre=move),
    )
    assert odds.odds(question_of(example)).chances == chances


async def test_a_blast_that_misses_reaches_those_whom_the_gm_picks(doombc):
    await duel.start(doombc, "Frag: grenade 1d10+5 X Blast(3)")
    missed = await doombc.attack("Bor", attacker="Ada", dice=[MISS, 2, 7, 4])
    assert "lands 2 m wide, in direction 7 of 8" in read(missed)
    await doombc.do(PickNearby(number(missed), 0, ((await doombc.character("Bor")).id,)), dice=[])
    assert (await doombc.sheet("Bor")).wounds == 90 - (4 + 5 - 3)


async def test_a_critical_row_reaches_those_whom_the_gm_picks(doombc):
    await duel.start(doombc, PISTOL)
    await doombc.new("Cyr", "T 30 Wounds 1")
    blown = await doombc.damage("Cyr", "13 X", location="left_leg", dice=[7])
    await doombc.do(PickNearby(number(blown), 0, ((await doombc.character("Bor")).id,)), dice=[])
    assert (await doombc.sheet("Bor")).wounds == 90 - (7 + 2 - 3)


async def test_each_shooter_of_a_group_suppresses_the_whole_arc(doombc):
    await duel.start(doombc, duel.GUN)
    await doombc.new("Cyr", duel.STATS, weapon=duel.GUN)
    await doombc.new("Dag", duel.STATS)
    passes = [MISS, 1, 1]
    await doombc.attack("Bor, Dag", attacker="Ada, Cyr", manoeuvre="suppress", dice=[*passes, MISS, MISS, MISS])
    assert await doombc.kinds("Bor") == await doombc.kinds("Dag") == ["pinned"]


async def test_a_fanatic_cannot_step_into_a_feint(doombc):
    await doombc.new("Ork", duel.STATS, npc=True, weapon=duel.SWORD)
    await duel.start(doombc, duel.SWORD, ada="Fanatic")
    await doombc.do(EditSheet("Ada", react="ask"))
    await doombc.do(StartFight())
    await doombc.attack("Bor", attacker="Ork", manoeuvre="feint", dice=[1, MISS])
    assert await doombc.kinds("Bor") == ["feinted"]


async def test_the_panel_gives_a_blind_shot_no_chance(doombc):
    await duel.start(doombc, PISTOL)
    await doombc.do(AddEffect("Ada", "blinded"))
    ada = await doombc.sheet("Ada")
    assert total(tactics.target_number(ada, ada.weapons[0], await doombc.sheet("Bor"), Situation())) == 0
