"""Shared bursts, jams, recharging and bars, from the command to the panel."""

import pytest

from bot.render.kit.reply import Reader
from bot.render.odds import answer
from bot.render.results import message
from bot.service import odds
from bot.service.act_panel import queries
from bot.service.act_panel.requests import AttackAsChosen, Choice, TakeOtherAction
from bot.service.attacks.requests import Answer, Attack
from bot.service.care.requests import AddEffect, Give, Heal
from bot.service.corrections.requests import Adjust, AdjustAttack
from bot.service.fights.requests import EndFight, JoinFight, NextTurn, StartFight
from bot.service.files import export
from bot.service.gear.requests import AddGear, EditWeapon
from bot.service.journal.requests import Undo
from rules.doombc.orders.jams import ClearJam
from rules.orders import Adjustment, Situation
from tests.support.files import sheets
from tests.support.refusals import refused
from tests.support.table import ADA, BOR, read, text_of
from tests.support.workers import InlineWorker

GUN = "Gun: 100m S/3/6 5 I"
FOE = "T 30 A 40 Wounds 20"


async def fight(table, *weapons, stats=""):
    """Ada has the turn. Bor and Cal are asked before a hit lands."""
    await table.new("Ada", f"BS 70 I 40 Wounds 20 {stats}", by=ADA)
    for weapon in weapons:
        await table.do(AddGear("weapon", weapon, "Ada"))
    await table.new("Bor", FOE, by=BOR)
    await table.new("Cal", FOE, by=BOR)
    await table.do(StartFight("Ada"))
    await table.do(JoinFight("Ada", 50))
    return (await table.do(JoinFight("Bor, Cal", 1))).shown.tracker.turn


async def wounds(table):
    return [(await table.sheet(name)).wounds for name in ("Bor", "Cal")]


async def jams(table):
    return [gear.jammed for gear in (await table.sheet("Ada")).weapons]


async def next_round(table):
    while (result := await table.do(NextTurn())).shown.tracker.name != "Ada":
        pass
    return result.shown.tracker.turn


async def test_each_target_of_a_burst_reacts_to_its_own_hits(doombc):
    await fight(doombc, GUN)
    shot = await doombc.attack("Bor, Cal", attacker="Ada", mode="full", roll=20)
    assert "3/2" in read(shot)
    await doombc.do(Answer("dodge", shot.shown.entry.number, 1), dice=[40])
    await doombc.do(Answer("take"))
    assert await wounds(doombc) == [20 - 3 * 2, 20 - 2]


async def test_a_ruling_on_one_share_leaves_the_other_and_a_new_roll_shares_anew(doombc):
    await fight(doombc, GUN)
    shot = await doombc.attack("Bor, Cal", attacker="Ada", mode="full", situation="surprise", modifier=-30, roll=20)
    ruled = await doombc.do(Adjust(shot.shown.entry.number, 1, Adjustment(damage="4")))
    assert await wounds(doombc) == [14, 18]
    await doombc.do(AdjustAttack(ruled.shown.entry.number, dice="60"))
    assert await wounds(doombc) == [18, 20]


async def test_the_panel_takes_several_targets_only_for_a_burst(doombc):
    turn = await fight(doombc, GUN)
    both = tuple([(await doombc.character(name)).id for name in ("Cal", "Bor")])
    assert len((await doombc.ask(queries.panel, turn, Choice(both))).plan.choice.targets) == 1
    view = await doombc.ask(queries.panel, turn, Choice(both, mode="full"))
    await doombc.do(AttackAsChosen(view.heading.panel, view.plan.choice), dice=[20])
    await doombc.do(Answer("take"))
    assert await wounds(doombc) == [16, 14]


async def test_odds_are_given_for_each_target_of_a_burst(doombc):
    await fight(doombc, GUN)
    asked = await doombc.ask(odds.ask, "Bor, Cal", None, None, "Ada", Situation(mode="full"))
    text = text_of(await answer(Reader(files=False), asked, InlineWorker()))
    assert "**60%** to hit" in text
    assert "**Cal** · 50% to hit" in text


async def test_a_jam_lasts_until_it_is_cleared(doombc):
    await fight(doombc, GUN, "Autopistol")
    shot = await doombc.attack("Bor", attacker="Ada", weapon="Gun", mode="semi", roll=96)
    assert "Rounds spoilt: 6" in read(shot)
    await doombc.do(EditWeapon("Gun", "Ada", name="Betsy"))
    tracker = (await doombc.do(NextTurn())).shown
    assert "Jammed: Betsy" in text_of(message.message(Reader(), tracker))
    with refused("weapon-jammed", weapon="Betsy"):
        await doombc.attack("Bor", attacker="Ada")
    assert "Allowed by the GM" in read(await doombc.do(Attack("Bor", None, "Ada", Situation(roll=90), override=True)))
    with refused("not-jammed"):
        await doombc.do(Give("Ada", ClearJam("Autopistol")), by=ADA)
    await doombc.do(Give("Ada", ClearJam(roll=21)), by=ADA)  # I 40, untrained
    assert await jams(doombc) == [True, False]
    await doombc.do(Give("Ada", ClearJam("betsy", roll=20)), by=ADA)
    assert await jams(doombc) == [False, False]
    with refused("nothing-jammed"):
        await doombc.do(Give("Ada", ClearJam()), by=ADA)
    await doombc.do(Undo())
    assert await jams(doombc) == [True, False]


@pytest.mark.parametrize(
    ("skills", "number"),
    [("Tech-Use+10", 50), ("Tech-Use, Trade (Weaponsmith)+20", 60), ("Ремесло (Оружейник)", 40), ("Trade (Cook)", 20)],
)
async def test_the_better_skill_clears_a_jam(doombc, skills, number):
    await fight(doombc, GUN, stats=f"Skills: {skills}")
    await doombc.attack("Bor", attacker="Ada", roll=100)
    assert f"against {number}" in read(await doombc.do(Give("Ada", ClearJam(roll=90))))


async def test_the_panel_offers_clearing_in_place_of_the_jammed_weapon(doombc):
    turn = await fight(doombc, GUN, "Autopistol")
    await doombc.attack("Bor", attacker="Ada", weapon="Gun", roll=100)
    view = await doombc.ask(queries.panel, turn)
    assert view.ready
    assert not any(gear.jammed for weapons in view.plan.weapons.values() for gear in weapons)
    await doombc.do(TakeOtherAction(view.heading.panel, "clear"), by=ADA, dice=[1])
    assert await jams(doombc) == [False, False]


async def test_a_spray_stays_jammed_by_a_die_that_was_rolled_after_the_reaction(doombc):
    await fight(doombc, "20m S/-/- 1d10 E Spray")
    await doombc.attack("Bor", attacker="Ada")
    await doombc.do(Answer("take"), dice=[100, 9])
    assert await jams(doombc) == [True]


@pytest.mark.parametrize("kind", ["json", "csv"])
async def test_a_jam_is_exported(doombc, kind):
    await fight(doombc, "Autogun", GUN)
    await doombc.attack("Bor", attacker="Ada", weapon="Autogun", roll=100)
    file = await doombc.ask(export.sheet_export, kind)
    assert sheets(file.data)["Ada"].weapons == (await doombc.sheet("Ada")).weapons


@pytest.mark.parametrize(("quality", "words"), [("Recharge", None), ("Maximal", "maximal")])
async def test_a_weapon_that_recharges_fires_once_in_two_rounds(doombc, quality, words):
    await fight(doombc, f"{GUN} {quality}", "Autopistol")
    await doombc.attack("Bor", attacker="Ada", weapon="Gun", roll=90, situation=words)
    await next_round(doombc)
    with refused("cannot-attack"):
        await doombc.attack("Bor", attacker="Ada", weapon="Gun")
    await doombc.attack("Bor", attacker="Ada", weapon="Autopistol", roll=90)
    await next_round(doombc)
    assert "Miss" in read(await doombc.attack("Bor", attacker="Ada", weapon="Gun", roll=90))


async def test_recharging_ends_with_the_fight(doombc):
    await fight(doombc, f"{GUN} Recharge")
    await doombc.attack("Bor", attacker="Ada", roll=90)
    assert await doombc.kinds("Ada") == ["recharging"]
    await doombc.do(EndFight())
    await doombc.attack("Bor", attacker="Ada", roll=90)
    assert await doombc.kinds("Ada") == []


async def test_a_barred_mode_is_not_offered_and_is_refused_even_when_it_is_implied(doombc):
    turn = await fight(doombc, "Chainsword", stats="Reckless Charge")
    await doombc.do(AddEffect("Ada", "prone"))
    plan = (await doombc.ask(queries.panel, turn)).plan
    assert "charge" not in plan.modes
    assert "situation=reckless" not in plan.circumstances
    with refused("cannot-attack"):
        await doombc.attack("Bor", attacker="Ada", situation="reckless")


async def test_only_a_gm_lets_a_stunned_medic_treat(doombc):
    await fight(doombc)
    await doombc.damage("Bor", "6")
    await doombc.do(AddEffect("Ada", "stunned"))
    with refused("cannot-treat"):
        await doombc.do(Heal("Bor", medic="Ada"), by=ADA)
    with refused("option-gm-only"):
        await doombc.do(Heal("Bor", medic="Ada", override=True), by=ADA)
    assert "Allowed by the GM" in read(await doombc.do(Heal("Bor", medic="Ada", override=True)))
